package sqlite

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// recent is the appends that are durable, but not yet in the table `chunks`.
//
// A row for each append would cost a statement and a page of the index each. So
// a commit writes one row for all tables, and the same bytes stay here in
// memory until a fold moves them into each table's chunks.
type recent struct {
	insert *sql.Stmt
	tails  map[string]*tail
	bytes  int
	// doubtful says that a write failed, so only the database knows what is there.
	doubtful bool
	row      []byte
}

// extent is how long a log is, and where loading it starts. Its size is 0 if there is no such table.
type extent struct{ size, checkpoint int64 }

// tail is the end of one table's log, from position on.
type tail struct {
	position, checkpoint int64
	started              bool
	touched              time.Time
	data                 []byte
	pictures             []string
}

func (t *tail) end() int64 { return t.position + int64(len(t.data)) }

// add stores additions in one row, and returns its length.
func (r *recent) add(additions []addition) (int, error) {
	row := r.row[:0]
	for _, a := range additions {
		row = a.encode(row)
	}
	if cap(row) < 1<<20 {
		r.row = row
	}
	if _, err := r.insert.Exec(row); err != nil {
		r.doubtful = true
		return len(row), err
	}
	now := time.Now()
	for _, a := range additions {
		r.keep(a, now)
	}
	return len(row), nil
}

func (r *recent) keep(a addition, now time.Time) {
	t := r.tails[a.code]
	if t == nil {
		t = &tail{position: a.position}
		r.tails[a.code] = t
	}
	t.data = append(t.data, a.Data...)
	t.pictures = append(t.pictures, a.Pictures...)
	t.checkpoint = max(t.checkpoint, a.Checkpoint)
	t.started = t.started || a.Started
	t.touched = now
	r.bytes += len(a.Data)
}

// recall reads the tails back from the database.
func (r *recent) recall(db *sql.DB) error {
	damage, err := r.recallReadable(db)
	for name, cause := range damage {
		r.doubtful = true
		return fmt.Errorf("%w: %s: %w", store.ErrDamaged, name, cause)
	}
	return err
}

// recallReadable reads what it can, and returns the rest as [Report.Damage].
func (r *recent) recallReadable(db *sql.DB) (map[string]error, error) {
	r.tails = map[string]*tail{}
	r.bytes = 0
	r.doubtful = true
	rows, err := column[[]byte](db, `SELECT appends FROM recent ORDER BY id`)
	if err != nil {
		return nil, err
	}
	damage := map[string]error{}
	sizes, now := map[string]int64{}, time.Now()
	for _, row := range rows {
		additions, err := decodeRow(row)
		if err != nil {
			damage[wholeFile] = err
		}
		for _, a := range additions {
			size, known := sizes[a.code]
			if !known {
				folded, err := foldedExtent(db, a.code)
				if err != nil {
					return nil, err
				}
				size = folded.size
			}
			// What lies before the table's end was folded already, and a table with no size was swept.
			switch {
			case a.position == size:
				r.keep(a, now)
				size += int64(len(a.Data))
			case a.position > size && size > 0:
				damage[tableName(a.code)] = errors.New("its latest moves are lost")
			}
			sizes[a.code] = size
		}
	}
	r.doubtful = false
	return damage, nil
}

func foldedExtent(db *sql.DB, code string) (e extent, err error) {
	err = db.QueryRow(`SELECT size, checkpoint FROM tables WHERE code = ?`, code).Scan(&e.size, &e.checkpoint)
	if errors.Is(err, sql.ErrNoRows) {
		return extent{}, nil
	}
	return e, err
}

func (r *recent) extent(db *sql.DB, code string) (extent, error) {
	e, err := foldedExtent(db, code)
	if t := r.tails[code]; t != nil {
		e = extent{t.end(), max(e.checkpoint, t.checkpoint)}
	}
	return e, err
}

// read returns a range of a log, from its chunks and its tail, and the log's size.
func (r *recent) read(db *sql.DB, code string, from, to int64) ([]byte, int64, error) {
	t := r.tails[code]
	if t == nil {
		folded, err := foldedExtent(db, code)
		if err != nil {
			return nil, 0, err
		}
		t = &tail{position: folded.size}
	}
	var parts [][]byte
	if from < t.position {
		var err error
		parts, err = column[[]byte](db, `
			SELECT substr(data, max(?2 - position, 0) + 1, ?3 - max(?2, position)) FROM chunks
			WHERE code = ?1 AND position >= (SELECT max(position) FROM chunks WHERE code = ?1 AND position <= ?2) AND position < ?3
			ORDER BY position`, code, from, to)
		if err != nil {
			return nil, 0, err
		}
	}
	inTail := func(position int64) int64 { return min(max(position, t.position), t.end()) - t.position }
	parts = append(parts, t.data[inTail(from):inTail(to)])
	return bytes.Join(parts, nil), t.end(), nil
}
