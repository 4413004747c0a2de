package httptask_test

import (
	"context"
	"fmt"
	"html"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// peer is a server on loopback that keeps what it was sent.
type peer struct {
	*httptest.Server
	mu  sync.Mutex
	got []received
}

type received struct {
	Method, URI, Body string
	Header            http.Header
}

func serve(t *testing.T, answer http.HandlerFunc) *peer {
	p := &peer{}
	p.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		p.mu.Lock()
		p.got = append(p.got, received{r.Method, r.RequestURI, string(body), r.Header})
		p.mu.Unlock()
		r.Body = io.NopCloser(strings.NewReader(string(body)))
		w.Header()["Date"] = nil
		answer(w, r)
	}))
	t.Cleanup(p.Close)
	return p
}

func (p *peer) address() string { return p.Listener.Addr().String() }

func (p *peer) requests() []received {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.got)
}

func (p *peer) only(t *testing.T) received {
	t.Helper()
	Equal(t, len(p.requests()), 1)
	return p.requests()[0]
}

func reply(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for pair := range slices.Chunk(header, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

// calling returns a node on SQLite that may call those peers.
func calling(t *testing.T, peers ...*peer) *Node {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	handle(n, mortise.HTTPConfig{}, peers...)
	return n
}

func handle(n *Node, c mortise.HTTPConfig, peers ...*peer) {
	for _, p := range peers {
		c.Allow = append(c.Allow, p.address())
	}
	w := Must(n.Engine.HandleHTTP(c))(n.T)
	n.T.Cleanup(func() { w.Stop(context.Background()) })
}

// entries writes pairs as they are, so a value is FEEL only if it starts with "=".
func entries(outer, format string, pairs []string) sketch.Part {
	var all strings.Builder
	for pair := range slices.Chunk(pairs, 2) {
		fmt.Fprintf(&all, format, pair[0], html.EscapeString(pair[1]))
	}
	return sketch.XML("<zeebe:%s>%s</zeebe:%[1]s>", outer, &all) // not a string, which would be escaped
}

func inputs(pairs ...string) sketch.Part {
	return entries("ioMapping", `<zeebe:input target="%s" source="%s"/>`, pairs)
}

func headers(pairs ...string) sketch.Part {
	return entries("taskHeaders", `<zeebe:header key="%s" value="%s"/>`, pairs)
}

// run runs one HTTP task. A BPMN error from it ends the instance at "caught".
func run(n *Node, variables string, content ...sketch.Part) mortise.Key {
	return runAs(n, "mortise:http", variables, content...)
}

func runAs(n *Node, jobType, variables string, content ...sketch.Part) mortise.Key {
	n.T.Helper()
	n.Models(sketch.Process("p", sketch.Start("start"), sketch.Job("call", jobType, content...), sketch.End("end"), sketch.Flow("start", "call", "end"),
		sketch.Boundary("gone", "call", true, sketch.Error("GONE")), sketch.End("caught"), sketch.Flow("gone", "caught")))
	key := n.Begin("p", variables)
	n.Advance(0)
	return key
}

func incident(n *Node, key mortise.Key) string {
	n.T.Helper()
	open := n.Get(key).Incidents
	Equal(n.T, len(open), 1)
	return open[0].Message
}
