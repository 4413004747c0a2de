package rest_test

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
)

// documented returns the routes in a section of the docs, each with the word in its row's second column.
func documented(t testing.TB, section string) map[string]mortise.Role {
	page, err := os.ReadFile("../../../../docs/camunda-api.md")
	check(t, err)
	_, text, _ := strings.Cut(strings.ReplaceAll(string(page), "\r", ""), "# "+section+"\n")
	text, _, _ = strings.Cut(text, "\n#")
	roles, route := map[string]mortise.Role{}, regexp.MustCompile("`([A-Z]+) /([^`]+)`")
	for line := range strings.Lines(text) {
		if cells := strings.Split(line, "|"); len(cells) > 3 {
			for _, match := range route.FindAllStringSubmatch(line, -1) {
				roles[match[1]+" "+match[2]] = mortise.Role(strings.Trim(cells[2], " `"))
			}
		}
	}
	return roles
}

func TestTheDocsListEveryRoute(t *testing.T) {
	if listed, served := slices.Sorted(maps.Keys(documented(t, "Routes"))), slices.Sorted(slices.Values(routes(t))); !slices.Equal(listed, served) {
		t.Errorf("docs/camunda-api.md lists\n%q\nand the routes are\n%q", listed, served)
	}
	s, missing := onSQLite(t), documented(t, "Not served")
	if len(missing) == 0 {
		t.Error("the docs list no operation that is not served")
	}
	for route := range missing {
		s.do(route, "").is(501)
	}
}
