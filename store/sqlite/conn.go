package sqlite

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"io"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"modernc.org/sqlite"
)

// executor runs statements: on a connection of the store's, or in a caller's
// transaction.
type executor interface {
	// exec returns the number of rows that changed.
	exec(ctx context.Context, query string, args ...any) (int64, error)
	query(ctx context.Context, query string, args ...any) (result, error)
}

type result struct {
	columns []string
	rows    [][]any
}

// conn is a connection with its prepared statements, used by one goroutine at a
// time. It bypasses database/sql, whose locks and copies would be paid for each row.
type conn struct {
	raw      driver.Conn
	prepared *simplelru.LRU[string, statement]
	args     []driver.NamedValue
}

type statement interface {
	io.Closer
	driver.StmtExecContext
	driver.StmtQueryContext
}

func connect(ctx context.Context, dsn string) (*conn, error) {
	connector, err := sqlite.NewConnector(dsn)
	if err != nil {
		return nil, err
	}
	prepared, err := simplelru.NewLRU(256, func(_ string, s statement) { _ = s.Close() })
	if err != nil {
		return nil, err
	}
	raw, err := connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return &conn{raw: raw, prepared: prepared}, nil
}

func (c *conn) close() error {
	c.prepared.Purge()
	return c.raw.Close()
}

func (c *conn) prepare(query string, args []any) (statement, error) {
	s, ok := c.prepared.Get(query)
	if !ok {
		raw, err := c.raw.Prepare(query)
		if err != nil {
			return nil, err
		}
		s = raw.(statement)
		c.prepared.Add(query, s)
	}
	c.args = c.args[:0]
	for i, v := range args {
		c.args = append(c.args, driver.NamedValue{Ordinal: i + 1, Value: notNull(v)})
	}
	return s, nil
}

// exec is not interrupted by ctx: a write is short, and watching a context
// costs more than it does.
func (c *conn) exec(_ context.Context, query string, args ...any) (int64, error) {
	s, err := c.prepare(query, args)
	if err != nil {
		return 0, err
	}
	res, err := s.ExecContext(context.Background(), c.args)
	clear(c.args)
	if err != nil {
		return 0, err
	}
	return res.RowsAffected()
}

func (c *conn) query(ctx context.Context, query string, args ...any) (result, error) {
	s, err := c.prepare(query, args)
	if err != nil {
		return result{}, err
	}
	rows, err := s.QueryContext(ctx, c.args)
	if err != nil {
		return result{}, err
	}
	res := result{columns: rows.Columns()}
	values := make([]driver.Value, len(res.columns))
	for err = rows.Next(values); err == nil; err = rows.Next(values) {
		row := make([]any, len(values))
		for i, v := range values {
			row[i] = v
		}
		res.rows = append(res.rows, row)
	}
	if closing := rows.Close(); errors.Is(err, io.EOF) {
		err = closing
	}
	return res, err
}

// notNull keeps an empty blob from being bound as NULL.
func notNull(v any) any {
	if data, ok := v.([]byte); ok && data == nil {
		return []byte{}
	}
	return v
}

// lentExecutor is a caller's transaction. Its statements are never interrupted,
// because SQLite would roll the whole transaction back.
type lentExecutor struct{ tx *sql.Tx }

func bindable(args []any) []any {
	bound := make([]any, len(args))
	for i, v := range args {
		bound[i] = notNull(v)
	}
	return bound
}

func (b lentExecutor) exec(_ context.Context, query string, args ...any) (int64, error) {
	res, err := b.tx.Exec(query, bindable(args)...)
	if err != nil {
		return 0, err
	}
	return res.RowsAffected()
}

func (b lentExecutor) query(_ context.Context, query string, args ...any) (res result, err error) {
	rows, err := b.tx.Query(query, bindable(args)...)
	if err != nil {
		return res, err
	}
	defer rows.Close()
	if res.columns, err = rows.Columns(); err != nil {
		return res, err
	}
	targets := make([]any, len(res.columns))
	for rows.Next() {
		row := make([]any, len(targets))
		for i := range row {
			targets[i] = &row[i]
		}
		if err := rows.Scan(targets...); err != nil {
			return res, err
		}
		res.rows = append(res.rows, row)
	}
	return res, rows.Err()
}

// pool lends out read-only connections, which it opens as they are needed.
type pool struct {
	dsn    string
	idle   chan *conn
	tokens chan struct{} // one token for each open connection
	closed chan struct{}
}

func newPool(dsn string, size int) *pool {
	return &pool{dsn: dsn, idle: make(chan *conn, size), tokens: make(chan struct{}, size), closed: make(chan struct{})}
}

func (p *pool) acquire(ctx context.Context) (*conn, error) {
	select {
	case c := <-p.idle:
		return c, nil
	default:
	}
	select {
	case c := <-p.idle:
		return c, nil
	case p.tokens <- struct{}{}:
		c, err := connect(ctx, p.dsn)
		if err != nil {
			<-p.tokens
		}
		return c, err
	case <-p.closed:
		return nil, errClosed
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (p *pool) exec(context.Context, string, ...any) (int64, error) {
	return 0, errors.New("sqlite: a write outside a transaction")
}

func (p *pool) query(ctx context.Context, query string, args ...any) (result, error) {
	c, err := p.acquire(ctx)
	if err != nil {
		return result{}, err
	}
	defer func() { p.idle <- c }()
	return c.query(ctx, query, args...)
}

// close waits for the reads under way, and keeps every token so that no
// connection opens afterwards.
func (p *pool) close() (err error) {
	close(p.closed)
	for range cap(p.tokens) {
		select {
		case c := <-p.idle:
			err = errors.Join(err, c.close())
		case p.tokens <- struct{}{}:
		}
	}
	return err
}
