package toolio

import (
	"encoding/json"
	"io"
	"net/http"

	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

// ReadJSON lays a request's body, which may be empty, over the defaults in value.
func ReadJSON(r *http.Request, value any) error {
	body, err := io.ReadAll(r.Body)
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
