package boardfile

import (
	"regexp"
	"strings"

	"github.com/sobremesa-games/sobremesa/internal/files/sheet"
)

// fieldLine is one part of a jump in a list as YAML writes it: "- start: 31", and under it "end: 9".
var fieldLine = regexp.MustCompile(`^(- +)?(\pL[\pL_]*): *["']?([+-]?\w+)["']?$`)

// readField reports whether a row is part of such a jump. Any other row ends the jump.
func (r *rowReader) readField(row sheet.Row) (bool, error) {
	at := r.at(row)
	m := fieldLine.FindStringSubmatch(strings.TrimSpace(plain(comment.ReplaceAllString(at.Text, ""))))
	if m == nil {
		return false, r.endItem()
	}
	part := roleOf(sheet.Key(m[2]))
	if !part.isOfJump() {
		return false, r.endItem()
	}
	if m[1] != "" || r.item[part] != "" || r.item == nil {
		if err := r.endItem(); err != nil {
			return false, err
		}
		r.item, r.itemAt = fields{}, at
	}
	r.item[part] = m[3]
	r.begun = true
	return true, nil
}

func (r *rowReader) endItem() error {
	item := r.item
	if item == nil {
		return nil
	}
	r.item = nil
	return r.addFields(r.itemAt, r.section, item)
}
