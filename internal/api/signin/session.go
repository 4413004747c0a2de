package signin

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

// storedCaller returns c as a session keeps it.
func storedCaller(c *mortise.Caller) *auth.Caller {
	stored := &auth.Caller{Name: c.Name, Credential: c.Credential, Groups: c.Groups, Grants: make([]auth.Grant, len(c.Grants))}
	for i, g := range c.Grants {
		stored.Grants[i] = auth.Grant{Role: auth.Role(g.Role), Tenant: g.Tenant}
	}
	return stored
}

// session returns whom a session's secret stands for, or fault.Unauthenticated.
func (g *Gate) session(ctx context.Context, secret string) (*mortise.Caller, error) {
	stored, err := auth.Unwrap(g.Engine).Session(ctx, secret)
	if err != nil {
		return nil, err
	}
	return callerOf(stored, true), nil
}

func callerOf(stored *auth.Caller, person bool) *mortise.Caller {
	c := &mortise.Caller{Name: stored.Name, Credential: stored.Credential, Groups: stored.Groups, Secrets: stored.Secrets, Person: person, Grants: make([]mortise.Grant, len(stored.Grants))}
	for i, g := range stored.Grants {
		c.Grants[i] = mortise.Grant{Role: mortise.Role(g.Role), Tenant: g.Tenant}
	}
	return c
}
