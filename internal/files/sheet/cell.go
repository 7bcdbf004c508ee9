package sheet

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Bullets are the marks that word processors put before the items of a list,
// for a regular expression's character class. Word's own are private characters.
const Bullets = `•·‣⁃∙◦○●▪▫■□◆◇►▶➢➤❖☐☑✓✔\x{f020}-\x{f0ff}`

// noValue stands in a cell whose formula was never worked out, as in a
// workbook that a script wrote.
const noValue = "#NOVALUE!"

const month = `(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec|ene|abr|ago|dic|janv|févr|mars|avr|mai|juin|juil|août|déc)\.?`

var (
	failedFormula = regexp.MustCompile(`^(?:#(?:N/A|N/D|[A-Z¡¿/0]+[!?]|###+)|Err:\d{3})$`)
	date          = regexp.MustCompile(`(?i)^(?:\d\d?-` + month + `(?:-\d{2,4})?|` + month + `-\d\d|\d{4}-\d\d-\d\d|\d\d-\d\d-\d\d|\d\d?/\d\d?/(?:\d\d){1,2})(?: \d\d?:\d\d.*)?$`)
)

// IsFailedFormula reports whether a cell shows a spreadsheet's error, such as #NAME?.
func IsFailedFormula(cell string) bool { return failedFormula.MatchString(cell) }

// IsDate reports whether a cell looks like what a spreadsheet makes of 3/4 or 3-22.
func IsDate(cell string) bool { return date.MatchString(cell) }

// RetypeAsText is the cure for a cell that a spreadsheet took for a date or a formula.
const RetypeAsText = "format the column as text, and type it again"

// Key folds a title to lower-case letters and digits without accents, so that
// "Número", "NUMERO " and "numero:" are all "numero".
func Key(title string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(title))
}

// unseen come along with text that is copied from a web page or a document.
var unseen = strings.NewReplacer("\u00ad", "", "\u200b", "", "\u2060", "", "\ufeff", "")

// Tidy trims a text, takes out what cannot be seen and has no effect on its
// meaning, and puts it in Unicode normal form C.
func Tidy(text string) string {
	return norm.NFC.String(strings.TrimFunc(unseen.Replace(text), func(r rune) bool {
		return unicode.In(r, unicode.White_Space, unicode.Bidi_Control)
	}))
}
