package signin

import (
	"cmp"
	"net/http"
	"net/url"
	"strings"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

// namedPerson returns the person for whom an application makes a request, or nil.
func namedPerson(h http.Header, l limits.Limits) (*auth.Person, error) {
	names, groups, roles := h[operations.PersonHeader], h[operations.GroupsHeader], h[operations.RoleHeader]
	if len(names)+len(groups)+len(roles) == 0 {
		return nil, nil
	}
	if len(names) != 1 || len(roles) > 1 {
		return nil, fault.New(fault.InvalidRequest, "a request for a person needs one header %s, and takes at most one %s", operations.PersonHeader, operations.RoleHeader)
	}
	name, err := url.PathUnescape(names[0])
	p := &auth.Person{Name: name, Role: auth.Role(mortise.RoleWorker)}
	if len(roles) == 1 {
		p.Role = auth.Role(roles[0])
	}
	for escaped := range strings.SplitSeq(strings.Join(groups, ","), ",") {
		escaped = strings.TrimSpace(escaped)
		if escaped != "" {
			group, failed := url.PathUnescape(escaped)
			p.Groups, err = append(p.Groups, group), cmp.Or(err, failed)
		}
	}
	if err != nil {
		return nil, fault.New(fault.InvalidRequest, "the headers %s and %s hold percent-encoded text: %w", operations.PersonHeader, operations.GroupsHeader, err)
	}
	return p, p.Check(l)
}
