package enginetest

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/store"
)

// Traffic is what a node has exchanged with its database. Bytes are those of opaque columns.
type Traffic struct {
	RowsRead, BytesRead, BytesWritten int
	// LargestCommit is the most records that one transaction committed.
	LargestCommit int
}

// Measure returns the node's traffic while fn runs.
func (n *Node) Measure(fn func()) Traffic {
	m := new(meter)
	n.meter.on.Store(m)
	defer n.meter.on.Store(nil)
	fn()
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.Traffic
}

// StoredBytes returns the size of the opaque columns of all the engine's records.
func (n *Node) StoredBytes() (size int) {
	n.T.Helper()
	for _, kind := range engine.Kinds() {
		for _, row := range Must(n.meter.Driver.Find(n.T.Context(), store.Query{Kind: kind, AllTenants: true}))(n.T) {
			size += opaqueBytes(row)
		}
	}
	return size
}

type meter struct {
	mu sync.Mutex
	Traffic
}

func opaqueBytes(row store.Row) (size int) {
	for _, v := range row.Values {
		data, _ := v.([]byte)
		size += len(data)
	}
	return size
}

type meteredDriver struct {
	store.Driver
	on atomic.Pointer[meter]
}

func (d *meteredDriver) read(rows ...store.Row) {
	if m := d.on.Load(); m != nil {
		m.mu.Lock()
		defer m.mu.Unlock()
		for _, row := range rows {
			m.RowsRead, m.BytesRead = m.RowsRead+1, m.BytesRead+opaqueBytes(row)
		}
	}
}

func (d *meteredDriver) Get(ctx context.Context, kind *store.Kind, key []any) (store.Row, bool, error) {
	row, found, err := d.Driver.Get(ctx, kind, key)
	d.read(row)
	return row, found, err
}

func (d *meteredDriver) Find(ctx context.Context, q store.Query) ([]store.Row, error) {
	rows, err := d.Driver.Find(ctx, q)
	d.read(rows...)
	return rows, err
}

func (d *meteredDriver) Begin(ctx context.Context, mode store.Mode) (store.Tx, error) {
	tx, err := d.Driver.Begin(ctx, mode)
	if m := d.on.Load(); m != nil && err == nil {
		tx = &meteredTx{Tx: tx, meter: m}
	}
	return tx, err
}

type meteredTx struct {
	store.Tx
	meter  *meter
	writes int
}

func (tx *meteredTx) Apply(ctx context.Context, writes []*store.Write) error {
	m := tx.meter
	m.mu.Lock()
	tx.writes += len(writes)
	for _, w := range writes {
		m.BytesWritten += opaqueBytes(w.Row)
	}
	m.mu.Unlock()
	return tx.Tx.Apply(ctx, writes)
}

func (tx *meteredTx) Commit(ctx context.Context) error {
	tx.meter.mu.Lock()
	tx.meter.LargestCommit = max(tx.meter.LargestCommit, tx.writes)
	tx.meter.mu.Unlock()
	return tx.Tx.Commit(ctx)
}
