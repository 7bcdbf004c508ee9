package sqlite

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/store/storetest"
)

func readable(ctx context.Context, s store.Store, code string) error {
	log, err := s.Open(ctx, code)
	if err != nil {
		return err
	}
	defer log.Close()
	return s.Read(ctx, code, 0, store.End, func([]byte) error { return nil })
}

func files(dir string) (names []string) {
	for _, entry := range must(os.ReadDir(dir)) {
		names = append(names, entry.Name())
	}
	return names
}

// The backup catches a fold half done: one table is in chunks, and its rows are not yet deleted.
func TestABackupTakenWhileServingRestoresWhole(t *testing.T) {
	dir, restored := t.TempDir(), t.TempDir()
	file := filepath.Join(t.TempDir(), "copy.db")
	s := opened(t, dir)
	first := must(s.Create(t.Context(), "FIRST", storetest.Text("a\n")))
	second := must(s.Create(t.Context(), "SECOND", storetest.Text("b\n")))
	succeed(t, s.locked(func() error { return s.recent.fold(s.db, []string{"FIRST"}) }))
	picture := store.PictureID([]byte{1})
	succeed(t, s.PutPicture(t.Context(), picture, []byte{1}, 1))
	succeed(t, first.Append(storetest.Played("c\n")))
	succeed(t, second.Append(store.Piece{Data: []byte("d\n"), Checkpoint: 2, Pictures: []string{picture}}))
	if report := must(Backup(t.Context(), dir, file, readable)); report.Sound != 2 || len(report.Damage) > 0 {
		t.Errorf("the backup reports %v", report)
	}
	succeed(t, first.Append(storetest.Played("later\n")))

	if _, err := Backup(t.Context(), dir, file, readable); !errors.Is(err, os.ErrExist) {
		t.Errorf("a backup over another: %v", err)
	}
	if _, err := Restore(t.Context(), file, dir, readable); !errors.Is(err, ErrInUse) {
		t.Errorf("a restore under a running server: %v", err)
	}
	must(Restore(t.Context(), file, restored, readable))
	if _, err := Restore(t.Context(), file, restored, readable); err == nil {
		t.Error("a restore over a database was allowed")
	}
	again := opened(t, restored)
	storetest.Expect(t, again, "FIRST", 0, "a\nc\n")
	storetest.Expect(t, again, "SECOND", 0, "b\nd\n")
	if listed := must(again.Inventory(t.Context())).Tables; !slices.ContainsFunc(listed, func(l store.Listed) bool {
		return l.Code == "SECOND" && l.Checkpoint == 2 && slices.Equal(l.Pictures, []string{picture})
	}) {
		t.Errorf("the restored tables are %v", listed)
	}
}

func TestABackupOfTheFirstReleaseKeepsItsSchemaAndRestores(t *testing.T) {
	dir, restored := t.TempDir(), t.TempDir()
	file := filepath.Join(t.TempDir(), "copy.db")
	picture := store.PictureID([]byte{1})
	line := `{"picture":"` + picture + "\"}\n"
	succeed(t, must(Open(t.Context(), dir)).Close())
	change(t, dir, `ALTER TABLE tables DROP COLUMN checkpoint; DELETE FROM goose_db_version WHERE version_id > 1`)
	change(t, dir, `INSERT INTO recent (appends) VALUES (?)`, append([]byte{3, byte(len(line)), 0, 1}, "OLD"+line...))
	if report := must(Backup(t.Context(), dir, file, readable)); report.Sound != 1 {
		t.Errorf("the backup reports %v", report)
	}
	db := must(connect(file, "mode=ro"))
	if version := must(column[int](db, `SELECT max(version_id) FROM goose_db_version`))[0]; version != 1 {
		t.Errorf("the backup has schema %d", version)
	}
	succeed(t, db.Close())
	must(Restore(t.Context(), file, restored, readable))
	s := opened(t, restored)
	storetest.Expect(t, s, "OLD", 0, line)
	if old := must(s.Inventory(t.Context())).Tables[0]; !old.Started || old.Checkpoint != 0 || !slices.Equal(old.Pictures, []string{picture}) {
		t.Errorf("the old table is %v", old)
	}
}

