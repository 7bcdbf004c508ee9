package table_test

import (
	"sync"
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

func TestTablesBeyondTheWorkersWaitOneTurn(t *testing.T) {
	inRoom(t, "snakes", `{}`, 1, func(r *room) {
		const tables, appendTakes = 600, time.Second
		var opened []protocol.Opened
		for range tables {
			one, err := r.hub.Create(r.Context(), parse[protocol.Opening](`{"game":"snakes","name":"Ana"}`))
			r.check(err)
			opened = append(opened, one)
		}
		pass(0)
		r.store.Delay = appendTakes
		start := time.Now()
		var hosts sync.WaitGroup
		for _, one := range opened {
			hosts.Go(func() {
				if _, err := r.hub.Do(r.Context(), one.Code, one.Token, protocol.Request{Control: protocol.ControlStart}); err != nil {
					r.Error(err)
				}
			})
		}
		hosts.Wait()
		if took := time.Since(start); took != 2*appendTakes {
			r.Errorf("%d tables started in %v", tables, took)
		}
	})
}
