package camunda

import (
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
