package server

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/store/memory"
)

func grey(s *site, side int) string {
	var file bytes.Buffer
	s.must(png.Encode(&file, image.NewGray(image.Rect(0, 0, side, side))))
	return file.String()
}

func (s *site) upload(file string) (id string) {
	s.Helper()
	var uploaded struct{ Picture string }
	answer := s.ask("POST /api/v1/pictures", file)
	s.expect(answer, "201")
	s.must(json.Unmarshal(answer.Body.Bytes(), &uploaded))
	return uploaded.Picture
}

func TestPictures(t *testing.T) {
	s := serve(t, Config{MaxPictures: new(1)})
	got := s.ask("GET /api/v1/pictures/"+s.upload(grey(s, 20)+"<script>"), "")
	if !strings.HasPrefix(got.Header().Get("Content-Type"), "image/") || strings.Contains(got.Body.String(), "script") {
		t.Errorf("the picture comes back as %v", got.Header())
	}
	s.expect(s.ask("POST /api/v1/pictures", "<svg/>"), "400 bad_picture")
	s.expect(s.ask("POST /api/v1/pictures", grey(s, 21)), "503 unavailable")
	s.expect(s.ask("GET /api/v1/pictures/%00", ""), "404 not_found")
	s.expect(s.ask("GET /api/v1/pictures/"+store.PictureID(nil), ""), "404 not_found")
}

func TestATableKeepsTheDecksPictures(t *testing.T) {
	s := serve(t, Config{})
	kept, loose := s.upload(grey(s, 20)), s.upload(grey(s, 21))
	deck := loteria.ClassicDeck()
	deck[0].Picture = kept
	cards, err := json.MarshalIndent(deck, "", " ")
	s.must(err)
	s.table("loteria", fmt.Sprintf(`{"deck":%s}`, cards), 1)
	_, err = s.store.Sweep(t.Context(), store.Cutoffs{Pictures: time.Now().Add(time.Hour)})
	s.must(err)
	s.expect(s.ask("GET /api/v1/pictures/"+kept, ""), "200")
	s.expect(s.ask("GET /api/v1/pictures/"+loose, ""), "404 not_found")
}

type timingOut struct{ memory.Store }

func (*timingOut) PutPicture(context.Context, string, []byte, int) error {
	return context.DeadlineExceeded
}

func TestAStoresTimeoutIsNotBlamedOnTheUpload(t *testing.T) {
	s := serve(t, Config{Store: &timingOut{}})
	s.expect(s.ask("POST /api/v1/pictures", grey(s, 20)), "503 unavailable")
}
