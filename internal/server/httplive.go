//go:build !js

package server

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/server/admit"
	"github.com/sobremesa-games/sobremesa/internal/server/httpconn"
	"github.com/sobremesa-games/sobremesa/internal/server/wsconn"
)

const (
	// keepAliveEvery is how often a quiet stream gets an empty comment, so that proxies leave it open.
	// It must be less than wsconn.WriteTimeout, since HTTP/2 ends a stream at its write deadline even while it is idle.
	keepAliveEvery = 15 * time.Second
	// maxEnvelope has room for the longest message.
	maxEnvelope = wsconn.MaxMessage + 256
)

var errNegativeCount = game.Refuse("bad_request", `"n" counts from 0`)

// httpLines holds each *httpLine by its id.
type httpLines struct{ sync.Map }

// httpLine is a live connection of a client that has no WebSocket.
type httpLine struct {
	*httpconn.Conn
	id      string
	receive func(message []byte) error
}

func (s *Server) routeHTTPLines() {
	s.handleAPI("GET", "/tables/{code}/stream", s.waitAtOwner(s.stream))
	s.handle("POST "+api+"/tables/{code}/poll", s.budgeted(liveRequests, s.waitAtOwner(s.poll)))
	s.handle("POST "+api+"/tables/{code}/send", s.budgeted(liveRequests, s.atOwner(s.send)))
}

// openLine attaches a client to its table, under the limits of a WebSocket.
func (s *Server) openLine(w http.ResponseWriter, r *http.Request) (*httpLine, error) {
	seat, err := seatInQuery(r)
	if err != nil {
		return nil, err
	}
	release, err := s.countSocket(s.clientAddr(r))
	if err != nil {
		return nil, err
	}
	line := &httpLine{Conn: httpconn.New(), id: rand.Text()}
	line.AfterEnd(release)
	err = s.atTable(func(_ http.ResponseWriter, r *http.Request, code, token string) error {
		query := r.URL.Query()
		hello := protocol.Hello{Token: token, Seat: seat, Text: query.Has("text"), Reactions: query.Has("reactions"), Departures: query.Has("departures")}
		conn, err := s.hub.Connect(r.Context(), code, hello, line)
		if err == nil {
			line.receive = receiver(conn, s.config.RateLimits)
			line.AfterEnd(conn.Close)
		}
		return err
	})(w, r)
	if err != nil {
		line.Drop()
		return nil, err
	}
	s.httpLines.Store(line.id, line)
	line.AfterEnd(func() { s.httpLines.Delete(line.id) })
	return line, nil
}

// findLine counts a request with an unknown id as any other about that table, so that it is no way to try codes.
func (s *Server) findLine(w http.ResponseWriter, r *http.Request, id string) (*httpLine, error) {
	if line, open := s.httpLines.Load(id); open {
		return line.(*httpLine), nil
	}
	return nil, s.budgeted(requests, s.atTable(func(_ http.ResponseWriter, r *http.Request, code, _ string) error {
		if err := s.hub.Find(r.Context(), code); err != nil {
			return err
		}
		return httpconn.ErrEnded
	}))(w, r)
}

func (s *Server) stream(w http.ResponseWriter, r *http.Request) error {
	line, err := s.openLine(w, r)
	if err != nil {
		return err
	}
	defer line.Drop()
	defer admit.Exempt(r)()
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store, no-transform")
	w.Header().Set("X-Accel-Buffering", "no") // for nginx
	if r.Method == http.MethodHead {
		return nil
	}
	answersPings := r.URL.Query().Has("pings")
	if answersPings {
		line.StartPings()
	}
	for n := 0; err == nil; {
		soon, cancel := context.WithTimeout(r.Context(), keepAliveEvery)
		err = line.Deliver(soon, n, func(batch httpconn.Batch) error {
			n++
			if n == 1 && answersPings {
				fmt.Fprintf(w, ": connection %s\n\n", line.id)
			}
			return writeEvents(w, batch)
		})
		cancel()
		if errors.Is(err, context.DeadlineExceeded) {
			err = writeEvents(w, httpconn.Batch{})
		}
	}
	return nil
}

