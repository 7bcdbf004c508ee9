package cluster

import (
	"crypto/tls"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestOnlyNodesWithTheSecretSpeak(t *testing.T) {
	config := func(secret string) *tls.Config {
		c, err := TLS([]byte(secret))
		if err != nil {
			t.Fatal(err)
		}
		return c
	}
	node := httptest.NewUnstartedServer(http.NotFoundHandler())
	node.TLS, node.Config.ErrorLog = config("ours"), log.New(io.Discard, "", 0)
	node.StartTLS()
	defer node.Close()
	trustsAnybody, expectsAnother := config("theirs"), config("ours")
	trustsAnybody.VerifyConnection, expectsAnother.VerifyConnection = nil, config("theirs").VerifyConnection
	for name, client := range map[string]*tls.Config{
		"a node": config("ours"), "another key": trustsAnybody, "no key": {InsecureSkipVerify: true}, "a wrong server": expectsAnother,
	} {
		answer, err := (&http.Client{Transport: &http.Transport{TLSClientConfig: client}}).Get(node.URL)
		if err == nil {
			_ = answer.Body.Close()
		}
		if (err == nil) != (name == "a node") {
			t.Errorf("%s: %v", name, err)
		}
	}
}
