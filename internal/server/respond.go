package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/http"
	"strconv"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/gametools"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/server/cluster"
	"github.com/sobremesa-games/sobremesa/internal/store"
)

const maxBody = 1 << 20

func (s *Server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		err = errTooLarge(tooLarge.Limit)
	}
	if _, moved := errors.AsType[*store.ElsewhereError](err); moved {
		err = cluster.ErrOwnerSilent
	}
	if game.Code(err) == "" && r.Context().Err() == nil {
		s.config.Log.Error("a request failed", "route", r.Pattern, "error", err)
	}
	refusal := protocol.RefusalOf(err)
	_, setup := errors.AsType[protocol.SetupError](err)
	status := protocol.Status(refusal.Code, r.PathValue("code") != "" && !setup)
	switch status {
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		seconds := 1.0
		if limited, ok := errors.AsType[*tooFast](err); ok {
			seconds = max(seconds, math.Ceil(limited.wait.Seconds()))
		}
		w.Header().Set("Retry-After", strconv.Itoa(int(seconds)))
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	if r.Context().Err() == nil { // a client that left was not refused
		s.metrics.refused(status)
	}
	writeRefusal(w, status, refusal)
}

func writeRefusal(w http.ResponseWriter, status int, refusal protocol.Refusal) {
	w.Header().Del("Content-Disposition")
	_ = writeJSON(w, status, protocol.Refused{Error: refusal})
}

func writeJSON(w http.ResponseWriter, status int, value any) error {
	data, err := json.Marshal(value)
	if err == nil {
		writeEncoded(w, status, data)
	}
	return err
}

func writeEncoded(w http.ResponseWriter, status int, data []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(append(data, '\n')) // a client that has gone needs no answer
}

func errTooLarge(limit int64) error {
	size := fmt.Sprintf("%d KiB", limit>>10)
	if limit >= 1<<20 {
		size = fmt.Sprintf("%d MiB", limit>>20)
	}
	return game.Refuse("too_large", "this request's body is at most %s", size)
}

func limitBody(w http.ResponseWriter, r *http.Request, limit int64) error {
	if r.ContentLength > limit {
		return errTooLarge(limit)
	}
	r.Body = http.MaxBytesReader(w, r.Body, limit)
	return nil
}

// readJSON decodes a body that [Server.tableWrite] has received.
func readJSON(_ http.ResponseWriter, r *http.Request, into any) error {
	data, err := gametools.Body(r)
	if err != nil {
		return err
	}
	return protocol.DecodeBody(data, into)
}
