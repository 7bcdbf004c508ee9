package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// ownerOnly is a record's mode: it holds the seed, which is secret while the game runs.
const ownerOnly = 0o600

// recordFile is where --record writes a game as it goes. Later rounds go beside
// the first, as game-2.jsonl and so on.
type recordFile struct {
	path string
	// resumed is the file that the game was read from, if any.
	resumed os.FileInfo

	file    *os.File
	written []byte
}

// start begins the first round's file with what has happened so far.
func (r *recordFile) start(soFar []byte) (err error) {
	if existing, missing := os.Stat(r.path); missing == nil && r.resumed != nil && os.SameFile(existing, r.resumed) {
		err = replace(r.path, soFar)
		if err == nil {
			r.file, err = os.OpenFile(r.path, os.O_WRONLY|os.O_APPEND, 0)
		}
		return cannotRecord(err)
	}
	r.file, err = os.OpenFile(r.path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, ownerOnly)
	if err != nil {
		return cannotRecord(err)
	}
	return r.add(soFar)
}

// replace rewrites a file in one step, so that a failure cannot lose the game in it.
func replace(path string, content []byte) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	next, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	_, err = next.Write(content)
	err = cmp.Or(err, next.Sync(), next.Close())
	if err == nil {
		err = os.Rename(next.Name(), path)
	}
	if err != nil {
		_ = os.Remove(next.Name())
	}
	return err
}

// nextRound starts a file under the first number that is free, so that it replaces none.
func (r *recordFile) nextRound(soFar []byte) error {
	if err := r.close(); err != nil {
		return err
	}
	extension := filepath.Ext(r.path)
	for n := 2; r.file == nil; n++ {
		var err error
		path := fmt.Sprintf("%s-%d%s", strings.TrimSuffix(r.path, extension), n, extension)
		r.file, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, ownerOnly)
		if err != nil && !errors.Is(err, fs.ErrExist) {
			return cannotRecord(err)
		}
	}
	return r.add(soFar)
}

func (r *recordFile) add(lines []byte) error {
	_, err := r.file.Write(lines)
	return cannotRecord(err)
}

// catchUp takes the whole record of the game on the table, and writes what is new.
func (r *recordFile) catchUp(whole []byte) error {
	before := r.written
	r.written = whole
	switch more, sameGame := bytes.CutPrefix(whole, before); {
	case before == nil:
		return r.start(whole)
	case sameGame:
		return r.add(more)
	}
	return r.nextRound(whole)
}

func (r *recordFile) close() error {
	file := r.file
	r.file = nil
	if file == nil {
		return nil
	}
	return cannotRecord(file.Close())
}

func cannotRecord(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write the record: %w", err)
}
