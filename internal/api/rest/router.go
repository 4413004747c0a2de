package rest

import (
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
)

// router matches a path segment by segment, a literal before a wildcard. It
// stands in for http.ServeMux, which cleans paths: that would redirect a write
// of the key "a//b" or "x/../a/b" to the key "a/b", and drop a blank tenant.
type router struct {
	literals map[string]*router
	// one takes a segment, and rest all that are left.
	one, rest *router
	methods   map[string]route
}

type route struct {
	pattern string
	// names are those of the path's wildcards, in order.
	names   []string
	handler http.Handler
}

// add takes a path whose wildcards are written as for http.ServeMux.
func (n *router) add(method, path string, handler http.Handler) {
	var names []string
	for segment := range strings.SplitSeq(path[1:], "/") {
		if !strings.HasPrefix(segment, "{") {
			if n.literals == nil {
				n.literals = map[string]*router{}
			}
			if n.literals[segment] == nil {
				n.literals[segment] = &router{}
			}
			n = n.literals[segment]
			continue
		}
		names = append(names, strings.Trim(segment, "{.}"))
		next := &n.one
		if strings.HasSuffix(segment, "...}") {
			next = &n.rest
		}
		if *next == nil {
			*next = &router{}
		}
		n = *next
	}
	if n.methods == nil {
		n.methods = map[string]route{}
	}
	n.methods[method] = route{method + " " + path, names, handler}
}

// match calls found for each node that path leads to, until that returns true.
func (n *router) match(path string, values []string, found func(*router, []string) bool) bool {
	if n == nil {
		return false
	}
	if path == "" {
		return found(n, values)
	}
	segment, _, _ := strings.Cut(path[1:], "/")
	tail := path[1+len(segment):]
	return n.literals[segment].match(tail, values, found) ||
		n.one.match(tail, append(values, segment), found) ||
		n.rest.match("", append(values, path[1:]), found)
}

func (n *router) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	method := r.Method
	if method == http.MethodHead {
		method = http.MethodGet
	}
	var allowed []string
	served := n.match(escapedPath(r.URL), make([]string, 0, 4), func(at *router, values []string) bool {
		route, ok := at.methods[method]
		if !ok {
			allowed = slices.AppendSeq(allowed, maps.Keys(at.methods))
			return false
		}
		r.Pattern = route.pattern
		for i, name := range route.names {
			value, _ := url.PathUnescape(values[i]) // net/http has refused a broken escape
			r.SetPathValue(name, value)
		}
		route.handler.ServeHTTP(w, r)
		return true
	})
	switch {
	case served:
	case len(allowed) == 0:
		WriteError(w, fault.New(fault.NotFound, "there is no route %.200q; /openapi.json lists all", r.URL.Path))
	default:
		slices.Sort(allowed)
		list := strings.Join(slices.Compact(allowed), ", ")
		w.Header().Set("Allow", list)
		WriteError(w, withStatus(http.StatusMethodNotAllowed,
			fault.New(fault.InvalidRequest, "%.200q does not take %.20s, only %s", r.URL.Path, r.Method, list)))
	}
}

// escapedPath returns the path as it was sent. URL.EscapedPath would turn %2F
// into a slash if the client had left any other character unescaped.
func escapedPath(u *url.URL) string {
	if path, err := url.PathUnescape(u.RawPath); err == nil && path == u.Path {
		return u.RawPath
	}
	return u.EscapedPath()
}
