package server

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/internal/dev/costly"
)

const (
	deckRoute  = "POST /api/v1/games/loteria/deck"
	printRoute = "POST /api/v1/games/loteria/print"
)

func TestWhatCouldNeverFitIsRefused(t *testing.T) {
	t.Parallel()
	s := serve(t, Config{})
	for _, c := range []struct{ route, body, says string }{
		{deckRoute, string(costly.ManyAttributes()), "holds too much"},
		{"POST /api/v1/pictures", string(costly.BlankPNG(52_000_000, 1, false, false)), "65535 pixels"},
		{"POST /api/v1/pictures", string(costly.BlankPNG(7200, 7200, true, false)), "35 megapixels"},
		{"POST /api/v1/pictures", string(costly.BlankPNG(7200, 7200, false, false)), "168 MiB"},
		{printRoute, `{"deck":` + costly.EmptyCards(16<<20) + `}`, "100000 values"},
		{"POST /api/v1/games/snakes/analyze", `{"options":{"board":{"jumps":` + costly.EmptyCards(1<<19) + `}}}`, "100000 values"},
		{"POST /api/v1/tables", `{"game":"loteria","options":{"deck":` + costly.EmptyCards(1<<19) + `}}`, "100000 values"},
	} {
		answer := s.ask(c.route, c.body)
		s.expect(answer, "413 too_large")
		if !strings.Contains(answer.Body.String(), c.says) {
			t.Errorf("%s: got %s, want %q", c.route, answer.Body, c.says)
		}
	}
}

func TestLargeHonestRequestsAreServed(t *testing.T) {
	t.Parallel()
	s := serve(t, Config{})
	s.upload(string(costly.Photo()))
	s.expect(s.ask(printRoute, `{"count":5000,"per_page":4}`), "200")
	s.table("loteria", `{"deck":`+costly.LargestDeck(0)+`}`, 1)

	var jumps []string
	for square := 3; square < 10_000; square += 2 {
		jumps = append(jumps, fmt.Sprintf("[%d, %d]", square, square-1))
	}
	s.table("snakes", `{"board":{"size":10000,"jumps":[`+strings.Join(jumps, ",")+`]}}`, 1)
}

func TestNoisyTransparentPicturesArePrintedSmall(t *testing.T) {
	t.Parallel()
	s := serve(t, Config{})
	file := costly.NoisyPNG(1)
	id := s.upload(string(file))
	var pictures []string
	for range 50 {
		pictures = append(pictures, id)
	}
	answer := s.ask(printRoute, `{"count":1,"ink_saving":true,"deck":`+costly.Deck(pictures, 1)+`}`)
	s.expect(answer, "200")
	if images := bytes.Count(answer.Body.Bytes(), []byte("/Subtype /Image")); images != 1 || answer.Body.Len() > len(file)/2 {
		t.Errorf("the PDF has %d images in %d bytes, from a picture of %d", images, answer.Body.Len(), len(file))
	}
}

// stallUpload announces an upload of 16 MiB, sends some of it, and keeps it open until the test ends.
func (s *site) stallUpload(from string, sent int) {
	body, sender := io.Pipe()
	request := httptest.NewRequest(http.MethodPost, "/api/v1/pictures", body)
	request.ContentLength, request.RemoteAddr = 16<<20, from+":1"
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		s.server.ServeHTTP(httptest.NewRecorder(), request)
	}()
	s.Cleanup(func() {
		_ = sender.CloseWithError(io.ErrUnexpectedEOF)
		<-ended
	})
	_, err := sender.Write(make([]byte, sent))
	s.must(err)
}

func TestBodiesAreCountedAsTheyArriveAndByAddress(t *testing.T) {
	s := serve(t, Config{TrustedProxies: 1})
	picture := grey(s, 20) + strings.Repeat(" ", 1<<20)
	for range 16 {
		s.stallUpload("127.0.0.1", 1)
	}
	s.expect(s.ask("POST /api/v1/pictures", picture), "201")

	for range 3 {
		s.stallUpload("127.0.0.1", 9<<20)
	}
	s.expect(s.ask("POST /api/v1/pictures", picture), "429 too_fast")
	s.expect(s.ask("POST /api/v1/pictures", picture, "X-Forwarded-For", "203.0.113.7"), "201")
	s.table("loteria", `{"deck":`+costly.LargestDeck(0)+`}`, 1)
}
