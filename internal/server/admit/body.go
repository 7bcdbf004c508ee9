package admit

import (
	"errors"
	"io"
)

// ReadAll reads a body of at most limit bytes into the hold. Its buffer grows
// with what has arrived, so a length that is only announced costs nothing.
func (h *Hold) ReadAll(body io.Reader, limit int) ([]byte, error) {
	var data []byte
	for {
		if len(data) == cap(data) {
			size := max(2*len(data), 4<<10)
			if size >= limit {
				size = max(limit, len(data)) + 1 // one more, to meet the end
			}
			if err := h.Resize(size); err != nil {
				h.Release()
				// A client that is still sending would not see the refusal.
				_, _ = io.Copy(io.Discard, body)
				return nil, err
			}
			data = append(make([]byte, 0, size), data...)
		}
		n, err := body.Read(data[len(data):cap(data)])
		data = data[:len(data)+n]
		if errors.Is(err, io.EOF) {
			return data, nil
		} else if err != nil {
			return nil, err
		}
	}
}
