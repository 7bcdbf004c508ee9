package table

import (
	"context"
	"errors"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/table/book"
	"github.com/sobremesa-games/sobremesa/internal/table/journal"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

// maxReplaying is how many books replay rounds of the first release at a time.
const maxReplaying = 2

// permit refuses somebody who may not do a thing at a table. It runs in the table's turn.
type permit func(*table) error

func anybody(*table) error { return nil }

func mayRead(token string) permit {
	return func(t *table) error { return t.state.MayReadBook(state.HashToken(token)) }
}

// openedBook is a table's book, and who sat at the table when it was opened.
type openedBook struct {
	*book.Book
	seated []state.Member
}

// Book returns a page of a table's book.
func (h *Hub) Book(ctx context.Context, code, token string, paging protocol.Paging) (protocol.Book, error) {
	b, totals, err := h.openTotals(ctx, code, mayRead(token))
	if err != nil {
		return protocol.Book{}, err
	}
	page, err := b.Page(ctx, totals, paging)
	return page, h.readFailure(code, err)
}

// EachRound hands over every round of a table's book, oldest first.
func (h *Hub) EachRound(ctx context.Context, code, token string, each func(protocol.BookRound) error) error {
	b, totals, err := h.openTotals(ctx, code, mayRead(token))
	if err != nil {
		return err
	}
	return h.readFailure(code, b.EachRound(ctx, totals, each))
}

// openBook files the rounds of the first release, if the book still lacks any.
func (h *Hub) openBook(ctx context.Context, code string, may permit) (openedBook, error) {
	for {
		b, err := look(ctx, h, code, func(t *table) (openedBook, error) { return t.book(), may(t) })
		if err != nil {
			return b, err
		}
		if !b.LacksEarlyRounds() {
			return b, h.readFailure(code, b.Open(ctx))
		}
		if err := h.fileEarlyRounds(ctx, code, b.Book); err != nil {
			return b, err
		}
	}
}

func (t *table) book() openedBook {
	b := openedBook{Book: book.Of(t.state, t.hub.reader(t.code))}
	for _, p := range t.state.Players {
		b.seated = append(b.seated, p.Member())
	}
	return b
}

func (h *Hub) fileEarlyRounds(ctx context.Context, code string, b *book.Book) (err error) {
	select {
	case h.replaying <- struct{}{}:
		defer func() { <-h.replaying }()
	case <-ctx.Done():
		return ctx.Err()
	}
	var update book.Update
	if crash := protect(func() { update, err = b.FindEarlyRounds(ctx, h.config.Games) }); crash != nil {
		return h.damaged(code, crash)
	}
	if err != nil {
		return h.readFailure(code, err)
	}
	return h.updateBook(ctx, code, update)
}

// openTotals opens a book with its totals, and stores those if they are due.
func (h *Hub) openTotals(ctx context.Context, code string, may permit) (openedBook, *book.Totals, error) {
	b, err := h.openBook(ctx, code, may)
	if err != nil {
		return b, nil, err
	}
	totals, update, err := b.Totals(ctx, b.seated)
	if update != nil {
		_ = h.updateBook(ctx, code, update) // they only save time, so the book opens on a full disk too
	}
	return b, totals, h.readFailure(code, err)
}

// updateBook stores an update, unless another has come first.
func (h *Hub) updateBook(ctx context.Context, code string, update book.Update) error {
	return h.change(ctx, code, func(t *table) error {
		if contents, fits := update(t.state, t.journal.Put); fits {
			return t.commit(&state.Entry{Book: &contents, Quiet: true})
		}
		return nil
	})
}

// change runs a job at a table, and returns once what it did is stored.
func (h *Hub) change(ctx context.Context, code string, run func(*table) error) error {
	_, err := ask(ctx, h, code, &job{run: run}, func(*table) (bool, error) { return true, nil })
	return err
}

// fileOutcome puts the round that the table is leaving into the book of its next checkpoint.
func (t *table) fileOutcome(next *state.Checkpoint) {
	s := t.state
	if s.Outcome == nil {
		return
	}
	next.Book = book.File(next.Book, s.Outcome, t.journal.Put)
	s.RoundSpan.To = t.journal.Size()
	if book.TotalsAreDue(next.Book, s.Outcome.Round) {
		t.hub.totalSoon(t.code)
	}
}

// totalSoon stores a table's totals in the background. If the hub is busy with
// another table's, this one asks again at its next round.
func (h *Hub) totalSoon(code string) {
	if !h.totalling.TryLock() {
		return
	}
	h.running.Go(func() {
		defer h.totalling.Unlock()
		_, _, _ = h.openTotals(h.lifetime, code, anybody) // a failure has been logged
	})
}

// readFailure words for clients what went wrong while a log was read.
func (h *Hub) readFailure(code string, err error) error {
	switch {
	case err == nil, game.Code(err) != "", errors.Is(err, context.Canceled):
		return err
	case errors.Is(err, journal.ErrDamaged):
		return h.damaged(code, err)
	}
	return errors.Join(protocol.ErrUnavailable, err)
}
