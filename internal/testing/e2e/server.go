package e2e

import (
	"net/http"
	"path/filepath"
	"testing"

	"github.com/mortise-engine/mortise/client"
)

// Server is a "mortise serve" that is ready.
type Server struct {
	*Process
	// URL is like http://127.0.0.1:40123.
	URL    string
	Client *client.Client

	args []string
	// launch starts the process.
	launch func(testing.TB, ...string) *Process
}

// SQLite returns the URL of a database file that lasts as long as the test.
func SQLite(tb testing.TB) string { return "sqlite:" + filepath.Join(tb.TempDir(), "mortise.db") }

// Serve starts a server on a database and a free port, with any further flags.
func Serve(tb testing.TB, database string, flags ...string) *Server {
	tb.Helper()
	return serve(tb, Start, database, flags)
}

func serve(tb testing.TB, launch func(testing.TB, ...string) *Process, database string, flags []string) *Server {
	tb.Helper()
	s := &Server{launch: launch, args: append([]string{"serve", "--db", database, "--listen", "127.0.0.1:0"}, flags...)}
	s.start(tb)
	return s
}

// Restart kills the server, if it still runs, and starts another in the same way.
// That has a new URL and a new Client, because anybody may have taken the old port.
func (s *Server) Restart() {
	s.tb.Helper()
	s.Kill()
	s.start(s.tb)
}

func (s *Server) start(tb testing.TB) {
	tb.Helper()
	s.Process = s.launch(tb, s.args...)
	s.URL = s.Await(`listening on (\S+)\s`)[1]
	transport := &http.Transport{MaxIdleConnsPerHost: 128}
	tb.Cleanup(transport.CloseIdleConnections)
	var err error
	if s.Client, err = client.New(s.URL, client.WithHTTPClient(&http.Client{Transport: transport})); err != nil {
		tb.Fatal(err)
	}
}
