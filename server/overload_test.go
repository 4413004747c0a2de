package server_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/server"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// smallNode returns an engine whose server has 4 MiB for bodies.
func smallNode(t *testing.T) *mortise.Engine {
	store := must(sqlite.Open(t.Context(), ":memory:"))(t)
	engine := must(mortise.New(t.Context(), store, mortise.WithLimits(mortise.Limits{MemoryBytes: 64 << 20})))(t)
	t.Cleanup(func() { check(t, errors.Join(engine.Close(), store.Close())) })
	return engine
}

// crowd sends requests to a handler, as callers who are named "tenant/name".
type crowd struct {
	*testing.T
	handler http.Handler
	running sync.WaitGroup
	end     chan struct{}
}

func newCrowd(t *testing.T, options ...server.Option) *crowd {
	byName := server.WithAuthenticator(func(r *http.Request) (*mortise.Caller, error) {
		tenant, _, ok := strings.Cut(r.Header.Get("Caller"), "/")
		if !ok {
			return nil, nil
		}
		grants := []mortise.Grant{{Role: mortise.RoleEditor, Tenant: tenant}, {Role: mortise.RoleOperator, Tenant: tenant}, {Role: mortise.RoleWorker, Tenant: tenant}}
		return &mortise.Caller{Name: r.Header.Get("Caller"), Grants: grants}, nil
	})
	c := &crowd{T: t, handler: server.New(smallNode(t), append(options, byName)...), end: make(chan struct{})}
	t.Cleanup(c.release)
	return c
}

// release ends the requests that stall.
func (c *crowd) release() {
	close(c.end)
	c.running.Wait()
	c.end = make(chan struct{})
}

// post takes a path below the caller's tenant, unless it starts with a slash.
func (c *crowd) post(caller, path string, body io.Reader) *httptest.ResponseRecorder {
	if tenant, _, _ := strings.Cut(caller, "/"); path[0] != '/' {
		path = "/api/v1/tenants/" + tenant + "/" + path
	}
	w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, path, body)
	r.Header.Set("Caller", caller)
	c.handler.ServeHTTP(w, r)
	return w
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

// stall sends so many bytes of a body that states no length, and then no more. It reports
// whether the server took them, and did not refuse the request.
func (c *crowd) stall(caller, path string, bytes int) bool {
	stalled, end := make(chan bool, 2), c.end
	rest := readerFunc(func([]byte) (int, error) {
		stalled <- true
		<-end
		return 0, io.EOF
	})
	c.running.Go(func() {
		// A refused request whose client waits to be asked for its body is not read on.
		r := httptest.NewRequest(http.MethodPost, "/api/v1/tenants/"+strings.Split(caller, "/")[0]+"/"+path, io.MultiReader(strings.NewReader(strings.Repeat(" ", bytes)), rest))
		r.Header.Set("Caller", caller)
		r.Header.Set("Expect", "100-continue")
		c.handler.ServeHTTP(httptest.NewRecorder(), r)
		stalled <- false
	})
	return <-stalled
}

// wantStart starts a process that does not exist, so that 404 says that it was admitted.
func (c *crowd) wantStart(caller string, bytes, status int, detail string) {
	c.Helper()
	w := c.post(caller, "instances", strings.NewReader(`{"process":"none"}`+strings.Repeat(" ", bytes)))
	if w.Code != status || !strings.Contains(w.Body.String(), detail) || status == http.StatusTooManyRequests && w.Header().Get("Retry-After") == "" {
		c.Errorf("a start of %d bytes by %s got %d %v %s, want %d with %q", bytes, caller, w.Code, w.Header(), w.Body, status, detail)
	}
}

func (c *crowd) fill(caller string, requests int) {
	c.Helper()
	for i := range requests {
		if !c.stall(caller, "instances", 0) {
			c.Fatalf("request %d of %s was refused", i+1, caller)
		}
	}
}

