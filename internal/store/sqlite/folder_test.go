package sqlite

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/internal/store/storetest"
)

const filledTables, tableSize = 6, 30_000

func content(code string) string { return strings.Repeat(code+" ", tableSize/3) }

func addTables(t *testing.T, s *Store, prefix string) {
	for n := range filledTables {
		code := fmt.Sprint(prefix, n)
		must(s.Create(t.Context(), code, storetest.Text(content(code)))).Close()
		succeed(t, s.fold())
	}
}

// filled is the folder of a server that stored some tables and stopped.
func filled(t *testing.T) string {
	dir := t.TempDir()
	s := must(Open(t.Context(), dir))
	addTables(t, s, "T")
	succeed(t, s.Close())
	return dir
}

// killed is such a folder with more tables in the write-ahead log.
func killed(t *testing.T) string {
	dir, snapshot := filled(t), t.TempDir()
	addTables(t, opened(t, dir), "U")
	for _, name := range []string{FileName, FileName + "-wal"} {
		succeed(t, os.WriteFile(filepath.Join(snapshot, name), must(os.ReadFile(filepath.Join(dir, name))), 0o600))
	}
	return snapshot
}

func change(t *testing.T, dir, statement string, args ...any) {
	db := must(connect(filepath.Join(dir, FileName), ""))
	must(db.Exec(statement, args...))
	succeed(t, db.Close())
}

func refused(t *testing.T, dir string, words ...string) {
	t.Helper()
	s, err := Open(t.Context(), dir)
	if err == nil {
		succeed(t, s.Close())
	}
	for _, want := range words {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("starting should say %q: %v", want, err)
		}
	}
}

func TestADatabaseThatWasCutIsRefusedAndLeftAlone(t *testing.T) {
	for _, dir := range []string{filled(t), killed(t)} {
		path := filepath.Join(dir, FileName)
		hadLog := hasLog(path)
		size := must(os.Stat(path)).Size()
		for _, length := range []int64{size - 3*4096, size / 2, 4096, 50, 1, 0} {
			succeed(t, os.Truncate(path, length))
			refused(t, dir, "was cut", fmt.Sprint("to ", length), "sobremesa restore")
			if must(os.Stat(path)).Size() != length || hasLog(path) != hadLog {
				t.Fatalf("starting changed a database that was cut to %d bytes", length)
			}
		}
	}
	dir := filled(t)
	path := filepath.Join(dir, FileName)
	succeed(t, os.Truncate(path, must(os.Stat(path)).Size()-1))
	refused(t, dir, "was cut")

	dir = killed(t)
	succeed(t, os.Remove(filepath.Join(dir, FileName)))
	refused(t, dir, "the file is gone")
}

// SQLite writes the header first, so after a kill it may count pages that only the log has.
func TestAKillWhileTheFileGrowsIsNoDamage(t *testing.T) {
	dir, finished := killed(t), t.TempDir()
	succeed(t, os.CopyFS(finished, os.DirFS(dir)))
	succeed(t, must(Open(t.Context(), finished)).Close())
	path := filepath.Join(dir, FileName)
	data := must(os.ReadFile(path))
	copy(data[:4096], must(os.ReadFile(filepath.Join(finished, FileName))))
	succeed(t, os.WriteFile(path, data, 0o600))
	if compareLength(path) == nil {
		t.Fatal("the file is as long as its header says")
	}
	s := opened(t, dir)
	storetest.Expect(t, s, "T0", 0, content("T0"))
	storetest.Expect(t, s, "U5", 0, content("U5"))
}

func TestAKilledFirstStartIsStartedAgain(t *testing.T) {
	for _, left := range []string{"", "SQLite format 3\x00 and no more"} {
		dir := t.TempDir()
		succeed(t, os.WriteFile(filepath.Join(dir, FileName+newSuffix), []byte(left), 0o600))
		succeed(t, must(Open(t.Context(), dir)).Close())
		if !slices.Equal(files(dir), []string{"lock", FileName}) {
			t.Errorf("the folder holds %v", files(dir))
		}
	}
}

func TestAKilledRestoreIsNoticedAndCanBeRunAgain(t *testing.T) {
	dir, file := t.TempDir(), filepath.Join(t.TempDir(), "copy.db")
	must(Backup(t.Context(), filled(t), file, readable))
	succeed(t, os.WriteFile(filepath.Join(dir, FileName+".partial123"), nil, 0o600))
	refused(t, dir, "restore into this folder was broken off", ".partial123")
	must(Restore(t.Context(), file, dir, readable))
	if !slices.Equal(files(dir), []string{"lock", FileName}) {
		t.Errorf("the folder holds %v", files(dir))
	}
	storetest.Expect(t, opened(t, dir), "T0", 0, content("T0"))
}

func TestAGapInTheLatestMovesIsRefused(t *testing.T) {
	dir := filled(t)
	change(t, dir, `INSERT INTO recent (appends) VALUES (?)`, addition{"T1", tableSize + 5, storetest.Text("late\n")}.encode(nil))
	refused(t, dir, "table T1", "sobremesa backup")
}
