package camunda

import (
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mortise-engine/mortise"
)

func TestVariableKeyLeadsToItsScope(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scope := mortise.Key(rapid.Int64Range(1, 1<<53-1).Draw(t, "scope"))
		if key := variableKey(scope, rapid.String().Draw(t, "name")); key <= 0 || scopeOf(key) != scope {
			t.Fatalf("the key %d leads to %d", key, scopeOf(key))
		}
	})
}

// The tests with real clients go by this file.
func TestEveryRouteIsListed(t *testing.T) {
	var want strings.Builder
	for _, rt := range routes() {
		want.WriteString(rt.pattern + "\n")
	}
	if listed, err := os.ReadFile("testdata/routes.txt"); strings.ReplaceAll(string(listed), "\r", "") != want.String() {
		t.Errorf("testdata/routes.txt (%v) should be:\n%s", err, &want)
	}
}
