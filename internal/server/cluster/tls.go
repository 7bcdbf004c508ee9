// Package cluster passes a request to the node that holds its table.
package cluster

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"math/big"
)

// TLS returns the configuration for both ends of the link. Each node derives the
// same key from the secret in the database, and speaks only to a peer that has it.
func TLS(secret []byte) (*tls.Config, error) {
	seed := sha256.Sum256(append([]byte("sobremesa link 1\n"), secret...))
	key := ed25519.NewKeyFromSeed(seed[:])
	template := &x509.Certificate{SerialNumber: big.NewInt(1)}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return nil, err
	}
	return &tls.Config{
		MinVersion:   tls.VersionTLS13,
		Certificates: []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: key}},
		ClientAuth:   tls.RequireAnyClientCert,
		// Names and authorities play no part: VerifyConnection pins the key, which the handshake proves.
		InsecureSkipVerify: true,
		VerifyConnection: func(state tls.ConnectionState) error {
			if len(state.PeerCertificates) == 0 || !key.Public().(ed25519.PublicKey).Equal(state.PeerCertificates[0].PublicKey) {
				return errors.New("the peer is not a node of this database")
			}
			return nil
		},
	}, nil
}
