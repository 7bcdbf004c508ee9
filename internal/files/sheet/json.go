package sheet

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// maxNodes is ample for a jump on every square, and bounds memory.
const maxNodes = 200_000

// Node is a JSON value that knows its line. Unlike a map it keeps a key that
// comes twice, so that two jumps from one square are noticed.
type Node struct {
	At Passage
	// Key is the node's name in its object.
	Key string
	// Opener is '{' or '[', or 0 for a scalar, whose text is Value. That of null is empty.
	Opener   json.Delim
	Value    string
	Children []Node
}

var (
	// commentLine leaves the line's end, so that lines keep their numbers.
	commentLine = regexp.MustCompile(`(?m)^[ \t]*(//|#).*$`)
	opensAsJSON = regexp.MustCompile(`^(\{|\[\s*["\[{])`)
)

// jsonIn returns a text without its comment lines, if it is meant as JSON.
// Braces with no quotes in them, as in {17: 4}, are not.
func jsonIn(text string) (source string, ok bool) {
	if !strings.ContainsAny(text, "{[") {
		return "", false
	}
	source = commentLine.ReplaceAllString(text, "")
	bare := strings.TrimSpace(source)
	if strings.HasSuffix(bare, "}") && !strings.Contains(bare, `"`) {
		return "", false
	}
	return source, opensAsJSON.MatchString(bare) || strings.HasPrefix(bare, "[") && json.Valid([]byte(bare))
}

func (f Format) parseJSON(text string) (Node, error) {
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(json.RawMessage))); ok {
		return Node{}, Facts{Line: lineAt(text, max(0, int(syntax.Offset)-1))}.Refuse(f.BadJSON, "this is not valid JSON: %v", syntax)
	}
	r := jsonReader{decoder: json.NewDecoder(strings.NewReader(text)), text: text, line: 1}
	r.decoder.UseNumber()
	return r.node("")
}

type jsonReader struct {
	decoder             *json.Decoder
	text                string
	offset, line, nodes int
}

func (r *jsonReader) node(key string) (Node, error) {
	token, err := r.decoder.Token()
	end := int(r.decoder.InputOffset())
	r.line, r.offset = r.line+strings.Count(r.text[r.offset:end], "\n"), end
	n := Node{At: Passage{Line: r.line}, Key: key}
	r.nodes++
	if r.nodes > maxNodes {
		return n, n.At.Refuse("too_large", "a file of JSON has at most %d values", maxNodes)
	}
	n.Opener, _ = token.(json.Delim)
	if n.Opener == 0 {
		n.At.Text = "null"
		if token != nil {
			n.Value = Tidy(fmt.Sprint(token))
			n.At.Text = n.Value
		}
		return n, err
	}
	for r.decoder.More() {
		name := json.Token("")
		if n.Opener == '{' {
			name, err = r.decoder.Token()
			if err != nil {
				return n, err
			}
		}
		child, err := r.node(fmt.Sprint(name))
		if err != nil {
			return n, err
		}
		n.Children = append(n.Children, child)
	}
	_, err = r.decoder.Token()
	source := r.text[end-1 : min(int(r.decoder.InputOffset()), end+200)]
	n.At.Text = strings.Join(strings.Fields(source), " ")
	return n, err
}