func TestOverloadIsRefusedAndResultsStillPass(t *testing.T) {
	c := newCrowd(t, server.WithMaxRequests(8))
	c.fill("acme/a", 6)
	c.wantStart("acme/a", 0, http.StatusTooManyRequests, `caller \"acme/a\" has 6 such requests`)
	c.fill("acme/b", 1)
	c.wantStart("acme/b", 0, http.StatusTooManyRequests, `tenant \"acme\" has 7 such requests`)
	c.wantStart("other/a", 0, http.StatusNotFound, "")
	c.fill("other/a", 1)
	c.wantStart("third/a", 0, http.StatusTooManyRequests, "the server has 8 such requests")
	if w := c.post("acme/a", "/v2/process-instances", strings.NewReader("{}")); !strings.Contains(w.Body.String(), "RESOURCE_EXHAUSTED") {
		t.Errorf("a Camunda client got %d %s, which does not have it back off", w.Code, w.Body)
	}
	if w := c.post("acme/a", "jobs/65/complete", strings.NewReader("{}")); w.Code != http.StatusNotFound {
		t.Errorf("a job's result got %d %s", w.Code, w.Body)
	}
	if w := c.post("acme/a", "jobs/activate", strings.NewReader(`{"type":"a"}`)); w.Code != http.StatusOK {
		t.Errorf("a poll got %d %s", w.Code, w.Body)
	}
	c.release()
	c.wantStart("acme/a", 0, http.StatusNotFound, "")
}

func TestRatesAreLimitedForEachCallerAndTenant(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCrowd(t, server.WithCallerLimits(server.RequestLimits{PerSecond: 4}), server.WithTenantLimits(server.RequestLimits{PerSecond: 6}))
		for range 20 { // neither of these has a role in acme, and so neither can use up its rate
			c.post("other/a", "/api/v1/tenants/acme/instances", strings.NewReader("{}"))
			c.post("nobody", "/api/v1/tenants/acme/instances", strings.NewReader("{}"))
		}
		for range 4 {
			c.wantStart("acme/a", 0, http.StatusNotFound, "")
		}
		for range 5 { // a refusal costs the tenant nothing
			c.wantStart("acme/a", 0, http.StatusTooManyRequests, `caller \"acme/a\" has sent more than 4`)
		}
		c.wantStart("acme/b", 0, http.StatusNotFound, "")
		c.wantStart("acme/b", 0, http.StatusNotFound, "")
		c.wantStart("acme/b", 0, http.StatusTooManyRequests, `tenant \"acme\" has sent more than 6`)
		if w := c.post("acme/b", "/v2/process-instances", strings.NewReader("{}")); !strings.Contains(w.Body.String(), "has sent more than 6") {
			t.Errorf("Camunda's route got %d %s, want it to count against the same tenant", w.Code, w.Body)
		}
		c.wantStart("third/a", 0, http.StatusNotFound, "")
		time.Sleep(time.Second / 4)
		c.wantStart("acme/a", 0, http.StatusNotFound, "")
		c.wantStart("acme/a", 0, http.StatusTooManyRequests, "")
	})
}

func TestACallerCanUseOnlyItsShareOfBodies(t *testing.T) {
	const piece = 250 << 10
	c := newCrowd(t)
	taken := func(caller string) (n int) {
		for n < 100 && c.stall(caller, "deployments", piece) {
			n++
		}
		return n
	}
	// Of 4 MiB, each gets half of what is left.
	if got := fmt.Sprint(taken("a/a"), taken("a/b"), taken("b/a"), taken("c/a")); got != "8 0 4 2" {
		t.Errorf("the callers could stall %s bodies, want 8 0 4 2", got)
	}
	c.wantStart("quiet/a", 40<<10, http.StatusNotFound, "")
	c.wantStart("a/a", 40<<10, http.StatusTooManyRequests, "has used its share")
	c.wantStart("a/a", 0, http.StatusNotFound, "")
	c.release()

	// One body at a time may be larger than any share.
	if !c.stall("a/a", "deployments", 20<<20) || c.stall("b/a", "deployments", 20<<20) {
		t.Error("want the first large body taken, and the second refused")
	}
	c.wantStart("quiet/a", 40<<10, http.StatusNotFound, "")
	c.release()
	c.wantStart("a/a", 3<<20, http.StatusNotFound, "")
}

// unread is the answer to a client that takes none of it until end is closed.
type unread struct {
	*httptest.ResponseRecorder
	writing chan<- bool
	end     <-chan struct{}
}

func (w unread) Write(data []byte) (int, error) {
	if w.Code == http.StatusOK {
		w.writing <- true
		<-w.end
	}
	return w.ResponseRecorder.Write(data)
}

