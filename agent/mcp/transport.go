package mcp

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"

	"github.com/mortise-engine/mortise/agent/llm"
)

// transport keeps a session to one origin, to its time and to the limit on sizes. It also
// remembers what went wrong, since the SDK's errors have only the text of that.
type transport struct {
	ctx    context.Context
	next   http.RoundTripper
	origin *url.URL
	header http.Header
	limit  int

	mu      sync.Mutex
	failure error
}

var errOtherOrigin = errors.New("the server has named another scheme, host or port to talk to, which is not followed")

func (t *transport) RoundTrip(req *http.Request) (*http.Response, error) {
	if req.URL.Scheme != t.origin.Scheme || !strings.EqualFold(req.URL.Host, t.origin.Host) {
		if req.Body != nil {
			req.Body.Close()
		}
		return nil, t.note(errOtherOrigin)
	}
	// The SDK detaches some requests from their context, such as the one that ends a session.
	ctx, cancel := context.WithCancel(req.Context())
	stop := context.AfterFunc(t.ctx, cancel)
	release := func() { stop(); cancel() }
	req = req.Clone(ctx)
	for name, values := range t.header {
		if req.Header.Get(name) == "" {
			req.Header[name] = values
		}
	}
	res, err := t.next.RoundTrip(req)
	if err != nil {
		release()
		return nil, t.note(err)
	}
	res.Body = &boundedBody{ReadCloser: res.Body, transport: t, left: t.limit, release: release}
	if res.StatusCode >= 400 && req.Method != http.MethodDelete {
		body, err := io.ReadAll(res.Body)
		res.Body.Close()
		if err != nil {
			body = nil // a cut body may end in part of a secret
		}
		res.Body = io.NopCloser(bytes.NewReader(body))
		_ = t.note(&llm.StatusError{Status: res.StatusCode, Header: res.Header, Body: strings.ToValidUTF8(string(body), "\uFFFD")})
	}
	return res, nil
}

func (t *transport) note(failure error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	// What follows from too large an answer, such as a request that is cut off, says less.
	if !errors.Is(t.failure, llm.ErrTooLarge) {
		t.failure = failure
	}
	return failure
}

// explain returns the cause of an error of the SDK.
func (t *transport) explain(err error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if errors.Is(t.failure, context.Canceled) {
		return cmp.Or(t.ctx.Err(), err)
	}
	return cmp.Or(t.ctx.Err(), t.failure, err)
}

func (t *transport) tooLarge() error { return fmt.Errorf("%w of %d bytes", llm.ErrTooLarge, t.limit) }

type boundedBody struct {
	io.ReadCloser
	transport *transport
	left      int
	release   func()
}

func (b *boundedBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	b.left -= n
	if b.left < 0 {
		return 0, b.transport.note(b.transport.tooLarge())
	}
	return n, err
}

func (b *boundedBody) Close() error {
	defer b.release()
	return b.ReadCloser.Close()
}
