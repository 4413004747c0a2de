package rest

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"runtime/debug"

	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// endpoint serves one operation.
type endpoint struct {
	*API
	op *operations.Operation
	// maxBytes bounds the body.
	maxBytes int64
}

func (a *API) endpoint(op *operations.Operation) *endpoint {
	e := &endpoint{API: a, op: op, maxBytes: int64(a.limits.PayloadBytes)}
	if op.MaxBytes != nil {
		e.maxBytes = int64(op.MaxBytes(a.Engine.Limits()))
	}
	return e
}

// exchange is one request with its answer, and the [operations.Server] of its call.
type exchange struct {
	*endpoint
	w http.ResponseWriter
	r *http.Request
	// answered says that the status is sent, so that no problem can follow.
	answered bool
}

func (e *endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	x := &exchange{endpoint: e, w: w, r: r}
	err := x.serve(r)
	switch {
	case err == nil:
	case !x.answered:
		e.fail(w, r, err)
		DiscardBody(w, r)
	case r.Context().Err() == nil:
		e.Logger.WarnContext(r.Context(), "an answer broke off", "route", r.Pattern, "error", err)
	}
}

func (x *exchange) serve(r *http.Request) (err error) {
	defer func() {
		if v := recover(); v != nil {
			err = fmt.Errorf("panic: %v\n%s", v, debug.Stack())
		}
	}()
	ctx, in, err := x.admit(r)
	if err != nil {
		return err
	}
	call := &operations.Call{Engine: x.Engine, CallerName: callerOf(ctx).Name, Server: x, Status: x.op.Status, Header: x.w.Header()}
	if x.op.InTenant { // admit has refused the empty name, which would mean the default tenant
		call.Tenant = x.Engine.Tenant(r.PathValue("tenant"))
	}
	answer, err := x.op.Serve(ctx, call, func(parameters, body any) error {
		if err := x.readParameters(r, in.query, parameters); err != nil || x.op.Body == nil {
			return err
		}
		if stream, ok := body.(*io.Reader); ok {
			*stream, err = StreamBody(x.w, r, x.maxBytes)
			return err
		}
		return x.decode(in.body, body)
	})
	if err != nil || x.answered {
		return err
	}
	return x.answer(ctx, call.Status, answer)
}

func (x *exchange) answer(ctx context.Context, status int, answer any) error {
	h := x.w.Header()
	if idempotency.Repeated(ctx) {
		h.Set(operations.RepeatedHeader, "true")
	}
	x.answered = true
	switch answer := answer.(type) {
	case operations.None:
		x.w.WriteHeader(status)
		return nil
	case operations.File:
		h.Set("Content-Type", answer.MediaType)
		x.w.WriteHeader(status)
		_, _ = x.w.Write(answer.Data) // it fails only if the client has left
		return nil
	default:
		h.Set("Content-Type", operations.JSONType)
		x.w.WriteHeader(status)
		return writeJSON(x.w, answer)
	}
}

// JobAdmitter is the body of a request to a server that limits requests.
type JobAdmitter interface {
	AdmitJobs(results, polls int) (admitted, mayPoll int, refusal error)
}

// AdmitJobs implements [operations.Server].
func (x *exchange) AdmitJobs(results, polls int) (admitted, mayPoll int, refusal error) {
	if limited, ok := x.r.Body.(JobAdmitter); ok {
		return limited.AdmitJobs(results, polls)
	}
	return results, polls, nil
}

// Problem implements [operations.Server].
func (x *exchange) Problem(err error) operations.Error { return problemOf(x.logged(x.r, err)) }
