package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	_ "github.com/jackc/pgx/v5/stdlib"
	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/cli/workload"
	"github.com/mortise-engine/mortise/store/mongodb"
	"github.com/mortise-engine/mortise/store/postgres"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// sizes are the bytes of a database's tables and indexes.
type sizes struct {
	// files includes the free space within them, which later writes use again.
	files int64
	// compacted is what is left after the database has rewritten them.
	compacted int64
}

// storage prints how much a database grows with each finished instance, history and search included.
func (r *run) storage(ctx context.Context) error {
	fmt.Printf("bytes for each of %d finished instances\n  %-24s %9s %9s\n", r.storedInstances(), "", "in files", "compacted")
	return errors.Join(
		r.growth(ctx, "SQLite", r.emptySQLite, sqliteSizes, func(url string) (mortise.Store, error) {
			return sqlite.Open(ctx, strings.TrimPrefix(url, "sqlite:"))
		}),
		r.withPostgres(ctx, func(empty database) error {
			return r.growth(ctx, "PostgreSQL", empty, postgresSizes, func(url string) (mortise.Store, error) { return postgres.Open(ctx, url) })
		}),
		r.withMongoDB(ctx, func(empty database) error {
			return r.growth(ctx, "MongoDB", empty, mongoSizes, func(url string) (mortise.Store, error) { return mongodb.Open(ctx, url) })
		}),
	)
}

func (r *run) storedInstances() int { return max(r.waiting/50, 1) }

func (r *run) growth(ctx context.Context, name string, empty database, measure func(context.Context, string) (sizes, error), open func(url string) (mortise.Store, error)) error {
	for _, w := range []workload.Workload{workload.Tasks, workload.Order} {
		url, err := empty(ctx)
		if err != nil {
			return err
		}
		var after [2]sizes // the models alone, and then the instances too
		for i, instances := range []int{0, r.storedInstances()} {
			s, err := open(url)
			if err == nil {
				err = errors.Join(runOn(ctx, s, workload.Load{Workload: w, Callers: callers, Instances: instances}), s.Close())
			}
			if err == nil {
				after[i], err = measure(ctx, url)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
		count := int64(r.storedInstances())
		files, compacted := (after[1].files-after[0].compacted)/count, (after[1].compacted-after[0].compacted)/count
		if files <= 0 {
			return fmt.Errorf("%s has not grown: it had %+v, and has %+v", name, after[0], after[1])
		}
		fmt.Printf("  %-24s %9d %9d\n", name+", "+string(w), files, compacted)
	}
	return nil
}

func runOn(ctx context.Context, s mortise.Store, load workload.Load) error {
	engine, err := mortise.New(ctx, s)
	if err != nil {
		return err
	}
	defer engine.Close()
	if err := load.Prepare(ctx, engine); err != nil {
		return err
	}
	_, err = load.Run(ctx, engine)
	return err
}

func sqliteSizes(ctx context.Context, url string) (sizes, error) {
	return sqlSizes(ctx, "sqlite", strings.TrimPrefix(url, "sqlite:"), "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size", "VACUUM")
}

func postgresSizes(ctx context.Context, url string) (sizes, error) {
	return sqlSizes(ctx, "pgx", url, "SELECT sum(pg_total_relation_size(relid))::bigint FROM pg_stat_user_tables", "VACUUM FULL")
}

func sqlSizes(ctx context.Context, driver, source, size, compact string) (s sizes, err error) {
	db, err := sql.Open(driver, source)
	if err != nil {
		return s, err
	}
	defer func() { _ = db.Close() }()
	if err := db.QueryRowContext(ctx, size).Scan(&s.files); err != nil {
		return s, err
	}
	if _, err := db.ExecContext(ctx, compact); err != nil {
		return s, err
	}
	err = db.QueryRowContext(ctx, size).Scan(&s.compacted)
	return s, err
}

// mongoSizes gives the compressed files, and as compacted those without their free blocks.
func mongoSizes(ctx context.Context, url string) (sizes, error) {
	client, err := mongo.Connect(options.Client().ApplyURI(url))
	if err != nil {
		return sizes{}, err
	}
	defer func() { _ = client.Disconnect(ctx) }()
	if err := client.Database("admin").RunCommand(ctx, bson.D{{Key: "fsync", Value: 1}}).Err(); err != nil {
		return sizes{}, err
	}
	var stats struct {
		Total float64 `bson:"totalSize"`
		Free  float64 `bson:"totalFreeStorageSize"`
	}
	name, _, _ := strings.Cut(url[strings.LastIndex(url, "/")+1:], "?")
	err = client.Database(name).RunCommand(ctx, bson.D{{Key: "dbStats", Value: 1}, {Key: "freeStorage", Value: 1}}).Decode(&stats)
	return sizes{int64(stats.Total), int64(stats.Total - stats.Free)}, err
}
