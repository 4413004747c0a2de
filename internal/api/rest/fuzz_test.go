package rest_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/rest"
)

// FuzzRequests sends anything to any operation, which must succeed or blame the
// request with a problem.
func FuzzRequests(f *testing.F) {
	s := onSQLite(f, rest.Config{})
	s.deployOrder()
	routes := slices.DeleteFunc(slices.Sorted(maps.Keys(s.operations())), func(route string) bool {
		// These would leave the server refusing the requests that follow, or never end.
		return strings.HasSuffix(route, "/pause") || strings.HasSuffix(route, "/drain") || strings.HasSuffix(route, "/events")
	})
	for i := range routes {
		f.Add(uint(i), "1", "", []byte(startOrder))
		f.Add(uint(i), "order", "limit=1", []byte("null"))
		f.Add(uint(i), "9007199254740993", "", []byte("{}"))
	}
	f.Fuzz(func(t *testing.T, which uint, id, query string, body []byte) {
		if strings.Contains(strings.ToLower(query+string(body)), "wait") {
			return
		}
		route := strings.Replace(routes[which%uint(len(routes))], "{tenant}", "acme", 1)
		method, path, _ := strings.Cut(wildcard.ReplaceAllLiteralString(route, url.PathEscape(id)), " ")
		r, w := httptest.NewRequest(method, path, bytes.NewReader(body)), httptest.NewRecorder()
		r.URL.RawQuery = query
		s.server.Config.Handler.ServeHTTP(w, r)
		var problem struct{ Code mortise.Code }
		if w.Code < http.StatusMultipleChoices {
			return
		}
		if err := json.Unmarshal(w.Body.Bytes(), &problem); err != nil || w.Code >= 500 || statusOf[problem.Code] != w.Code {
			t.Errorf("%s %s?%s gave %d %s", method, path, query, w.Code, w.Body)
		}
	})
}
