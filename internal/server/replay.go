package server

import (
	"cmp"
	"net/http"
	"runtime/debug"
	"strconv"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/gametools"
	"github.com/sobremesa-games/sobremesa/internal/server/frames"
)

// recordRoute is given its record and looks at no table, so it can tell nothing that the sender does not have.
func (s *Server) recordRoute(h handler) handler {
	return s.toolWork(toolUses, gametools.MaxRecord, gametools.RecordCost, func(w http.ResponseWriter, r *http.Request) (err error) {
		defer func() {
			if cause := recover(); cause != nil {
				s.config.Log.Error("the rules crashed in a replay", "panic", cause, "stack", string(debug.Stack()))
				err = game.Refuse("game_failed", "the game's rules crashed on this record")
			}
		}()
		return h(w, r)
	})
}

func (s *Server) replay(w http.ResponseWriter, r *http.Request) error {
	from, err := wholeNumber("from", cmp.Or(r.URL.Query().Get("from"), "0"), 0)
	if err != nil {
		return err
	}
	seats, err := numbersInQuery(r, "seat")
	if err != nil {
		return err
	}
	round, err := gametools.ReadRound(r, record.Replay{Games: s.config.Games, Verify: r.URL.Query().Get("verify") == "true"})
	if err != nil {
		return err
	}
	replay, err := frames.Of(r.Context(), round, from, seats)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, replay)
}

func numbersInQuery(r *http.Request, key string) (numbers []int, err error) {
	for _, text := range r.URL.Query()[key] {
		number, err := strconv.Atoi(text)
		if err != nil {
			return nil, game.Refuse("bad_request", "%s is a number, not %.20q", key, text)
		}
		numbers = append(numbers, number)
	}
	return numbers, nil
}
