//go:build full && unix

package postgres

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
	"github.com/sobremesa-games/sobremesa/internal/store"
	"github.com/sobremesa-games/sobremesa/internal/store/sqlite"
	"github.com/sobremesa-games/sobremesa/internal/store/storetest"
)

var server *harness.Postgres

func TestMain(m *testing.M) {
	server = must(harness.StartPostgres())
	status := m.Run()
	if err := server.Stop(); err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(status)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// join makes a node whose lease outlasts any test, so that only the test ends it.
func join(t *testing.T, url, addr string) *Store {
	return must(must(Connect(t.Context(), url)).Join(t.Context(), Node{Addr: addr, Lease: time.Hour}))
}

func joined(t *testing.T, url, addr string) *Store {
	s := join(t, url, addr)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func TestStore(t *testing.T) {
	storetest.Run(t, func(t *testing.T) func() store.Store {
		url := must(server.NewDatabase(t.Context()))
		return func() store.Store { return join(t, url, "a") }
	})
}

func TestANodeThatLostItsTableCannotWrite(t *testing.T) {
	url := must(server.NewDatabase(t.Context()))
	a, b := joined(t, url, "a"), joined(t, url, "b")
	old := must(a.Create(t.Context(), "BCDFG", storetest.Text("1\n")))
	_, err := b.Open(t.Context(), "BCDFG")
	owner, ok := errors.AsType[*store.ElsewhereError](err)
	if !ok || owner.Addr != "a" {
		t.Fatalf("opening another node's table: %v", err)
	}

	// The database's clock has run on, and a knows nothing of it.
	must(exec(t.Context(), b.db, `UPDATE nodes SET expires = now() WHERE addr = 'a'`))
	taken := must(b.Open(t.Context(), "BCDFG"))
	if err := old.Append(storetest.Played("a\n")); !errors.Is(err, errFenced) {
		t.Errorf("the old owner's append: %v", err)
	}
	old.Close()
	if err := errors.Join(taken.Append(storetest.Played("b\n")), b.beat(t.Context())); err != nil || owner.Alive.Err() == nil {
		t.Errorf("the new owner: %v; it takes the old one for alive: %v", err, owner.Alive.Err() == nil)
	}
	storetest.Expect(t, b, "BCDFG", 0, "1\nb\n")

	if err := a.beat(t.Context()); !errors.Is(err, errNoLease) || old.Held() || a.Ping(t.Context()) == nil {
		t.Errorf("renewing an expired lease: %v", err)
	}
	lost := make(chan struct{})
	old.OnLost(func() { close(lost) })
	<-lost
	if err := a.beat(t.Context()); err != nil {
		t.Fatal(err)
	}
	if _, err := a.Open(t.Context(), "BCDFG"); !strings.HasSuffix(fmt.Sprint(err), "held by b") {
		t.Errorf("opening it under a new lease: %v", err)
	}
}

func TestNodesThatStartTogetherAgreeOnOneOwner(t *testing.T) {
	url := must(server.NewDatabase(t.Context()))
	nodes := make([]*Store, 5)
	var all sync.WaitGroup
	for i := range nodes {
		all.Go(func() { nodes[i] = joined(t, url, fmt.Sprint(i)) })
	}
	all.Wait()
	for n := range 20 {
		code := fmt.Sprint("T", n)
		must(nodes[0].Create(t.Context(), code, storetest.Text("1\n"))).Close()
		var owners atomic.Int32
		for _, node := range nodes {
			all.Go(func() {
				if _, err := node.Open(t.Context(), code); err == nil {
					owners.Add(1)
				}
			})
		}
		if all.Wait(); owners.Load() != 1 || string(nodes[0].db.Secret) != string(nodes[4].db.Secret) {
			t.Fatalf("%d nodes hold one table, or their secrets differ", owners.Load())
		}
	}
}

func TestStartingFailsWithTheCauseAndNoPassword(t *testing.T) {
	good, newer := must(server.NewDatabase(t.Context())), must(server.NewDatabase(t.Context()))
	must(exec(t.Context(), joined(t, newer, "a").db, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`))
	closed := must(harness.StartProxy(server.Addr, 0))
	closed.Close()
	withPassword := func(password string) string { return strings.Replace(good, harness.Password, password, 1) }
	for url, want := range map[string]string{
		"mysql" + good[len("postgres"):]:                       "cannot be read",
		withPassword("s3cret/word"):                            "cannot be read",
		withPassword("1234/s3cret"):                            "cannot be read",
		withPassword("a@s3cret"):                               "cannot be read",
		withPassword("s3cret%"):                                "cannot be read",
		good + "?sslmode=perhaps":                              "sslmode is invalid",
		good + "?sslmode=verify-full&sslrootcert=/no/such.pem": "/no/such.pem",
		good + "?pool_max_conns=many":                          "pool_max_conns",
		withPassword("s3cret-wrong"):                           "password authentication failed",
		good + "0000":                                          "does not exist",
		strings.Replace(good, server.Addr, closed.Addr, 1):     "cannot reach the database",
		newer: "newer Sobremesa",
	} {
		if _, err := Connect(t.Context(), url); !strings.Contains(fmt.Sprint(err), want) || strings.Contains(fmt.Sprint(err), "s3cret") {
			t.Errorf("%s: %v", url, err)
		}
	}
}

func TestTheDatabasesDefaultsBreakNoPromise(t *testing.T) {
	s := joined(t, must(server.NewDatabase(t.Context()))+"?synchronous_commit=off&default_transaction_isolation=serializable", "a")
	for _, on := range []lender{s, s.db} {
		got := must(collect(t.Context(), on, pgx.RowTo[string], `SELECT current_setting('synchronous_commit') || ', ' || current_setting('transaction_isolation')`))
		if got[0] != "on, read committed" {
			t.Errorf("the settings are %s", got[0])
		}
	}
}

func TestAnAppendThatWaitsBehindAnOpeningIsFenced(t *testing.T) {
	s := joined(t, must(server.NewDatabase(t.Context())), "a")
	old := must(s.Create(t.Context(), "BCDFG", storetest.Text("1\n")))
	opening := must(s.db.pool.Begin(t.Context()))
	must(opening.Exec(t.Context(), `UPDATE tables SET fence = fence + 1, fence_copy = fence + 1`))
	appended := make(chan error, 1)
	go func() { appended <- old.Append(storetest.Played("2\n")) }()
	// The append's own timeout bounds this.
	for len(appended) == 0 && must(exec(t.Context(), s.db, `SELECT FROM pg_locks WHERE NOT granted`)) == 0 {
		time.Sleep(time.Millisecond)
	}
	if err := errors.Join(opening.Commit(t.Context()), <-appended); !errors.Is(err, errFenced) {
		t.Errorf("the append: %v", err)
	}
	storetest.Expect(t, s, "BCDFG", 0, "1\n")
}

func TestTheLeaseIsRenewedWhileThePoolIsBusy(t *testing.T) {
	s := joined(t, must(server.NewDatabase(t.Context()))+"?pool_max_conns=1", "a")
	defer must(s.db.pool.Acquire(t.Context())).Release()
	if err := s.beat(t.Context()); err != nil {
		t.Error(err)
	}
}

func TestASilentDatabaseHoldsNeitherThePoolNorAStop(t *testing.T) {
	link := must(harness.StartProxy(server.Addr, 0))
	defer link.Close()
	s := join(t, strings.Replace(must(server.NewDatabase(t.Context())), server.Addr, link.Addr, 1), "a")
	ctx, cancel := context.WithCancel(t.Context())
	err := s.db.lend(ctx, func(conn *pgx.Conn) error {
		link.Toggle()
		result := conn.PgConn().Exec(ctx, `SELECT`)
		cancel()
		return result.Close()
	})
	if taken := s.db.pool.Stat().TotalConns(); err == nil || taken != 0 {
		t.Errorf("a statement on a cut link gave %v, and the pool still has %d connections", err, taken)
	}
	if err := s.Close(); err != nil {
		t.Errorf("stopping: %v", err)
	}
}

func TestALostPreparedStatementPointsToThePooler(t *testing.T) {
	s := joined(t, must(server.NewDatabase(t.Context()))+"?pool_max_conns=1", "a")
	must(s.Create(t.Context(), "BCDFG", storetest.Text("1\n")))
	must(exec(t.Context(), s.db, `DEALLOCATE ALL`))
	if _, err := s.Create(t.Context(), "HJKLM", storetest.Text("1\n")); !strings.Contains(fmt.Sprint(err), "cache_describe") {
		t.Errorf("creating a table: %v", err)
	}
}

func TestUseKeepsAPicture(t *testing.T) {
	s := joined(t, must(server.NewDatabase(t.Context())), "a")
	storetest.UseKeepsAPicture(t, s, func() { must(exec(t.Context(), s.db, `UPDATE pictures SET used = used - interval '1 year'`)) })
}

func TestCopying(t *testing.T) {
	source := must(sqlite.Open(t.Context(), t.TempDir()))
	defer func() { _ = source.Close() }()
	log := must(source.Create(t.Context(), "BCDFG", storetest.Text("1\n")))
	picture := store.PictureID([]byte{0, 1})
	second := "2\n"
	if err := errors.Join(log.Append(store.Piece{Data: []byte(second), Started: true, Pictures: []string{picture}, Checkpoint: 2}), source.PutPicture(t.Context(), picture, []byte{0, 1}, 1)); err != nil {
		t.Fatal(err)
	}
	target := joined(t, must(server.NewDatabase(t.Context())), "a")
	for range 2 {
		if all := must(target.db.CopyFrom(t.Context(), source)); len(all.Tables) != 1 || !all.Tables[0].Started || len(all.Pictures) != 1 {
			t.Errorf("copied %v", all)
		}
	}
	copied := must(target.Open(t.Context(), "BCDFG"))
	if err := copied.Append(storetest.Played("3\n")); err != nil || copied.Checkpoint() != 2 {
		t.Fatalf("the copy has the checkpoint %d: %v", copied.Checkpoint(), err)
	}
	storetest.Expect(t, target, "BCDFG", 2, second+"3\n")
	if swept := must(target.Sweep(t.Context(), store.Cutoffs{Pictures: time.Now().Add(time.Hour)})); swept.Pictures != 0 {
		t.Error("the copied table did not keep its picture")
	}

	must(source.Create(t.Context(), "HJKLM", storetest.Text("ours\n")))
	must(target.Create(t.Context(), "HJKLM", storetest.Text("theirs\n")))
	if _, err := target.db.CopyFrom(t.Context(), source); !strings.Contains(fmt.Sprint(err), "HJKLM") {
		t.Errorf("copying over another table: %v", err)
	}
}
