// Package boardfile reads a Snakes and Ladders board from a file as people have
// it: JSON, a spreadsheet, typed lines, or the counted lists of coding exercises.
// Whatever it does not understand is refused or reported, never dropped silently.
package boardfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/snakes"
	"github.com/sobremesa-games/sobremesa/internal/files/sheet"
)

const (
	defaultSize    = 100
	defaultColumns = 10
	longestSide    = 20
	// maxLeftOut is how much may be titles and notes before a file is no board.
	maxLeftOut = 100
)

var format = sheet.Format{IsHeading: isHeading, BadJSON: "bad_board"}

// File is a valid board and where it came from.
type File struct {
	Board snakes.Board
	// Warnings tell what the file holds besides the board, such as a title.
	Warnings []sheet.Warning

	// places are those of the board's jumps.
	places []sheet.Passage
	// measures are the size, columns and first square that the file gave.
	measures map[role]int
	sizeAt   sheet.Passage
	// sized says that Read was given a size.
	sized bool
}

// Read reads a board. A size above 0 replaces the file's own, which is 100 if
// it gives none.
func Read(data []byte, size int) (*File, error) {
	f := &File{Warnings: []sheet.Warning{}, measures: map[role]int{}, sized: size != 0}
	if err := f.read(data); err != nil {
		return nil, err
	}
	first, given := f.measures[firstSquare]
	if !given {
		first = 1
	}
	f.Board.First = first
	f.Board.Columns = cmp.Or(f.measures[columnCount], defaultColumns)
	fileSize := f.measures[lastSquare]
	if rows := f.measures[rowCount]; rows > 0 && fileSize == 0 {
		fileSize = first + rows*f.Board.Columns - 1
	}
	f.Board.Size = cmp.Or(size, fileSize, defaultSize)
	if fileSize != 0 && fileSize != f.Board.Size {
		f.Warnings = append(f.Warnings, f.sizeAt.Warn("size_replaced", fmt.Sprintf("left out %%q, since the size %d replaces it", size)))
	}
	if len(f.Board.Jumps) == 0 && len(f.measures) == 0 {
		return nil, sheet.Facts{}.Refuse("bad_board", "the file holds no snakes, no ladders and no size; %s", jumpForm)
	}
	if err := f.Board.Validate(); err != nil {
		return nil, f.Locate(err)
	}
	return f, nil
}

func (f *File) read(data []byte) error {
	contents, err := format.Parse(data)
	f.Warnings = append(f.Warnings, contents.Warnings...)
	switch {
	case err != nil:
		return err
	case contents.JSON != nil:
		return f.addNode(*contents.JSON, either)
	}
	return f.readTables(contents.Tables)
}

// Locate adds the file's lines to an error about this board's jumps.
func (f *File) Locate(err error) error {
	fault, ok := errors.AsType[*snakes.BoardError](err)
	if !ok {
		return err
	}
	var at []sheet.Passage
	for i, j := range f.Board.Jumps {
		if len(at) < min(len(fault.Jumps), 10) && slices.Contains(fault.Jumps, j) {
			at = append(at, f.places[i])
		}
	}
	if len(at) == 0 {
		return err
	}
	last, message := at[len(at)-1], err.Error()
	var others []string
	for _, p := range at {
		if p.Line != last.Line {
			others = append(others, fmt.Sprint(p.Line))
		}
	}
	if len(others) > 0 {
		message += "; see also line " + strings.Join(slices.Compact(others), ", ")
	}
	if fault.Fault == snakes.OffBoard && !f.sized && f.measures[lastSquare] == 0 && slices.Max(fault.Squares) > f.Board.Size {
		message += `; for a larger board, add a line such as "size: 144"`
	}
	if side := f.Board.Size; fault.Fault == snakes.OffBoard && side <= longestSide && slices.Max(fault.Squares) <= side*side {
		message += fmt.Sprintf("; the size counts all the squares, so if %d is the board's side, give a size of %d", side, side*side)
	}
	return refuseSquares(last, fault.Code(), message, fault.Squares...)
}

func refuseSquares(at sheet.Passage, code, message string, squares ...int) error {
	facts := at.Facts()
	facts.Squares = squares
	return facts.Refuse(code, "%s", message)
}

// add takes a jump that the file may have declared a snake or a ladder.
func (f *File) add(at sheet.Passage, k kind, from, to int) error {
	j := snakes.Jump{From: from, To: to}
	f.Board.Jumps, f.places = append(f.Board.Jumps, j), append(f.places, at)
	var err error
	switch {
	case len(f.places) > snakes.MaxSize:
		return at.Refuse("too_large", "a board has at most %d jumps", snakes.MaxSize)
	case k == snake && to > from:
		_, err = snakes.NewBoard(snakes.MaxSize, []snakes.Jump{j}, nil)
	case k == ladder && to < from:
		_, err = snakes.NewBoard(snakes.MaxSize, nil, []snakes.Jump{j})
	default:
		return nil
	}
	return refuseSquares(at, game.Code(err), err.Error(), from, to)
}

func (f *File) leaveOut(w sheet.Warning) error {
	if len(f.Warnings) == maxLeftOut {
		return w.Refuse("bad_board", "this is not a board: over %d parts of the file are neither snakes nor ladders", maxLeftOut)
	}
	f.Warnings = append(f.Warnings, w)
	return nil
}
