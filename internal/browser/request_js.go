package browser

import (
	"bytes"
	"context"
	"net/http"
	"net/netip"
	"runtime/debug"
	"syscall/js"
)

// answer runs a request through the server. What would break off an HTTP answer gives "closed".
func (w *worker) answer(ctx context.Context, id string, request js.Value) (reply message) {
	reply = message{"type": "closed", "id": id}
	defer func() {
		if cause := recover(); cause != nil && cause != http.ErrAbortHandler { //nolint:errorlint // never wrapped
			w.log.Error("a request crashed", "panic", cause, "stack", string(debug.Stack()))
		}
	}()
	r, err := newRequest(ctx, request)
	if err != nil {
		return reply
	}
	recorded := &recorder{header: http.Header{}, status: http.StatusOK}
	w.server.ServeHTTP(recorded, r)

	headers := map[string]any{}
	for name := range recorded.header {
		headers[name] = recorded.header.Get(name)
	}
	body := js.Global().Get("Uint8Array").New(recorded.body.Len())
	js.CopyBytesToJS(body, recorded.body.Bytes())
	return message{"type": "response", "id": id, "status": recorded.status, "headers": headers, "body": body}
}

func newRequest(ctx context.Context, request js.Value) (*http.Request, error) {
	body := make([]byte, request.Get("body").Length())
	js.CopyBytesToGo(body, request.Get("body"))
	r, err := http.NewRequestWithContext(ctx, request.Get("method").String(), "/"+request.Get("path").String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	headers := request.Get("headers")
	for i := range headers.Length() {
		r.Header.Add(headers.Index(i).Index(0).String(), headers.Index(i).Index(1).String())
	}
	r.RemoteAddr = netip.AddrPortFrom(address(request.Get("from")), 0).String()
	return r, nil
}

// recorder keeps a whole answer. httptest has one, but brings a TLS server with it.
type recorder struct {
	header http.Header
	status int
	body   bytes.Buffer
}

func (r *recorder) Header() http.Header            { return r.header }
func (r *recorder) WriteHeader(status int)         { r.status = status }
func (r *recorder) Write(data []byte) (int, error) { return r.body.Write(data) }
