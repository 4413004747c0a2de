package control_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestBadVariablesOfAnActivationNameItsPlace(t *testing.T) {
	n := enginetest.NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	for _, bad := range []any{[]int{1}, make(chan int)} {
		err := n.ActivateElements(t.Context(), 1, mortise.AdHocStep{Activate: []mortise.AdHocElement{{Element: "a"}, {Element: "b", Variables: bad}}})
		if !errors.Is(err, mortise.ErrInvalidRequest) || !strings.HasPrefix(err.Error(), "activate[1]: ") {
			t.Errorf("%T gave %v", bad, err)
		}
	}
}
