package grpc

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strconv"

	"github.com/mortise-engine/mortise/internal/api/camunda"
	"github.com/mortise-engine/mortise/internal/fault"
)

// code is the status of a call.
type code int

const (
	succeeded          code = 0
	canceled           code = 1
	unknown            code = 2
	invalidArgument    code = 3
	deadlineExceeded   code = 4
	notFound           code = 5
	alreadyExists      code = 6
	permissionDenied   code = 7
	resourceExhausted  code = 8
	failedPrecondition code = 9
	unimplemented      code = 12
	internal           code = 13
	unavailable        code = 14
	unauthenticated    code = 16
)

// codeError is an error whose status does not follow from its fault.Code.
type codeError struct {
	code code
	error
}

func (e *codeError) Unwrap() error { return e.error }

// codeOf gives resourceExhausted and unavailable only where nothing was written, since
// clients send any call again after those.
func codeOf(err error) code {
	if e, ok := errors.AsType[*codeError](err); ok {
		return e.code
	}
	if _, ok := errors.AsType[*camunda.TimeoutError](err); ok {
		return deadlineExceeded
	}
	if camunda.AlreadyExists(err) {
		return alreadyExists
	}
	switch fault.CodeOf(err) {
	case fault.InvalidRequest, fault.IdentifierWhitespace, fault.TenantScopeInvalid, fault.LimitExceeded, fault.ModelInvalid, fault.AspectInvalid, fault.FormInvalid:
		return invalidArgument
	case fault.Unauthenticated:
		return unauthenticated
	case fault.Forbidden:
		return permissionDenied
	case fault.NotFound:
		return notFound
	case fault.Conflict, fault.PreconditionFailed, fault.PreconditionRequired, fault.TaskClaimed, fault.SingletonViolation, fault.DuplicateResourceID, fault.Damaged:
		return failedPrecondition
	case fault.BacklogFull, fault.Paused:
		return resourceExhausted
	case fault.Draining, fault.StoreUnavailable:
		return unavailable
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return deadlineExceeded
	case errors.Is(err, context.Canceled):
		return canceled
	case errors.Is(err, fault.CommitUnknown):
		return unknown
	}
	return internal
}

const statusHeader = "Grpc-Status"

// Refuse answers a call that does not get as far as its route.
func Refuse(w http.ResponseWriter, r *http.Request, logger *slog.Logger, err error) {
	(&exchange{w: w, r: r, ctx: r.Context()}).finish(logger, err)
}

// finish ends the call with its status. The text of an error that has no code may name
// hosts or tables, and goes to the log only.
func (x *exchange) finish(logger *slog.Logger, err error) {
	prefix := ""
	if x.begun {
		prefix = http.TrailerPrefix
	}
	x.begin()
	if err == nil {
		x.w.Header().Set(prefix+statusHeader, "0")
		return
	}
	if cause := context.Cause(x.ctx); errors.Is(err, context.Canceled) && errors.Is(cause, fault.Unauthenticated) {
		err = fault.New(fault.Unauthenticated, "the credential ended during the call, which may have taken effect: %w", cause)
	}
	status, text := codeOf(err), err.Error()
	switch {
	case fault.CodeOf(err) != fault.Internal:
	case status == internal:
		text = "the call failed inside the server, whose log has the cause"
	default:
		text = "the call ended before its answer, and may have taken effect"
	}
	if status == internal || status == unknown {
		logger.ErrorContext(x.ctx, "a request failed", "route", x.r.Pattern, "error", err)
	}
	x.w.Header().Set(prefix+statusHeader, strconv.Itoa(int(status)))
	x.w.Header().Set(prefix+"Grpc-Message", escape(text))
}

// HTTPStatus returns the status that REST has for the outcome of a finished call, so that
// metrics and logs treat both alike. It is 0 for an answer that is not gRPC's.
func HTTPStatus(answer http.Header) int {
	values := answer[http.TrailerPrefix+statusHeader]
	if values == nil {
		values = answer[statusHeader]
	}
	if len(values) == 0 {
		return 0
	}
	status, _ := strconv.Atoi(values[0]) // finish wrote it
	switch code(status) {
	case succeeded:
		return http.StatusOK
	case canceled:
		return 499
	case invalidArgument:
		return http.StatusBadRequest
	case unauthenticated:
		return http.StatusUnauthorized
	case permissionDenied:
		return http.StatusForbidden
	case notFound:
		return http.StatusNotFound
	case alreadyExists, failedPrecondition:
		return http.StatusConflict
	case unimplemented:
		return http.StatusNotImplemented
	case resourceExhausted, unavailable:
		return http.StatusServiceUnavailable
	case deadlineExceeded:
		return http.StatusGatewayTimeout
	default:
		return http.StatusInternalServerError
	}
}
