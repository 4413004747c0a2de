// Package limits holds the bounds on input, and the checks that every service
// makes before it does any work.
package limits

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/mortise-engine/mortise/internal/fault"
)

// The two tenants that have a meaning of their own.
const (
	DefaultTenant = "default"
	// SharedTenant holds records that every tenant can read.
	SharedTenant = "*"
)

// Limits bounds what the engine accepts. Its fields are public as those of
// mortise.Limits, which describes them. See OrDefault for the defaults.
type Limits struct {
	ModelBytes      int
	PayloadBytes    int
	IdentifierBytes int
	// Nesting bounds the depth of XML, JSON and FEEL.
	Nesting         int
	FilterDepth     int
	CallDepth       int
	ExpressionSteps int
	ExpressionBytes int
	// LoopElements is how many elements an instance may activate without waiting.
	LoopElements int
	// Backlog is how many undelivered events a tenant may have.
	Backlog int
	// MemoryBytes is the node's memory. It has no fixed default: see package container.
	MemoryBytes int
	// FamilySize is how many called instances may be active under one root.
	FamilySize int
}

// Default returns the default of every limit.
func Default() Limits { return Limits{}.OrDefault() }

// OrDefault returns l with each zero field set to its default.
func (l Limits) OrDefault() Limits {
	return Limits{
		ModelBytes:      cmp.Or(l.ModelBytes, 4<<20),
		PayloadBytes:    cmp.Or(l.PayloadBytes, 4<<20),
		IdentifierBytes: cmp.Or(l.IdentifierBytes, 256),
		Nesting:         cmp.Or(l.Nesting, 128),
		FilterDepth:     cmp.Or(l.FilterDepth, 32),
		CallDepth:       cmp.Or(l.CallDepth, 100),
		ExpressionSteps: cmp.Or(l.ExpressionSteps, 10_000_000),
		ExpressionBytes: cmp.Or(l.ExpressionBytes, 256<<20),
		MemoryBytes:     l.MemoryBytes,
		LoopElements:    cmp.Or(l.LoopElements, 100_000),
		Backlog:         cmp.Or(l.Backlog, 1_000_000),
		FamilySize:      cmp.Or(l.FamilySize, 250_000),
	}
}

// Identifier checks a name that becomes part of a key. What says which, such
// as "message name". An identifier is refused, never trimmed.
func (l Limits) Identifier(what, id string) error {
	return l.identifier(what, id, fault.IdentifierWhitespace, fault.InvalidRequest)
}

// OptionalIdentifier is Identifier for a name that may be left out.
func (l Limits) OptionalIdentifier(what, id string) error {
	if id == "" {
		return nil
	}
	return l.Identifier(what, id)
}

// Tenant checks a tenant's name. The shared tenant passes.
func (l Limits) Tenant(tenant string) error {
	return l.identifier("tenant", tenant, fault.TenantScopeInvalid, fault.TenantScopeInvalid)
}

// RunningTenant checks the name of a tenant in which something is to run.
func (l Limits) RunningTenant(tenant string) error {
	if tenant == SharedTenant {
		return fault.New(fault.TenantScopeInvalid, "tenant %q only holds shared records, and nothing runs in it; name a tenant of your own", tenant)
	}
	return l.Tenant(tenant)
}

func (l Limits) identifier(what, id string, spaced, malformed fault.Code) error {
	trimmed := strings.TrimSpace(id)
	switch {
	case len(id) > l.IdentifierBytes:
		return fault.New(fault.LimitExceeded, "the %s has %d bytes, and the limit is %d", what, len(id), l.IdentifierBytes)
	case trimmed == "":
		return fault.New(spaced, "the %s is blank", what)
	case trimmed != id:
		return fault.New(spaced, "the %s %q starts or ends with a space", what, id)
	case strings.ContainsRune(id, 0):
		return fault.New(malformed, "the %s %q contains NUL", what, id)
	case !utf8.ValidString(id):
		return fault.New(malformed, "the %s %q is not valid UTF-8", what, id)
	}
	return nil
}

// Payload checks the size and the nesting of a JSON text, but not its syntax.
func (l Limits) Payload(what string, data []byte) error {
	if len(data) > l.PayloadBytes {
		return fault.New(fault.LimitExceeded, "%s: %d bytes, and the limit is %d", what, len(data), l.PayloadBytes)
	}
	depth, quoted := 0, false
	for i := 0; i < len(data); i++ {
		c := data[i]
		switch {
		case quoted && c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{' || c == '[':
			depth++
			if depth > l.Nesting {
				return fault.New(fault.LimitExceeded, "%s: nested deeper than %d levels at byte %d", what, l.Nesting, i+1)
			}
		case c == '}' || c == ']':
			depth--
		}
	}
	return nil
}

// PageSize returns the number of items in one page of a list: 50 if the caller
// gave none.
func PageSize(limit int) (int, error) {
	if limit < 0 || limit > 500 {
		return 0, fault.New(fault.InvalidRequest, "the limit is %d, and must be between 1 and 500", limit)
	}
	return cmp.Or(limit, 50), nil
}
