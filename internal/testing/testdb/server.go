package testdb

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/jackc/pgx/v5"
	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"
	"go.mongodb.org/mongo-driver/v2/mongo/writeconcern"
)

// server administers databases. It keeps no connection between calls, so that a
// test's search for leaked goroutines finds none of ours.
type server interface {
	// empty creates the database or deletes its records, and returns its URL.
	empty(ctx context.Context, name string) (string, error)
	drop(ctx context.Context, chosen func(name string) bool) error
	describe(ctx context.Context) (string, error)
}

func serverAt(store, url string) server {
	if store == Postgres {
		return postgresServer(url)
	}
	return mongoServer(url)
}

// Describe names a server's version, and on MongoDB its replica set.
func Describe(ctx context.Context, store, url string) (string, error) {
	return serverAt(store, url).describe(ctx)
}

type postgresServer string

func (s postgresServer) with(ctx context.Context, fn func(*pgx.Conn) error) error {
	conn, err := pgx.Connect(ctx, string(s))
	if err != nil {
		return err
	}
	return errors.Join(fn(conn), conn.Close(ctx))
}

func (s postgresServer) empty(ctx context.Context, name string) (string, error) {
	u, err := url.Parse(string(s))
	if err != nil || u.Scheme == "" {
		return "", errors.New("the value is not a postgres:// URL")
	}
	query := u.Query()
	query.Set("search_path", name)
	u.RawQuery = query.Encode()
	return u.String(), s.with(ctx, func(conn *pgx.Conn) error {
		var wipe string
		err := conn.QueryRow(ctx, `SELECT coalesce(string_agg(format('DELETE FROM %I.%I;', schemaname, tablename), ''), '')
			FROM pg_tables WHERE schemaname = $1`, name).Scan(&wipe)
		if err == nil {
			_, err = conn.Exec(ctx, wipe+"CREATE SCHEMA IF NOT EXISTS "+pgx.Identifier{name}.Sanitize())
		}
		return err
	})
}

func (s postgresServer) drop(ctx context.Context, chosen func(string) bool) error {
	return s.with(ctx, func(conn *pgx.Conn) error {
		// The lock keeps two sweeps from dropping one schema at once.
		if _, err := conn.Exec(ctx, "SELECT pg_advisory_lock(hashtext('mortise_test'))"); err != nil {
			return err
		}
		rows, _ := conn.Query(ctx, "SELECT nspname FROM pg_namespace")
		names, err := pgx.CollectRows(rows, pgx.RowTo[string])
		for _, name := range names {
			if err == nil && chosen(name) {
				_, err = conn.Exec(ctx, "DROP SCHEMA "+pgx.Identifier{name}.Sanitize()+" CASCADE")
			}
		}
		return err
	})
}

func (s postgresServer) describe(ctx context.Context) (text string, err error) {
	err = s.with(ctx, func(conn *pgx.Conn) error {
		text = "PostgreSQL " + conn.PgConn().ParameterStatus("server_version")
		return nil
	})
	return text, err
}

type mongoServer string

func (s mongoServer) with(ctx context.Context, fn func(*mongo.Client) error) error {
	client, err := mongo.Connect(options.Client().ApplyURI(string(s)).SetWriteConcern(writeconcern.Majority()))
	if err != nil {
		return err
	}
	return errors.Join(fn(client), client.Disconnect(ctx))
}

func (s mongoServer) empty(ctx context.Context, name string) (string, error) {
	// Package url cannot parse a list of hosts.
	base, query, _ := strings.Cut(string(s), "?")
	scheme, rest, _ := strings.Cut(base, "://")
	hosts, database, _ := strings.Cut(rest, "/")
	if strings.Contains(hosts, "@") && database != "" && !strings.Contains(query, "authSource=") {
		query = strings.TrimPrefix(query+"&authSource="+database, "&")
	}
	address := strings.TrimSuffix(fmt.Sprintf("%s://%s/%s?%s", scheme, hosts, name, query), "?")
	return address, s.with(ctx, func(client *mongo.Client) error {
		if err := abortTransactions(ctx, client, name); err != nil {
			return err
		}
		db := client.Database(name)
		collections, err := db.ListCollectionNames(ctx, bson.M{"type": "collection", "name": bson.M{"$ne": "system.views"}})
		for _, collection := range collections {
			if err == nil && collection != "mortise_sharded_collections" { // they stay sharded
				_, err = db.Collection(collection).DeleteMany(ctx, bson.D{})
			}
		}
		return err
	})
}

func (s mongoServer) drop(ctx context.Context, chosen func(string) bool) error {
	return s.with(ctx, func(client *mongo.Client) error {
		names, err := client.ListDatabaseNames(ctx, bson.D{})
		for _, name := range names {
			if err == nil && chosen(name) {
				err = abortTransactions(ctx, client, name)
				if err == nil {
					err = client.Database(name).Drop(ctx)
				}
			}
			const databaseDropPending = 215 // another process sweeps too
			if e, ok := errors.AsType[mongo.CommandError](err); ok && e.Code == databaseDropPending {
				err = nil
			}
		}
		return err
	})
}

func (s mongoServer) describe(ctx context.Context) (string, error) {
	var about struct {
		Version string `bson:"version"`
		SetName string `bson:"setName"`
		Msg     string `bson:"msg"`
	}
	err := s.with(ctx, func(client *mongo.Client) error {
		admin := client.Database("admin")
		if err := admin.RunCommand(ctx, bson.M{"buildInfo": 1}).Decode(&about); err != nil {
			return err
		}
		return admin.RunCommand(ctx, bson.M{"hello": 1}).Decode(&about)
	})
	if about.Msg == "isdbgrid" {
		return fmt.Sprintf("MongoDB %s, sharded", about.Version), err
	}
	if err == nil && about.SetName == "" {
		err = errors.New("the server is not a member of a replica set")
	}
	return fmt.Sprintf("MongoDB %s, replica set %s", about.Version, about.SetName), err
}
