package rest

import (
	"context"
	"errors"
	"log/slog"
	"net/http"

	"github.com/mortise-engine/mortise/internal/api/camunda"
	native "github.com/mortise-engine/mortise/internal/api/rest"
	"github.com/mortise-engine/mortise/internal/fault"
)

func invalid(format string, args ...any) error {
	return fault.New(fault.InvalidRequest, format, args...)
}

// unknownRouteError is answered with 501. Clients would take a 404 for a record that
// has yet to appear, and ask again.
type unknownRouteError struct{ error }

func (e *unknownRouteError) Unwrap() error { return e.error }

func statusOf(err error) int {
	if _, ok := errors.AsType[*unknownRouteError](err); ok {
		return http.StatusNotImplemented
	}
	if _, ok := errors.AsType[*camunda.TimeoutError](err); ok {
		return http.StatusGatewayTimeout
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
		return native.StatusOf(code)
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
		// This title makes a client back off and send the request again. That is safe,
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

// problem is the body of an error, as in RFC 9457.
type problem struct {
	Type     string     `json:"type"`
	Title    string     `json:"title"`
	Status   int        `json:"status"`
	Detail   string     `json:"detail"`
	Instance string     `json:"instance"`
	Code     fault.Code `json:"code,omitempty"`
}

// Refuse answers a request that does not get as far as its route, with a problem
// as Camunda's clients expect it.
func Refuse(w http.ResponseWriter, r *http.Request, logger *slog.Logger, err error) {
	(&exchange{w: w, r: r, ctx: r.Context()}).fail(logger, err)
}

// fail answers with a problem. The text of an error that has no code may name hosts
// or tables, and goes to the log only.
func (x *exchange) fail(logger *slog.Logger, err error) {
	if cause := context.Cause(x.ctx); errors.Is(err, context.Canceled) && errors.Is(cause, fault.Unauthenticated) {
		err = fault.New(fault.Unauthenticated, "the credential ended during the request, which may have taken effect: %w", cause)
	}
	status, code, detail := statusOf(err), fault.CodeOf(err), err.Error()
	if code == fault.Internal {
		detail = "the request failed inside the server, whose log has the cause"
	}
	switch {
	case code == fault.Internal && x.r.Context().Err() != nil:
		status = statusClientLeft
	case status == http.StatusInternalServerError:
		logger.ErrorContext(x.ctx, "a request failed", "route", x.r.Pattern, "error", err)
	case status == http.StatusUnauthorized:
		x.w.Header().Set("WWW-Authenticate", "Bearer")
	case status == http.StatusServiceUnavailable:
		x.w.Header().Set("Retry-After", "1")
	}
	title := titleOf(status)
	if camunda.AlreadyExists(err) {
		title = "ALREADY_EXISTS"
	}
	if x.isBefore("client-java", 8) { // later ones are known to pass over a member that they do not expect
		code = ""
	}
	x.w.Header().Set("Content-Type", "application/problem+json")
	native.WriteWhole(x.w, status, problem{
		Type: "about:blank", Title: title, Status: status, Detail: detail, Instance: x.r.URL.EscapedPath(), Code: code,
	})
}
