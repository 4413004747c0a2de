package enginetest

import (
	"slices"
	"testing"

	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
)

// Garbage is no JSON, and no stored form of the engine's.
const Garbage = "~~~"

// Damage overwrites a column in the first record of one of the engine's tables that meets the
// conditions. Without a column, it deletes the record. The result puts it back.
func (n *Node) Damage(table, column string, where ...store.Cond) (restore func()) {
	n.T.Helper()
	kinds := slices.Concat(engine.Kinds(), eventlog.Kinds(), definition.Kinds())
	return DamageKind(n.T, n.gates.Driver, kinds[slices.IndexFunc(kinds, func(k *store.Kind) bool { return k.Name == store.Prefix+table })], column, where...)
}

// DamageKind is [Node.Damage] for any kind of record.
func DamageKind(t testing.TB, d store.Driver, kind *store.Kind, column string, where ...store.Cond) (restore func()) {
	t.Helper()
	var order []store.Sort
	for _, c := range kind.Columns[:kind.KeyLen] {
		order = append(order, store.Sort{Column: c.Name})
	}
	rows := Must(d.Find(t.Context(), store.Query{Kind: kind, AllTenants: true, Where: where, Order: order, Limit: 1}))(t)
	if len(rows) == 0 {
		t.Fatalf("%s has no record to damage", kind.Name)
	}
	whole := rows[0]
	key := whole.Values[:kind.KeyLen]
	write := func(op store.Op, row store.Row) {
		row.Rev++
		tx := Must(d.Begin(t.Context(), store.Edit))(t)
		OK(t, tx.Apply(t.Context(), []*store.Write{{Op: op, Kind: kind, Row: row}}))
		OK(t, tx.Commit(t.Context()))
	}
	if column == "" {
		write(store.Remove, store.Row{Values: key})
		return func() { write(store.Put, whole) }
	}
	i := kind.Column(column)
	set := func(value any) {
		row, _, err := d.Get(t.Context(), kind, key)
		OK(t, err)
		row.Values[i] = value
		write(store.Put, row)
	}
	if kind.Columns[i].Type == store.Text {
		set(Garbage)
	} else {
		set([]byte(Garbage))
	}
	return func() { set(whole.Values[i]) }
}
