package deckfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sobremesa-games/sobremesa/internal/files/sheet"
)

// titles are the words for one kind of column, folded by sheet.Key.
type titles []string

func (t titles) has(cell string) bool { return slices.Contains(t, sheet.Key(cell)) }

// hasWordOf is for titles such as "Meaning in Arabic".
func (t titles) hasWordOf(cell string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }), t.has)
}

func words(list string) (folded titles) {
	for word := range strings.FieldsSeq(list) {
		folded = append(folded, sheet.Key(word))
	}
	return folded
}

var (
	// listTitles are unlikely to be a card, so they may head a list of one column.
	listTitles = words("name names nombre nombres nom noms cardname cards cartas cartes words palabras mots vocabulary vocabulario vocabulaire")
	nameTitles = slices.Concat(listTitles, words("card carta carte word palabra mot term termino terme answer respuesta reponse result resultado resultat item "+
		"wort 단어 単語 单词 單詞 词语 生词 词汇 汉字 漢字 كلمة الكلمة الكلمات المفردات शब्द слово"))

	plainClueTitles = words("clue clues hint hints pista pistas indice indices")
	clueTitles      = slices.Concat(plainClueTitles, words("riddle adivinanza devinette verse verso definition definicion question pregunta "+
		"translation traduccion traduction meaning significado signification gloss bedeutung 뜻 意味 意思 释义 词义 翻译 "+
		"معنى المعنى ترجمة الترجمة अर्थ मतलब अनुवाद перевод значение"))

	pictureTitles  = words("picture pictures picturefile image images imagefile imagen imagenes photo foto dibujo file filename archivo fichier")
	numberTitles   = words("number numero num no n nr id line sno srno 序号 م رقم الرقم क्रम क्रमांक")
	languageTitles = words("english ingles anglais spanish espanol castellano espagnol french frances francais german aleman allemand deutsch " +
		"italian italiano italien portuguese portugues portugais hindi chinese japanese korean arabic russian turkish latin urdu persian mandarin ukrainian polish " +
		"العربية عربي الإنجليزية إنجليزي हिंदी हिन्दी अंग्रेज़ी 中文 汉语 英文 英语 русский английский")
)

func isHeading(key string) bool {
	return slices.Contains(nameTitles, key) || slices.Contains(clueTitles, key) || slices.Contains(pictureTitles, key)
}

// mostTitles is how many lines may stand above a list, or below it.
const mostTitles = 3

// headerOf finds the row of column titles, or returns -1. A card may well be
// called "carta" or "question", so one known word alone must be near the top.
func headerOf(rows []sheet.Row) int {
	index, known := format.Header(rows)
	if index < 0 {
		return -1
	}
	cells := rows[index].Filled()
	switch {
	case len(cells) == 1 && (index > mostTitles || !listTitles.has(cells[0])):
		return -1
	case len(cells) == 2 && (clueTitles.has(cells[0]) && clueTitles.has(cells[1]) || nameTitles.has(cells[0]) && nameTitles.has(cells[1]) && !listTitles.has(cells[0])):
		return -1 // a word and its translation, as in "pregunta; question"
	case known == 1 && slices.ContainsFunc(rows[:index], isWide), slices.ContainsFunc(cells, isNumber):
		return -1
	}
	return index
}

func isWide(row sheet.Row) bool { return len(row.Filled()) > 1 }

func isLone(row sheet.Row) bool { return !isWide(row) }

func isNumber(text string) bool {
	_, err := strconv.Atoi(text)
	return err == nil
}

// hasOwnTitles reports whether the first row is a header of words that we do not
// know. Then it names a language, or it alone has only capitalised cells or no digit.
func hasOwnTitles(rows []sheet.Row) bool {
	if len(rows) <= fewestCards || isLone(rows[0]) {
		return false
	}
	// A long list may have a language among its words, but a list of languages has one at once.
	namesLanguage := func(row sheet.Row) bool { return slices.ContainsFunc(row.Cells, languageTitles.has) }
	if namesLanguage(rows[0]) && !slices.ContainsFunc(rows[1:fewestCards], namesLanguage) {
		return true
	}
	capitalised := func(cell string) bool {
		first, _ := utf8.DecodeRuneInString(cell)
		return unicode.IsUpper(first)
	}
	noDigits := func(cell string) bool { return !strings.ContainsFunc(cell, unicode.IsDigit) }
	for _, trait := range []func(string) bool{capitalised, noDigits} {
		has := func(row sheet.Row) bool {
			return !slices.ContainsFunc(row.Filled(), func(cell string) bool { return !trait(cell) })
		}
		if has(rows[0]) && !slices.ContainsFunc(rows[1:], has) {
			return true
		}
	}
	return false
}
