package pdf

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// words cuts text at each place where Unicode lets a line end. That includes the
// syllables of a Korean word, which a card should keep together.
func words(text string) (pieces []string) {
	insideKorean := func(before, after rune) bool { return isHangul(before) && isHangul(after) }
	for state := -1; text != ""; {
		var piece string
		piece, text, _, state = uniseg.FirstLineSegmentInString(text, state)
		pieces = appendPiece(pieces, piece, insideKorean)
	}
	return pieces
}

func isHangul(char rune) bool { return unicode.Is(unicode.Hangul, char) }

// splitLong cuts into characters each piece that is too wide even when tiny.
func splitLong(pieces []string, key fitKey, measure func(string) float64) (split []string) {
	for _, piece := range pieces {
		if measure(piece)*key.tiny() <= key.width {
			split = append(split, piece)
			continue
		}
		for chars := uniseg.NewGraphemes(piece); chars.Next(); {
			split = appendPiece(split, chars.Str(), partsVowel)
		}
	}
	return split
}

// partsVowel reports whether a cut would take a Thai or Lao vowel from its consonant, before or after which it stands.
func partsVowel(before, after rune) bool {
	return unicode.Is(unicode.Logical_Order_Exception, before) || strings.ContainsRune("ะาๅະາ", after)
}

// appendPiece adds a piece to the last one if the characters that meet belong together, and else by itself.
func appendPiece(pieces []string, piece string, together func(before, after rune) bool) []string {
	if last := len(pieces) - 1; last >= 0 {
		before, _ := utf8.DecodeLastRuneInString(pieces[last])
		after, _ := utf8.DecodeRuneInString(piece)
		if together(before, after) {
			pieces[last] += piece
			return pieces
		}
	}
	return append(pieces, piece)
}

// shrink finds the largest size at which the pieces fit, and their lines.
func shrink(pieces []string, key fitKey, leading float64, measure func(string) float64) (size float64, lines []string) {
	// The space after a piece counts only if another follows on its line.
	inked, whole := make([]float64, len(pieces)), make([]float64, len(pieces))
	for i, piece := range pieces {
		inked[i], whole[i] = measure(strings.TrimRight(piece, " ")), measure(piece)
	}
	var starts []int
	for size = key.size; ; size *= 0.96 {
		starts = starts[:0]
		used, widest := 0.0, 0.0
		for i := range pieces {
			if i == 0 || (used+inked[i])*size > key.width {
				starts, used = append(starts, i), 0
			}
			widest = max(widest, used+inked[i])
			used += whole[i]
		}
		if widest*size <= key.width && float64(len(starts))*size*leading <= key.height || size < 0.5 {
			break
		}
	}
	starts = append(starts, len(pieces))
	for i, end := range starts[1:] {
		lines = append(lines, strings.Join(pieces[starts[i]:end], ""))
	}
	return size, lines
}
