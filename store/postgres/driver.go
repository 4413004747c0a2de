package postgres

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/mortise-engine/mortise/internal/sleep"
	"github.com/mortise-engine/mortise/internal/store"
)

// pollEvery is how soon another node's commit wakes this one, behind a pooler.
const pollEvery = 100 * time.Millisecond

type driver struct {
	session
	pool      *pgxpool.Pool
	searches  *pgxpool.Pool
	ownedPool *pgxpool.Pool
	// getters has a getter for each kind.
	getters sync.Map
	// pooled is true behind a pooler, where nothing may outlast a transaction.
	pooled bool
	// scope tells this schema's engines from those of another in the same database.
	scope int64
	// sender marks this process's own notifications.
	sender string
}

func (d *driver) Begin(_ context.Context, mode store.Mode) (store.Tx, error) {
	return &tx{session: d.session, driver: d, mode: mode}, nil
}

// resetIfReadOnly drops the connections to a server that has become read-only, so that
// new ones can find the primary.
func (d *driver) resetIfReadOnly(err error) error {
	if server, ok := errors.AsType[*pgconn.PgError](err); ok && server.Code == readOnlyTransaction {
		d.pool.Reset()
		d.searches.Reset()
		if d.ownedPool != nil {
			d.ownedPool.Reset()
		}
	}
	return err
}

// dedicated runs fn on a connection that is closed afterwards, with all it holds.
func (d *driver) dedicated(ctx context.Context, fn func(*pgx.Conn) error) error {
	acquired, err := d.pool.Acquire(ctx)
	if err != nil {
		return classify(err)
	}
	conn := acquired.Hijack()
	defer func() { _ = conn.Close(context.WithoutCancel(ctx)) }()
	return fn(conn)
}

// Exclusive holds its lock in a transaction, since a pooler may change the
// session between two. It waits outside one, or the waiters could take every connection.
func (d *driver) Exclusive(ctx context.Context, fn func(context.Context) error) error {
	return d.dedicated(ctx, func(conn *pgx.Conn) error {
		for {
			var locked bool
			_, err := conn.Exec(ctx, "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = 0")
			if err == nil {
				err = conn.QueryRow(ctx, "SELECT pg_try_advisory_xact_lock($1)", d.scope).Scan(&locked)
			}
			if err != nil {
				return classify(err)
			}
			if locked {
				// The last query keeps its snapshot until the next, and an index build would wait for that.
				if _, err := conn.Exec(ctx, "SET LOCAL statement_timeout = 0"); err != nil {
					return classify(err)
				}
				err := fn(ctx)
				_, _ = conn.Exec(ctx, "ROLLBACK") // if it fails, closing frees the lock
				return err
			}
			if _, err := conn.Exec(ctx, "ROLLBACK"); err != nil {
				return classify(err)
			}
			if err := sleep.For(ctx, pollEvery); err != nil {
				return err
			}
		}
	})
}

func (d *driver) channel() string { return fmt.Sprintf("%s%x", store.Prefix, d.scope) }

type notice struct {
	Sender string   `json:"sender"`
	Topics []string `json:"topics"`
}

func (d *driver) Notify(ctx context.Context, topics []string) error {
	payload, err := json.Marshal(notice{d.sender, topics})
	if len(payload) >= 8000 { // the server's limit
		payload, err = json.Marshal(notice{d.sender, []string{""}})
	}
	if err == nil {
		// A hint need not wait for the disk.
		_, err = d.pool.Exec(ctx, "SELECT set_config('synchronous_commit', 'off', true), pg_notify($1, $2)", d.channel(), string(payload))
	}
	return classify(err)
}

func (d *driver) Listen(ctx context.Context, wake func(string)) error {
	if d.pooled {
		return d.poll(ctx, wake)
	}
	return d.dedicated(ctx, func(conn *pgx.Conn) error {
		if _, err := conn.Exec(ctx, "LISTEN "+d.channel()); err != nil {
			return classify(err)
		}
		wake("") // for whatever happened before
		for {
			received, err := conn.WaitForNotification(ctx)
			if err != nil {
				return classify(err)
			}
			var n notice
			if json.Unmarshal([]byte(received.Payload), &n) == nil && n.Sender != d.sender {
				for _, topic := range n.Topics {
					wake(topic)
				}
			}
		}
	})
}

// poll stands in for LISTEN. The server's snapshot changes when any transaction
// that wrote has ended.
func (d *driver) poll(ctx context.Context, wake func(string)) error {
	for seen := ""; ; {
		var current string
		if err := d.pool.QueryRow(ctx, "SELECT pg_current_snapshot()::text").Scan(&current); err != nil {
			return classify(err)
		}
		if current != seen {
			seen = current
			wake("")
		}
		if err := sleep.For(ctx, pollEvery); err != nil {
			return err
		}
	}
}

func (d *driver) Now(ctx context.Context) (now time.Time, err error) {
	err = d.pool.QueryRow(ctx, "SELECT clock_timestamp()").Scan(&now)
	return now, classify(err)
}

func (d *driver) Describe(ctx context.Context) (text string, err error) {
	err = d.pool.QueryRow(ctx, "SELECT 'PostgreSQL ' || current_setting('server_version') || ', database ' || current_database()").Scan(&text)
	return text, classify(err)
}

func (d *driver) Close() error {
	d.pool.Close()
	d.searches.Close()
	if d.ownedPool != nil {
		d.ownedPool.Close()
	}
	return nil
}
