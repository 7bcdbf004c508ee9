package server

import (
	"context"
	"errors"
	"net/http"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/server/admit"
	"github.com/sobremesa-games/sobremesa/internal/store"
)

// DefaultMaxPictures is how many uploaded pictures a server keeps.
const DefaultMaxPictures = 20_000

// maxPictureReads leaves the store free for moves while a hall of phones fetches a deck.
const maxPictureReads = 2

// pictures reads and stores uploaded pictures.
type pictures struct {
	store   store.Store
	limit   int
	reading chan struct{}
}

func newPictures(config Config) pictures {
	p := pictures{config.Store, DefaultMaxPictures, make(chan struct{}, maxPictureReads)}
	if config.MaxPictures != nil {
		p.limit = *config.MaxPictures
	}
	return p
}

// Picture implements gametools.Pictures.
func (p pictures) Picture(ctx context.Context, id string) ([]byte, error) {
	missing := game.Refuse("not_found", "there is no picture %.40q on this server", id)
	if !store.IsPictureID(id) {
		return nil, missing
	}
	select {
	case p.reading <- struct{}{}:
		defer func() { <-p.reading }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	data, err := p.store.Picture(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, missing
	}
	return data, err
}

// servePicture waits for room where others would refuse, since a browser does not ask for a picture again.
func (s *Server) servePicture(w http.ResponseWriter, r *http.Request) error {
	hold := s.tools.transit.Hold(network(s.clientAddr(r)))
	defer hold.Release()
	ctx, cancel := context.WithTimeout(r.Context(), admit.MaxWait)
	defer cancel()
	data, err := s.pictures.Picture(ctx, r.PathValue("id"))
	if err != nil {
		return err
	}
	if size := len(data); hold.Resize(size) != nil {
		// The picture is let go for the wait, and read again.
		if err := hold.Await(ctx, size); err != nil {
			return err
		}
		data, err = s.pictures.Picture(ctx, r.PathValue("id"))
		if err != nil {
			return err
		}
	}
	w.Header().Set("Content-Type", http.DetectContentType(data))
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable") // its id is its hash
	_, _ = w.Write(data)
	return nil
}
