package postgres

import (
	"context"
	"crypto/rand"
	"hash/fnv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/mortise-engine/mortise/internal/store"
)

// settings prepares each of the engine's connections, if it is a session of its own.
//
// A cached plan must stay good while its table grows from empty, so the planner
// gets only nested loops over indexes. A flush waits 100 ms for a lock. A node that
// freezes in mid-flush loses its locks after 15 s. A commit is always durable. Large rows are
// compressed with LZ4, which is several times as fast, unless the administrator has chosen.
const settings = `SET enable_seqscan = off; SET enable_bitmapscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
SET jit = off; SET plan_cache_mode = force_generic_plan; SET default_transaction_isolation = 'read committed';
SET lock_timeout = '100ms'; SET idle_in_transaction_session_timeout = '15s';
SELECT set_config(name, 'lz4', false) FROM pg_catalog.pg_settings WHERE name = 'default_toast_compression' AND source = 'default' AND 'lz4' = ANY(enumvals);
SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`

// localSettings does that for one transaction behind a pooler, where no plan is cached.
const localSettings = `SELECT set_config('lock_timeout', '100ms', true), set_config('idle_in_transaction_session_timeout', '15s', true),
CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END`

// requireWritable makes a connection pass over standbys, unless the URL says which
// server it wants, and over hosts that are silent.
func requireWritable(config *pgx.ConnConfig) {
	if config.ValidateConnect == nil && !strings.Contains(config.ConnString(), "target_session_attrs") {
		config.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsReadWrite
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 5 * time.Second
	}
}

// behindPooler reports whether a connection may change its session between
// transactions. A pooler greets its client with a process id of its own making.
// It does not tell its mode, so the engine assumes the one that allows least.
func behindPooler(ctx context.Context, pool *pgxpool.Config) (bool, error) {
	config := pool.ConnConfig.Copy()
	if pool.BeforeConnect != nil {
		if err := pool.BeforeConnect(ctx, config); err != nil {
			return false, err
		}
	}
	delete(config.RuntimeParams, "search_path") // PgBouncer refuses it
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return false, classify(err)
	}
	defer func() { _ = conn.Close(ctx) }()
	var process uint32
	err = conn.QueryRow(ctx, "SELECT pg_backend_pid()", pgx.QueryExecModeExec).Scan(&process)
	return process != conn.PgConn().PID(), classify(err)
}

// connect opens the engine's own pools. It changes config.
func connect(ctx context.Context, config *pgxpool.Config, pooled bool) (*driver, error) {
	config.MaxConns = max(config.MaxConns, 8)
	var path string
	if pooled {
		path = config.ConnConfig.RuntimeParams["search_path"]
		delete(config.ConnConfig.RuntimeParams, "search_path")
		config.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	} else {
		config.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeCacheStatement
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
	}
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, classify(err)
	}
	schema, err := findSchema(ctx, pool, path)
	if err != nil {
		pool.Close()
		return nil, err
	}
	config = config.Copy()
	config.MaxConns, config.MinConns, config.MinIdleConns = store.SearchConnections, 0, 0
	searches, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		pool.Close()
		return nil, classify(err)
	}
	scope := fnv.New64a()
	scope.Write([]byte(store.Prefix + schema))
	return &driver{
		session: session{&statements{schema: quote(schema)}, pool}, pool: pool, searches: searches, pooled: pooled,
		scope: int64(scope.Sum64() >> 1), sender: rand.Text(),
	}, nil
}
