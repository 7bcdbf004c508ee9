// Package indexeddb is a store in a browser's IndexedDB.
//
// A browser commits a transaction once a turn of its event loop leaves it with
// no request. Go runs its goroutines before it ends the turn that woke them, so
// a transaction may wait for its own requests, and for nothing else.
package indexeddb
