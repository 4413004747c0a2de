package protocol

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/protocol/entity"
	"github.com/mortise-engine/mortise/internal/store"
)

// Create stores a new entity in the first state. If id is nil, it makes one.
func (p Protocol[T]) Create(ctx context.Context, db DB, id *string, values Values) (Snapshot, error) {
	if id == nil {
		fresh, err := uuid.NewV7() // ordered by time, which keeps the index compact
		if err != nil {
			return Snapshot{}, err
		}
		id = new(fresh.String())
	}
	key, err := p.key(db, *id)
	if err != nil {
		return Snapshot{}, err
	}
	all := Values{}
	for _, f := range p.spec.Fields {
		value, given := values[f.Name]
		if f.Required && !given {
			return Snapshot{}, fault.New(ErrZeroValue, "the new %s lacks %s; start its builder with New", p.spec.Type, f.Name)
		}
		all[f.Name] = value
	}
	nothing := Snapshot{layout: p.layout, key: key, stored: make([]any, len(p.spec.Fields))}
	next, change, err := p.step(db, nothing, "", entity.Create, all)
	if err == nil {
		err = p.write(ctx, db, change, nil)
	}
	if err != nil {
		return Snapshot{}, err
	}
	return next, nil
}

// Move makes a transition from s, which must be in the state from. The guards
// see the fields as they would be after it, and run once.
func (p Protocol[T]) Move(ctx context.Context, db DB, s Snapshot, from, transition string, values Values, guards ...func(T) error) (Snapshot, error) {
	next, change, err := p.step(db, s, from, transition, values)
	if err != nil {
		return Snapshot{}, err
	}
	for _, guard := range guards {
		var fields T
		for i, f := range p.spec.Fields {
			reflect.ValueOf(&fields).Elem().FieldByName(f.Name).Set(next.field(i))
		}
		if err := guard(fields); err != nil {
			return Snapshot{}, fault.New(ErrRefused, "cannot %s %s %q: %w", transition, p.spec.Type, s.key.ID, err)
		}
	}
	var (
		publish entity.Also
		wake    func()
	)
	publisher := entity.Binding(db).Publisher()
	if publisher != nil {
		fields, err := json.Marshal(next.columns())
		if err != nil {
			return Snapshot{}, p.failed(transition, s.key, err)
		}
		publish = func(ctx context.Context, lend entity.Lend) (err error) {
			wake, err = publisher(ctx, lend, entity.Event{Entry: change.Entry, Type: p.spec.Type, Fields: fields})
			// Meeting another writer at the head of the log is no race for this entity.
			if errors.Is(err, store.ErrBusy) && !db.backend().Lent(ctx) {
				return fmt.Errorf("%w: %w", entity.ErrBusy, err)
			}
			return err
		}
	}
	if err := p.write(ctx, db, change, publish); err != nil {
		return Snapshot{}, err
	}
	if wake != nil && !db.backend().Lent(ctx) {
		wake()
	}
	return next, nil
}

// Delete removes the entity of s, which must be in the state from.
func (p Protocol[T]) Delete(ctx context.Context, db DB, s Snapshot, from string) error {
	_, change, err := p.step(db, s, from, entity.Delete, nil)
	if err != nil {
		return err
	}
	return p.write(ctx, db, change, nil)
}

// step decides, without the database, what follows s.
func (l *layout) step(db DB, s Snapshot, from, transition string, values Values) (next Snapshot, c entity.Change, err error) {
	if s.layout != l {
		return next, c, fault.New(ErrZeroValue, "cannot %s a zero %s; a state comes from Create, Load or a transition that succeeded", transition, from)
	}
	key, err := l.key(db, s.key.ID)
	if err != nil {
		return next, c, err
	}
	if key != s.key {
		return next, c, l.notFound(key)
	}
	edge := slices.IndexFunc(l.table.Edges, func(e entity.Edge) bool { return e.Transition == transition && e.From == from })
	if edge < 0 || s.state != from {
		return next, c, fault.New(ErrInvalidTransition, "cannot %s %s %q, which is %s", transition, l.spec.Type, key.ID, s.state)
	}
	c.Entry = entity.Entry{Key: key, Edge: l.table.Edges[edge], Revision: s.revision + 1, At: time.Now().UTC().Truncate(time.Millisecond)}
	next = Snapshot{l, key, c.To, c.Revision, slices.Clone(s.stored)}
	for i, f := range l.spec.Fields {
		value, given := values[f.Name]
		if !given {
			continue
		}
		if next.stored[i], err = l.encodeField(i, value); err != nil {
			return next, c, fault.New(ErrInvalidRequest, "the %s of %s %q: %w", f.Column, l.spec.Type, key.ID, err)
		}
		c.Columns, c.Values = append(c.Columns, f.Column), append(c.Values, next.stored[i])
	}
	return next, c, nil
}

// encodeField also decodes the result, so that no row is written that Load would refuse.
func (l *layout) encodeField(i int, value any) (any, error) {
	v := reflect.New(l.types[i]).Elem()
	if value != nil {
		v.Set(reflect.ValueOf(value))
	}
	stored, err := encode(l.table.Columns[i], v)
	if err == nil {
		_, err = decode(l.table.Columns[i], l.types[i], stored)
	}
	return stored, err
}

func (l *layout) write(ctx context.Context, db DB, c entity.Change, also entity.Also) error {
	err := db.persist(ctx, func() error { return db.backend().Write(ctx, &l.table, c, also) })
	switch {
	case err == nil:
		return nil
	case errors.Is(err, entity.ErrNoMatch):
		return l.lost(ctx, db, c)
	case errors.Is(err, entity.ErrDuplicate) && c.Transition == entity.Create:
		return fault.New(ErrDuplicate, "cannot Create %s %q: the id is or was in use, or a unique column is taken", l.spec.Type, c.ID)
	case errors.Is(err, entity.ErrDuplicate):
		return fault.New(ErrDuplicate, "cannot %s %s %q: a unique column is taken, or the log already has revision %d", c.Transition, l.spec.Type, c.ID, c.Revision)
	}
	return l.failed(c.Transition, c.Key, err)
}

// lost explains a write that matched no row. The write has decided the outcome;
// this read only words the error.
func (l *layout) lost(ctx context.Context, db DB, c entity.Change) error {
	now, err := l.load(ctx, db, c.Key)
	if errors.Is(err, ErrCorruptState) {
		return err
	}
	since := "it has changed"
	if errors.Is(err, ErrNotFound) {
		since = "it has been deleted"
	} else if err == nil {
		since = fmt.Sprintf("it is now %s at revision %d", now.state, now.revision)
	}
	return fault.New(ErrConcurrentTransition, "cannot %s %s %q: it was read as %s at revision %d, and %s", c.Transition, l.spec.Type, c.ID, c.From, c.Revision-1, since)
}

func (l *layout) failed(action string, key entity.Key, err error) error {
	if errors.Is(err, entity.ErrBusy) {
		return fault.New(ErrConcurrentTransition, "cannot %s %s %q: another transaction wrote first; roll back and load it again", action, l.spec.Type, key.ID)
	}
	return fmt.Errorf("cannot %s %s %q: %w", action, l.spec.Type, key.ID, err)
}
