package server_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/mortise-engine/mortise/mortisetest"
	"github.com/mortise-engine/mortise/server"
)

// stalled is a body that says when it is read, and ends when it is told to.
type stalled struct{ read, end chan struct{} }

func (s stalled) Read([]byte) (int, error) {
	s.read <- struct{}{}
	<-s.end
	return 0, io.EOF
}

func TestOverloadIsRefusedAndResultsStillPass(t *testing.T) {
	const instances, most = "/api/v1/tenants/acme/instances", 8
	for name, c := range map[string]struct {
		fit   int
		bytes int64
	}{"small requests": {most, 2}, "large bodies": {4, 1 << 20}} {
		t.Run(name, func(t *testing.T) {
			handler := server.New(mortisetest.New(t).Engine, server.WithMaxRequests(most), server.WithInsecure())
			post := func(path string, body io.Reader) *httptest.ResponseRecorder {
				w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, path, body)
				r.ContentLength = c.bytes
				handler.ServeHTTP(w, r)
				return w
			}
			var running sync.WaitGroup
			body := stalled{make(chan struct{}), make(chan struct{})}
			for range c.fit {
				running.Go(func() { post(instances, body) })
				<-body.read
			}
			const start = `{"process":"none"}`
			w := post(instances, strings.NewReader(start))
			if w.Code != http.StatusTooManyRequests || w.Header().Get("Retry-After") == "" || !strings.Contains(w.Body.String(), `"backlog-full"`) {
				t.Errorf("one start too many got %d %v %s", w.Code, w.Header(), w.Body)
			}
			if w := post("/v2/process-instances", strings.NewReader("{}")); !strings.Contains(w.Body.String(), "RESOURCE_EXHAUSTED") {
				t.Errorf("a Camunda client got %d %s, which does not have it back off", w.Code, w.Body)
			}
			for path, want := range map[string]int{"/api/v1/tenants/acme/jobs/65/complete": http.StatusNotFound, "/api/v1/runtime/resume": http.StatusOK} {
				if w := post(path, strings.NewReader("{}")); w.Code != want {
					t.Errorf("%s got %d %s, want %d", path, w.Code, w.Body, want)
				}
			}
			if w := post("/api/v1/tenants/acme/jobs/activate", strings.NewReader(`{"type":"a"}`)); w.Code != http.StatusOK {
				t.Errorf("a poll got %d %s", w.Code, w.Body)
			}
			if c.fit < most {
				c.bytes = int64(len(start))
				if w := post(instances, strings.NewReader(start)); w.Code != http.StatusNotFound {
					t.Errorf("a small request beside large ones got %d %s", w.Code, w.Body)
				}
			}
			close(body.end)
			running.Wait()
			if w := post(instances, strings.NewReader(start)); w.Code != http.StatusNotFound {
				t.Errorf("a start after the load got %d %s, want to learn that there is no such process", w.Code, w.Body)
			}
		})
	}
}
