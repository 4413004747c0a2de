package auth

import (
	"cmp"
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
)

// maxGroups bounds the groups of one person, and so the work of listing their tasks.
const maxGroups = 1000

// Person is somebody for whom a call is made. A call without one is an application's.
type Person struct {
	Name   string
	Groups []string
	// Role is Clerk, Worker or Operator.
	Role Role
}

type personKey struct{}

// WithPerson returns a context whose calls are made for p. The empty role means Worker.
func WithPerson(ctx context.Context, p Person) context.Context {
	p.Role = cmp.Or(p.Role, Worker)
	return context.WithValue(ctx, personKey{}, &p)
}

// PersonOf returns the person of ctx, or nil. Each method of Person takes nil.
func PersonOf(ctx context.Context) *Person {
	p, _ := ctx.Value(personKey{}).(*Person)
	return p
}

// Check refuses a person whose name, groups or role cannot be used.
func (p *Person) Check(l limits.Limits) error {
	if p == nil {
		return nil
	}
	if p.Role != Clerk && p.Role != Worker && p.Role != Operator {
		return fault.New(fault.InvalidRequest, "a person's role is %.40q, and must be clerk, worker or operator", p.Role)
	}
	return cmp.Or(l.Identifier("person's name", p.Name), checkGroups(l, p.Groups))
}

func checkGroups(l limits.Limits, groups []string) error {
	if len(groups) > maxGroups {
		return fault.New(fault.LimitExceeded, "a person has %d groups, and the limit is %d", len(groups), maxGroups)
	}
	for _, group := range groups {
		if err := l.Identifier("group", group); err != nil {
			return err
		}
	}
	return nil
}

// IsClerk reports whether p sees only what is assigned or offered to them.
func (p *Person) IsClerk() bool { return p != nil && p.Role == Clerk }

// IsAmong reports whether p is one of the users, or in one of the groups.
func (p *Person) IsAmong(users, groups []string) bool {
	return p != nil && (slices.Contains(users, p.Name) || slices.ContainsFunc(groups, func(g string) bool { return slices.Contains(p.Groups, g) }))
}