func TestUnreadAnswersAreBounded(t *testing.T) {
	var entered sync.WaitGroup
	large := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		entered.Done()
		entered.Wait()
		w.WriteHeader(http.StatusOK)
		_, _ = w.Write(make([]byte, 1<<20))
	})
	c := newCrowd(t, server.WithHandler("/large", large))
	for method, want := range map[string]map[string]int{
		http.MethodGet:  {"written": 2, "429": 8},
		http.MethodPost: {"written": 6, "closed": 4},
	} {
		writing, ended, end := make(chan bool), make(chan string, 10), c.end
		entered.Add(10)
		for range 10 {
			c.running.Go(func() {
				w := unread{httptest.NewRecorder(), writing, end}
				defer func() {
					if recover() != nil {
						ended <- "closed"
					}
				}()
				c.handler.ServeHTTP(w, httptest.NewRequest(method, "/large", nil))
				ended <- fmt.Sprint(w.Code)
			})
		}
		got := map[string]int{}
		for range 10 {
			select {
			case <-writing:
				got["written"]++
			case how := <-ended:
				got[how]++
			}
		}
		if !maps.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", method, got, want)
		}
		c.wantStart("quiet/a", 40<<10, http.StatusNotFound, "")
		c.release()
	}
}

// dial opens a connection, and sends text on it.
func dial(t *testing.T, web *httptest.Server, text string) (net.Conn, *bufio.Reader) {
	conn := must(net.Dial("tcp", web.Listener.Addr().String()))(t)
	t.Cleanup(func() { _ = conn.Close() })
	check(t, conn.SetDeadline(time.Now().Add(30*time.Second)))
	must(io.WriteString(conn, text))(t)
	return conn, bufio.NewReader(conn)
}

func statusOn(t *testing.T, from *bufio.Reader) int {
	t.Helper()
	answer := must(http.ReadResponse(from, nil))(t) //nolint:bodyclose // the next line closes it
	defer answer.Body.Close()
	must(io.ReadAll(answer.Body))(t)
	return answer.StatusCode
}

func TestUploadsThatStallHoldUpNobody(t *testing.T) {
	web := httptest.NewServer(server.New(smallNode(t)))
	t.Cleanup(web.Close)
	head := func(path string, length int) string {
		return fmt.Sprintf("POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n", path, length)
	}
	for range 4 {
		dial(t, web, head("/api/v1/tenants/acme/deployments", 32<<20)+"<")
	}
	for _, path := range []string{"/api/v1/tenants/acme/instances", "/v2/process-instances", "/webhooks/acme/p/e"} {
		if _, answer := dial(t, web, head(path, 32<<20)+"{"); statusOn(t, answer) != http.StatusRequestEntityTooLarge {
			t.Errorf("%s did not refuse a body that is declared too large", path)
		}
		// This client reads only once it has sent all, and states no length.
		large := fmt.Sprintf("POST %s HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n", path, 12<<20, strings.Repeat(" ", 12<<20))
		if _, answer := dial(t, web, large); statusOn(t, answer) != http.StatusRequestEntityTooLarge {
			t.Errorf("%s did not refuse a body that turns out too large", path)
		}
	}
	start := `{"process":"none"}` + strings.Repeat(" ", 40<<10)
	for _, tenant := range []string{"quiet", "acme"} {
		if _, answer := dial(t, web, head("/api/v1/tenants/"+tenant+"/instances", len(start))+start); statusOn(t, answer) != http.StatusNotFound {
			t.Errorf("a start of 40 KB in tenant %s was not admitted", tenant)
		}
	}
}

func TestIdleConnectionsAreBounded(t *testing.T) {
	working, finish := context.WithCancel(t.Context())
	web := httptest.NewUnstartedServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { <-working.Done() }))
	states := make(chan http.ConnState, 100)
	web.Config.ConnState = func(_ net.Conn, state http.ConnState) { states <- state }
	await := func(want http.ConnState) {
		for state := range states {
			if state == want {
				return
			}
		}
	}
	server.LimitConnections(web.Config, 2)
	web.Start()
	t.Cleanup(web.Close)
	const request = "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"
	_, poll := dial(t, web, request)
	await(http.StateActive)
	var conns []net.Conn
	for range 4 {
		conn, _ := dial(t, web, "")
		await(http.StateNew)
		conns = append(conns, conn)
	}
	for _, conn := range conns[:2] {
		if _, err := conn.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
			t.Errorf("one of the oldest idle connections gave %v, want it closed", err)
		}
	}
	must(io.WriteString(conns[2], request))(t)
	await(http.StateActive)
	finish()
	if statusOn(t, poll) != http.StatusOK || statusOn(t, bufio.NewReader(conns[2])) != http.StatusOK {
		t.Error("a request was not answered")
	}
}
