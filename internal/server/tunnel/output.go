package tunnel

import (
	"bytes"
	"os"
	"regexp"
	"strings"
	"sync"

	"github.com/sobremesa-games/sobremesa/internal/engine/text"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

// What cloudflared prints is from its source: cmd/cloudflared/tunnel/quick_tunnel.go,
// connection/observer.go, supervisor/supervisor.go and supervisor/tunnel.go.
const (
	connected = "Registered tunnel connection"
	retrying  = "Retrying connection in"
	// unknown is the edge's answer about a tunnel that it has deleted, as it does
	// when a laptop sleeps. cloudflared then tries for ever, though the address is dead.
	unknown = "Unauthorized: "
	// emptyConfig is an error that the flags of [command] cause, and that does no harm.
	emptyConfig = "Configuration file " + os.DevNull + " was empty"

	longestLine = 500
)

var (
	// The address stands alone in a box. Other lines name the service's own host, with a path.
	addressLine = regexp.MustCompile(`(?:^|\s)(https://[a-z0-9-]+\.trycloudflare\.com)(?:\s|$)`)
	// A line of the log begins with a time and a level. The error that ends the program has neither.
	logLine = regexp.MustCompile(`^\S+ (DBG|INF|WRN|ERR|FTL) (.*)`)
)

// output follows what cloudflared prints, and reports each change of state.
type output struct {
	report func(protocol.Tunnel)
	// dropped is called if the address has stopped working for good.
	dropped func()

	mu    sync.Mutex
	line  []byte
	state protocol.TunnelState
	url   string
	// complaint is the latest error since the tunnel last connected.
	complaint string
}

func (o *output) Write(data []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for part := range bytes.Lines(data) {
		o.line = append(o.line, part[:min(len(part), longestLine-len(o.line))]...)
		if bytes.HasSuffix(part, []byte("\n")) {
			o.readLine()
		}
	}
	return len(data), nil
}

func (o *output) readLine() {
	level, message := "", strings.TrimSpace(strings.ToValidUTF8(string(o.line), ""))
	o.line = o.line[:0]
	if parts := logLine.FindStringSubmatch(message); parts != nil {
		level, message = parts[1], parts[2]
	}
	address := addressLine.FindStringSubmatch(message)
	switch {
	case address != nil && o.url == "":
		// It is printed before the first connection is tried, so it does not work yet.
		o.url = address[1]
		o.complaint = ""
	case strings.Contains(message, connected) && o.url != "":
		o.complaint = ""
		o.enter(protocol.TunnelOn)
	// A new tunnel may be unknown for a moment, before it has reached every edge.
	case strings.Contains(message, unknown) && o.state == protocol.TunnelReconnecting:
		o.dropped()
	case strings.Contains(message, retrying) && o.state != protocol.TunnelStarting:
		o.enter(protocol.TunnelReconnecting)
	case message != "" && message != emptyConfig && (level == "" || level == "ERR" || level == "FTL"):
		o.complaint = text.Safe(message)
	}
}

func (o *output) enter(state protocol.TunnelState) {
	o.state = state
	o.report(protocol.Tunnel{State: state, URL: o.url, Cause: o.complaint})
}

// settle is called when the time to start is up, and reports whether the tunnel did start.
// One with an address and no complaint counts, since a release may word its success otherwise.
func (o *output) settle() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.state == protocol.TunnelStarting && o.url != "" && o.complaint == "" {
		o.enter(protocol.TunnelOn)
	}
	return o.state != protocol.TunnelStarting
}

// end returns the program's last complaint. Nothing is reported after it.
func (o *output) end() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.report = func(protocol.Tunnel) {}
	o.readLine()
	return o.complaint
}
