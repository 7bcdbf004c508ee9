//go:build !js || sobremesa_tools

package server

import (
	"errors"
	"net/http"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/files/images"
	"github.com/sobremesa-games/sobremesa/internal/gametools"
	"github.com/sobremesa-games/sobremesa/internal/store"
)

func (s *Server) routeUploads() {
	s.handleAPI("POST", "/pictures", s.toolWork(uploads, images.MaxBytes, images.Cost, s.uploadPicture))
}

func (s *Server) uploadPicture(w http.ResponseWriter, r *http.Request) error {
	body, err := gametools.Body(r)
	if err != nil {
		return err
	}
	clean, err := images.Clean(body)
	if err != nil {
		return err
	}
	id := store.PictureID(clean)
	err = s.pictures.store.PutPicture(r.Context(), id, clean, s.pictures.limit)
	if errors.Is(err, store.ErrNoRoom) {
		return game.Refuse("unavailable", "the server is at its limit of %d pictures", s.pictures.limit)
	} else if err != nil {
		return err
	}
	return writeJSON(w, http.StatusCreated, map[string]string{"picture": id})
}
