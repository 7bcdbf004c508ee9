package sqlite

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// Inventory lists every table and picture, of a store that nobody is writing to.
func (s *Store) Inventory(ctx context.Context) (all store.Inventory, err error) {
	if err := s.fold(); err != nil {
		return all, err
	}
	all.Pictures, err = column[string](s.db, `SELECT id FROM pictures`)
	if err != nil {
		return all, err
	}
	rows, err := s.db.QueryContext(ctx, `
		SELECT code, started, touched, checkpoint, (SELECT coalesce(group_concat(picture, ' '), '') FROM table_pictures p WHERE p.code = t.code)
		FROM tables t`)
	if err != nil {
		return all, err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		var table store.Listed
		var touched int64
		var pictures string
		if err := rows.Scan(&table.Code, &table.Started, &touched, &table.Checkpoint, &pictures); err != nil {
			return all, err
		}
		table.Touched = time.UnixMilli(touched)
		table.Pictures = strings.Fields(pictures)
		all.Tables = append(all.Tables, table)
	}
	return all, rows.Err()
}
