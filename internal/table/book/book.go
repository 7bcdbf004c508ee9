// Package book is a table's memory: the outcome of every round, and the standings.
//
// All of it lies in the table's log, as values that [state.Contents] points to.
// So a book opens in a few reads however many rounds it has, and replays nothing.
// docs/architecture.md describes the parts.
package book

import (
	"context"
	"slices"

	"github.com/sobremesa-games/sobremesa/internal/table/journal"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// Book is a table's book at one moment. It reads the store, and never the table,
// so it is used outside the table's turns. One goroutine uses it.
type Book struct {
	log      journal.Reader
	contents state.Contents
	// last is the outcome that is not filed yet, since the table has not gone on to another round.
	last *state.Outcome
	// finished counts all rounds, and filed those without last.
	finished, filed int

	edits edits
	// lists and roster save reading the same value again for the next round.
	lists    map[state.Span][]state.Span
	roster   map[int]state.Member
	rosterAt state.Span
}

// Of is the book of a table whose entries are all stored. Call [Book.Open] next.
func Of(s *state.State, log journal.Reader) *Book {
	b := &Book{log: log, contents: s.Book, last: s.Outcome, finished: s.FinishedRounds(), lists: map[state.Span][]state.Span{}}
	b.filed = b.finished
	if b.last != nil {
		b.filed--
	}
	return b
}

// Open reads what the host has deleted and merged.
func (b *Book) Open(ctx context.Context) error {
	if b.contents.Edits == (state.Span{}) {
		return nil
	}
	return b.log.Get(ctx, b.contents.Edits, &b.edits)
}

// Finished counts the rounds, deleted ones too.
func (b *Book) Finished() int { return b.finished }

// Count counts the rounds that are not deleted.
func (b *Book) Count() int { return b.finished - len(b.edits.Deleted) }

// Put adds a value to the log, and says where it is.
type Put func(value any) state.Span

// Update adds to a table's book. It was worked out from a [Book], and reports
// false, having added nothing, if the table's book has since changed in a way that matters.
type Update func(s *state.State, put Put) (state.Contents, bool)

// Round reads the outcome of a round from 1 to Finished, or gives nil if it was
// deleted. A deleted name is replaced.
func (b *Book) Round(ctx context.Context, number int) (*state.Outcome, error) {
	if b.edits.hasDeleted(number) {
		return nil, nil
	}
	o, err := b.outcome(ctx, number)
	if err == nil {
		b.edits.replaceNames(o.Members)
	}
	return o, err
}

func (b *Book) outcome(ctx context.Context, number int) (*state.Outcome, error) {
	if number > b.filed {
		last := *b.last
		last.Members = slices.Clone(last.Members)
		return &last, nil
	}
	index, place := b.contents.Early, number-1
	if early := b.earlyRounds(); number > early {
		index, place = b.contents.Rounds, place-early
	}
	span, err := b.lookUp(ctx, index, place)
	if err != nil {
		return nil, err
	}
	return b.readFiled(ctx, span)
}

// Latest is the number of the last round that is not deleted, or 0.
func (b *Book) Latest() int {
	number := b.finished
	for b.edits.hasDeleted(number) {
		number--
	}
	return number
}

// eachOutcome hands over the rounds from one number to another, but for the deleted.
func (b *Book) eachOutcome(ctx context.Context, from, to int, each func(*state.Outcome) error) error {
	for number := from; number <= to; number++ {
		o, err := b.Round(ctx, number)
		if err == nil && o != nil {
			err = each(o)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
