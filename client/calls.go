package client

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"reflect"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/model/schedule"
)

// caller is a Client or a Tenant.
type caller interface {
	Do(ctx context.Context, method, path string, in, out any) error
}

// call returns the answer, or the zero value and an error.
func call[T any](ctx context.Context, c caller, method, path string, in any) (T, error) {
	var out, zero T
	if err := c.Do(ctx, method, path, in, &out); err != nil {
		return zero, err
	}
	return out, nil
}

func get[T any](ctx context.Context, c caller, path string, q query) (T, error) {
	return call[T](ctx, c, http.MethodGet, path+q.String(), nil)
}

func list[T any](ctx context.Context, c caller, path string, q query, p mortise.Paging) (mortise.Page[T], error) {
	q["limit"], q["cursor"] = p.Limit, p.Cursor
	return get[mortise.Page[T]](ctx, c, path, q)
}

// command posts to /COLLECTION/KEY/ACTION.
func (t *Tenant) command(ctx context.Context, collection string, key mortise.Key, action string, in any) error {
	return t.Do(ctx, http.MethodPost, "/"+collection+"/"+key.String()+"/"+action, in, nil)
}

// query holds a request's parameters. Those that are zero are left out.
type query map[string]any

func (q query) String() string {
	values := url.Values{}
	for name, value := range q {
		if reflect.ValueOf(value).IsZero() {
			continue
		}
		switch v := value.(type) {
		case []string:
			values[name] = v
		case time.Time:
			values.Set(name, v.Format(time.RFC3339Nano))
		case time.Duration:
			values.Set(name, schedule.FormatDuration(v))
		default:
			values.Set(name, fmt.Sprint(v))
		}
	}
	if len(values) == 0 {
		return ""
	}
	return "?" + values.Encode()
}

// encode returns the JSON of anything that the engine takes as variables.
func encode(variables any) (mortise.Variables, error) {
	if variables == nil {
		return nil, nil
	}
	return marshal(variables)
}
