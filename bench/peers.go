package main

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/cschleiden/go-workflows/backend"
	"github.com/cschleiden/go-workflows/backend/monoprocess"
	workflowsqlite "github.com/cschleiden/go-workflows/backend/sqlite"
	workflowclient "github.com/cschleiden/go-workflows/client"
	"github.com/cschleiden/go-workflows/worker"
	"github.com/cschleiden/go-workflows/workflow"
	"github.com/dbos-inc/dbos-transact-golang/dbos"
	_ "github.com/dbos-inc/dbos-transact-golang/dbos/driver/sqlite"
	"github.com/jackc/pgx/v5/pgxpool"
)

// peerConnections is the size of pool at which DBOS is fastest on two cores.
const peerConnections = 8

// openSQLite has the durability of Mortise's own store. DBOS's default is less.
func openSQLite(url string) (*sql.DB, error) {
	db, err := sql.Open("sqlite", "file:"+strings.TrimPrefix(url, "sqlite:")+
		"?_pragma=busy_timeout(30000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(ON)&_txlock=immediate")
	if err == nil {
		db.SetMaxOpenConns(peerConnections)
		db.SetMaxIdleConns(peerConnections)
	}
	return db, err
}

func step(context.Context) (int, error) { return 0, nil }

func dbosWorkflow(ctx dbos.Context, _ int) (result int, err error) {
	for i := 0; i < 3 && err == nil; i++ {
		result, err = dbos.RunAsStep(ctx, step)
	}
	return result, err
}

func (r *run) dbos(empty database) contender {
	return contender{"DBOS Go", func(ctx context.Context, callers int) (result, error) {
		config := dbos.Config{AppName: "bench", Logger: slog.New(slog.DiscardHandler)}
		url, err := empty(ctx)
		if err == nil && strings.HasPrefix(url, "sqlite:") {
			config.SQLiteSystemDB, err = openSQLite(url)
		} else if err == nil {
			config.SystemDBPool, err = pgxpool.New(ctx, fmt.Sprint(url, "&pool_max_conns=", peerConnections))
		}
		if err != nil {
			return result{}, err
		}
		engine, err := dbos.NewContext(ctx, config)
		if err != nil {
			return result{}, err
		}
		defer func() { _ = dbos.Shutdown(engine, 5*time.Second) }()
		dbos.RegisterWorkflow(engine, dbosWorkflow)
		if err := dbos.Launch(engine); err != nil {
			return result{}, err
		}
		return load(ctx, callers, r.duration, func(context.Context) error {
			handle, err := dbos.RunWorkflow(engine, dbosWorkflow, 0)
			if err == nil {
				_, err = handle.GetResult()
			}
			return err
		})
	}}
}

func goWorkflow(ctx workflow.Context) (result int, err error) {
	for i := 0; i < 3 && err == nil; i++ {
		result, err = workflow.ExecuteActivity[int](ctx, workflow.DefaultActivityOptions, step).Get(ctx)
	}
	return result, err
}

// goWorkflows uses the backend that wakes workers in the same process without
// polling. Its SQLite is in WAL mode with the default, synchronous=FULL.
func (r *run) goWorkflows() contender {
	return contender{"go-workflows", func(ctx context.Context, callers int) (result, error) {
		quiet := workflowsqlite.WithBackendOptions(backend.WithLogger(slog.New(slog.DiscardHandler)))
		b := monoprocess.NewMonoprocessBackend(workflowsqlite.NewSqliteBackend(r.file(), quiet))
		defer func() { _ = b.Close() }()
		options := worker.DefaultOptions
		options.WorkflowPollingInterval, options.ActivityPollingInterval = time.Millisecond, time.Millisecond
		w, c := worker.New(b, &options), workflowclient.New(b)
		working, stop := context.WithCancel(ctx)
		defer func() { stop(); _ = w.WaitForCompletion() }()
		if err := errors.Join(w.RegisterWorkflow(goWorkflow), w.RegisterActivity(step), w.Start(working)); err != nil {
			return result{}, err
		}
		return load(ctx, callers, r.duration, func(ctx context.Context) error {
			instance, err := c.CreateWorkflowInstance(ctx, workflowclient.WorkflowInstanceOptions{InstanceID: rand.Text()}, goWorkflow)
			if err == nil {
				_, err = workflowclient.GetWorkflowResult[int](ctx, c, instance, time.Minute)
			}
			return err
		})
	}}
}
