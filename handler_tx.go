package mortise

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/engine/worker"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/sleep"
	"github.com/mortise-engine/mortise/internal/store/commit"
)

// TxStore is a store whose transactions have the type Tx: *sql.Tx in package sqlite,
// pgx.Tx in package postgres, and the session's context.Context in package mongodb.
type TxStore[Tx any] interface {
	Store
	Transact(ctx context.Context, fn func(Tx, Loan) error) error
}

// HandleTx is [Handle] for a handler that writes rows of its own. All of fn runs in a
// transaction on the engine's store, as [CompleteTx] describes. On SQLite that holds up
// every other write, so a handler that also calls a service uses Handle and CompleteTx.
func HandleTx[Tx, In, Out any](host Host, store TxStore[Tx], jobType string, fn func(context.Context, Tx, In) (Out, error), options ...HandleOption) (*Worker, error) {
	local, isLocal := host.(interface{ database() *commit.DB })
	if !isLocal || local.database() != commit.Unwrap(store) {
		return nil, fault.New(fault.InvalidRequest, "the handler of %q cannot share a transaction with its engine; it needs an engine in this program, and that engine's store", jobType)
	}
	return Handle(host, jobType, func(ctx context.Context, in In) (Out, error) {
		return CompleteTx(ctx, store, func(ctx context.Context, tx Tx) (Out, error) { return fn(ctx, tx, in) })
	}, options...)
}

func (e *Engine) database() *commit.DB { return e.db }
func (t *Tenant) database() *commit.DB { return t.engine.db }

// CompleteTx runs fn in a transaction, and completes the job of a handler's context with
// fn's result in the same commit. So fn's rows are stored exactly once for each job. Call
// it last in a handler, and return what it returns.
//
// The rows are rolled back if fn returns any error, even one from [Throw], if it panics, or if
// the job has been withdrawn or given to another worker. If the database aborts the
// transaction for another writer, fn runs again and no try is spent. So fn should have no
// effect outside the transaction. Within fn, [TenantFrom] works in the transaction too.
func CompleteTx[Tx, Out any](ctx context.Context, store TxStore[Tx], fn func(context.Context, Tx) (Out, error)) (result Out, err error) {
	run, _ := ctx.Value(localRunKey{}).(*localRun)
	if run == nil {
		return result, Permanent(fault.New(fault.InvalidRequest, "CompleteTx needs the context of a handler whose engine runs in this program"))
	}
	err = transact(ctx, store, func(ctx context.Context, tx Tx) error {
		if result, err = fn(ctx, tx); err != nil {
			return err
		}
		encoded, err := encodeResult(secretsFrom(ctx).result(result))
		if err != nil {
			return worker.Unstorable(err)
		}
		err = jobs.CompleteLeased(ctx, TenantFrom(ctx).runner(), run.job, encoded)
		if errors.Is(err, ErrInvalidRequest) || errors.Is(err, ErrLimitExceeded) || errors.Is(err, ErrIdentifierWhitespace) {
			return worker.Unstorable(err)
		}
		return err
	})
	if err != nil {
		return *new(Out), err
	}
	run.completed.Store(true)
	return result, nil
}

// TenantFrom returns the tenant whose job a handler is doing. In the function of [HandleTx] or
// [CompleteTx] it works in that transaction. It is nil unless ctx is the context of a handler whose
// engine runs in this program.
func TenantFrom(ctx context.Context) *Tenant {
	tenant, _ := ctx.Value(tenantKey{}).(*Tenant)
	return tenant
}

type (
	tenantKey   struct{}
	localRunKey struct{}
)

// localRun is one try of a job by a handler in this program.
type localRun struct {
	job      jobs.Ref
	instance int64
	// completed says that the handler's own transaction has stored the result.
	completed atomic.Bool
}

// completedInTx stands for a result that needs no report.
type completedInTx struct{}

// beginRun returns the context for a handler of this engine.
func (e *Engine) beginRun(ctx context.Context, job *jobs.Activated) (context.Context, *localRun) {
	run := &localRun{job: jobs.RefOf(job), instance: job.Instance}
	return context.WithValue(context.WithValue(ctx, tenantKey{}, e.Tenant(job.Tenant)), localRunKey{}, run), run
}

// A try gives up a transaction that other writers have aborted both so often and for so long.
const (
	maxAborts     = 20
	maxContention = time.Minute
)

// transact runs fn in a transaction, and again if the database aborts that for another
// writer. Ctx is a local handler's, and in the context that fn gets, TenantFrom works in the
// transaction.
func transact[Tx any](ctx context.Context, store TxStore[Tx], fn func(context.Context, Tx) error) error {
	tenant := TenantFrom(ctx)
	switch {
	case tenant.database() != commit.Unwrap(store):
		return Permanent(fault.New(fault.InvalidRequest, "the store is not that of the handler's engine, so the two cannot share a transaction"))
	case tenant.conn.Lent(): // on SQLite the inner one would wait for the outer
		return Permanent(fault.New(fault.InvalidRequest, "the handler is in a transaction already, and cannot begin another"))
	}
	if _, onMongoDB := any(new(Tx)).(*context.Context); onMongoDB {
		// Of the transactions for parallel branches only one could commit, and all others would run again.
		run := ctx.Value(localRunKey{}).(*localRun)
		unlock, err := tenant.engine.core.Dispatcher.LockInstance(ctx, run.instance)
		if err != nil {
			return err
		}
		defer unlock()
	}
	for attempt, began := 1, time.Now(); ; attempt++ {
		err := store.Transact(ctx, func(tx Tx, loan Loan) error {
			inside := ctx
			// MongoDB's calls join a transaction by their context, so neither one may miss it.
			if session, isContext := any(tx).(context.Context); isContext {
				inside = session
			}
			inside = context.WithValue(inside, tenantKey{}, tenant.In(loan))
			if session, isContext := any(inside).(Tx); isContext {
				tx = session
			}
			return fn(inside, tx)
		})
		switch {
		case !metAnotherWriter(err):
			return err
		case attempt >= maxAborts && time.Since(began) > maxContention:
			return fmt.Errorf("the handler's transaction met other writers %d times in a row: %w", attempt, err)
		}
		if err := sleep.Jitter(ctx, attempt); err != nil {
			return err
		}
	}
}

// metAnotherWriter reports whether a transaction failed only because of another. The errors of
// the user's own statements are known by their methods, since this package links no driver.
func metAnotherWriter(err error) bool {
	if _, steered := errors.AsType[*RetryError](err); steered || err == nil {
		return false
	}
	if postgres, ok := errors.AsType[interface {
		error
		SQLState() string
	}](err); ok {
		const serializationFailure, deadlock = "40001", "40P01"
		return postgres.SQLState() == serializationFailure || postgres.SQLState() == deadlock
	}
	if mongodb, ok := errors.AsType[interface {
		error
		HasErrorLabel(string) bool
	}](err); ok && mongodb.HasErrorLabel("TransientTransactionError") {
		return !errors.Is(err, ErrStoreUnavailable)
	}
	return commit.IsContention(err)
}
