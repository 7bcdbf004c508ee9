package client

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/coder/websocket"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

const (
	// largestMessage leaves room for a snapshot of the largest board or deck.
	largestMessage = 16 << 20
	answerWithin   = 10 * time.Second
	pingEvery      = 5 * time.Second
	joinAttempts   = 3
)

var tablePath = regexp.MustCompile(`^(.*)/t/([[:alnum:]]+)/?$`)

// Remote is a table on a server.
type Remote struct {
	// Link is the table's address, as a browser opens it.
	Link string
	// Ticket is the host's offer of an absent seat, if the link had one.
	Ticket string
	api    string
}

// ParseLink reads a table's link, such as http://192.168.1.5:8080/t/BCDFG.
func ParseLink(link string) (*Remote, error) {
	full := strings.TrimSpace(link)
	if !strings.Contains(full, "://") {
		full = "http://" + full
	}
	var parts []string
	u, err := url.Parse(full)
	if err == nil && u.Host != "" && (u.Scheme == "http" || u.Scheme == "https") {
		parts = tablePath.FindStringSubmatch(u.EscapedPath())
	}
	if parts == nil {
		return nil, game.Refuse("bad_request", "%q is not a table's link, which looks like http://192.168.1.5:8080/t/BCDFG", link)
	}
	base, code := u.Scheme+"://"+u.Host+parts[1], strings.ToUpper(parts[2])
	fragment, _ := url.ParseQuery(u.Fragment) // any other fragment is no ticket
	return &Remote{Link: base + "/t/" + code, Ticket: fragment.Get("ticket"), api: base + "/api/v1/tables/" + code}, nil
}

// RecordURL is where the record of the latest finished game is.
func (r *Remote) RecordURL() string { return r.api + "/record" }

// Look fetches the table as a token sees it, or as a spectator does with "".
func (r *Remote) Look(ctx context.Context, token string) (*Snapshot, error) {
	var s Snapshot
	if err := r.call(ctx, http.MethodGet, "", token, nil, &s); err != nil {
		return nil, err
	}
	if s.Phase == "" {
		return nil, errProtocol
	}
	return &s, nil
}

// Join takes a seat under a name, or the ticket's seat, and returns its token.
// With next, a game that takes no late players gives a place in the next round.
func (r *Remote) Join(ctx context.Context, name string, next bool) (token string, err error) {
	body := protocol.Joining{Name: &name, Next: next, ID: protocol.ID(strconv.Quote(rand.Text()))}
	if r.Ticket != "" {
		body = protocol.Joining{Ticket: r.Ticket}
	}
	var seated protocol.Joined
	// The id makes it safe to ask again when an answer is lost.
	for range joinAttempts {
		err = r.call(ctx, http.MethodPost, "/seats", "", body, &seated)
		if game.Code(err) != "unavailable" {
			break
		}
	}
	return seated.Token, err
}

func (r *Remote) call(ctx context.Context, method, path, token string, body, answer any) error {
	ctx, cancel := context.WithTimeout(ctx, answerWithin)
	defer cancel()
	var content bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&content).Encode(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, r.api+path, &content)
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return game.Refuse("unavailable", "cannot reach %s: %v", r.Link, failed.Err)
	} else if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode >= http.StatusBadRequest {
		return refusal(response)
	}
	if err := json.NewDecoder(io.LimitReader(response.Body, largestMessage)).Decode(answer); err != nil {
		return errProtocol
	}
	if path == "" {
		// A redirect, as from http to https, would turn a later POST into a GET.
		r.api = response.Request.URL.String()
	}
	return nil
}

// refusal reads an HTTP error. One that is not ours, such as a proxy's while
// the server restarts, has no code.
func refusal(response *http.Response) error {
	var body protocol.Refused
	if json.NewDecoder(io.LimitReader(response.Body, largestMessage)).Decode(&body) != nil || body.Error.Code == "" {
		return fmt.Errorf("no table answers at that link (HTTP status %d)", response.StatusCode)
	}
	return game.Refuse(body.Error.Code, "%s", body.Error.Message)
}

// Follow connects as the holder of a token, who adds randomness to each game,
// or as a spectator with "".
func (r *Remote) Follow(ctx context.Context, token string) *Client {
	if token == "" {
		return Follow(ctx, r.dialer(""))
	}
	return follow(ctx, r.dialer(token), map[string]string{})
}

func (r *Remote) dialer(token string) Dialer {
	return func(ctx context.Context) (Conn, error) {
		opening, cancel := context.WithTimeout(ctx, answerWithin)
		defer cancel()
		ws, response, err := websocket.Dial(opening, r.api+"/live", nil) //nolint:bodyclose // Dial has closed it
		if err != nil {
			if response != nil && response.Body != nil {
				return nil, refusal(response)
			}
			return nil, err
		}
		ws.SetReadLimit(largestMessage)
		s := &socket{ws: ws, closed: make(chan struct{})}
		hello, err := json.Marshal(protocol.Hello{Token: token, Text: true})
		if err == nil {
			err = s.Write(opening, hello)
		}
		if err != nil {
			return nil, errors.Join(err, s.Close())
		}
		go s.watch(ctx)
		return s, nil
	}
}

type socket struct {
	ws     *websocket.Conn
	closed chan struct{}
}

func (s *socket) Read(ctx context.Context) ([]byte, error) {
	_, message, err := s.ws.Read(ctx)
	return message, err
}

func (s *socket) Write(ctx context.Context, message []byte) error {
	return s.ws.Write(ctx, websocket.MessageText, message)
}

func (s *socket) Close() error {
	close(s.closed)
	return s.ws.CloseNow()
}

// watch ends a connection that stops answering pings, as one does when a
// laptop sleeps or changes network.
func (s *socket) watch(ctx context.Context) {
	for {
		select {
		case <-s.closed:
			return
		case <-time.After(pingEvery):
		}
		pinging, cancel := context.WithTimeout(ctx, answerWithin)
		err := s.ws.Ping(pinging)
		cancel()
		if err != nil {
			_ = s.ws.CloseNow()
			return
		}
	}
}
