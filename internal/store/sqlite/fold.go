package sqlite

import (
	"cmp"
	"database/sql"
	"maps"
	"slices"
	"time"
)

// maxChunk keeps a short read cheap, since SQLite loads a whole chunk to return a part of it.
const maxChunk = 64 << 10

// foldNowAndThen keeps recent small, and with it memory and start-up time.
func (s *Store) foldNowAndThen() {
	const (
		every   = 30 * time.Second
		tooMuch = 8 << 20
	)
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for last := time.Now(); ; {
		select {
		case <-s.stop:
			return
		case <-ticker.C:
		}
		s.mu.Lock()
		due := s.recent.bytes > tooMuch || s.recent.bytes > 0 && time.Since(last) > every
		s.mu.Unlock()
		if due {
			if s.fold() != nil {
				s.health.Failed(0) // nothing is lost, and the next fold tries again
			}
			last = time.Now()
		}
	}
}

// fold moves what is recent into chunks, in steps short enough not to hold up a move.
func (s *Store) fold() error {
	s.folding.Lock()
	defer s.folding.Unlock()
	const step = 50
	var codes []string
	var lastID int64
	err := s.locked(func() (err error) {
		codes, lastID, err = s.recent.contents(s.db)
		return err
	})
	for ; len(codes) > 0 && err == nil; codes = codes[min(step, len(codes)):] {
		err = s.locked(func() error { return s.recent.fold(s.db, codes[:min(step, len(codes))]) })
	}
	if err == nil && lastID > 0 {
		_, err = s.db.Exec(`DELETE FROM recent WHERE id <= ?`, lastID)
	}
	return cmp.Or(err, s.measure())
}

// contents names the tables with a tail, and the last row that those are in.
func (r *recent) contents(db *sql.DB) (codes []string, lastID int64, err error) {
	err = db.QueryRow(`SELECT coalesce(max(id), 0) FROM recent`).Scan(&lastID)
	return slices.Sorted(maps.Keys(r.tails)), lastID, err
}

func (r *recent) fold(db *sql.DB, codes []string) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	grow, err := tx.Prepare(`INSERT INTO tables (code, size, checkpoint, started, touched) VALUES (?, ?, ?, ?, ?) ON CONFLICT (code)
		DO UPDATE SET size = excluded.size, checkpoint = max(checkpoint, excluded.checkpoint),
			started = max(started, excluded.started), touched = excluded.touched`)
	if err != nil {
		return err
	}
	addChunk, err := tx.Prepare(`INSERT INTO chunks (code, position, data) VALUES (?, ?, ?)`)
	if err != nil {
		return err
	}
	r.doubtful = true
	for _, code := range codes {
		t := r.tails[code]
		if t == nil {
			continue
		}
		if _, err := grow.Exec(code, t.end(), t.checkpoint, t.started, t.touched.UnixMilli()); err != nil {
			return err
		}
		for at := 0; at < len(t.data); at += maxChunk {
			if _, err := addChunk.Exec(code, t.position+int64(at), t.data[at:min(at+maxChunk, len(t.data))]); err != nil {
				return err
			}
		}
		for _, id := range t.pictures {
			if _, err := tx.Exec(`INSERT OR IGNORE INTO table_pictures (code, picture) VALUES (?, ?)`, code, id); err != nil {
				return err
			}
		}
		r.bytes -= len(t.data)
		delete(r.tails, code)
	}
	err = tx.Commit()
	r.doubtful = err != nil
	return err
}
