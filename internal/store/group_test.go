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

// Writers come at even intervals to a commit that takes a tenth of a millisecond.
func TestAGroupWaitsOnlyWhileItIsCrowded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const commitTakes = 100 * time.Microsecond
		commits := 0
		group := store.Group[int]{Commit: func([]int) error {
			time.Sleep(commitTakes)
			commits++
			return nil
		}}
		write := func(writers int, interval time.Duration) (lastWait time.Duration) {
			var adders sync.WaitGroup
			for n := range writers {
				time.Sleep(interval)
				adders.Go(func() {
					start := time.Now()
					if err := group.Add(n); err == nil && n == writers-1 {
						lastWait = time.Since(start)
					}
				})
			}
			adders.Wait()
			return lastWait
		}
		write(2000, 20*time.Microsecond)
		if commits > 20 {
			t.Errorf("a crowd of 2,000 took %d commits", commits)
		}
		if wait := write(50, time.Millisecond); wait != commitTakes {
			t.Errorf("once the crowd had gone, an append took %v", wait)
		}
	})
}
