package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/testdb/daemon"
)

// server is a store's server, or the reason why there is none.
type server struct {
	store   string
	url     string
	started io.Closer // nil for a server that was given to us
	err     error
}

type servers []server

// provide finds or starts each server, and reports it as a shell comment.
func provide(ctx context.Context, out io.Writer) servers {
	all := servers{{store: testdb.Postgres}, {store: testdb.MongoDB}}
	for i := range all {
		s := &all[i]
		about, err := s.provide(ctx, out)
		s.err = err
		if err != nil {
			about = fmt.Sprintf("no server: %v", err)
		}
		fmt.Fprintf(out, "# %s: %s\n", s.store, about)
	}
	return all
}

func (s *server) provide(ctx context.Context, out io.Writer) (string, error) {
	if !slices.Contains(testdb.Stores(), s.store) {
		return "", errors.New("MORTISE_TEST_STORES leaves it out")
	}
	s.url = os.Getenv(testdb.Variable(s.store))
	if s.url == "" {
		if err := s.start(ctx, out); err != nil {
			return "", err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	return testdb.Describe(ctx, s.store, s.url)
}

func (s *server) start(ctx context.Context, out io.Writer) error {
	pkg := daemon.MongoPackage()
	if s.store == testdb.Postgres {
		pkg = daemon.PostgresPackage()
	}
	if _, err := pkg.Find(); err != nil {
		fmt.Fprintf(out, "# %s: installing with micromamba\n", s.store)
		if err := pkg.Install(ctx); err != nil {
			return err
		}
	}
	if s.store == testdb.Postgres {
		started, err := daemon.StartPostgres(ctx)
		if err == nil {
			s.url, s.started = started.URL, started
		}
		return err
	}
	if shards, _ := strconv.Atoi(os.Getenv("MORTISE_TEST_SHARDS")); shards > 0 {
		started, err := daemon.StartSharded(ctx, shards, 1, 1)
		if err == nil {
			s.url, s.started = started.URL, started
		}
		return err
	}
	started, err := daemon.StartMongo(ctx, 1)
	if err == nil {
		s.url, s.started = started.URL, started
	}
	return err
}

// environment returns the variables of the tests' processes.
func (all servers) environment() []string {
	env := os.Environ()
	for _, s := range all {
		if s.err != nil {
			s.url = ""
		}
		env = append(env, testdb.Variable(s.store)+"="+s.url)
	}
	return env
}

func (all servers) unverified() []string {
	var stores []string
	if !slices.Contains(testdb.Stores(), testdb.SQLite) {
		stores = append(stores, testdb.SQLite)
	}
	for _, s := range all {
		if s.err != nil {
			stores = append(stores, s.store)
		}
	}
	return stores
}

// close stops the servers that we started, and tidies those that we did not.
func (all servers) close(out io.Writer) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	for _, s := range all {
		var err error
		switch {
		case s.started != nil:
			err = s.started.Close()
		case s.err == nil:
			err = testdb.Sweep(ctx, s.store, s.url)
		}
		if err != nil {
			fmt.Fprintf(out, "# %s: could not clean up: %v\n", s.store, err)
		}
	}
}
