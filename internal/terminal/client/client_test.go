package client_test

import (
	"context"
	"encoding/json"
	"io"
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/terminal/client"
)

// line is a connection whose other end is the test.
type line struct{ down, up chan string }

func (l line) Read(ctx context.Context) ([]byte, error) {
	select {
	case message, open := <-l.down:
		if !open {
			return nil, io.EOF
		}
		return []byte(message), nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (l line) Write(_ context.Context, message []byte) error {
	l.up <- string(message)
	return nil
}

func (line) Close() error { return nil }

// follow returns a client, and each connection that it opens.
func follow(t *testing.T) (*client.Client, chan line) {
	t.Helper()
	lines := make(chan line, 8)
	c := client.Follow(t.Context(), func(context.Context) (client.Conn, error) {
		l := line{make(chan string), make(chan string, 8)}
		lines <- l
		return l, nil
	})
	t.Cleanup(c.Close)
	return c, lines
}

func news(t *testing.T, c *client.Client) client.News {
	t.Helper()
	synctest.Wait()
	n, err := c.Next(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func TestUpdatesAreMerged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, lines := follow(t)
		l := <-lines
		l.down <- `{"type":"snapshot","game":"g","seq":1,"race":3,"deadline_ms":900,"scores":[1,2],
			"players":[{"seat":0,"name":"Ana"},{"seat":1,"name":"Ben","online":true}],"events":[{"seq":1,"text":"one"}]}`
		first := news(t, c).Snapshot
		<-time.After(100 * time.Millisecond)
		l.down <- `{"type":"update","seq":2,"race":null,"players":[{"seat":1,"name":"Ben"},{"seat":2,"name":"Eva"}],"events":[{"seq":2,"text":"two"}]}`
		l.down <- `{"type":"update","scores":[5,6,7]}`
		n := news(t, c)

		s := n.Snapshot
		players := []protocol.Player{{Seat: 0, Name: "Ana"}, {Seat: 1, Name: "Ben"}, {Seat: 2, Name: "Eva"}}
		if s.Game != "g" || s.Race != nil || len(s.Scores) != 3 || !reflect.DeepEqual(s.Players, players) {
			t.Errorf("merged into %+v", s)
		}
		if len(n.Events) != 1 || n.Events[0].Text != "two" || len(s.Events) != 2 {
			t.Errorf("the new events are %+v, of %+v", n.Events, s.Events)
		}
		if left := time.Until(s.Deadline); left != 800*time.Millisecond {
			t.Errorf("%v is left, want 800ms", left)
		}
		if !first.Players[1].Online || first.Scores[0] != 1 {
			t.Errorf("a snapshot changed after it was handed out: %+v", first)
		}
	})
}

func TestWhatWasNotAcknowledgedIsResentWithItsID(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, lines := follow(t)
		l := <-lines
		l.down <- `{"type":"snapshot","seq":1,"events":[{"seq":1,"text":"one"}]}`
		c.Send(protocol.Request{Move: new("mark 1")})
		c.Send(protocol.Request{Move: new("mark 2")})
		var answered protocol.Request
		if err := json.Unmarshal([]byte(<-l.up), &answered); err != nil {
			t.Fatal(err)
		}
		lost := <-l.up
		l.down <- `{"type":"error","id":` + string(answered.ID) + `,"code":"not_called","message":"no"}`
		close(l.down)
		if n := news(t, c); n.Online || len(n.Answers) != 1 || game.Code(n.Answers[0].Err) != "not_called" {
			t.Errorf("after the line dropped, the news is %+v", n)
		}

		l = <-lines
		l.down <- `{"type":"snapshot","seq":2,"events":[{"seq":1,"text":"one"},{"seq":2,"text":"two"}]}`
		n := news(t, c)
		if resent := <-l.up; resent != lost || len(l.up) > 0 {
			t.Errorf("resent %s and %d more, want only %s", resent, len(l.up), lost)
		}
		if !n.Online || len(n.Events) != 1 || n.Events[0].Text != "two" {
			t.Errorf("after reconnecting, the news is %+v", n)
		}
	})
}

func TestSomeMessagesEndTheClient(t *testing.T) {
	for message, code := range map[string]string{
		`{"type":"error","code":"unauthorized","message":"removed"}`: "unauthorized",
		`{"type":"update","seq":1}`:                                  "bad_answer",
		`{"type":"snapshot","scores":"none"}`:                        "bad_answer",
		`<html>`:                                                     "bad_answer",
	} {
		synctest.Test(t, func(t *testing.T) {
			c, lines := follow(t)
			(<-lines).down <- message
			if _, err := c.Next(t.Context()); game.Code(err) != code {
				t.Errorf("%s ends it with %v, want %s", message, err, code)
			}
		})
	}
}

func TestASnapshotMarksTheEventsThatWereUndone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, lines := follow(t)
		l := <-lines
		l.down <- `{"type":"snapshot","seq":2,"events":[{"seq":1},{"seq":2}]}`
		before := news(t, c).Snapshot
		l.down <- `{"type":"snapshot","seq":3,"events":[{"seq":2,"undone":3},{"seq":3,"type":"table.undo"}]}`
		n := news(t, c)
		if all := n.Snapshot.Events; len(all) != 3 || all[0].Undone != 0 || all[1].Undone != 3 || before.Events[1].Undone != 0 {
			t.Errorf("the events are %+v, and were %+v", all, before.Events)
		}
		if len(n.Events) != 1 || n.Events[0].Type != protocol.EventUndo {
			t.Errorf("the new events are %+v", n.Events)
		}
	})
}
