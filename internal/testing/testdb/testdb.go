// Package testdb gives each test an empty database of its own, on every store.
//
// The servers are those in MORTISE_TEST_POSTGRES and MORTISE_TEST_MONGODB, which
// `go run ./internal/cmd/test` sets. Without one, its tests skip, or fail if CI
// is true. MORTISE_TEST_STORES, such as "sqlite,postgres", narrows a run.
package testdb

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// The stores' names.
const (
	SQLite   = "sqlite"
	Postgres = "postgres"
	MongoDB  = "mongodb"
)

// Variable names the environment variable that holds a store's server.
func Variable(store string) string { return "MORTISE_TEST_" + strings.ToUpper(store) }

// Stores returns the stores that this run tests.
func Stores() []string {
	return slices.DeleteFunc([]string{SQLite, Postgres, MongoDB}, func(store string) bool { return !selected(store) })
}

func selected(store string) bool {
	only := os.Getenv("MORTISE_TEST_STORES")
	return only == "" || slices.Contains(strings.Split(strings.ReplaceAll(only, " ", ""), ","), store)
}

// CI reports whether every test must run.
func CI() bool { return os.Getenv("CI") == "true" }

// Each runs fn as a subtest for each store, with a database as from URL.
func Each(t *testing.T, fn func(t *testing.T, url string)) {
	t.Helper()
	each(t, URL, fn)
}

// EachFresh is Each with a database as from Fresh.
func EachFresh(t *testing.T, fn func(t *testing.T, url string)) {
	t.Helper()
	each(t, Fresh, fn)
}

func each(t *testing.T, open func(testing.TB, string) string, fn func(*testing.T, string)) {
	t.Helper()
	for _, store := range []string{SQLite, Postgres, MongoDB} {
		t.Run(store, func(t *testing.T) { fn(t, open(t, store)) })
	}
}

// URL returns a database that holds no records, and is the test's own until it
// ends. It may hold the empty tables of an earlier test of this process, since
// those are slow to create. A test that alters tables, or declares a kind in
// two ways, needs Fresh.
func URL(tb testing.TB, store string) string {
	tb.Helper()
	return open(tb, store, true)
}

// Fresh returns a database that holds no tables, and drops it after the test.
// On PostgreSQL that is a schema, named by the URL's search_path.
func Fresh(tb testing.TB, store string) string {
	tb.Helper()
	return open(tb, store, false)
}

func open(tb testing.TB, store string, reuse bool) string {
	tb.Helper()
	need(tb, store)
	if store == SQLite {
		return "sqlite:" + filepath.Join(tb.TempDir(), "mortise.db")
	}
	address := os.Getenv(Variable(store))
	if address == "" {
		unavailable(tb, Variable(store)+" is not set; `go run ./internal/cmd/test` starts a server")
	}
	url, err := spare.lease(tb, serverAt(store, address), reuse)
	if err != nil {
		tb.Fatalf("prepare a database on %s: %v", Variable(store), err)
	}
	return url
}

// need ends a test whose store this run leaves out.
func need(tb testing.TB, store string) {
	tb.Helper()
	switch {
	case store != SQLite && store != Postgres && store != MongoDB:
		tb.Fatalf("there is no store named %q", store)
	case !selected(store):
		unavailable(tb, "MORTISE_TEST_STORES leaves out "+store)
	}
}

func unavailable(tb testing.TB, reason string) {
	tb.Helper()
	if CI() {
		tb.Fatal(reason)
	}
	tb.Skip(reason)
}

// Size returns short, or long if MORTISE_TEST_LONG is set.
func Size(short, long int) int {
	if os.Getenv("MORTISE_TEST_LONG") != "" {
		return long
	}
	return short
}
