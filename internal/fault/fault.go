// Package fault defines the error that every layer returns for a failure a
// caller can act on. Its code is the same in Go, over HTTP and in a model.
package fault

import (
	"errors"
	"fmt"
)

// Code names a kind of failure. It is itself an error, so that
// errors.Is(err, fault.NotFound) works.
type Code string

// The codes are part of the public interface and never change.
const (
	InvalidRequest       Code = "invalid-request"
	IdentifierWhitespace Code = "identifier-whitespace"
	TenantScopeInvalid   Code = "tenant-scope-invalid"
	Unauthenticated      Code = "unauthenticated"
	Forbidden            Code = "forbidden"
	NotFound             Code = "not-found"
	Conflict             Code = "concurrency-conflict"
	DuplicateBusinessID  Code = "duplicate-business-id"
	DuplicateResourceID  Code = "duplicate-resource-id"
	SingletonViolation   Code = "singleton-violation"
	TaskClaimed          Code = "task-claimed"
	Draining             Code = "runtime-draining"
	CursorExpired        Code = "cursor-expired"
	PreconditionFailed   Code = "precondition-failed"
	PreconditionRequired Code = "precondition-required"
	LimitExceeded        Code = "limit-exceeded"
	ModelInvalid         Code = "model-invalid"
	AspectInvalid        Code = "aspect-invalid"
	FormInvalid          Code = "form-invalid"
	BacklogFull          Code = "backlog-full"
	Paused               Code = "runtime-paused"
	Damaged              Code = "instance-damaged"
	StoreUnavailable     Code = "store-unavailable"
	CommitUnknown        Code = "commit-unknown"
	Internal             Code = "internal"
)

func (c Code) Error() string { return string(c) }

// Problem is one finding in a document, with its place and its remedy.
type Problem struct {
	// File is set when several documents were given together.
	File string `json:"file,omitempty"`
	// Element is the id of a model's element, or the path of a value.
	Element string `json:"element"`
	// Rule, Input and Output place it in a decision table, and count from 1. A cell
	// has a Rule and one of the others; a whole rule or a column's head has only one.
	Rule   int `json:"rule,omitempty"`
	Input  int `json:"input,omitempty"`
	Output int `json:"output,omitempty"`
	// Line counts from 1. It is 0 where a document has no lines.
	Line    int    `json:"line"`
	Code    string `json:"code"`
	Message string `json:"message"`
}

func (p Problem) String() string {
	place := p.File
	switch {
	case p.Line > 0 && place != "":
		place = fmt.Sprintf("%s:%d", place, p.Line)
	case p.Line > 0:
		place = fmt.Sprintf("line %d", p.Line)
	}
	text := p.Message
	if p.Element != "" {
		text = p.Element + ": " + text
	}
	if place == "" {
		return text
	}
	return place + ": " + text
}

// Error is a failure with a stable code.
type Error struct {
	Code     Code
	Message  string
	Problems []Problem
	cause    error
}

// New returns an Error whose message is formatted as by fmt.Errorf, %w included.
func New(code Code, format string, args ...any) *Error {
	err := fmt.Errorf(format, args...)
	return &Error{Code: code, Message: err.Error(), cause: errors.Unwrap(err)}
}

// With attaches the findings that explain e, and returns e.
func (e *Error) With(problems ...Problem) *Error {
	e.Problems = append(e.Problems, problems...)
	return e
}

func (e *Error) Error() string {
	text := e.Message
	for _, p := range e.Problems {
		text += "\n  " + p.String()
	}
	return text
}

// Is matches the error's Code.
func (e *Error) Is(target error) bool {
	code, ok := target.(Code)
	return ok && code == e.Code
}

func (e *Error) Unwrap() error { return e.cause }

// CodeOf returns the code of err, or Internal if it has none.
func CodeOf(err error) Code {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Code
	}
	if code, ok := errors.AsType[Code](err); ok {
		return code
	}
	return Internal
}