func TestRestoringWhatIsNoBackupLeavesNothing(t *testing.T) {
	other := filepath.Join(t.TempDir(), "other.db")
	db := must(connect(other, ""))
	must(db.Exec(`CREATE TABLE recipes (name)`))
	succeed(t, db.Close())
	for _, content := range []string{"", "my holiday notes", string(must(os.ReadFile(other)))} {
		file, dir := filepath.Join(t.TempDir(), "notes"), t.TempDir()
		succeed(t, os.WriteFile(file, []byte(content), 0o600))
		if _, err := Restore(t.Context(), file, dir, readable); err == nil || !strings.Contains(err.Error(), file) {
			t.Errorf("restoring %.20q: %v", content, err)
		}
		if left := must(filepath.Glob(filepath.Join(dir, FileName+"*"))); left != nil {
			t.Errorf("%v was left behind", left)
		}
	}
}

func TestAnInterruptedBackupLeavesNothing(t *testing.T) {
	dir, out := filled(t), t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Backup(ctx, dir, filepath.Join(out, "copy.db"), func(ctx context.Context, s store.Store, code string) error {
		cancel()
		return readable(ctx, s, code)
	})
	if !errors.Is(err, context.Canceled) || files(out) != nil {
		t.Errorf("the backup gave %v, and left %v", err, files(out))
	}
}

func TestABackupNamesWhatIsDamagedAndKeepsTheRest(t *testing.T) {
	late := func(code string, position int64) []byte {
		return addition{code, position, storetest.Text("late\n")}.encode(nil)
	}
	for name, c := range map[string]struct {
		damage func(dir, path string)
		want   string
	}{
		"a lost chunk": {func(dir, _ string) { change(t, dir, `DELETE FROM chunks WHERE code = 'T3'`) }, "table T3"},
		"a lost append": {func(dir, _ string) {
			change(t, dir, `INSERT INTO recent (appends) VALUES (?)`, late("T3", tableSize+9))
		}, "table T3"},
		"a cut row": {func(dir, _ string) {
			change(t, dir, `INSERT INTO recent (appends) VALUES (?)`, late("T3", tableSize)[:9])
		}, "the file"},
		"a changed picture": {func(dir, _ string) { change(t, dir, `INSERT INTO pictures VALUES ('ab', 0, x'00')`) }, "picture ab"},
		"a wiped page": {func(_, path string) {
			data := must(os.ReadFile(path))
			page := (bytes.Index(data, []byte(strings.Repeat("T3 ", 1300)))) / 4096 * 4096
			copy(data[page:page+4096], bytes.Repeat([]byte{0xff}, 4096))
			succeed(t, os.WriteFile(path, data, 0o600))
		}, "table T3, the file"},
		"a cut file": {func(_, path string) {
			succeed(t, os.Truncate(path, must(os.Stat(path)).Size()-3*4096))
		}, "table T5, the file"},
	} {
		dir, restored := filled(t), t.TempDir()
		file := filepath.Join(t.TempDir(), "copy.db")
		c.damage(dir, filepath.Join(dir, FileName))
		report, err := Backup(t.Context(), dir, file, readable)
		if got := strings.Join(slices.Sorted(maps.Keys(report.Damage)), ", "); err != nil || got != c.want {
			t.Errorf("%s: the backup reports %v, %v", name, report, err)
			continue
		}
		must(Restore(t.Context(), file, restored, readable))
		s := opened(t, restored)
		for n := range filledTables {
			if code := fmt.Sprint("T", n); !strings.Contains(c.want, code) {
				storetest.Expect(t, s, code, 0, content(code))
			}
		}
	}
}
