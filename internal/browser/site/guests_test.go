package site

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestGuestFlags(t *testing.T) {
	relay := []string{"wss://relay.test"}
	turn := []string{"turn:turn.test:3478"}
	for want, flags := range map[string]GuestFlags{
		`null`:            {},
		`{"public":true}`: {Public: true},
		`{"public":false,"relays":["wss://relay.test"]}`:                 {Relays: relay},
		`{"urls":"turn:turn.test:3478","username":"u","credential":"p"}`: {Relays: relay, TURN: turn, TURNUser: "u", TURNPassword: "p"},
		"write it as wss://HOST":                                         {Relays: []string{"https://relay.test"}},
		"write it as stun:HOST:PORT":                                     {Public: true, STUN: []string{"stun://stun.test"}},
		"needs --turn-user":                                              {Public: true, TURN: turn},
		"need --relay":                                                   {STUN: []string{"stun:stun.test"}},
	} {
		guests, err := flags.Guests()
		got, _ := json.Marshal(guests)
		if err != nil {
			got = []byte(err.Error())
		}
		if !strings.Contains(string(got), want) {
			t.Errorf("%+v gave %s, want %s", flags, got, want)
		}
	}
}
