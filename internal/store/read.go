package store

import (
	"context"
	"fmt"
	"math"
)

// End makes a read go on to the end of the log.
const End int64 = math.MaxInt64

// MaxRead is the most that [Store.Read] hands over at once.
const MaxRead = 512 << 10

// ReadInSteps is [Store.Read] for a store that can fetch one short range. fetch
// returns what it has of the range, and the length of the whole log.
func ReadInSteps(ctx context.Context, from, to int64, fetch func(from, to int64) (data []byte, size int64, err error), each func([]byte) error) error {
	for from < to {
		if err := ctx.Err(); err != nil {
			return err
		}
		stop := from + min(to-from, MaxRead)
		data, size, err := fetch(from, stop)
		if err != nil || from >= size {
			return err
		}
		to = min(to, size)
		stop = min(stop, size)
		if int64(len(data)) != stop-from {
			return fmt.Errorf("%w: the log has %d bytes between %d and %d", ErrDamaged, len(data), from, stop)
		}
		if err := each(data); err != nil {
			return err
		}
		from = stop
	}
	return nil
}
