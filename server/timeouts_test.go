package server_test

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise/server"
)

// The time-outs are the network's, so these tests cannot use a virtual clock.
func TestOnlySlowClientsAreDropped(t *testing.T) {
	const patience = 500 * time.Millisecond
	for _, protocol := range []string{"HTTP/1.1", "HTTP/2.0"} {
		t.Run(protocol, func(t *testing.T) {
			t.Parallel()
			failed := make(chan error, 1)
			web := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				_, err := io.Copy(io.Discard, r.Body)
				for sent := 0; r.URL.Path == "/large" && err == nil && sent < 256; sent++ {
					_, err = w.Write(make([]byte, 1<<20))
				}
				if r.URL.Path != "/stream" {
					failed <- err
					return
				}
				for range 2 { // a long poll, and then a silence in a stream
					select {
					case <-time.After(2 * patience):
						_, _ = io.WriteString(w, "event ")
						w.(http.Flusher).Flush()
					case <-r.Context().Done():
					}
				}
			}))
			server.SetTimeouts(web.Config, patience)
			web.EnableHTTP2 = protocol == "HTTP/2.0"
			web.StartTLS()
			defer web.Close()
			ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
			defer cancel()
			post := func(path string, body io.Reader) (*http.Response, error) {
				return web.Client().Do(must(http.NewRequestWithContext(ctx, http.MethodPost, web.URL+path, body))(t))
			}

			stream, err := post("/stream", strings.NewReader("{}"))
			check(t, err)
			defer stream.Body.Close()
			if got := string(must(io.ReadAll(stream.Body))(t)); got != "event event " || stream.Proto != protocol {
				t.Errorf("the stream over %s gave %q", stream.Proto, got)
			}

			silent, sender := io.Pipe()
			context.AfterFunc(ctx, func() { _ = sender.Close() })
			for path, body := range map[string]io.Reader{"/large": nil, "/upload": silent} {
				if unread, err := post(path, body); err == nil {
					defer unread.Body.Close()
				}
				if err := <-failed; err == nil || ctx.Err() != nil {
					t.Errorf("a client that stalls at %s was not dropped", path)
				}
			}
		})
	}
}
