package mortise

import "github.com/mortise-engine/mortise/internal/fault"

// Error is a failure that a caller can act on. Get it with errors.As. Every package
// of this module returns this one type:
//
//	type Error struct {
//		Code     Code
//		Message  string
//		Problems []Problem // the findings in a model or a value
//	}
//
// Its method Error gives the message and a line for each problem, Is matches the
// code, Unwrap gives the cause, and With adds problems.
type Error = fault.Error

// Problem is one finding in a model or a value. Its method String gives the place
// and the message.
//
//	type Problem struct {
//		File    string // set when several documents were given together
//		Element string // the id of a model's element, or the path of a value
//		Line    int    // from 1, or 0 where there are no lines
//		Code    string // stable, such as "duplicate-id"
//		Message string
//	}
type Problem = fault.Problem

// Code is a string that names a kind of failure, with the same text as over HTTP.
// Its method Error makes it a target for errors.Is(err, mortise.ErrNotFound). Later
// versions may add codes.
type Code = fault.Code

// The codes of errors.
const (
	// ErrInvalidRequest means that the call itself is wrong.
	ErrInvalidRequest Code = "invalid-request"
	// ErrIdentifierWhitespace means that an identifier is blank, or starts or ends with a space.
	ErrIdentifierWhitespace Code = "identifier-whitespace"
	// ErrTenantScopeInvalid means that a tenant's name is not allowed, or not for this call.
	ErrTenantScopeInvalid Code = "tenant-scope-invalid"
	// ErrUnauthenticated means that credentials are missing or wrong.
	ErrUnauthenticated Code = "unauthenticated"
	// ErrForbidden means that the caller may not do this.
	ErrForbidden Code = "forbidden"
	// ErrNotFound means that a record does not exist, is gone, or is another tenant's.
	ErrNotFound Code = "not-found"
	// ErrConflict means that another writer came first. Nothing was written.
	ErrConflict Code = "concurrency-conflict"
	// ErrDuplicateBusinessID means that an active instance of the process has that business id.
	ErrDuplicateBusinessID Code = "duplicate-business-id"
	// ErrDuplicateResourceID means that a resource has that id.
	ErrDuplicateResourceID Code = "duplicate-resource-id"
	// ErrSingletonViolation means that a singleton type has its resource already.
	ErrSingletonViolation Code = "singleton-violation"
	// ErrTaskClaimed means that a person asked to change a task that somebody else holds.
	ErrTaskClaimed Code = "task-claimed"
	// ErrDraining means that this engine takes no new work. Another may.
	ErrDraining Code = "runtime-draining"
	// ErrCursorExpired means that retention has deleted history that an export has yet to read.
	ErrCursorExpired Code = "cursor-expired"
	// ErrPreconditionFailed means that an ETag is stale.
	ErrPreconditionFailed Code = "precondition-failed"
	// ErrPreconditionRequired means that the call needs an ETag.
	ErrPreconditionRequired Code = "precondition-required"
	// ErrLimitExceeded means that input is past one of the [Limits].
	ErrLimitExceeded Code = "limit-exceeded"
	// ErrModelInvalid means that a model cannot be read or run. Its Problems say why.
	ErrModelInvalid Code = "model-invalid"
	// ErrAspectInvalid means that a resource does not fit its type. Its Problems say where.
	ErrAspectInvalid Code = "aspect-invalid"
	// ErrFormInvalid means that a person's values do not fit a form. Its Problems name the fields.
	ErrFormInvalid Code = "form-invalid"
	// ErrBacklogFull means that the tenant has too many undelivered events. Try again later.
	ErrBacklogFull Code = "backlog-full"
	// ErrDamaged means that an instance's stored records cannot be read. See [Instance].
	ErrDamaged Code = "instance-damaged"
	// ErrPaused means that an operator has paused the cluster or the tenant.
	ErrPaused Code = "runtime-paused"
	// ErrStoreUnavailable means that the database cannot be reached. Nothing was written.
	ErrStoreUnavailable Code = "store-unavailable"
	// ErrCommitUnknown means that the connection broke during the commit, and its
	// outcome could not be learned. See [WithIdempotencyKey].
	ErrCommitUnknown Code = "commit-unknown"
	// ErrInternal is the code of any other failure.
	ErrInternal Code = "internal"
)

// CodeOf returns the code of err, or [ErrInternal] if it has none.
func CodeOf(err error) Code { return fault.CodeOf(err) }
