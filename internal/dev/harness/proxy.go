package harness

import (
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// Proxy is a TCP link on loopback that is slow, or can be cut.
type Proxy struct {
	Addr     string
	listener net.Listener
	// cuts is odd while the link is cut.
	cuts  atomic.Int64
	conns sync.Map
}

// StartProxy passes connections on to target, each way after a delay.
func StartProxy(target string, delay time.Duration) (*Proxy, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	p := &Proxy{Addr: listener.Addr().String(), listener: listener}
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := net.Dial("tcp", target)
			if err != nil {
				_ = near.Close()
				continue
			}
			go p.pass(near, far, delay)
			go p.pass(far, near, delay)
		}
	}()
	return p, nil
}

// Toggle cuts the link, or mends it. A cut drops bytes and reports nothing, and
// a connection that has lost bytes stays silent for good.
func (p *Proxy) Toggle() { p.cuts.Add(1) }

// Close ends the proxy and its connections.
func (p *Proxy) Close() {
	_ = p.listener.Close()
	for conn := range p.conns.Range {
		_ = conn.(net.Conn).Close()
	}
}

func (p *Proxy) pass(from, to net.Conn, delay time.Duration) {
	type packet struct {
		data []byte
		due  time.Time
	}
	p.conns.Store(from, nil)
	defer p.conns.Delete(from)
	packets := make(chan packet, 1024)
	defer close(packets)
	go func() {
		for packet := range packets {
			time.Sleep(time.Until(packet.due))
			_, _ = to.Write(packet.data)
		}
		_ = to.Close()
	}()
	buffer := make([]byte, 32<<10)
	for broken := false; ; {
		n, err := from.Read(buffer)
		broken = broken || p.cuts.Load()%2 == 1
		if n > 0 && !broken {
			packets <- packet{append([]byte{}, buffer[:n]...), time.Now().Add(delay)}
		}
		if err != nil {
			return
		}
	}
}
