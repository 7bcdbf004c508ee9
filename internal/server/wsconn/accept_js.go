package wsconn

import (
	"errors"
	"net/http"
)

// Accept always fails, since a browser accepts no WebSockets.
func Accept(http.ResponseWriter, *http.Request) (*Conn, error) { return nil, errors.ErrUnsupported }
