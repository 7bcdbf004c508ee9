package table_test

import (
	"strconv"
	"testing"

	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/store/memory"
	"github.com/sobremesa-games/sobremesa/internal/table"
)

// BenchmarkLoad loads tables whose current round has the same 1,000 standing rolls.
func BenchmarkLoad(b *testing.B) {
	for _, c := range []struct {
		name                 string
		rounds, moves, undos int
	}{{"first round", 1, 1000, 0}, {"round 100", 100, 1000, 0}, {"267 undos", 1, 1000, 267}, {"50,000 moves", 1, 50_000, 0}} {
		b.Run(c.name, func(b *testing.B) {
			config := table.Config{Games: games, Store: &memory.Store{}}
			code := storeRounds(b, config, c.rounds, c.moves, c.undos)
			for b.Loop() {
				hub := table.NewHub(config)
				if err := hub.Find(b.Context(), code); err != nil {
					b.Fatal(err)
				}
				hub.Close()
			}
		})
	}
}

func storeRounds(b *testing.B, config table.Config, rounds, moves, undos int) (code string) {
	hub := table.NewHub(config)
	defer hub.Close()
	opening := `{"game":"snakes","name":"Ana","options":{"chance":"typed","board":{"size":10000,"jumps":[[9990,1]]}}}`
	opened, err := hub.Create(b.Context(), parse[protocol.Opening](opening))
	id := 0
	do := func(text string) {
		r := parse[protocol.Request](request(text))
		id++
		r.ID = protocol.ID(strconv.Itoa(id))
		if err == nil {
			_, err = hub.Do(b.Context(), opened.Code, opened.Token, r)
		}
	}
	for round := range rounds {
		if round > 0 {
			do("!abandon")
		}
		do("!start")
		for range moves {
			do("roll 1")
		}
	}
	for range undos {
		do("roll 2")
		do("!undo")
	}
	if err != nil {
		b.Fatal(err)
	}
	return opened.Code
}
