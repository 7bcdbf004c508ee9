package server

import (
	"net/netip"

	"github.com/sobremesa-games/sobremesa/internal/server/cluster"
	"github.com/sobremesa-games/sobremesa/internal/table"
)

// Line carries one client's live messages, as a WebSocket does.
type Line interface {
	table.Sink
	// Read passes the next message to receive, which must not keep it.
	Read(receive func(message []byte) error) error
	// Drop ends the line at once.
	Drop()
	// End sends what is queued, and ends the line.
	End(cause error)
}

// ServeLine connects a line to a table, under the limits of a WebSocket from
// that address, and returns once it has ended.
func (s *Server) ServeLine(line Line, from netip.Addr, code string) {
	hangUp(line, s.serveLine(line, from, code))
}

func (s *Server) serveLine(line Line, from netip.Addr, code string) error {
	if err := s.guard.spend(from, requests); err != nil {
		return err
	}
	release, err := s.countSocket(from)
	if err != nil {
		return err
	}
	defer release()
	conn, err := s.greet(line, cluster.Client{Addr: from}, code)
	if err != nil {
		return err
	}
	return listen(line, conn, s.config.RateLimits)
}
