package plain

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/sobremesa-games/sobremesa/internal/engine/text"
)

// longestAnswer is where a line is cut, so that endless input takes no memory.
const longestAnswer = 4096

// Console is where a game is told and asked about.
type Console struct {
	In io.Reader
	// Out gets the commentary and the pictures; Err the questions and refusals.
	Out, Err io.Writer
	// Echoes says that answers show as they are typed, as in a terminal.
	Echoes bool

	reader *bufio.Reader
	// coming is the answer being read, if one was asked for and not yet taken.
	coming  chan reply
	failure error
	// shown has the pictures last printed, by seat or game.Public.
	shown map[int]string
}

// reply is a line of input; ok is false at the end.
type reply struct {
	text string
	ok   bool
}

// next delivers one line, after which the caller clears coming. Nothing is read
// unasked, so a full screen can take the keyboard over.
func (c *Console) next() <-chan reply {
	if c.reader == nil {
		c.reader = bufio.NewReaderSize(c.In, longestAnswer)
	}
	if c.coming == nil {
		coming := make(chan reply, 1)
		c.coming = coming
		go func() { coming <- read(c.reader) }()
	}
	return c.coming
}

func read(reader *bufio.Reader) reply {
	line, more, err := reader.ReadLine()
	a := reply{strings.TrimSpace(strings.TrimPrefix(string(line), "\ufeff")), err == nil}
	for more {
		_, more, _ = reader.ReadLine() // an error comes again at the next line
	}
	return a
}

// Ask puts a question, and returns false at the end of input.
func (c *Console) Ask(ctx context.Context, question string) (string, bool) {
	_, _ = fmt.Fprint(c.Err, text.Safe(question)+" ")
	var a reply
	select {
	case a = <-c.next():
		c.coming = nil
	case <-ctx.Done():
	}
	if !c.Echoes || !a.ok {
		c.note(a.text)
	}
	return a.text, a.ok
}

func (c *Console) tell(words string) {
	if words != "" && c.failure == nil {
		_, c.failure = fmt.Fprintln(c.Out, text.SafeLines(strings.TrimRight(words, "\n")))
	}
}

// showChanged prints a seat's picture, or the public one, unless it is as last printed.
func (c *Console) showChanged(seat int, picture string) {
	if c.shown == nil {
		c.shown = map[int]string{}
	}
	if picture != c.shown[seat] {
		c.shown[seat] = picture
		c.tell(picture)
	}
}

// showAgain has show print every picture, and reports whether there was any.
func (c *Console) showAgain(show func()) bool {
	clear(c.shown)
	show()
	return len(c.shown) > 0
}

func (c *Console) note(words string) { _, _ = fmt.Fprintln(c.Err, text.SafeLines(words)) }
