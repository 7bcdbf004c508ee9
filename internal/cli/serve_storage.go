package cli

import (
	"context"
	"errors"
	"log/slog"
	"math"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// storageCap is a flag's number of bytes, written as 500MB or 2GiB. 0 is no cap.
type storageCap int64

func (c *storageCap) Type() string { return "size" }

func (c *storageCap) String() string {
	if *c == 0 {
		return ""
	}
	return humanize.Bytes(uint64(*c))
}

func (c *storageCap) Set(text string) error {
	size, err := humanize.ParseBytes(text)
	// The library drops commas, so 1,5GB would be ten times what was meant.
	if err != nil || size > math.MaxInt64 || size > 0 && size < humanize.MByte || strings.Contains(text, ",") {
		return errors.New("it is a size of at least 1MB, such as 500MB or 1.5GB, or 0 for no cap")
	}
	*c = storageCap(size)
	return nil
}

// watch tells the operator when the cap is reached, and when there is room again.
func (c storageCap) watch(ctx context.Context, stored store.Store, log *slog.Logger) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for wasFull := false; c > 0; {
		full := stored.Full()
		switch {
		case full && !wasFull:
			log.Warn("storage is at --max-storage, so new tables, seats, rounds and pictures are refused", "used", stored.Used(), "cap", int64(c))
		case wasFull && !full:
			log.Info("storage is under --max-storage again", "used", stored.Used(), "cap", int64(c))
		}
		wasFull = full
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}
