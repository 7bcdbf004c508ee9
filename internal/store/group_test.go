package store_test

import (
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

func TestAGroupSharesCommitsAndTheirErrors(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var sizes []int
		full := errors.New("full")
		group := store.Group[int]{Commit: func(items []int) error {
			time.Sleep(time.Millisecond)
			sizes = append(sizes, len(items))
			if len(sizes) > 2 {
				return full
			}
			return nil
		}}
		start := time.Now()
		if err := errors.Join(group.Add(0), group.Add(1)); err != nil || time.Since(start) != 2*time.Millisecond {
			t.Fatalf("a lone writer's two appends took %v: %v", time.Since(start), err)
		}
		var adders sync.WaitGroup
		for n := range 100 {
			adders.Go(func() {
				if err := group.Add(n); !errors.Is(err, full) {
					t.Errorf("append %d: %v", n, err)
				}
			})
		}
		adders.Wait()
		time.Sleep(time.Second)
		if len(sizes) > 4 {
			t.Errorf("the commits held %v", sizes)
		}
	})
}
