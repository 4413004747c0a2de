package client

import (
	"context"
	"net/http"
	"net/url"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

// namePerson passes on the person of [mortise.WithPerson].
func namePerson(ctx context.Context, h http.Header) {
	person := auth.PersonOf(ctx)
	if person == nil {
		return
	}
	h.Set(operations.PersonHeader, url.PathEscape(person.Name))
	h.Set(operations.RoleHeader, url.PathEscape(string(person.Role)))
	for _, group := range person.Groups {
		h.Add(operations.GroupsHeader, url.PathEscape(group))
	}
}

// StartableProcesses is as [mortise.Tenant.StartableProcesses].
func (t *Tenant) StartableProcesses(ctx context.Context) ([]mortise.StartableProcess, error) {
	return items(get(ctx, t, operations.ListStartable, none{}))
}
