package protocol

import (
	"context"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/protocol/entity"
)

// Snapshot is an entity as it stood at one revision. It is immutable, because
// it keeps its fields as they are stored and decodes a copy for each reader.
type Snapshot struct {
	layout   *layout
	key      entity.Key
	state    string
	revision int64
	stored   []any
}

// ID identifies the entity within its tenant.
func (s Snapshot) ID() string { return s.key.ID }

// Tenant returns the tenant that owns the entity.
func (s Snapshot) Tenant() string { return s.key.Tenant }

// State returns the state's name. It is empty in the zero value.
func (s Snapshot) State() string { return s.state }

// Revision starts at 1, and grows by one with each transition.
func (s Snapshot) Revision() int64 { return s.revision }

// Get returns a copy of the named field.
func Get[V any](s Snapshot, field string) (v V) {
	if s.layout == nil {
		return v
	}
	if i := slices.IndexFunc(s.layout.spec.Fields, func(f Field) bool { return f.Name == field }); i >= 0 {
		v, _ = s.field(i).Interface().(V)
	}
	return v
}

func (s Snapshot) field(i int) reflect.Value {
	v, _ := decode(s.layout.table.Columns[i], s.layout.types[i], s.stored[i]) // it decoded when s was made
	return v
}

// columns returns the fields by their columns' names.
func (s Snapshot) columns() map[string]any {
	columns := map[string]any{}
	for i, c := range s.layout.table.Columns {
		columns[c.Name] = s.field(i).Addr().Interface()
	}
	return columns
}

// MarshalJSON writes an object with one member for each column.
func (s Snapshot) MarshalJSON() ([]byte, error) {
	if s.layout == nil {
		return []byte("null"), nil
	}
	columns, t := s.columns(), &s.layout.table
	columns[t.ID], columns[t.Tenant], columns[t.State], columns[t.Revision] = s.key.ID, s.key.Tenant, s.state, s.revision
	return json.Marshal(columns)
}

// Values holds new values for fields, by their Go names.
type Values map[string]any

// With returns a copy of v with one more value, so that a builder can be shared.
func (v Values) With(field string, value any) Values {
	next := Values{}
	maps.Copy(next, v)
	next[field] = value
	return next
}

// Load reads an entity. If any states are expected, it must be in one of them.
func (p Protocol[T]) Load(ctx context.Context, db DB, id string, expected ...string) (Snapshot, error) {
	key, err := p.key(db, id)
	if err != nil {
		return Snapshot{}, err
	}
	s, err := p.load(ctx, db, key)
	if err == nil && len(expected) > 0 && !slices.Contains(expected, s.state) {
		return Snapshot{}, fault.New(ErrInvalidTransition, "%s %q is %s, and must be %s", p.spec.Type, id, s.state, strings.Join(expected, " or "))
	}
	return s, err
}

func (l *layout) load(ctx context.Context, db DB, key entity.Key) (Snapshot, error) {
	var row *entity.Row
	err := db.persist(ctx, func() (err error) {
		row, err = db.backend().Load(ctx, &l.table, key)
		return err
	})
	if err != nil {
		return Snapshot{}, l.failed("load", key, err)
	}
	if row == nil {
		return Snapshot{}, l.notFound(key)
	}
	state, _ := row.State.(string)
	if !slices.Contains(l.spec.States, state) {
		return Snapshot{}, fault.New(ErrCorruptState, "%s %q has the %s %#v, which is none of %s", l.spec.Type, key.ID, l.spec.State, row.State, strings.Join(l.spec.States, ", "))
	}
	revision, ok := integer(row.Revision)
	if !ok {
		return Snapshot{}, fault.New(ErrCorruptState, "%s %q has the %s %#v, which is not a whole number", l.spec.Type, key.ID, l.spec.Revision, row.Revision)
	}
	for i, c := range l.table.Columns {
		if _, err := decode(c, l.types[i], row.Values[i]); err != nil {
			return Snapshot{}, fault.New(ErrCorruptState, "%s %q, column %s: %w", l.spec.Type, key.ID, c.Name, err)
		}
	}
	return Snapshot{l, key, state, revision, row.Values}, nil
}

func (l *layout) notFound(key entity.Key) error {
	return fault.New(ErrNotFound, "tenant %q has no %s %q", key.Tenant, l.spec.Type, key.ID)
}
