package indexeddb

import (
	"errors"
	"syscall/js"
)

// The shelves are IndexedDB's object stores.
const (
	// tables has a [table] as JSON for each code.
	tables = "tables"
	// chunks has the logs' bytes, under [code, the position of the chunk's end].
	chunks = "chunks"
	// pictures has the bytes of each id, and uses has its size and when it was last used.
	pictures, uses = "pictures", "uses"
	// totals has the number of bytes in all logs and pictures, unless that has to be counted again.
	totals, bytesKey = "totals", "bytes"
)

var shelves = []any{tables, chunks, pictures, uses, totals}

// migration takes a database from one version to the next.
type migration func(transaction)

// migrations are applied in order, and their number is the database's version. Never edit a released one.
var migrations = []migration{
	func(t transaction) { t.createShelves(tables, chunks, pictures, uses, totals) },
}

// ErrNewer says that a later release has migrated the database.
var ErrNewer = errors.New("the database is of a later version")

func (t transaction) createShelves(names ...string) {
	for _, name := range names {
		t.value.Get("db").Call("createObjectStore", name)
	}
}

// connect opens a database and applies the migrations that it lacks, all or none.
func connect(name string, migrations []migration) (database js.Value, err error) {
	err = catch(func() error {
		// A browser that blocks storage throws at the very name. Reflect passes that on, where Get would crash.
		factory := js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB")
		if !factory.Truthy() {
			return errors.New("this browser has no IndexedDB")
		}
		request := factory.Call("open", name, len(migrations))
		event := await(request, "upgradeneeded", "success", "error")
		if typeOf(event) == "upgradeneeded" {
			missing := migrations[event.Get("oldVersion").Int():]
			if err := migrate(transaction{request.Get("transaction")}, missing); err != nil {
				return err
			}
			event = await(request, "success", "error")
		}
		if typeOf(event) == "error" {
			return errorOf(request.Get("error"))
		}
		database = request.Get("result")
		// An open connection would keep a later release, in another tab, from migrating.
		database.Set("onversionchange", database.Get("close"))
		return nil
	})
	return database, err
}

func migrate(upgrade transaction, steps []migration) error {
	return upgrade.run(func(t transaction) error {
		for _, step := range steps {
			step(t)
		}
		return nil
	})
}
