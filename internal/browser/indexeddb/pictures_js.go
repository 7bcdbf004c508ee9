package indexeddb

import (
	"context"
	"slices"
	"syscall/js"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

func (t transaction) noteUse(id string, size int) {
	t.call(uses, "put", map[string]any{"size": size, "used": time.Now().UnixMilli()}, id)
}

func lastUse(use js.Value) time.Time { return time.UnixMilli(int64(use.Get("used").Float())) }

// PutPicture implements [store.Store].
func (s *Store) PutPicture(_ context.Context, id string, data []byte, limit int) error {
	return s.write(func(t transaction) (int, error) {
		if t.get(uses, "count", id).Int() > 0 {
			t.noteUse(id, len(data))
			return 0, nil
		}
		if room, refusal := s.RoomForPictures(limit); t.get(uses, "count").Int() >= room {
			return 0, refusal
		}
		t.call(pictures, "add", toJS(data), id)
		t.noteUse(id, len(data))
		return len(data), nil
	})
}

// Picture implements [store.Store].
func (s *Store) Picture(ctx context.Context, id string) (data []byte, err error) {
	var used time.Time
	err = s.transact("readonly", func(t transaction) error {
		use := t.get(uses, "get", id)
		if use.IsUndefined() {
			return store.ErrNotFound
		}
		used = lastUse(use)
		data = fromJS(t.get(pictures, "get", id))
		return nil
	})
	if err == nil && time.Since(used) > store.UseNotedEvery {
		// The picture is shown even if there is no room to note that.
		_ = s.PutPicture(ctx, id, data, 0)
	}
	return data, err
}

func (t transaction) sweepPictures(before time.Time, kept []string) (count, bytes int) {
	ids := all(t.get(uses, "getAllKeys"))
	for i, use := range all(t.get(uses, "getAll")) {
		if lastUse(use).Before(before) && !slices.Contains(kept, ids[i].String()) {
			t.call(pictures, "delete", ids[i])
			t.call(uses, "delete", ids[i])
			count++
			bytes += use.Get("size").Int()
		}
	}
	return count, bytes
}
