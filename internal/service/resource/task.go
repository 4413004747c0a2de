package resource

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"math"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
)

// Task does a service task inside the commit of its step. All its effects go into
// b, and if it refuses, it has changed no resource.
type Task = func(ctx context.Context, b *store.Batch, tenant string, origin eventlog.Origin, inputs *feel.Context) (*feel.Context, error)

// Tasks returns the resource tasks by their job types.
func (s *Service) Tasks() map[string]Task {
	const prefix = "mortise:resource."
	tasks := map[string]Task{prefix + "query": s.queryTask}
	for name, op := range map[string]Op{
		"create": Create, "update": Update, "get": get, "activate": Activate, "deactivate": Deactivate, "promote": Promote, "archive": Archive,
	} {
		tasks[prefix+name] = func(ctx context.Context, b *store.Batch, tenant string, origin eventlog.Origin, given *feel.Context) (*feel.Context, error) {
			in := &inputs{Service: s, given: given}
			req := Request{
				ID: in.name("id"), Type: in.name("type"), Channel: in.name("channel"), From: in.name("from"), To: in.name("to"),
				BaseVersion: in.number("baseVersion"), Version: in.number("version"), Aspects: in.json("aspects"),
			}
			if name != "get" {
				in.refuseNull("baseVersion", "version")
			}
			if in.err != nil {
				return nil, in.err
			}
			result, err := s.begin(ctx, b, tenant, origin).apply(op, req)
			if err != nil {
				return nil, err
			}
			return variablesOf(map[string]any{"resource": result})
		}
	}
	return tasks
}

func (s *Service) queryTask(ctx context.Context, b *store.Batch, tenant string, _ eventlog.Origin, given *feel.Context) (*feel.Context, error) {
	in := &inputs{Service: s, given: given}
	q := Query{Type: in.name("type"), Channel: in.name("channel")}
	decoder := json.NewDecoder(bytes.NewReader(in.json("query")))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&q); err != nil || in.err != nil {
		return nil, cmp.Or[error](in.err, fault.New(fault.InvalidRequest, "the input query cannot be read: %v", err))
	}
	p, err := s.plan(ctx, b, tenant, q)
	if err != nil {
		return nil, err
	}
	if p.indexed != nil {
		p.indexed.verify(b, tenant) // under another version, the slots may hold other fields
		if more, err := reindex(ctx, b, tenant, p.indexed); err != nil || more {
			return nil, cmp.Or[error](err, fault.New(fault.Conflict, "the indexes of type %q are still being built; try again", q.Type))
		}
	}
	page, next, err := p.run(ctx, b, tenant, q.Cursor)
	if err != nil {
		return nil, err
	}
	result := map[string]any{"resources": append([]*Resource{}, page...)}
	if next != "" || q.Cursor != "" { // a model that pages must see the last page's null
		result["resourcesCursor"] = nil
		if next != "" {
			result["resourcesCursor"] = next
		}
	}
	size := 0
	for _, r := range page {
		size += len(r.Aspects)
	}
	if size > s.limits.PayloadBytes {
		return nil, fault.New(fault.LimitExceeded, "the resources found have %d bytes, and the limit is %d; give the query a lower limit", size, s.limits.PayloadBytes)
	}
	return variablesOf(result)
}

// variablesOf fails only by a fault of the engine, which abandons the whole step.
func variablesOf(result map[string]any) (*feel.Context, error) {
	data, err := json.Marshal(result)
	if err != nil {
		return nil, err
	}
	value, err := feel.FromJSON(data, len(data))
	variables, _ := value.(*feel.Context)
	return variables, err
}

// inputs reads a task's input mappings, and keeps the first fault in them.
type inputs struct {
	*Service
	given *feel.Context
	err   error
}

// name reads an identifier. Null is none, but empty text is refused as blank.
func (in *inputs) name(input string) string {
	value, _ := in.given.Get(input)
	switch v := value.(type) {
	case nil:
	case feel.Number:
		return v.String()
	case string:
		in.err = cmp.Or(in.err, in.limits.Identifier("input "+input, v))
		return v
	default:
		in.err = cmp.Or[error](in.err, fault.New(fault.InvalidRequest, "the input %s must be text, not a %s", input, feel.TypeName(value)))
	}
	return ""
}

// number reads a version. A mapping without "=" gives text, so digits will do.
func (in *inputs) number(input string) int {
	value, _ := in.given.Get(input)
	if value == nil {
		return 0
	}
	number, _ := value.(feel.Number)
	if text, isText := value.(string); isText {
		number, _ = feel.ParseNumber(text) // 0 if it is none
	}
	n, whole := number.Int64()
	if !whole || n < 1 || n > math.MaxInt32 {
		in.err = cmp.Or[error](in.err, fault.New(fault.InvalidRequest, "the input %s must be a whole number from 1, not %.80s", input, feel.Format(value)))
	}
	return int(n)
}

// refuseNull keeps a misspelt or unset variable from dropping a write's guard: FEEL
// makes it null, and without a version the write would take whichever is the latest.
func (in *inputs) refuseNull(guards ...string) {
	for _, input := range guards {
		if value, mapped := in.given.Get(input); mapped && value == nil {
			in.err = cmp.Or[error](in.err, fault.New(fault.InvalidRequest, "the input %s is null; give it a version, or remove its mapping", input))
		}
	}
}

func (in *inputs) json(input string) []byte {
	value, _ := in.given.Get(input)
	return feel.AppendJSON(nil, value)
}
