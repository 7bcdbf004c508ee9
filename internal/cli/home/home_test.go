package home

import (
	"fmt"
	"net/netip"
	"testing"
)

func TestTheHomeNetworkComesFirst(t *testing.T) {
	var links []link
	for _, l := range [][2]string{
		{"lo", "127.0.0.1"}, {"vEthernet (WSL)", "192.168.80.1"}, {"docker0", "172.17.0.1"}, {"eth0", "10.0.0.5"},
		{"en1", "169.254.3.3"}, {"wlan0", "fe80::1"}, {"wlan0", "192.168.1.20"},
	} {
		links = append(links, link{l[0], netip.MustParseAddr(l[1])})
	}
	if got := fmt.Sprint(rank(links)); got != "[192.168.1.20 10.0.0.5 192.168.80.1 172.17.0.1]" {
		t.Errorf("the order is %s", got)
	}
	if urls := URLs(netip.MustParseAddrPort("127.0.0.1:80")); urls != nil {
		t.Errorf("a server on loopback offers %v", urls)
	}
}