// writeEvents sends messages as data, and anything else as a comment.
func writeEvents(w http.ResponseWriter, batch httpconn.Batch) error {
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Now().Add(wsconn.WriteTimeout))
	switch {
	case batch.Ping:
		fmt.Fprint(w, ": ping\n\n")
	case len(batch.Messages) == 0:
		fmt.Fprint(w, ":\n\n")
	}
	for _, message := range batch.Messages {
		fmt.Fprint(w, "data: ")
		_, _ = w.Write(message) // Flush reports a failure
		fmt.Fprint(w, "\n\n")
	}
	return control.Flush()
}

func (s *Server) poll(w http.ResponseWriter, r *http.Request) error {
	var poll protocol.Poll
	if err := s.readEnvelope(w, r, &poll); err != nil {
		return err
	}
	line, err := s.lineToPoll(w, r, poll)
	if err != nil {
		return err
	}
	defer admit.Exempt(r)()
	err = line.Deliver(r.Context(), poll.N, func(batch httpconn.Batch) error {
		writePolled(w, line.id, batch)
		return nil
	})
	if r.Context().Err() != nil {
		// A closed tab is known at once, as on a WebSocket.
		line.Drop()
	}
	return err
}

func (s *Server) lineToPoll(w http.ResponseWriter, r *http.Request, poll protocol.Poll) (*httpLine, error) {
	if poll.N < 0 {
		return nil, errNegativeCount
	}
	if poll.Connection != "" {
		return s.findLine(w, r, poll.Connection)
	}
	if poll.N != 0 {
		return nil, game.Refuse("bad_request", `"connection" is needed after the first poll`)
	}
	if err := s.guard.spend(s.clientAddr(r), requests); err != nil {
		return nil, err
	}
	line, err := s.openLine(w, r)
	if err == nil {
		line.StartPings()
	}
	return line, err
}

// writePolled writes a [protocol.Polled], with no further copy of its messages.
func writePolled(w http.ResponseWriter, id string, batch httpconn.Batch) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(wsconn.WriteTimeout))
	w.Header().Set("Content-Type", "application/json")
	fmt.Fprintf(w, `{"connection":%q,"ping":%t,"messages":[`, id, batch.Ping)
	for i, message := range batch.Messages {
		if i > 0 {
			fmt.Fprint(w, ",")
		}
		_, _ = w.Write(message) // a client that has gone needs no answer
	}
	fmt.Fprint(w, "]}\n")
}

func (s *Server) send(w http.ResponseWriter, r *http.Request) error {
	var envelope protocol.Envelope
	if err := s.readEnvelope(w, r, &envelope); err != nil {
		return err
	}
	if envelope.N < 0 {
		return errNegativeCount
	}
	line, err := s.findLine(w, r, envelope.Connection)
	if err != nil {
		return err
	}
	if envelope.Pong {
		line.Pong()
	}
	if len(envelope.Message) > wsconn.MaxMessage {
		return wsconn.ErrLongMessage
	}
	if envelope.Message != nil {
		err = line.InTurn(r.Context(), envelope.N, func() error { return line.receive(envelope.Message) })
	}
	if err != nil {
		line.Drop()
		return err
	}
	return writeJSON(w, http.StatusOK, struct{}{})
}

// readEnvelope reads a body that is too small to wait for memory.
func (s *Server) readEnvelope(w http.ResponseWriter, r *http.Request, into any) error {
	hold := s.tables.transit.Hold(network(s.clientAddr(r)))
	defer hold.Release()
	body, err := receive(w, r, maxEnvelope, &hold)
	if err != nil {
		return err
	}
	return protocol.DecodeBody(body, into)
}
