package server

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/gametools"
)

const (
	maxHeavy     = 2
	heavyWait    = 10 * time.Second
	heavyTimeout = 30 * time.Second
	// maxHeld is the memory for large bodies that are arriving or waiting their turn.
	maxHeld = 256 << 20
)

// heavily reads a large body and then does slow work on it, few at a time, so
// that tables keep their share of the machine. A slow sender holds no turn.
func (s *Server) heavily(w http.ResponseWriter, r *http.Request, b budget, limit int64, work func(r *http.Request, body []byte) error) error {
	if err := s.guard.spend(s.clientAddr(r), b); err != nil {
		return err
	}
	size := limit
	if r.ContentLength >= 0 {
		size = min(r.ContentLength, limit)
	}
	defer s.held.Add(-size)
	if s.held.Add(size) > maxHeld {
		return game.Refuse("too_fast", "the server holds at most %d MiB of uploads at once", maxHeld>>20)
	}
	body, err := readBody(w, r, limit)
	if err != nil {
		return err
	}
	select {
	case s.heavy <- struct{}{}:
		defer func() { <-s.heavy }()
	case <-time.After(heavyWait):
		return game.Refuse("too_fast", "the server works on %d such requests at a time, and is busy", maxHeavy)
	case <-r.Context().Done():
		return r.Context().Err()
	}
	ctx, cancel := context.WithTimeout(r.Context(), heavyTimeout)
	defer cancel()
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(2 * heavyTimeout))
	err = work(r.WithContext(ctx), body)
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() != nil { // and not a store's own timeout
		return game.Refuse("too_large", "this takes longer than the limit of %.0f seconds", heavyTimeout.Seconds())
	}
	return err
}

func (s *Server) tool(route gametools.Route) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		return s.heavily(w, r, toolUses, cmp.Or(route.MaxBody, maxBody), func(r *http.Request, body []byte) error {
			r.Body = io.NopCloser(bytes.NewReader(body))
			return route.Handle(w, r, s.pictures)
		})
	}
}
