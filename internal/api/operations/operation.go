// Package operations is the table of the HTTP API. Each operation is declared once,
// in the file of its topic: its name, route, role and types, and the call to the
// engine that it stands for. Package rest serves the table, package openapi describes
// it, command typescript writes Studio's types from it, and package client sends
// requests by it.
//
// The client links this package, so it imports nothing that only a server needs. What
// the engine alone cannot answer goes through [Server].
package operations

import (
	"cmp"
	"context"
	"io"
	"net/http"
	"reflect"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise"
)

// Operation is one method on one path.
type Operation struct {
	// ID is the operation's name in the OpenAPI description and in the audit trail.
	ID string
	// Route is the method and the path, in which a leading T stands for
	// /api/v1/tenants/{tenant}. A last wildcard such as {key...} may hold slashes.
	Route string
	// Role is the least that a caller needs.
	Role Role
	// Clerk lets a clerk call it too. What it calls must then go by auth.PersonOf, and
	// neither show nor change anything that is not that person's.
	Clerk   bool
	Summary string
	// Unaudited keeps a write out of the audit trail. A GET is never in it.
	Unaudited bool
	// Status is that of success: by default 200, or 204 for an answer of [None].
	Status int
	// Also is a second status of success, which the operation may set in its [Call].
	Also int
	// Accepts are the media types of a body that is []byte, and Returns those of a [File].
	// Beside an answer of another type, Returns names what may be streamed instead.
	Accepts, Returns []string
	// Headers are those that the operation sets in its [Call].
	Headers []Header
	// Unguarded says that the write needs no If-Match or If-None-Match. An empty one is
	// then refused, or a caller who lost its ETag would overwrite another's work.
	Unguarded bool
	// MaxBytes bounds the body. The default is the limit on a payload.
	MaxBytes func(mortise.Limits) int

	// The fields below are set by declare.

	// Method and Path are the Route in full.
	Method, Path string
	// InTenant says that the path starts with T.
	InTenant bool
	// Parameters are without the tenant.
	Parameters []Parameter
	parameters reflect.Type
	// Body and Answer are nil for [None].
	Body, Answer reflect.Type
	// Serve has read fill in the parameters and the body, and then calls the engine.
	Serve func(ctx context.Context, c *Call, read func(parameters, body any) error) (answer any, err error)
}

// Action is the operation's name in the audit trail, or empty if it is left out.
func (op *Operation) Action() string {
	if op.Unaudited || op.Method == http.MethodGet {
		return ""
	}
	return op.ID
}

// StreamsBody reports whether the operation reads its body as it comes.
func (op *Operation) StreamsBody() bool { return op.Body == reflect.TypeFor[io.Reader]() }

// Header describes a header of an answer.
type Header struct{ Name, Doc, Format string }

// Role is what a caller must be to use an operation.
type Role string

// The roles, each of which may do all that those before it may.
const (
	// Anyone needs no key.
	Anyone   Role = "anyone"
	Viewer        = Role(mortise.RoleViewer)
	Worker        = Role(mortise.RoleWorker)
	Editor        = Role(mortise.RoleEditor)
	Operator      = Role(mortise.RoleOperator)
	// Admin is the cluster's administrator, and belongs to no one tenant.
	Admin = Role(mortise.RoleAdmin)
)

// Of is an operation with its types: P for the parameters (see [Parameter]), B for the
// body and A for the answer. A body is JSON unless it is []byte or an io.Reader, and an answer unless it
// is a [File].
type Of[P, B, A any] struct{ *Operation }

// None stands for no parameters, no body or no answer.
type None struct{}

// File is an answer that is sent as it is.
type File struct {
	MediaType string
	Data      []byte
}

func jsonFile(data []byte, err error) (File, error) { return File{JSONType, data}, err }

// Call is one request, as an operation sees it.
type Call struct {
	Engine *mortise.Engine
	// Tenant is nil for an operation on the cluster.
	Tenant *mortise.Tenant
	// CallerName is empty where nobody signs in.
	CallerName string
	Server     Server
	// Status is that of the answer, if the operation succeeds.
	Status int
	// Header is that of the answer, whatever happens, so change it only on success.
	Header http.Header
}

