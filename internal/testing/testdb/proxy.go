package testdb

import (
	"bytes"
	"io"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
)

// Proxy stands between a test and its database, and breaks connections on demand.
type Proxy struct {
	// URL reaches the database through the proxy.
	URL string

	cut  atomic.Pointer[Cut]
	mu   sync.Mutex
	down bool
	open map[net.Conn]struct{}
}

// Cut breaks the connection that next sends a message containing At.
type Cut struct {
	At string
	// Deliver lets the server act on the message, so that only its answer is lost.
	Deliver bool
	// StayDown also breaks every other connection, as Down does.
	StayDown bool
}

// StartProxy listens on loopback until the test ends. The database must be one
// server, reached without TLS.
func StartProxy(tb testing.TB, database string) *Proxy {
	tb.Helper()
	u, err := url.Parse(database)
	if err != nil {
		tb.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	target, query := u.Host, u.Query()
	if u.Scheme == "mongodb" {
		query.Set("directConnection", "true") // or the client would learn the real address
	}
	u.Host, u.RawQuery = listener.Addr().String(), query.Encode()
	p := &Proxy{URL: u.String(), open: map[net.Conn]struct{}{}}
	var serving sync.WaitGroup
	serving.Go(func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			serving.Go(func() { p.serve(client, target) })
		}
	})
	tb.Cleanup(func() {
		_ = listener.Close()
		p.Down()
		serving.Wait()
	})
	return p
}

// Arm sets a cut, which happens once.
func (p *Proxy) Arm(c Cut) { p.cut.Store(&c) }

// Armed reports whether the cut is still to come.
func (p *Proxy) Armed() bool { return p.cut.Load() != nil }

// Down breaks every connection, and each new one until Up.
func (p *Proxy) Down() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.down = true
	for client := range p.open {
		_ = client.Close()
	}
}

// Up accepts connections again.
func (p *Proxy) Up() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.down = false
}

func (p *Proxy) admit(client net.Conn) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.open[client] = struct{}{}
	return !p.down
}

func (p *Proxy) dismiss(client net.Conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.open, client)
	_ = client.Close()
}

func (p *Proxy) serve(client net.Conn, target string) {
	defer p.dismiss(client)
	if !p.admit(client) {
		return
	}
	server, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	var made atomic.Pointer[Cut] // the cut that fell on this connection
	var requests sync.WaitGroup
	requests.Go(func() {
		relay(server, client, func(message []byte) bool {
			c := p.cut.Load()
			if c == nil || !bytes.Contains(message, []byte(c.At)) || !p.cut.CompareAndSwap(c, nil) {
				return true
			}
			made.Store(c)
			return c.Deliver
		})
		_ = server.Close()
	})
	relay(client, server, func([]byte) bool { return made.Load() == nil })
	if c := made.Load(); c != nil && c.StayDown {
		p.Down()
	}
	_ = client.Close()
	requests.Wait()
}

// relay copies until either side fails, or pass refuses what was read.
func relay(to io.Writer, from io.Reader, pass func([]byte) bool) {
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		if err != nil || !pass(buffer[:n]) {
			return
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}
