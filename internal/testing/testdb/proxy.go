package testdb

import (
	"bytes"
	"io"
	"net"
	"net/url"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// Proxy stands between a test and its database, and breaks or holds up connections on demand.
type Proxy struct {
	// URL reaches the database through the proxy.
	URL string

	cut   atomic.Pointer[Cut]
	watch atomic.Pointer[func(message []byte)]
	mu    sync.Mutex
	down  bool
	// open has a channel for each connection, which is closed when the proxy breaks that.
	open map[net.Conn]chan struct{}
	// changed is closed and replaced when the network changes.
	network Network
	changed chan struct{}
}

// Network is what the way to the database does to all connections. Its zero value is healthy.
type Network struct {
	// HoldRequests and HoldAnswers make one direction a black hole, which swallows the end of a connection too.
	// As with TCP, what was sent arrives once the way is free, unless the connection has been reset.
	HoldRequests, HoldAnswers bool
	// Delay holds up each message, in both directions.
	Delay time.Duration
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
	p := &Proxy{URL: u.String(), open: map[net.Conn]chan struct{}{}, changed: make(chan struct{})}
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
	for client, broken := range p.open {
		_ = client.Close()
		close(broken)
	}
	clear(p.open)
}

// Reset breaks every connection with a TCP reset, and drops what it has held back.
func (p *Proxy) Reset() {
	p.mu.Lock()
	for client := range p.open {
		_ = client.(*net.TCPConn).SetLinger(0) // it may be closed already
	}
	p.mu.Unlock()
	p.Down()
	p.Up()
}

// SetNetwork changes the way to the database, for the connections that are open too.
func (p *Proxy) SetNetwork(n Network) {
	p.mu.Lock()
	defer p.mu.Unlock()
	close(p.changed)
	p.network, p.changed = n, make(chan struct{})
}

// SetNetworkAt changes the network just before the next request that contains one of the texts.
// It reports whether such a one came in time.
func (p *Proxy) SetNetworkAt(n Network, within time.Duration, texts ...string) bool {
	came := make(chan struct{})
	var watch func([]byte)
	watch = func(message []byte) {
		if slices.ContainsFunc(texts, func(text string) bool { return bytes.Contains(message, []byte(text)) }) && p.watch.CompareAndSwap(&watch, nil) {
			p.SetNetwork(n)
			close(came)
		}
	}
	p.watch.Store(&watch)
	select {
	case <-came:
	case <-time.After(within):
		if p.watch.CompareAndSwap(&watch, nil) {
			return false
		}
		<-came
	}
	return true
}

// travel waits until the network lets a message through, and reports false if its connection is broken first.
func (p *Proxy) travel(broken <-chan struct{}, request bool) bool {
	for {
		p.mu.Lock()
		n, changed := p.network, p.changed
		p.mu.Unlock()
		if request && !n.HoldRequests || !request && !n.HoldAnswers {
			time.Sleep(n.Delay)
			return true
		}
		select {
		case <-changed:
		case <-broken:
			return false
		}
	}
}

// Up accepts connections again.
func (p *Proxy) Up() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.down = false
}

func (p *Proxy) admit(client net.Conn, broken chan struct{}) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.open[client] = broken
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
	broken := make(chan struct{})
	if !p.admit(client, broken) || !p.travel(broken, true) {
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
			if watch := p.watch.Load(); watch != nil {
				(*watch)(message)
			}
			if !p.travel(broken, true) {
				return false
			}
			c := p.cut.Load()
			if c == nil || !bytes.Contains(message, []byte(c.At)) || !p.cut.CompareAndSwap(c, nil) {
				return true
			}
			made.Store(c)
			return c.Deliver
		})
		p.travel(broken, true)
		_ = server.Close()
	})
	relay(client, server, func([]byte) bool { return made.Load() == nil && p.travel(broken, false) })
	p.travel(broken, false)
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
