package postgres

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/mortise-engine/mortise/internal/store"
)

// snapshot stands for every column of a row, declared or not.
const snapshot = `sha256(convert_to(t::text, 'UTF8'))`

// statements renders each statement once.
type statements struct {
	schema   string // quoted
	rendered sync.Map
}

// table names a kind's table in full, so that no search_path has a say.
func (s *statements) table(k *store.Kind) string { return s.schema + "." + quote(k.Name) }

// selection lists the columns that a query reads, and the revision.
func (s *statements) selection(q store.Query) string {
	type selected struct {
		kind    *store.Kind
		omitted store.Columns
	}
	key := selected{kind: q.Kind}
	for _, column := range q.Omit {
		key.omitted |= 1 << q.Kind.Column(column)
	}
	return cached(s, key, func(key selected) (text string) {
		for i, c := range key.kind.Columns {
			if key.omitted.Has(i) {
				text += "NULL::bytea, "
			} else {
				text += quote(c.Name) + ", "
			}
		}
		return text + "revision"
	})
}

func (s *statements) write(form shape) string {
	return cached(s, form, func(form shape) string { return form.render(s.table(form.kind)) })
}

func cached[K comparable](s *statements, key K, render func(K) string) string {
	text, known := s.rendered.Load(key)
	if !known {
		text, _ = s.rendered.LoadOrStore(key, render(key))
	}
	return text.(string)
}

// equalities compares or sets columns, with parameters from the given number on.
func equalities(columns []store.Column, first int, separator string) string {
	parts := make([]string, len(columns))
	for i, c := range columns {
		parts[i] = fmt.Sprintf("%s = $%d", quote(c.Name), first+i)
	}
	return strings.Join(parts, separator)
}

// parameters gives each column one, with its type and a suffix to that.
func parameters(columns []store.Column, suffix string) string {
	parts := make([]string, len(columns))
	for i, c := range columns {
		parts[i] = fmt.Sprintf("$%d::%s%s", i+1, sqlType(c.Type), suffix)
	}
	return strings.Join(parts, ", ")
}

func (s *statements) get(k *store.Kind) string {
	return cached(s, k, func(k *store.Kind) string {
		return fmt.Sprintf("SELECT %s, revision FROM %s WHERE %s", each(k.Columns, "%s", ", "), s.table(k), equalities(k.Columns[:k.KeyLen], 1, " AND "))
	})
}

// add takes the values of a new record. If there is one already, it adds to the last column.
func (s *statements) add(k *store.Kind) string {
	type counted struct{ *store.Kind }
	return cached(s, counted{k}, func(k counted) string {
		return fmt.Sprintf("INSERT INTO %s AS t (%s) VALUES (%s) ON CONFLICT (%s) DO UPDATE SET %[5]s = t.%[5]s + excluded.%[5]s RETURNING %[5]s",
			s.table(k.Kind), each(k.Columns, "%s", ", "), parameters(k.Columns, ""), each(k.Columns[:k.KeyLen], "%s", ", "), quote(k.Columns[len(k.Columns)-1].Name))
	})
}

// shape is what the writes of one statement have in common.
//
// Its parameters are the columns that it sends, then the new revision if it stores,
// and then what it expects, if anything. For many rows each is an array, and a
// statement with a condition returns the keys for which that held. For one row,
// which is much cheaper for the server to set up, the count of rows tells.
type shape struct {
	kind *store.Kind
	op   store.Op
	kept store.Columns
	many bool
}

func shapeOf(group []*store.Write) shape {
	s := shape{kind: group[0].Kind, op: group[0].Op, kept: group[0].Kept, many: len(group) > 1}
	for _, w := range group {
		s.kept &= w.Kept
	}
	return s
}

func (s shape) sends(column int) bool {
	return column < s.kind.KeyLen || s.op.Stores() && !s.kept.Has(column)
}

func (s shape) conditional() bool {
	return s.op != store.InsertFresh && s.op != store.Put && s.op != store.Remove
}

func (s shape) expects() bool { return s.conditional() && s.op != store.Insert }

func (s shape) render(name string) string {
	var stored []store.Column
	for i, c := range s.kind.Columns {
		if s.sends(i) {
			stored = append(stored, c)
		}
	}
	if s.op.Stores() {
		stored = append(stored, store.Column{Name: "revision", Type: store.Int})
	}
	key, rest := stored[:s.kind.KeyLen], stored[s.kind.KeyLen:]

	// These are for one row.
	rows, join := "VALUES ("+parameters(stored, "")+")", func(string) string { return "" }
	same, set, expected := equalities(key, 1, " AND "), equalities(rest, len(key)+1, ", "), fmt.Sprint("$", len(stored)+1)
	returning, checked, verified := "", "", ""
	if s.many {
		sent := stored
		expected = `v."expected revision"`
		if s.expects() {
			sent = append(slices.Clip(sent), store.Column{Name: "expected revision", Type: store.Int})
		}
		arrays := fmt.Sprintf("unnest(%s) v(%s)", parameters(sent, "[]"), each(sent, "%s", ", "))
		rows, join = "SELECT * FROM "+arrays, func(word string) string { return word + arrays }
		// A plan that was made for a nearly empty table outlives that. With a plain "="
		// on the first column, it may read the whole index in the outer loop. With ANY
		// on a later one, it may read all of a tenant's records for each row.
		same = "t.tenant = ANY(ARRAY[v.tenant])" + each(key[1:], " AND t.%[1]s = v.%[1]s", "")
		set = each(rest, "%[1]s = v.%[1]s", ", ")
		checked, verified = each(key, "t.%s", ", "), each(key, "v.%s", ", ")
		returning = " RETURNING " + checked
	}
	insert := fmt.Sprintf("INSERT INTO %s AS t (%s) %s", name, each(stored, "%s", ", "), rows)
	onConflict, unchanged := " ON CONFLICT ("+each(key, "%s", ", ")+") DO ", same+" AND t.revision = "+expected
	switch s.op {
	case store.InsertFresh:
		return insert
	case store.Insert:
		return insert + onConflict + "NOTHING" + returning
	case store.Put:
		return insert + onConflict + "UPDATE SET " + each(rest, "%[1]s = excluded.%[1]s", ", ")
	case store.Replace:
		return fmt.Sprintf("UPDATE %s t SET %s%s WHERE %s%s", name, set, join(" FROM "), unchanged, returning)
	case store.ReplaceSnapshot: // always one row
		return fmt.Sprintf("UPDATE %s t SET %s WHERE %s AND %s = %s", name, set, same, snapshot, expected)
	case store.Delete:
		return fmt.Sprintf("DELETE FROM %s t%s WHERE %s%s", name, join(" USING "), unchanged, returning)
	case store.Remove:
		return fmt.Sprintf("DELETE FROM %s t%s WHERE %s", name, join(" USING "), same)
	case store.Check:
		return fmt.Sprintf("SELECT %s FROM %s t%s WHERE %s FOR SHARE OF t", checked, name, join(", "), unchanged)
	default:
		return fmt.Sprintf("SELECT %s%s WHERE coalesce((SELECT revision FROM %s t WHERE %s), 0) = %s", verified, join(" FROM "), name, same, expected)
	}
}
