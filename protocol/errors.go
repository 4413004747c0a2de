package protocol

import (
	"encoding/json"
	"net/http"

	"github.com/mortise-engine/mortise/internal/fault"
)

// Code is the type [github.com/mortise-engine/mortise.Code]: a string that names a
// kind of failure.
type Code = fault.Code

// The failures of a protocol, for errors.Is. With each, nothing was written.
const (
	// ErrInvalidTransition says that the entity is not in the state that was asked for.
	ErrInvalidTransition Code = "invalid_transition"
	// ErrConcurrentTransition says that another writer came first. Load the entity again.
	ErrConcurrentTransition Code = "concurrent_transition"
	// ErrCorruptState says that something other than the protocol wrote the entity.
	ErrCorruptState Code = "corrupt_state"
	// ErrRefused says that a guard returned an error, which errors.Is also matches.
	ErrRefused Code = "transition_refused"
	// ErrDuplicate says that the id is or was in use, or that a unique column is taken.
	ErrDuplicate Code = "duplicate_entity"
	// ErrZeroValue says that a state or a builder did not come from the generated functions.
	ErrZeroValue Code = "zero_value"
	// ErrNotFound says that the tenant has no such entity.
	ErrNotFound Code = "not-found"
	// ErrInvalidRequest says that a value cannot be stored.
	ErrInvalidRequest Code = "invalid-request"
)

// ErrCommitUnknown says that the database's answer to a commit was lost. Load
// the entity to learn the outcome.
const ErrCommitUnknown Code = "commit-unknown"

// Problem is an error as RFC 9457 describes it, with a stable code.
type Problem struct {
	Type   string `json:"type"`
	Title  string `json:"title"`
	Status int    `json:"status"`
	Detail string `json:"detail,omitempty"`
	Code   string `json:"code"`
}

// ProblemOf maps err to a problem. An error of the database or of the program
// gets no detail, which is for the log and not for the client.
func ProblemOf(err error) Problem {
	code := fault.CodeOf(err)
	p := Problem{Type: "about:blank", Status: statusOf(code), Code: string(code)}
	p.Title = http.StatusText(p.Status)
	if p.Status < http.StatusInternalServerError || code == ErrCorruptState {
		p.Detail = err.Error()
	}
	return p
}

func statusOf(code Code) int {
	switch code {
	case ErrInvalidTransition, ErrConcurrentTransition, ErrDuplicate, fault.Conflict:
		return http.StatusConflict
	case ErrRefused:
		return http.StatusUnprocessableEntity
	case ErrNotFound:
		return http.StatusNotFound
	case ErrInvalidRequest, fault.IdentifierWhitespace, fault.TenantScopeInvalid:
		return http.StatusBadRequest
	case fault.LimitExceeded:
		return http.StatusRequestEntityTooLarge
	case fault.BacklogFull:
		return http.StatusTooManyRequests
	case fault.StoreUnavailable, fault.Paused:
		return http.StatusServiceUnavailable
	}
	return http.StatusInternalServerError
}

// WriteProblem answers a request with [ProblemOf] err.
func WriteProblem(w http.ResponseWriter, err error) {
	p := ProblemOf(err)
	w.Header().Set("Content-Type", "application/problem+json")
	if p.Status == http.StatusTooManyRequests || p.Status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "1")
	}
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p) // it fails only if the client has gone
}
