package rest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"

	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/fault"
)

// StatusOf returns the HTTP status of a code.
func StatusOf(code fault.Code) int {
	switch code {
	case fault.InvalidRequest, fault.IdentifierWhitespace, fault.TenantScopeInvalid:
		return http.StatusBadRequest
	case fault.Unauthenticated:
		return http.StatusUnauthorized
	case fault.Forbidden:
		return http.StatusForbidden
	case fault.NotFound:
		return http.StatusNotFound
	case fault.Conflict, fault.DuplicateBusinessID, fault.DuplicateResourceID, fault.SingletonViolation, fault.TaskClaimed, fault.Draining, fault.Damaged:
		return http.StatusConflict
	case fault.CursorExpired:
		return http.StatusGone
	case fault.PreconditionFailed:
		return http.StatusPreconditionFailed
	case fault.PreconditionRequired:
		return http.StatusPreconditionRequired
	case fault.LimitExceeded:
		return http.StatusRequestEntityTooLarge
	case fault.ModelInvalid, fault.AspectInvalid, fault.FormInvalid:
		return http.StatusUnprocessableEntity
	case fault.BacklogFull:
		return http.StatusTooManyRequests
	case fault.Paused, fault.StoreUnavailable:
		return http.StatusServiceUnavailable
	default:
		return http.StatusInternalServerError
	}
}

// statusError is an error whose status is not that of its code.
type statusError struct {
	error
	status int
}

func (e *statusError) Unwrap() error { return e.error }

func withStatus(status int, err error) error { return &statusError{err, status} }

// problemOf leaves out the text of an error that has no code, which may name hosts or tables.
func problemOf(err error) operations.Error {
	p := operations.Error{Type: "about:blank", Code: fault.CodeOf(err), Detail: err.Error()}
	if e, ok := errors.AsType[*fault.Error](err); ok && len(e.Problems) > 0 {
		p.Detail, p.Problems = e.Message, e.Problems
	}
	if p.Code == fault.Internal {
		p.Detail = "the request failed inside the server, whose log has the cause"
	}
	p.Status = StatusOf(p.Code)
	if e, ok := errors.AsType[*statusError](err); ok {
		p.Status = e.status
	}
	p.Title = http.StatusText(p.Status)
	return p
}

// WriteError answers with err as a problem.
func WriteError(w http.ResponseWriter, err error) {
	p := problemOf(err)
	switch p.Status {
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	w.Header().Set("Content-Type", operations.ProblemType)
	WriteWhole(w, p.Status, p)
}

// WriteWhole writes a small answer with its length, so that the client has all of it
// before the handler returns.
func WriteWhole(w http.ResponseWriter, status int, value any) {
	var body bytes.Buffer
	_ = writeJSON(&body, value) // a problem always encodes
	w.Header().Set("Content-Length", strconv.Itoa(body.Len()))
	w.WriteHeader(status)
	_, _ = w.Write(body.Bytes()) // it fails only if the client has left
}

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// statusClientLeft is for logs and metrics only, since nobody is there to read it.
const statusClientLeft = 499

// fail is WriteError for an error from the engine, whose cause it logs.
func (a *API) fail(w http.ResponseWriter, r *http.Request, err error) {
	WriteError(w, a.logged(r, err))
}

// logged returns the error with which to answer, and logs one that is the server's own fault.
func (a *API) logged(r *http.Request, err error) error {
	code := fault.CodeOf(err)
	if r.Context().Err() != nil && code == fault.Internal {
		// The write may still commit, which a caller that is there after all must know.
		return withStatus(statusClientLeft, fault.New(fault.CommitUnknown, "the request ended before its answer: %s", context.Cause(r.Context()).Error()))
	}
	if StatusOf(code) == http.StatusInternalServerError {
		a.Logger.ErrorContext(r.Context(), "a request failed", "route", r.Pattern, "error", err)
	}
	return err
}
