package worker

import (
	"cmp"
	"context"
	"encoding/json"
	"log/slog"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// hintSample is how many jobs are checked at first, and one in how many after that.
// A check parses the variables a second time.
const hintSample = 100

type loggerKey struct{}

// FieldHints warns of a field of a handler's input that stays empty although a
// variable has nearly its name, as CustomerID does beside customer_id.
type FieldHints struct {
	input  reflect.Type
	jobs   atomic.Int64
	logged sync.Map // the paths of fields
}

// NewFieldHints returns the hints for a handler whose input is an In.
func NewFieldHints[In any]() *FieldHints { return &FieldHints{input: reflect.TypeFor[In]()} }

// Check logs each such field once, to the logger of the pool that made ctx.
func (h *FieldHints) Check(ctx context.Context, variables []byte) {
	n := h.jobs.Add(1)
	logger, ok := ctx.Value(loggerKey{}).(*slog.Logger)
	if !ok || n > hintSample && n%hintSample != 0 {
		return
	}
	nearMisses(h.input, variables, "", func(field, variable string) {
		if _, logged := h.logged.LoadOrStore(field, true); !logged {
			logger.Warn("a field of the handler's input matches no variable, and stays empty; give it a json tag with the variable's name",
				"field", field, "variable", variable)
		}
	})
}

func nearMisses(t reflect.Type, data []byte, path string, found func(field, variable string)) {
	if reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]()) {
		return
	}
	switch t.Kind() {
	case reflect.Pointer:
		nearMisses(t.Elem(), data, path, found)
	case reflect.Slice, reflect.Array:
		var first [1]json.RawMessage
		if json.Unmarshal(data, &first) == nil && first[0] != nil {
			nearMisses(t.Elem(), first[0], path, found)
		}
	case reflect.Struct:
		var members map[string]json.RawMessage
		if json.Unmarshal(data, &members) == nil {
			nearMissesOfFields(t, members, path, found)
		}
	}
}

func nearMissesOfFields(t reflect.Type, members map[string]json.RawMessage, path string, found func(field, variable string)) {
	names := slices.Sorted(maps.Keys(members))
	for _, field := range reflect.VisibleFields(t) {
		tag, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if !field.IsExported() || tag == "-" || field.Anonymous && tag == "" {
			continue
		}
		want := cmp.Or(tag, field.Name)
		// Package json ignores case, and nothing else.
		exact := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, want) })
		near := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(withoutSeparators(name), withoutSeparators(want)) })
		switch {
		case exact >= 0:
			nearMisses(field.Type, members[names[exact]], path+field.Name+".", found)
		case near >= 0:
			found(path+field.Name, names[near])
		}
	}
}

func withoutSeparators(name string) string {
	return strings.ReplaceAll(strings.ReplaceAll(name, "_", ""), "-", "")
}
