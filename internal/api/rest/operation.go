package rest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

const tenantPath = "/api/v1/tenants/{tenant}"

// Operation is one method on one path.
type Operation struct {
	// ID is the operation's name in the OpenAPI description.
	ID string
	// Route is the method and the path, in which a leading T stands for
	// /api/v1/tenants/{tenant}. A [Middleware] sees the path in full.
	Route string
	// Role is the least that a caller needs.
	Role    Role
	Summary string
	// Status is that of success: by default 200, or 204 for [none].
	Status int
	// Also is a second status of success, which the handler may choose.
	Also int
	// Accepts and Returns are the media types of a Body that is []byte.
	Accepts, Returns []string
	// Page is the type of the JSON among Returns, if it has one.
	Page reflect.Type
	// Unguarded says that the write needs no If-Match or If-None-Match. An empty one is
	// then refused, or a caller who lost its ETag would overwrite another's work.
	Unguarded bool
	// MaxBytes bounds the body. The default is the limit on a payload.
	MaxBytes int
}

// handle registers an operation. I and O are as huma takes them: fields tagged
// path, query or header, and a Body. An input's Body that is []byte gets the bytes
// as they came. Any other is read as JSON, and stays zero if there is none.
func handle[I, O any](a *API, op Operation, fn func(context.Context, *I) (*O, error)) {
	op.Route = strings.Replace(op.Route, " T/", " "+tenantPath+"/", 1)
	e := &endpoint{API: a, Operation: op}
	input := reflect.TypeFor[I]()
	for _, field := range reflect.VisibleFields(input) {
		if field.Type == reflect.TypeFor[mortise.Key]() {
			e.keys = append(e.keys, field.Tag.Get("path")+field.Tag.Get("query"))
		}
	}
	body, hasBody := input.FieldByName("Body")

	huma.Register(e.huma(), e.describe(), func(ctx context.Context, in *I) (out *O, _ error) {
		x := ctx.(*exchange)
		if hasBody {
			x.err = a.decode(x.body, reflect.ValueOf(in).Elem().FieldByIndex(body.Index).Addr().Interface())
		}
		if x.err == nil {
			out, x.err = fn(x.Context, in)
		}
		if x.err != nil {
			return nil, nil
		}
		return out, nil
	})
}

// endpoint is an operation as it is served. Huma parses its parameters, writes
// its answer and describes both. The body and all errors are kept from huma,
// which would read JSON twice, round its numbers, and shape errors through a
// package variable that the embedding program may have set for its own API.
type endpoint struct {
	*API
	Operation
	// keys names the parameters that are a mortise.Key.
	keys       []string
	registered *huma.Operation
	run        func(huma.Context)
}

func (e *endpoint) huma() huma.API {
	return huma.NewAPI(huma.Config{
		OpenAPI: e.spec,
		Formats: map[string]huma.Format{jsonType: {Marshal: writeJSON}, operations.ProblemType: {Marshal: writeJSON}},
		Transformers: []huma.Transformer{func(ctx huma.Context, _ string, value any) (any, error) {
			if refusal, ok := value.(huma.StatusError); ok {
				ctx.Context().(*exchange).err = badParameters(refusal)
			}
			return value, nil
		}},
	}, e)
}

func badParameters(refusal error) error {
	model, ok := errors.AsType[*huma.ErrorModel](refusal)
	if !ok || len(model.Errors) == 0 {
		return fault.New(fault.InvalidRequest, "%w", refusal)
	}
	first := model.Errors[0]
	place, name, _ := strings.Cut(first.Location, ".")
	return fault.New(fault.InvalidRequest, "the %s parameter %s is %.80q: %s", place, name, fmt.Sprint(first.Value), first.Message)
}

// Handle implements huma.Adapter.
func (e *endpoint) Handle(op *huma.Operation, run func(huma.Context)) {
	e.registered, e.run = op, run
	e.document(op)
	if op.RequestBody != nil {
		op.RequestBody.Required = false
	}
	var handler http.Handler = e
	for _, wrap := range slices.Backward(e.Middleware) {
		handler = wrap(e.Operation, handler)
	}
	method, path, _ := strings.Cut(e.Route, " ")
	e.routes.add(method, path, handler)
}

func (e *endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	x := &exchange{}
	defer func() {
		if v := recover(); v != nil {
			x.err = fmt.Errorf("panic: %v\n%s", v, debug.Stack())
		}
		switch {
		case x.err == nil:
		case !x.answered:
			e.fail(w, r, x.err)
		case r.Context().Err() == nil:
			e.Logger.WarnContext(r.Context(), "an answer broke off", "route", e.Route, "error", x.err)
		}
	}()
	x.Context, x.body, x.err = e.admit(r)
	if x.err == nil {
		e.run(&guardedContext{humago.NewContext(e.registered, r, w), x})
	}
}

// exchange is the context of one request inside huma.
type exchange struct {
	context.Context
	body     []byte
	err      error
	answered bool
}

type humaContext = huma.Context

// guardedContext hides the body from huma, and drops what it writes after an error.
type guardedContext struct {
	humaContext
	x *exchange
}

func (c *guardedContext) Unwrap() huma.Context            { return c.humaContext }
func (c *guardedContext) Context() context.Context        { return c.x }
func (c *guardedContext) BodyReader() io.Reader           { return http.NoBody }
func (c *guardedContext) SetReadDeadline(time.Time) error { return nil }

// Header hides Accept, unless the operation takes it as a parameter and so chooses
// its kind of answer itself.
func (c *guardedContext) Header(name string) string {
	if name == "Accept" && !slices.ContainsFunc(c.Operation().Parameters, func(p *huma.Param) bool { return p.Name == name }) {
		return ""
	}
	return c.humaContext.Header(name)
}

func (c *guardedContext) SetStatus(status int) {
	if c.x.err == nil && !c.x.answered {
		c.x.answered = true
		if idempotency.Repeated(c.x) {
			c.SetHeader(operations.RepeatedHeader, "true")
		}
		c.humaContext.SetStatus(status)
	}
}

func (c *guardedContext) BodyWriter() io.Writer {
	if c.x.err != nil {
		return io.Discard
	}
	return c.humaContext.BodyWriter()
}
