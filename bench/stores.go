package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/mortise-engine/mortise/internal/testing/testdb/daemon"
)

// database returns the URL of an empty database.
type database func(context.Context) (string, error)

func provide(ctx context.Context, server daemon.Package) error {
	if _, err := server.Find(); err == nil {
		return nil
	}
	return server.Install(ctx)
}

func (r *run) emptySQLite(context.Context) (string, error) { return "sqlite:" + r.file(), nil }

func (r *run) sqlite(ctx context.Context) error {
	empty := r.emptySQLite
	dbos, embedded, workflows := r.dbos(empty), r.embedded(empty), r.goWorkflows()
	return errors.Join(
		r.compare(ctx, callers, dbos, embedded, r.overHTTP(empty), workflows, r.ceiling(empty, rawSQLite)),
		r.compare(ctx, 1, dbos, embedded, workflows),
	)
}

func (r *run) postgres(ctx context.Context) error {
	return r.withPostgres(ctx, func(empty database) error {
		dbos, embedded := r.dbos(empty), r.embedded(empty)
		return errors.Join(
			r.compare(ctx, callers, dbos, embedded, r.overHTTP(empty), r.ceiling(empty, rawPostgres)),
			r.compare(ctx, 1, dbos, embedded),
		)
	})
}

func (r *run) httpOnPostgres(ctx context.Context) error {
	return r.withPostgres(ctx, func(empty database) error { return r.compare(ctx, callers, r.dbos(empty), r.overHTTP(empty)) })
}

// withPostgres runs fn while a server of its own is up.
func (r *run) withPostgres(ctx context.Context, fn func(empty database) error) error {
	if err := provide(ctx, daemon.PostgresPackage()); err != nil {
		return err
	}
	server, err := daemon.StartPostgres(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = server.Close() }()
	empty := func(ctx context.Context) (string, error) {
		conn, err := pgx.Connect(ctx, server.URL)
		if err != nil {
			return "", err
		}
		defer func() { _ = conn.Close(ctx) }()
		r.files++
		_, err = conn.Exec(ctx, fmt.Sprint("CREATE DATABASE bench", r.files))
		return strings.Replace(server.URL, "/postgres?", fmt.Sprint("/bench", r.files, "?"), 1), err
	}
	return fn(empty)
}

// oneAtATime drops the tables of each PostgreSQL database before it makes the next, so that
// no contender shares the machine with the vacuuming of another's rows.
func oneAtATime(empty database) database {
	var last string
	return func(ctx context.Context) (_ string, err error) {
		if last != "" {
			conn, err := pgx.Connect(ctx, last)
			if err != nil {
				return "", err
			}
			_, err = conn.Exec(ctx, "DROP SCHEMA public CASCADE")
			if err := errors.Join(err, conn.Close(ctx)); err != nil {
				return "", err
			}
		}
		last, err = empty(ctx)
		return last, err
	}
}

func (r *run) mongodb(ctx context.Context) error {
	return r.withMongoDB(ctx, func(empty database) error {
		return errors.Join(
			r.compare(ctx, callers, r.ceiling(empty, rawMongoDB), r.embedded(empty)),
			r.compare(ctx, 1, r.embedded(empty)),
		)
	})
}

// withMongoDB runs fn while a server of its own is up.
func (r *run) withMongoDB(ctx context.Context, fn func(empty database) error) error {
	if err := provide(ctx, daemon.MongoPackage()); err != nil {
		return err
	}
	server, err := daemon.StartMongo(ctx, 1)
	if err != nil {
		return err
	}
	defer func() { _ = server.Close() }()
	empty := func(context.Context) (string, error) {
		r.files++
		return strings.Replace(server.URL, "/mortise?", fmt.Sprint("/bench", r.files, "?"), 1), nil
	}
	return fn(empty)
}
