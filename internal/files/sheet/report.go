package sheet

import "fmt"

// Facts let a client word a refusal in its own language.
type Facts struct {
	// Line counts the file's lines from 1. It is 0 if no one line is at fault.
	Line int `json:"line,omitempty"`
	// Sheet names the worksheet, if there are several.
	Sheet string `json:"sheet,omitempty"`
	// Kind says why a bad_file cannot be read: empty, document, spreadsheet or encoding.
	Kind string `json:"kind,omitempty"`
	// First is the line on which Name came before.
	First   int    `json:"first,omitempty"`
	Name    string `json:"name,omitempty"`
	Count   int    `json:"count,omitempty"`
	Limit   int    `json:"limit,omitempty"`
	Squares []int  `json:"squares,omitempty"`
}

// Refuse returns an error that has a code, a line and these details.
func (f Facts) Refuse(code, format string, args ...any) error {
	f.Name = fmt.Sprintf("%.120s", f.Name)
	message := fmt.Sprintf(format, args...)
	if f.Line > 0 {
		message = fmt.Sprintf("line %d: %s", f.Line, message)
	}
	if f.Sheet != "" {
		message += fmt.Sprintf(" (in the sheet %q)", f.Sheet)
	}
	return &refusal{code, message, f}
}

type refusal struct {
	code, message string
	facts         Facts
}

func (r *refusal) Error() string { return r.message }
func (r *refusal) Code() string  { return r.code }
func (r *refusal) Line() int     { return r.facts.Line }
func (r *refusal) Details() any  { return r.facts }

// Passage is a place in a file, and what it says.
type Passage struct {
	Sheet string `json:"sheet,omitempty"`
	Line  int    `json:"line"`
	Text  string `json:"text"`
}

// Facts returns the place alone.
func (p Passage) Facts() Facts { return Facts{Line: p.Line, Sheet: p.Sheet} }

// Refuse returns an error about this place.
func (p Passage) Refuse(code, format string, args ...any) error {
	return p.Facts().Refuse(code, format, args...)
}

// Warning tells of a guess about a file, so that a person can see a wrong one.
type Warning struct {
	Code string `json:"code"`
	Passage
	// Encoding is what encoding_guessed took the file for, such as windows-1252.
	Encoding string `json:"encoding,omitempty"`
	// Message is in English, and leaves out the place.
	Message string `json:"message"`
}

// Warn returns a warning whose message has the start of the passage's text in place of %q.
func (p Passage) Warn(code, message string) Warning {
	p.Text = fmt.Sprintf("%.60s", p.Text)
	return Warning{Code: code, Passage: p, Message: fmt.Sprintf(message, p.Text)}
}

// LeftOut warns that a passage, such as a title, is not used.
func (p Passage) LeftOut() Warning { return p.Warn("left_out", "left out %q") }

// ColumnLeftOut warns that the column with this title or first cell is not used.
func (p Passage) ColumnLeftOut() Warning { return p.Warn("column_left_out", "left out the column %q") }

// LeftOut warns that a whole worksheet is not used.
func (t Table) LeftOut() Warning {
	return Passage{Text: t.Name}.Warn("sheet_left_out", "left out the sheet %q")
}
