package browser

import (
	"crypto/sha256"
	"net/netip"
	"syscall/js"
)

// address gives each guest an address of its own, by which the server counts its
// requests. It is never one of a home network, which the server would trust more.
// This device is the loopback address.
func address(guest js.Value) netip.Addr {
	if guest.Type() != js.TypeString {
		return netip.IPv6Loopback()
	}
	hash := sha256.Sum256([]byte(guest.String()))
	hash[0] = 0x20 // within 2000::/3, the global addresses
	return netip.AddrFrom16([16]byte(hash[:16]))
}
