package indexeddb

import (
	"fmt"
	"syscall/js"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// await blocks until one of a target's events, and returns its name.
func await(target js.Value, events ...string) string {
	happened := make(chan string, len(events))
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		happened <- args[0].Get("type").String()
		return nil
	})
	defer listener.Release()
	for _, event := range events {
		target.Call("addEventListener", event, listener)
		defer target.Call("removeEventListener", event, listener)
	}
	return <-happened
}

// result waits for a request. It panics as a call that throws does, for [catch].
func result(request js.Value) js.Value {
	if await(request, "success", "error") == "error" {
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
	if exception.Truthy() && exception.Get("name").String() == "QuotaExceededError" {
		return store.ErrDiskFull
	}
	return fmt.Errorf("IndexedDB: %s", js.Global().Call("String", exception).String())
}

// transaction spans all the shelves, so any two that write take turns, across tabs too.
type transaction struct{ value js.Value }

func (t transaction) call(shelf, method string, args ...any) js.Value {
	return t.value.Call("objectStore", shelf).Call(method, args...)
}

// get waits for a request's result. A write needs no waiting: its failure aborts the transaction.
func (t transaction) get(shelf, method string, args ...any) js.Value {
	return result(t.call(shelf, method, args...))
}

// transact returns once what work did is on the disk. Work that fails must do so before it writes.
func transact(database js.Value, mode string, work func(transaction) error) error {
	return catch(func() error {
		t := database.Call("transaction", shelves, mode, map[string]any{"durability": "strict"})
		if err := work(transaction{t}); err != nil {
			return err
		}
		if await(t, "complete", "abort") == "abort" {
			return errorOf(t.Get("error"))
		}
		return nil
	})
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
