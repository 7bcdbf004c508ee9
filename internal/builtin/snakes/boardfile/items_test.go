package boardfile_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/internal/builtin/snakes/boardfile"
)

func TestBoardsFromPrograms(t *testing.T) {
	for name, want := range map[string]string{
		"objects.yaml":           "100: 31-9 58-13 5-26 40-62",
		"dotted-size.properties": "64: 31-9 58-13 5-26 40-62",
		"side-as-size.json":      "give a size of 100",
	} {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		file, err := boardfile.Read(data, 0)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(file.Board.Size, ":")
			for _, jump := range file.Board.Jumps {
				got += fmt.Sprintf(" %d-%d", jump.From, jump.To)
			}
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
