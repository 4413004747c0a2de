package store

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/mortise-engine/mortise/internal/fault"
)

// MaxRecordBytes keeps a record below MongoDB's 16 MiB, on every database alike.
const MaxRecordBytes = 15 << 20

// Validating returns a Reader that refuses the keys and queries which the three
// databases would answer in different ways, so that no driver has to check them.
func Validating(r Reader) Reader { return validating{r} }

type validating struct{ r Reader }

// Get implements Reader.
func (v validating) Get(ctx context.Context, kind *Kind, key []any) (Row, bool, error) {
	if len(key) != kind.KeyLen {
		return Row{}, false, fmt.Errorf("store: the key of %s has %d values, not %d", kind.Name, kind.KeyLen, len(key))
	}
	for i, value := range key {
		if err := kind.checkValue(i, value); fault.CodeOf(err) == fault.InvalidRequest {
			return Row{}, false, nil // no record can have such a key
		} else if err != nil {
			return Row{}, false, err
		}
	}
	return v.r.Get(ctx, kind, key)
}

// Find implements Reader.
func (v validating) Find(ctx context.Context, q Query) ([]Row, error) {
	if err := q.validate(); err != nil {
		return nil, err
	}
	return v.r.Find(ctx, q)
}

// Count implements Reader.
func (v validating) Count(ctx context.Context, q Query, groupBy string) (map[any]int64, error) {
	if err := q.validate(); err != nil {
		return nil, err
	}
	if groupBy != "" {
		if _, err := q.Kind.queryColumn(groupBy); err != nil {
			return nil, err
		}
	}
	return v.r.Count(ctx, q, groupBy)
}

// checkValue checks that column i can hold v.
func (k *Kind) checkValue(i int, v any) error {
	var got Type
	switch v := v.(type) {
	case string:
		if strings.IndexByte(v, 0) >= 0 || !utf8.ValidString(v) {
			return fault.New(fault.InvalidRequest, "the %s %.80q contains NUL or is not valid UTF-8", k.Columns[i].Name, v)
		}
		got = Text
	case int64:
		got = Int
	case bool:
		got = Bool
	case []byte:
		got = Bytes
	}
	if got != k.Columns[i].Type {
		return fmt.Errorf("store: %s.%s cannot hold a value of type %T", k.Name, k.Columns[i].Name, v)
	}
	return nil
}

// queryColumn returns the position of a column that a query may use.
func (k *Kind) queryColumn(column string) (int, error) {
	i := k.Column(column)
	if i < 0 || k.Columns[i].Type == Bytes {
		return 0, fmt.Errorf("store: %s has no column %q to query by", k.Name, column)
	}
	return i, nil
}

// validate checks w's values and conditions, and sets w.size.
func (w *Write) validate() error {
	if !w.Op.Stores() && len(w.Row.Values) != w.Kind.KeyLen {
		return fmt.Errorf("store: the key of %s has %d values, not %d", w.Kind.Name, w.Kind.KeyLen, len(w.Row.Values))
	}
	for i, v := range w.Row.Values {
		if err := w.Kind.checkValue(i, v); err != nil {
			return err
		}
		w.size += 8
		switch v := v.(type) {
		case string:
			w.size += len(v)
		case []byte:
			w.size += len(v)
		}
	}
	if w.size > MaxRecordBytes {
		return fault.New(fault.LimitExceeded, "a record of %s has %d bytes, and the limit is %d", w.Kind.Name, w.size, MaxRecordBytes)
	}
	return And(w.Where...).validate(w.Kind)
}

func (q Query) validate() error {
	all := And(q.Where...)
	if !q.AllTenants && !all.namesTenant() {
		return fmt.Errorf("store: a query on %s names no tenant", q.Kind.Name)
	}
	if q.Limit < 0 {
		return fmt.Errorf("store: a query on %s has the limit %d", q.Kind.Name, q.Limit)
	}
	for _, s := range q.Order {
		if _, err := q.Kind.queryColumn(s.Column); err != nil {
			return err
		}
	}
	for _, column := range q.Omit {
		if i := q.Kind.Column(column); i < 0 || !q.Kind.IsLarge(i) {
			return fmt.Errorf("store: %s has no large column %q to omit", q.Kind.Name, column)
		}
	}
	if q.Each.Column != "" {
		if err := q.Each.validate(q.Kind); err != nil {
			return err
		}
	}
	return all.validate(q.Kind)
}

// namesTenant reports whether c holds for chosen tenants only.
func (c Cond) namesTenant() bool {
	switch c.Op {
	case OpAnd:
		return slices.ContainsFunc(c.Conds, Cond.namesTenant)
	case OpOr:
		return !slices.ContainsFunc(c.Conds, func(sub Cond) bool { return !sub.namesTenant() })
	}
	return c.Column == "tenant"
}

func (c Cond) validate(k *Kind) error {
	if c.Op == OpAnd || c.Op == OpOr || c.Op == OpNot && len(c.Conds) == 1 {
		for _, sub := range c.Conds {
			if err := sub.validate(k); err != nil {
				return err
			}
		}
		return nil
	}
	i, err := k.queryColumn(c.Column)
	if err != nil {
		return err
	}
	typ := k.Columns[i].Type
	switch {
	case c.Op == OpIn:
		for _, v := range c.Values {
			if err := k.checkValue(i, v); err != nil {
				return err
			}
		}
		return nil
	case c.Op == OpBetween && typ == Text && !slices.Contains(c.Values, "") && (c.Conds[0].Op <= OpGe || c.Conds[0].Op == OpContains):
		return cmp.Or(k.checkValue(i, c.Values[0]), k.checkValue(i, c.Values[1]), c.Conds[0].validate(k))
	case c.Op == OpSet && typ != Bool:
		return nil
	case c.Op >= OpEq && c.Op <= OpGe, typ == Text && (c.Op == OpPrefix || c.Op == OpContains):
		return k.checkValue(i, c.Value)
	}
	return fmt.Errorf("store: operator %d does not apply to %s.%s", c.Op, k.Name, c.Column)
}
