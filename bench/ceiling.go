package main

import (
	"context"
	"errors"
	"strings"

	"github.com/jackc/pgx/v5"
	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"
	"go.mongodb.org/mongo-driver/v2/mongo/writeconcern"
)

// A unit of raw work is two inserts of 400 bytes and one update, and an instance
// of three steps is taken to need four units. One writer commits 32 at a time.
const units = 32

// rawWriter returns a function that commits the units whose ids start at first.
type rawWriter func(ctx context.Context, url string) (commit func(first int64) error, done func(), err error)

func payload() []byte { return []byte(strings.Repeat("0123456789", 40)) }

func (r *run) ceiling(empty database, open rawWriter) contender {
	return contender{"a quarter of the raw write rate", func(ctx context.Context, _ int) (result, error) {
		url, err := empty(ctx)
		if err != nil {
			return result{}, err
		}
		commit, done, err := open(ctx, url)
		if err != nil {
			return result{}, err
		}
		defer done()
		var next int64
		got, err := load(ctx, 1, r.duration/3, func(context.Context) error {
			next += units
			return commit(next)
		})
		got.PerSecond *= units / 4
		return got, err
	}}
}

func rawSQLite(ctx context.Context, url string) (func(int64) error, func(), error) {
	db, err := openSQLite(url)
	if err != nil {
		return nil, nil, err
	}
	db.SetMaxOpenConns(1)
	_, err = db.ExecContext(ctx, "CREATE TABLE a (id INTEGER PRIMARY KEY, data BLOB); CREATE TABLE b (id INTEGER PRIMARY KEY, data BLOB)")
	a, errA := db.PrepareContext(ctx, "INSERT INTO a VALUES (?, ?)")
	b, errB := db.PrepareContext(ctx, "INSERT INTO b VALUES (?, ?)")
	update, errUpdate := db.PrepareContext(ctx, "UPDATE a SET data = ? WHERE id = ?")
	data, changed := payload(), []byte(strings.Repeat("x", 400))
	return func(first int64) error {
		_, err := db.Exec("BEGIN IMMEDIATE") // the pool has one connection
		for id := first; id < first+units && err == nil; id++ {
			_, errA := a.Exec(id, data)
			_, errB := b.Exec(id, data)
			_, err = update.Exec(changed, id-units)
			err = errors.Join(err, errA, errB)
		}
		_, errCommit := db.Exec("COMMIT")
		return errors.Join(err, errCommit)
	}, func() { _ = db.Close() }, errors.Join(err, errA, errB, errUpdate)
}

func rawPostgres(ctx context.Context, url string) (func(int64) error, func(), error) {
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return nil, nil, err
	}
	_, err = conn.Exec(ctx, "SET enable_seqscan = off; CREATE TABLE a (id bigint PRIMARY KEY, data bytea); CREATE TABLE b (LIKE a INCLUDING ALL)")
	return func(first int64) error {
		batch := &pgx.Batch{} // one transaction
		for _, table := range []string{"a", "b"} {
			batch.Queue("INSERT INTO "+table+" SELECT id, $3 FROM generate_series($1::bigint, $2) id", first, first+units-1, payload())
		}
		batch.Queue("UPDATE a SET data = $3 WHERE id >= $1 AND id < $2", first-units, first, payload())
		return conn.SendBatch(ctx, batch).Close()
	}, func() { _ = conn.Close(ctx) }, err
}

func rawMongoDB(ctx context.Context, url string) (func(int64) error, func(), error) {
	client, err := mongo.Connect(options.Client().ApplyURI(url).SetWriteConcern(writeconcern.Majority()))
	if err != nil {
		return nil, nil, err
	}
	name, _, _ := strings.Cut(url[strings.LastIndex(url, "/")+1:], "?")
	db := client.Database(name)
	session, err := client.StartSession()
	return func(first int64) error {
		var inserts, updates []mongo.WriteModel
		for id := first; id < first+units; id++ {
			inserts = append(inserts, &mongo.InsertOneModel{Document: bson.M{"_id": id, "data": payload()}})
			updates = append(updates, &mongo.UpdateOneModel{Filter: bson.M{"_id": id - units}, Update: bson.M{"$inc": bson.M{"n": 1}}})
		}
		_, err := session.WithTransaction(ctx, func(ctx context.Context) (any, error) {
			if _, err := db.Collection("b").BulkWrite(ctx, inserts); err != nil {
				return nil, err
			}
			return db.Collection("a").BulkWrite(ctx, append(inserts, updates...))
		})
		return err
	}, func() { _ = client.Disconnect(ctx) }, errors.Join(err, db.CreateCollection(ctx, "a"), db.CreateCollection(ctx, "b"))
}
