//go:build full && unix

package postgres

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/internal/store/storetest"
)

// These are the first release's statements, as far as they touch a table's row.
const (
	firstReleaseCreates = `
		WITH made AS (INSERT INTO tables (code, node, fence, size, started, touched) VALUES ($1, NULL, 0, 2, false, now()) RETURNING code)
		INSERT INTO chunks (code, position, data) SELECT code, 0, '1 ' FROM made`
	firstReleaseOpens = `UPDATE tables SET node = NULL, fence = fence + 1 WHERE code = $1`
)

func TestTheFirstReleaseOpensOnlyTablesThatItCanRead(t *testing.T) {
	s := joined(t, must(server.NewDatabase(t.Context())), "a")
	mayOpen := func(code string, want bool) {
		t.Helper()
		_, err := exec(t.Context(), s.db, firstReleaseOpens, code)
		if want && err != nil || !want && !strings.Contains(fmt.Sprint(err), "needs_a_newer_sobremesa") {
			t.Fatalf("the first release opens %s: %v", code, err)
		}
	}
	must(exec(t.Context(), s.db, firstReleaseCreates, "OLD"))
	mayOpen("OLD", true)
	must(s.Open(t.Context(), "OLD")).Close()
	mayOpen("OLD", true)
	for range 2 {
		log := must(s.Open(t.Context(), "OLD"))
		if err := log.Append(storetest.Played("2 ")); err != nil {
			t.Fatal(err)
		}
		log.Close()
		mayOpen("OLD", false)
	}
	storetest.Expect(t, s, "OLD", 0, "1 2 2 ")
	must(s.Create(t.Context(), "NEW", storetest.Text("1 "))).Close()
	mayOpen("NEW", false)
}
