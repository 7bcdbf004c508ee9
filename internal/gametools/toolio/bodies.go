package toolio

import (
	"encoding/json"
	"net/http"

	"github.com/sobremesa-games/sobremesa/internal/files/sheet"
	"github.com/sobremesa-games/sobremesa/internal/gametools"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

// FileCost is the Cost of a route whose body is a board or deck file.
func FileCost(body []byte) (int64, error) { return sheet.Cost(body), nil }

// JSONCost is the Cost of a route that decodes JSON and does work that takes at most so many bytes.
func JSONCost(bytes int64) func(body []byte) (int64, error) {
	return func(body []byte) (int64, error) {
		_, err := gametools.DecodingCost(body)
		return bytes, err
	}
}

// ReadJSON lays a request's body, which may be empty, over the defaults in value.
func ReadJSON(r *http.Request, value any) error {
	body, err := gametools.Body(r)
	if err != nil {
		return err
	}
	return protocol.DecodeBody(body, value)
}

// AnswerJSON answers a request with a value.
func AnswerJSON(w http.ResponseWriter, value any) error {
	w.Header().Set("Content-Type", "application/json")
	return json.NewEncoder(w).Encode(value)
}

// AnswerPDF answers a request with a file to save under a name of plain ASCII.
func AnswerPDF(w http.ResponseWriter, name string, file []byte) error {
	w.Header().Set("Content-Type", "application/pdf")
	w.Header().Set("Content-Disposition", `attachment; filename="`+name+`.pdf"`)
	_, err := w.Write(file)
	return err
}
