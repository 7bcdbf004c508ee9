package loteria_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/loteria"
)

func ExampleParseSet() {
	printed, _ := loteria.NewSet(54, 4, 30, 424242)
	typed, _ := loteria.ParseSet(strings.ToLower(printed.Code()))
	fmt.Println(typed.Code(), typed.Count)
	fmt.Println(typed.Tablas()[6])
	// Output:
	// 4V80Y-CY9JM 30
	// [35 15 16 44 41 5 25 3 43 14 34 7 36 33 32 27]
}

// These codes are on paper somewhere. If this test fails, mend the code and not the test.
func TestPrintedSetsNeverChange(t *testing.T) {
	t.Parallel()
	for code, want := range map[string]string{
		"4V80Y-19NJC": "3a2a884714d4a9cd", // 30 tablas of 4×4 from 54 cards
		"4V8Z8-5TK63": "da498f909fa7c221", // 1000 tablas of 4×4 from 54 cards
		"74834-YFAGF": "76bafaa7d60de1dc", // 100 tablas of 4×4 from 200 cards
		"4984S-GFHMT": "7b2277f718f306bd", // 153 tablas of 4×4 from 18 cards
		"4606W-4RJ48": "95e2dc15071cb32f", // 220 tablas of 3×3 from 12 cards
		"4F0FM-T156D": "c48d8496bf1f7347", // 500 tablas of 3×3 from 30 cards
		"95R9C-0007S": "7f5ac10186cd7132", // 300 tablas of 5×5 with a free center, from 75 cards
		"8V00Y-00089": "50ccf2ae0cfea714", // 30 tablas of 5×5 from 54 cards
		"CV00Y-0009C": "22511fcfedeca0d9", // 30 tablas of 3×3 with a free center, from 54 cards
	} {
		set, err := loteria.ParseSet(code)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, set.Tablas()))); got != want {
			t.Errorf("%s: the tablas hash to %s, want %s", code, got, want)
		}
	}
}

func TestSetsAreDifferentAndBalanced(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ cards, side, count, unshared int }{
		{54, 4, 30, 30}, {54, 4, 5000, 5000}, {200, 4, 300, 300}, {30, 4, 1000, 1000}, {30, 3, 250, 250},
		{17, 4, 17, 17}, {16, 4, 1, 1}, {12, 3, 220, 15},
	} {
		set, err := loteria.NewSet(c.cards, c.side, c.count, 1)
		if err != nil {
			t.Fatal(err)
		}
		uses := make([]int, c.cards)
		tablas, lines := map[string]bool{}, map[string]bool{}
		unshared := c.count
		for i, tabla := range set.Tablas() {
			cards := slices.Compact(slices.Sorted(slices.Values(tabla)))
			if len(cards) != c.side*c.side {
				t.Fatalf("%v: tabla %v", c, tabla)
			}
			tablas[fmt.Sprint(cards)] = true
			for _, card := range cards {
				uses[card-1]++
			}
			for _, line := range setWinningLines(tabla, c.side) {
				if lines[line] {
					unshared = min(unshared, i)
				}
				lines[line] = true
			}
		}
		if unshared < c.unshared || set.Unshared() != unshared {
			t.Errorf("%v: the first %d share no line, and Unshared is %d", c, unshared, set.Unshared())
		}
		if len(tablas) != c.count || slices.Max(uses)-slices.Min(uses) > 2 {
			t.Errorf("%v: %d different tablas, cards used %v times", c, len(tablas), uses)
		}
	}
}

func setWinningLines(tabla []int, side int) (lines []string) {
	add := func(first, step int) {
		line := make([]int, side)
		for i := range line {
			line[i] = tabla[first+i*step]
		}
		slices.Sort(line)
		lines = append(lines, fmt.Sprint(line))
	}
	for i := range side {
		add(i*side, 1)
		add(i, side)
	}
	add(0, side+1)
	add(side-1, side-1)
	return lines
}

