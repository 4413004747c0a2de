package server

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise"
	camundagrpc "github.com/mortise-engine/mortise/internal/api/camunda/grpc"
	camundarest "github.com/mortise-engine/mortise/internal/api/camunda/rest"
	"github.com/mortise-engine/mortise/internal/api/signin"
)

// party is whom a request counts against.
type party struct{ kind, name string }

func (p party) String() string {
	if p.name == "" {
		return p.kind
	}
	return fmt.Sprintf("%s %.80q", p.kind, p.name)
}

// partiesOf returns a request's caller, and its tenant or the zero party. Only a caller who
// has a role in a tenant counts against it, so that nobody else can use up its limits.
func partiesOf(r *http.Request) (caller, tenant party) {
	strangers := party{kind: "the group of callers who have not signed in"}
	if name, ok := segmentAfter(r, "/webhooks/"); ok {
		return party{"the sender of webhooks to tenant", name}, strangers
	}
	if name, ok := segmentAfter(r, "/inbound/"); ok {
		if strings.Count(r.URL.EscapedPath(), "/") == 2 { // the path has only the webhook's id
			name = mortise.DefaultTenant
		}
		return party{"the sender of webhooks to tenant", name}, strangers
	}
	compatible := strings.HasPrefix(r.URL.Path, camundarest.Prefix) || camundagrpc.IsCall(r.URL.Path)
	assistant := r.URL.Path == "/mcp" || strings.HasPrefix(r.URL.Path, "/mcp/")
	if !compatible && !assistant && !strings.HasPrefix(r.URL.Path, "/api/") && r.URL.Path != "/metrics" {
		return addressOf(r), strangers
	}
	from, err := signin.Sender(r)
	if err != nil { // the route will say so
		return addressOf(r), strangers
	}
	grants := from.Caller.Grants
	name, named := segmentAfter(r, "/api/v1/tenants/")
	if assistant {
		name, _ = segmentAfter(r, "/mcp/")
		name, named = cmp.Or(name, mortise.DefaultTenant), true
	}
	if compatible && len(grants) > 0 {
		// These routes have their tenant in the body, or nowhere. The caller's first one stands for it.
		name, named = cmp.Or(grants[0].Tenant, mortise.DefaultTenant), true
	}
	if named && slices.ContainsFunc(grants, func(g mortise.Grant) bool { return g.Tenant == "" || g.Tenant == name }) {
		tenant = party{"tenant", name}
	}
	if from.Anonymous { // a server without credentials can tell only tenants apart
		return party{"the caller of tenant", name}, tenant
	}
	return party{"caller", cmp.Or(from.Caller.Credential, from.Caller.Name)}, tenant
}

// segmentAfter returns the segment of r's path that follows a prefix.
func segmentAfter(r *http.Request, prefix string) (string, bool) {
	rest, ok := strings.CutPrefix(r.URL.EscapedPath(), prefix)
	if !ok {
		return "", false
	}
	segment, _, _ := strings.Cut(rest, "/")
	segment, _ = url.PathUnescape(segment) // net/http has refused a broken escape
	return segment[:min(len(segment), 1024)], true
}

func addressOf(r *http.Request) party {
	host, _, _ := net.SplitHostPort(r.RemoteAddr) // without one, all count as the same
	return party{"the address", host}
}
