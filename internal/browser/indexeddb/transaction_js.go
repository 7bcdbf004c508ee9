package indexeddb

import (
	"fmt"
	"syscall/js"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// await blocks until one of a target's events, and returns it.
func await(target js.Value, events ...string) js.Value {
	happened := make(chan js.Value, len(events))
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		happened <- args[0]
		return nil
	})
	defer listener.Release()
	for _, event := range events {
		target.Call("addEventListener", event, listener)
		defer target.Call("removeEventListener", event, listener)
	}
	return <-happened
}

func typeOf(event js.Value) string { return event.Get("type").String() }

// result waits for a request. If that fails it panics, as a call that throws does, for [catch].
func result(request js.Value) js.Value {
	if typeOf(await(request, "success", "error")) == "error" {
		panic(js.Error{Value: request.Get("error")})
	}
	return request.Get("result")
}

// catch turns an exception of the browser's into an error.
func catch(work func() error) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = errorOf(thrown.Value)
		default:
			panic(thrown)
		}
	}()
	return work()
}

func errorOf(exception js.Value) error {
	if exception.Truthy() {
		switch exception.Get("name").String() {
		case "QuotaExceededError":
			return store.ErrDiskFull
		case "VersionError":
			return ErrNewer
		}
	}
	return fmt.Errorf("IndexedDB: %s", js.Global().Call("String", exception).String())
}

// transaction spans all the shelves, so any two that write take turns, across tabs too.
type transaction struct{ value js.Value }

// begin fails if the connection is closed.
func begin(database js.Value, mode string) (t transaction, err error) {
	err = catch(func() error {
		t.value = database.Call("transaction", shelves, mode, map[string]any{"durability": "strict"})
		return nil
	})
	return t, err
}

func (t transaction) call(shelf, method string, args ...any) js.Value {
	return t.value.Call("objectStore", shelf).Call(method, args...)
}

// get waits for a request's result. A write needs no waiting: its failure aborts the transaction.
func (t transaction) get(shelf, method string, args ...any) js.Value {
	return result(t.call(shelf, method, args...))
}

// run returns once what work did is on the disk. If work fails, none of it is.
func (t transaction) run(work func(transaction) error) error {
	err := catch(func() error { return work(t) })
	if err == nil && typeOf(await(t.value, "complete", "abort")) == "complete" {
		return nil
	}
	// After a failed write, the requests behind it report only that they were aborted.
	if cause := t.value.Get("error"); cause.Truthy() || err == nil {
		return errorOf(cause)
	}
	_ = catch(func() error { // this throws if the browser has aborted it already
		t.value.Call("abort")
		return nil
	})
	return err
}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func fromJS(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func all(array js.Value) []js.Value {
	values := make([]js.Value, array.Length())
	for i := range values {
		values[i] = array.Index(i)
	}
	return values
}
