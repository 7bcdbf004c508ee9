package site

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
)

// Guests says how browsers find each other. docs/peers.md says who sees what.
type Guests struct {
	// Public allows Trystero's STUN servers, and its relays unless Relays names others.
	Public     bool        `json:"public"`
	Relays     []string    `json:"relays,omitempty"`
	ICEServers []iceServer `json:"ice_servers,omitempty"`
}

type iceServer struct {
	URL        string `json:"urls"`
	Username   string `json:"username,omitempty"`
	Credential string `json:"credential,omitempty"`
}

// GuestFlags are the publisher's choices, as they were typed.
type GuestFlags struct {
	Public                 bool
	Relays, STUN, TURN     []string
	TURNUser, TURNPassword string
}

// Guests checks the flags. It returns nil for a site that takes no guests.
func (f GuestFlags) Guests() (*Guests, error) {
	err := errors.Join(
		checkAddresses("--relay", f.Relays, "wss://HOST", "wss", "ws"),
		checkAddresses("--stun", f.STUN, "stun:HOST:PORT", "stun", "stuns"),
		checkAddresses("--turn", f.TURN, "turn:HOST:PORT", "turn", "turns"),
	)
	if err != nil {
		return nil, err
	}
	if len(f.TURN) > 0 && (f.TURNUser == "" || f.TURNPassword == "") {
		return nil, errors.New("--turn needs --turn-user and --turn-password")
	}
	guests := &Guests{Public: f.Public, Relays: f.Relays}
	for _, address := range f.STUN {
		guests.ICEServers = append(guests.ICEServers, iceServer{URL: address})
	}
	for _, address := range f.TURN {
		guests.ICEServers = append(guests.ICEServers, iceServer{URL: address, Username: f.TURNUser, Credential: f.TURNPassword})
	}
	if f.Public || len(f.Relays) > 0 {
		return guests, nil
	}
	if len(guests.ICEServers) > 0 {
		return nil, errors.New("--stun and --turn need --relay or --public-relays")
	}
	return nil, nil
}

func checkAddresses(flag string, addresses []string, example string, schemes ...string) error {
	for _, address := range addresses {
		parsed, err := url.Parse(address)
		isSocket := slices.Contains(schemes, "wss")
		if err != nil || !slices.Contains(schemes, parsed.Scheme) || (isSocket && parsed.Host == "") || (!isSocket && parsed.Opaque == "") {
			return fmt.Errorf("%s %q: write it as %s", flag, address, example)
		}
	}
	return nil
}