func TestNewSetRefusals(t *testing.T) {
	for _, c := range []struct {
		cards, side, count int
		code, says         string
	}{
		{12, 4, 1, "deck_too_small", "at least 16 cards"}, {17, 4, 18, "deck_too_small", "at least 18 cards"},
		{12, 3, 221, "deck_too_small", "at least 13 cards"}, {11, 3, 1, "deck_too_small", "at least 12 cards"},
		{54, 6, 1, "bad_option", "3, 4 or 5"}, {54, 4, 0, "bad_option", "1 to 5000"},
		{54, 4, 5001, "bad_option", "1 to 5000"}, {201, 4, 1, "bad_option", "at most 200"},
	} {
		_, err := loteria.NewSet(c.cards, c.side, c.count, 0)
		if game.Code(err) != c.code || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%v: got %v", c, err)
		}
	}
	if tablas := (loteria.Set{}).Tablas(); tablas != nil {
		t.Errorf("the zero Set has tablas %v", tablas)
	}
}

func TestParseSetForgivesLookAlikes(t *testing.T) {
	want := loteria.Set{Cards: 54, Side: 4, Count: 33, Seed: 1}
	for _, pairs := range [][]string{{"0", "O", "1", "l"}, {"0", "o", "1", "I", "V", "u"}, {"-", " – "}, {"-", ""}} {
		typed := strings.NewReplacer(pairs...).Replace(want.Code())
		if got, err := loteria.ParseSet(" " + typed + "\n"); got != want {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
	}
}

func TestParseSetCatchesSlips(t *testing.T) {
	code := strings.ReplaceAll(loteria.Set{Cards: 54, Side: 4, Count: 30, Seed: 424242}.Code(), "-", "")
	slips := []string{"", code[1:], code + "0", "0000000000", "¿" + code[1:]}
	for i := range code {
		for _, r := range "0123456789ABCDEFGHJKMNPQRSTVWXYZ" {
			slips = append(slips, code[:i]+string(r)+code[i+1:])
		}
		for j := range i {
			swapped := []byte(code)
			swapped[i], swapped[j] = swapped[j], swapped[i]
			slips = append(slips, string(swapped))
		}
	}
	for _, slip := range slips {
		if _, err := loteria.ParseSet(slip); slip != code && !errors.Is(err, loteria.ErrBadSet) {
			t.Errorf("%q for %s: got %v", slip, code, err)
		}
	}
}

func TestClassicCluesDoNotNameTheirCards(t *testing.T) {
	deck := loteria.ClassicDeck()
	if len(deck) != 54 {
		t.Fatalf("%d cards", len(deck))
	}
	for _, card := range deck {
		_, noun, _ := strings.Cut(card.Name, " ")
		if words := len(strings.Fields(card.Clue)); words < 4 || words > 13 || strings.Contains(strings.ToLower(card.Clue), noun) {
			t.Errorf("%s: %q", card.Name, card.Clue)
		}
	}
}

func BenchmarkSetTablas(b *testing.B) {
	set := loteria.Set{Cards: 54, Side: 4, Count: loteria.MaxSetCount}
	for b.Loop() {
		set.Tablas()
	}
}

// FuzzParseSet holds that a code which is read is written again as it was meant, and gives sound tablas.
func FuzzParseSet(f *testing.F) {
	free, _ := loteria.NewFreeSet(75, 5, 3, 1)
	f.Add("4v8oy cy9j")
	f.Add(free.Code()[:10])
	f.Fuzz(func(t *testing.T, start string) {
		read := 0
		// The fuzzer would seldom hit on the check digit.
		for _, last := range "0123456789ABCDEFGHJKMNPQRSTVWXYZ" {
			set, err := loteria.ParseSet(start + string(last))
			if err != nil {
				if !errors.Is(err, loteria.ErrBadSet) {
					t.Fatal(err)
				}
				continue
			}
			read++
			if again, err := loteria.ParseSet(set.Code()); err != nil || again != set || read > 1 {
				t.Fatalf("reading %d of %q is %+v, and its code reads as %+v, %v", read, start, set, again, err)
			}
			set.Count = min(set.Count, 30)
			seen := map[loteria.ID]bool{}
			for _, cards := range set.Tablas() {
				tabla, err := loteria.NewTabla(cards...)
				if err != nil || seen[tabla.ID()] || tabla.Side() != set.Side || slices.Max(cards) > set.Cards {
					t.Fatalf("%+v has the tabla %v: %v", set, cards, err)
				}
				seen[tabla.ID()] = true
			}
		}
	})
}
