package dmn

import (
	"errors"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

// conform converts v to t. The error is a *typeError if it cannot be done.
func (e *evaluation) conform(t *shape, v feel.Value) (feel.Value, error) {
	if t == nil || v == nil {
		return v, nil
	}
	converted, ok := t.feel.Coerce(v)
	if !ok {
		// Checking each member may give a more precise error.
		if err := e.check(t, v, ""); err != nil {
			return nil, err
		}
		return nil, typeErrorf("%s is not of type %s", brief(v), t.feel)
	}
	if err := e.check(t, converted, ""); err != nil {
		return nil, err
	}
	return converted, nil
}

// check walks v along t. Place is the path of members that led to v.
func (e *evaluation) check(t *shape, v feel.Value, place string) error {
	for ; t != nil && v != nil; t = t.base {
		if err := e.env.Budget.Spend(1 + len(t.members) + len(place)/8); err != nil {
			return err
		}
		if t.allowed != nil {
			if ok, err := t.allowed.Match(v, e.in(nil)); err != nil {
				return err
			} else if !ok {
				return typeErrorf("%s%s is not among the allowed values %.200s", place, brief(v), t.allowed.Source())
			}
		}
		if err := e.checkParts(t, v, place); err != nil {
			return err
		}
	}
	return nil
}

func (e *evaluation) checkParts(t *shape, v feel.Value, place string) error {
	if list, ok := v.([]feel.Value); ok && t.item != nil {
		for _, item := range list {
			if err := e.check(t.item, item, place); err != nil {
				return err
			}
		}
	} else if context, ok := v.(*feel.Context); ok && t.members != nil {
		for _, m := range t.members {
			value, ok := context.Get(m.name)
			if !ok {
				return typeErrorf("%sthe member %q is missing", place, m.name)
			}
			if err := e.check(m.shape, value, place+m.name+": "); err != nil {
				return err
			}
		}
	} else if t.base == nil && !t.feel.Conforms(v) {
		return typeErrorf("%s%s is not of type %s", place, brief(v), t.feel)
	}
	return nil
}

// orNull turns a typeError into null and a warning, as DMN does inside an expression.
func (e *evaluation) orNull(v feel.Value, err error) (feel.Value, error) {
	if m, ok := errors.AsType[*typeError](err); ok {
		e.warn("%s", m.reason)
		return nil, nil
	}
	return v, err
}

func coerced(inner logic, t *shape) logic {
	if t == nil {
		return inner
	}
	return func(e *evaluation, s *scope) (feel.Value, error) {
		v, err := inner(e, s)
		if err != nil {
			return nil, err
		}
		return e.orNull(e.conform(t, v))
	}
}

// fromText reads the ISO 8601 strings in v that t declares as dates, times or
// durations. Variables are JSON, which has no other way to give them.
func fromText(t *shape, v feel.Value) feel.Value {
	for t != nil && t.base != nil {
		t = t.base
	}
	if t == nil {
		return v
	}
	switch v := v.(type) {
	case string:
		if !t.temporal {
			break
		}
		if parsed, ok := feel.ParseTemporal(v); ok {
			if converted, ok := t.feel.Coerce(parsed); ok {
				return converted
			}
		}
	case []feel.Value:
		if t.item != nil {
			list := make([]feel.Value, len(v))
			for i, item := range v {
				list[i] = fromText(t.item, item)
			}
			return list
		}
	case *feel.Context:
		context := v.Clone()
		for _, m := range t.members {
			if value, ok := v.Get(m.name); ok {
				context.Set(m.name, fromText(m.shape, value))
			}
		}
		return context
	}
	return v
}