// Server is what operations need from the server that answers them.
type Server interface {
	// Stream answers with what produce writes, in place of the operation's result.
	Stream(mediaType string, produce func(io.Writer) error) error
	// Caller returns who has signed in, or an anonymous administrator.
	Caller(context.Context) *mortise.Caller
	// Drain returns once the node has begun to drain.
	Drain(context.Context)
	// Ready fails if the node takes no work.
	Ready(context.Context) error
	TryProcess(context.Context, *mortise.Tenant, TryProcess) (*ProcessTrial, error)
	// AdmitJobs counts a request as so many results and polls. It returns how many of each are
	// within the caller's limits, and the refusal for the other results.
	AdmitJobs(results, polls int) (admitted, mayPoll int, refusal error)
	// Problem returns the error of a part of the request as its caller may see it.
	Problem(error) Error
	// Description returns the OpenAPI description.
	Description() ([]byte, error)
}

// table is filled as the package is initialized, and only read afterwards.
var table []*Operation

// All returns every operation.
func All() []*Operation { return slices.Clone(table) }

const tenantPrefix = "/api/v1/tenants/"

// declare adds an operation to the table.
func declare[P, B, A any](op Operation, serve func(context.Context, *Call, P, B) (A, error)) Of[P, B, A] {
	op.complete(reflect.TypeFor[P](), reflect.TypeFor[B](), reflect.TypeFor[A]())
	op.Serve = func(ctx context.Context, c *Call, read func(parameters, body any) error) (any, error) {
		var in struct {
			parameters P
			body       B
		}
		if err := read(&in.parameters, &in.body); err != nil {
			return nil, err
		}
		return serve(ctx, c, in.parameters, in.body)
	}
	table = append(table, &op)
	return Of[P, B, A]{&op}
}

func (op *Operation) complete(parameters, body, answer reflect.Type) {
	op.Method, op.Path, _ = strings.Cut(op.Route, " ")
	if below, ok := strings.CutPrefix(op.Path, "T"); ok {
		op.Path, op.InTenant = tenantPrefix+"{tenant}"+below, true
	}
	op.parameters, op.Parameters = parameters, parametersOf(op.Route, reflect.StructField{Type: parameters}, nil)
	if body != reflect.TypeFor[None]() {
		op.Body = body
	}
	status := http.StatusNoContent
	if answer != reflect.TypeFor[None]() {
		op.Answer, status = answer, http.StatusOK
	}
	op.Status = cmp.Or(op.Status, status)
}

// done is the result of an operation without an answer.
func done(err error) (None, error) { return None{}, err }

// lookup serves a tenant's method that takes the parameters and returns the answer.
func lookup[P, A any](method func(*mortise.Tenant, context.Context, P) (A, error)) func(context.Context, *Call, P, None) (A, error) {
	return func(ctx context.Context, c *Call, p P, _ None) (A, error) { return method(c.Tenant, ctx, p) }
}

// command serves a tenant's method that takes the parameters and returns nothing.
func command[P any](method func(*mortise.Tenant, context.Context, P) error) func(context.Context, *Call, P, None) (None, error) {
	return func(ctx context.Context, c *Call, p P, _ None) (None, error) { return done(method(c.Tenant, ctx, p)) }
}

// change serves a tenant's method that takes the parameters and the body.
func change[P, B any](method func(*mortise.Tenant, context.Context, P, B) error) func(context.Context, *Call, P, B) (None, error) {
	return func(ctx context.Context, c *Call, p P, b B) (None, error) { return done(method(c.Tenant, ctx, p, b)) }
}

// pages serves a tenant's method that takes the parameters and returns one page.
func pages[P, A any](method func(*mortise.Tenant, context.Context, P, mortise.Paging) (A, error)) func(context.Context, *Call, Paged[P], None) (A, error) {
	return func(ctx context.Context, c *Call, p Paged[P], _ None) (A, error) {
		return method(c.Tenant, ctx, p.Of, p.paging())
	}
}

// allPages is pages for a list without parameters of its own.
func allPages[A any](method func(*mortise.Tenant, context.Context, mortise.Paging) (A, error)) func(context.Context, *Call, Paged[None], None) (A, error) {
	return func(ctx context.Context, c *Call, p Paged[None], _ None) (A, error) {
		return method(c.Tenant, ctx, p.paging())
	}
}
