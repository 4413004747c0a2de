package httptask

import (
	"bytes"
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"net/http/httptrace"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Camunda's connector keeps the case of header names, and FEEL tells "ETag" from
// "Etag". Package net/http changes the case as it parses, so the names of an
// answer are taken from the bytes that the connection has read.

// recordSpelling has t speak HTTP/1.1, whose names have a case, on connections
// that can record. A TLS tunnel through a proxy is net/http's own, and cannot.
func recordSpelling(t *http.Transport) {
	dial, config := t.DialContext, t.TLSClientConfig
	if config == nil {
		config = &tls.Config{}
	}
	config.NextProtos, t.ForceAttemptHTTP2 = nil, false
	t.DialContext = func(ctx context.Context, network, target string) (net.Conn, error) {
		conn, err := dial(ctx, network, target)
		if err != nil {
			return nil, err
		}
		return &recordingConn{Conn: conn}, nil
	}
	t.DialTLSContext = func(ctx context.Context, network, target string) (net.Conn, error) {
		conn, err := dial(ctx, network, target)
		if err != nil {
			return nil, err
		}
		config := config.Clone()
		if config.ServerName == "" {
			config.ServerName, _, _ = net.SplitHostPort(target) // it has been dialled
		}
		ctx, cancel := context.WithTimeout(ctx, t.TLSHandshakeTimeout)
		defer cancel()
		secure := tls.Client(conn, config)
		if err := secure.HandshakeContext(ctx); err != nil {
			_ = conn.Close() // the handshake's error says more
			return nil, err
		}
		return &recordingConn{Conn: secure}, nil
	}
}

// recordingConn copies what it reads to the request that uses it now.
type recordingConn struct {
	net.Conn
	to atomic.Pointer[recording]
}

func (c *recordingConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if r := c.to.Load(); r != nil {
		r.mu.Lock()
		r.data = append(r.data, p[:min(n, outbound.MaxHeaderBytes-len(r.data))]...)
		r.mu.Unlock()
	}
	return n, err
}

// recording is the start of one answer.
type recording struct {
	mu   sync.Mutex
	data []byte
}

// recorded returns req, such that c.answer gets the last answer to it.
func (c *call) recorded(req *http.Request) *http.Request {
	return req.WithContext(httptrace.WithClientTrace(req.Context(), &httptrace.ClientTrace{GotConn: func(got httptrace.GotConnInfo) {
		c.answer = &recording{}
		if conn, ok := got.Conn.(*recordingConn); ok {
			conn.to.Store(c.answer)
		}
	}}))
}

// spellings returns the name of one of the answer's headers as the server first
// wrote it. Without a recording, it returns both of the usual forms.
func (r *recording) spellings(name string) []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	for line := range bytes.Lines(r.data) {
		if written, _, _ := bytes.Cut(line, []byte(":")); bytes.EqualFold(written, []byte(name)) {
			return []string{string(written)}
		}
	}
	return []string{name, strings.ToLower(name)}
}

// managedHeaders are those that net/http reads or writes itself, and finds only in this case.
var managedHeaders = []string{"Connection", "Content-Length", "Expect", "Host", "Range", "Trailer", "Transfer-Encoding", "Upgrade", "User-Agent"}

// respell gives a request's headers the names that the inputs have for them.
func respell(h http.Header, inputs *feel.Context) {
	auth, _ := outbound.Member(inputs, "authentication").(*feel.Context)
	given, _ := outbound.Member(inputs, "headers").(*feel.Context)
	names := []string{outbound.Field(auth, "name")}
	for name := range given.All() {
		names = append(names, name)
	}
	for _, name := range names {
		usual := http.CanonicalHeaderKey(name)
		if values, ok := h[usual]; ok && !slices.Contains(managedHeaders, usual) {
			delete(h, usual)
			h[name] = values
		}
	}
}
