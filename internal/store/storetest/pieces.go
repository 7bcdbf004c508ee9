package storetest

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// Noise is bytes that no database can compress.
func Noise(length int) []byte {
	data := make([]byte, length)
	_, _ = rand.NewChaCha8([32]byte{byte(length)}).Read(data)
	return data
}

func readsGiveExactRanges(t *testing.T, open func() store.Store) {
	s := open()
	whole := []byte("first")
	create(t, s, "BCDFG", "first").Close()
	create(t, s, "BCDFH", "a neighbour").Close()
	edges := []int64{0, 1, 5}
	for range 2 {
		check(t, s.Close())
		s = open()
		log, err := s.Open(t.Context(), "BCDFG")
		check(t, err)
		for _, length := range []int{1, store.MaxRead + 70_000, 90} {
			check(t, log.Append(store.Piece{Data: Noise(length)}))
			whole = append(whole, Noise(length)...)
			edges = append(edges, int64(len(whole)), int64(len(whole)+3))
		}
		log.Close()
	}
	size := int64(len(whole))
	for _, from := range edges {
		for _, to := range []int64{from, from + 1, from + 100, from + store.MaxRead + 1, store.End} {
			var got []byte
			check(t, s.Read(t.Context(), "BCDFG", from, to, func(data []byte) error {
				if len(data) == 0 || len(data) > store.MaxRead {
					t.Errorf("%d bytes came at once", len(data))
				}
				got = append(got, data...)
				clear(data)
				return nil
			}))
			if !bytes.Equal(got, whole[min(from, size):min(to, size)]) {
				t.Fatalf("bytes %d to %d of %d read back as %d others", from, to, size, len(got))
			}
		}
	}
	enough := errors.New("enough")
	if err := s.Read(t.Context(), "BCDFG", 0, store.End, func([]byte) error { return enough }); !errors.Is(err, enough) {
		t.Errorf("a read that the caller ended: %v", err)
	}
	Expect(t, s, "OTHER", 0, "")
	check(t, s.Close())
}

func checkpointsOutlastARestart(t *testing.T, open func() store.Store) {
	s := open()
	create(t, s, "BCDFG", "one\n").Close()
	var latest int64
	for i, checkpoint := range []int64{0, 4, 0, 0, 12, 16, 0, 0} {
		if i%3 == 0 {
			check(t, s.Close())
			s = open()
		}
		log, err := s.Open(t.Context(), "BCDFG")
		check(t, err)
		check(t, log.Append(store.Piece{Data: []byte("two\n"), Checkpoint: checkpoint}))
		if log.Checkpoint() != latest {
			t.Fatalf("opening %d has the checkpoint %d, want %d", i, log.Checkpoint(), latest)
		}
		latest = max(latest, checkpoint)
		log.Close()
	}

	log, err := s.Create(t.Context(), "RESUMED", store.Piece{Data: []byte("a\nb\n"), Started: true, Checkpoint: 2})
	check(t, err)
	log.Close()
	_, err = s.Sweep(t.Context(), store.Cutoffs{Unstarted: time.Now().Add(time.Hour)})
	check(t, err)
	log, err = s.Open(t.Context(), "RESUMED")
	check(t, err)
	if log.Checkpoint() != 2 {
		t.Errorf("a first piece's checkpoint reads back as %d", log.Checkpoint())
	}
	log.Close()
	check(t, s.Close())
}

func theCapRefusesOnlyNewPictures(t *testing.T, open func() store.Store) {
	const limit = 1 << 20
	s := open()
	expectFull := func(want bool) {
		t.Helper()
		if s.Full() != want {
			t.Fatalf("with %d bytes used, Full is %v", s.Used(), s.Full())
		}
	}
	s.SetCap(limit)
	for range 3 {
		check(t, s.PutPicture(t.Context(), "old", Noise(limit/2), 10))
	}
	log := create(t, s, "BCDFG", "\n")
	expectFull(false)
	check(t, log.Append(store.Piece{Data: Noise(limit / 2)}))
	expectFull(true)
	check(t, log.Append(Played("the game goes on\n")))
	check(t, s.PutPicture(t.Context(), "old", Noise(limit/2), 10))
	if err := s.PutPicture(t.Context(), "new", []byte{1}, 10); !errors.Is(err, store.ErrFull) {
		t.Errorf("a new picture at the cap: %v", err)
	}
	log.Close()
	check(t, s.Close())

	s = open()
	s.SetCap(0)
	expectFull(false)
	s.SetCap(limit)
	expectFull(true)
	_, err := s.Sweep(t.Context(), store.Cutoffs{Started: time.Now().Add(time.Hour)})
	check(t, err)
	expectFull(false)
	check(t, s.PutPicture(t.Context(), "new", []byte{1}, 10))
	check(t, s.Close())
}
