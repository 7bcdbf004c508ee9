package postgres

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// Source is a store that can say what it holds, and that nobody writes to.
type Source interface {
	store.Store
	Inventory(ctx context.Context) (store.Inventory, error)
}

// CopyFrom copies every table and picture, and reads each back to compare it.
// It changes nothing that is there already, so it can be run again.
func (db *Database) CopyFrom(ctx context.Context, source Source) (store.Inventory, error) {
	all, err := source.Inventory(ctx)
	if err != nil {
		return all, err
	}
	for _, table := range all.Tables {
		if err := db.copyTable(ctx, source, table); err != nil {
			return all, fmt.Errorf("table %s: %w", table.Code, err)
		}
	}
	for _, id := range all.Pictures {
		if err := db.copyPicture(ctx, source, id); err != nil {
			return all, fmt.Errorf("picture %s: %w", id, err)
		}
	}
	return all, nil
}

func (db *Database) copyTable(ctx context.Context, source Source, table store.Listed) error {
	if err := pgx.BeginFunc(ctx, db.pool, func(tx pgx.Tx) error { return insertTable(ctx, tx, source, table) }); err != nil {
		return explain(err)
	}
	// Play may have gone on in PostgreSQL since an earlier copy, so its log may be longer.
	var position int64
	return source.Read(ctx, table.Code, 0, store.End, func(original []byte) error {
		var copied []byte
		err := db.read(ctx, table.Code, position, position+int64(len(original)), func(data []byte) error {
			copied = append(copied, data...)
			return nil
		})
		position += int64(len(original))
		if err == nil && !bytes.Equal(copied, original) {
			return errors.New("PostgreSQL holds another or an older table under this code: copy into an empty database")
		}
		return err
	})
}

// insertTable does nothing if the code is taken.
func insertTable(ctx context.Context, tx pgx.Tx, source Source, table store.Listed) error {
	// Short chunks keep short reads cheap.
	const maxChunk = 64 << 10
	made, err := tx.Exec(ctx, `
		INSERT INTO tables (code, fence, fence_copy, size, started, checkpoint, touched) VALUES ($1, 0, 0, 0, $2, $3, $4) ON CONFLICT DO NOTHING`,
		table.Code, table.Started, table.Checkpoint, table.Touched)
	if err != nil || made.RowsAffected() == 0 {
		return err
	}
	var size int64
	err = source.Read(ctx, table.Code, 0, store.End, func(data []byte) error {
		for chunk := range slices.Chunk(data, maxChunk) {
			if _, err := tx.Exec(ctx, `INSERT INTO chunks (code, position, data) VALUES ($1, $2, $3)`, table.Code, size, chunk); err != nil {
				return err
			}
			size += int64(len(chunk))
		}
		return nil
	})
	if err != nil {
		return err
	}
	_, err = tx.Exec(ctx, `
		WITH kept AS (INSERT INTO table_pictures (code, picture) SELECT $1, unnest($3::text[]))
		UPDATE tables SET size = $2 WHERE code = $1`, table.Code, size, table.Pictures)
	return err
}

func (db *Database) copyPicture(ctx context.Context, source Source, id string) error {
	original, err := source.Picture(ctx, id)
	if err != nil {
		return err
	}
	if _, err := db.putPicture(ctx, id, original, math.MaxInt); err != nil {
		return err
	}
	copied, err := db.picture(ctx, id)
	if err == nil && !bytes.Equal(copied, original) {
		err = fmt.Errorf("it reads back as %d other bytes", len(copied))
	}
	return err
}
