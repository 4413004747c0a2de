package camunda

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/mortise-engine/mortise/internal/api/rest"
	"github.com/mortise-engine/mortise/internal/fault"
)

func invalid(format string, args ...any) error {
	return fault.New(fault.InvalidRequest, format, args...)
}

// unsupported refuses what Camunda has and Mortise does not.
func unsupported(format string, args ...any) error {
	return invalid("Mortise does not support "+format, args...)
}

func errStoreDown() error { return fault.New(fault.StoreUnavailable, "the database does not answer") }

// statusError is an error whose status is not that of its code.
type statusError struct {
	error
	status int
}

func (e *statusError) Unwrap() error { return e.error }

func withStatus(status int, err error) error { return &statusError{err, status} }

func statusOf(err error) int {
	if e, ok := errors.AsType[*statusError](err); ok {
		return e.status
	}
	code := fault.CodeOf(err)
	switch code {
	case fault.ModelInvalid:
		return http.StatusBadRequest
	case fault.PreconditionFailed:
		return http.StatusConflict
	case fault.BacklogFull, fault.Draining:
		return http.StatusServiceUnavailable
	default:
		return rest.StatusOf(code)
	}
}

func titleOf(status int) string {
	switch status {
	case http.StatusBadRequest, http.StatusRequestEntityTooLarge:
		return "INVALID_ARGUMENT"
	case http.StatusUnauthorized:
		return "UNAUTHORIZED"
	case http.StatusForbidden:
		return "FORBIDDEN"
	case http.StatusNotFound:
		return "NOT_FOUND"
	case http.StatusConflict:
		return "INVALID_STATE"
	case http.StatusNotImplemented:
		return "UNIMPLEMENTED"
	case http.StatusServiceUnavailable:
		// This title has a client back off and send the request again. That is safe,
		// since each code with this status means that nothing was written.
		return "RESOURCE_EXHAUSTED"
	case http.StatusGatewayTimeout:
		return "DEADLINE_EXCEEDED"
	default:
		return "INTERNAL"
	}
}

// statusClientLeft is for logs and metrics only, since nobody is there to read it.
const statusClientLeft = 499

// fail answers with a problem. The text of an error that has no code may name hosts
// or tables, and goes to the log only.
func (c *call) fail(w http.ResponseWriter, err error) {
	if cause := context.Cause(c.ctx); errors.Is(err, context.Canceled) && errors.Is(cause, fault.Unauthenticated) {
		err = fault.New(fault.Unauthenticated, "the credential ended during the request, which may have taken effect: %w", cause)
	}
	status, code, detail := statusOf(err), fault.CodeOf(err), err.Error()
	if code == fault.Internal {
		detail = "the request failed inside the server, whose log has the cause"
	}
	switch {
	case code == fault.Internal && c.Context().Err() != nil:
		status = statusClientLeft
	case status == http.StatusInternalServerError:
		c.logger.ErrorContext(c.ctx, "a request failed", "route", c.Pattern, "error", err)
	case status == http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case status == http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
	}
	write(w, status, "application/problem+json", object{
		"type": "about:blank", "title": titleOf(status), "status": status, "detail": detail, "instance": c.URL.EscapedPath(), "code": code,
	})
}

func write(w http.ResponseWriter, status int, contentType string, value any) {
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // it fails only if the client has left
}
