package storetest

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/store"
)

// Fault is how a [Faulty] store fails.
type Fault int32

// The ways of failing.
const (
	None Fault = iota
	// Full refuses writes, as a full disk does.
	Full
	// Unsure stores a write and reports that it failed, as a commit whose answer is lost.
	Unsure
	// Away refuses everything.
	Away
	// Cut stores one more write, reports that it failed, and is then Away.
	Cut
)

var errInjected = errors.New("injected failure")

// Faulty is a store that fails when told to.
type Faulty struct {
	store.Store
	// Delay is how long an append takes.
	Delay time.Duration
	fault atomic.Int32
}

// Set changes how the store fails from now on.
func (f *Faulty) Set(fault Fault) { f.fault.Store(int32(fault)) }

func (f *Faulty) is(fault Fault) bool { return f.fault.Load() == int32(fault) }

// Create implements [store.Store].
func (f *Faulty) Create(ctx context.Context, code string, first store.Piece) (store.Log, error) {
	if !f.is(None) {
		return nil, errInjected
	}
	return f.wrap(f.Store.Create(ctx, code, first))
}

// Open implements [store.Store].
func (f *Faulty) Open(ctx context.Context, code string) (store.Log, error) {
	if f.is(Away) {
		return nil, errInjected
	}
	return f.wrap(f.Store.Open(ctx, code))
}

// Ping implements [store.Store].
func (f *Faulty) Ping(ctx context.Context) error {
	if f.is(Away) {
		return errInjected
	}
	return f.Store.Ping(ctx)
}

func (f *Faulty) wrap(log store.Log, err error) (store.Log, error) {
	if err != nil {
		return nil, err
	}
	return faultyLog{log, f}, nil
}

type faultyLog struct {
	store.Log
	store *Faulty
}

func (l faultyLog) Append(piece store.Piece) error {
	time.Sleep(l.store.Delay)
	switch f := l.store; {
	case f.is(None):
		return l.Log.Append(piece)
	case f.is(Unsure), f.fault.CompareAndSwap(int32(Cut), int32(Away)):
		return errors.Join(errInjected, l.Log.Append(piece))
	}
	return errInjected
}
