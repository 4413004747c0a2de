package postgres

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// settings prepares each of the engine's connections.
//
// A cached plan must stay good while its table grows from empty, so the planner
// gets only nested loops over indexes. A flush soon gives up on a lock, and a node
// that freezes in mid-flush soon loses its own. A commit is always durable.
const settings = `SET enable_seqscan = off; SET enable_bitmapscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
SET jit = off; SET plan_cache_mode = force_generic_plan; SET default_transaction_isolation = 'read committed';
SET lock_timeout = '100ms'; SET idle_in_transaction_session_timeout = '15s';
SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`

type driver struct {
	session
	pool      *pgxpool.Pool
	alsoClose *pgxpool.Pool
	// scope tells this schema's engines from those of another in the same database.
	scope int64
	// sender marks this process's own notifications.
	sender string
}

func connect(ctx context.Context, config *pgxpool.Config) (*driver, error) {
	before := config.AfterConnect
	config.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		if before != nil {
			if err := before(ctx, conn); err != nil {
				return err
			}
		}
		_, err := conn.Exec(ctx, settings)
		return err
	}
	config.MaxConns = max(config.MaxConns, 8)
	config.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeCacheStatement
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = 5 * time.Second
	}
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, classify(err)
	}
	var schema *string
	if err = classify(pool.QueryRow(ctx, "SELECT current_schema()").Scan(&schema)); err == nil && schema == nil {
		err = fault.New(fault.InvalidRequest, "no schema in PostgreSQL's search_path exists; create one first")
	}
	if err != nil {
		pool.Close()
		return nil, err
	}
	scope := fnv.New64a()
	scope.Write([]byte(store.Prefix + *schema))
	return &driver{session: session{&statements{}, pool}, pool: pool, scope: int64(scope.Sum64() >> 1), sender: rand.Text()}, nil
}

func (d *driver) Begin(_ context.Context, mode store.Mode) (store.Tx, error) {
	return &tx{session: d.session, pool: d.pool, mode: mode}, nil
}

// dedicated runs fn on a connection that is closed afterwards, with all it holds.
func (d *driver) dedicated(ctx context.Context, fn func(*pgx.Conn) error) error {
	pooled, err := d.pool.Acquire(ctx)
	if err != nil {
		return classify(err)
	}
	conn := pooled.Hijack()
	defer func() { _ = conn.Close(context.WithoutCancel(ctx)) }()
	if _, err := conn.Exec(ctx, "SET lock_timeout = 0"); err != nil {
		return classify(err)
	}
	return fn(conn)
}

func (d *driver) Exclusive(ctx context.Context, fn func(context.Context) error) error {
	return d.dedicated(ctx, func(conn *pgx.Conn) error {
		if _, err := conn.Exec(ctx, "SELECT pg_advisory_lock($1)", d.scope); err != nil {
			return classify(err)
		}
		return fn(ctx)
	})
}

func (d *driver) Ensure(ctx context.Context, kinds []*store.Kind) error {
	script := ""
	for _, kind := range kinds {
		script += definition(kind)
	}
	return d.dedicated(ctx, func(conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, script)
		return classify(err)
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

func (d *driver) Ping(ctx context.Context) error { return classify(d.pool.Ping(ctx)) }

func (d *driver) Describe(ctx context.Context) (text string, err error) {
	err = d.pool.QueryRow(ctx, "SELECT 'PostgreSQL ' || current_setting('server_version') || ', database ' || current_database()").Scan(&text)
	return text, classify(err)
}

func (d *driver) Close() error {
	d.pool.Close()
	if d.alsoClose != nil {
		d.alsoClose.Close()
	}
	return nil
}
