package rest

import (
	"os"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/api/camunda"
)

// The tests with real clients go by this file.
func TestEveryRouteIsListed(t *testing.T) {
	var want strings.Builder
	for _, rt := range routes(camunda.New(nil)) {
		want.WriteString(rt.pattern + "\n")
	}
	if listed, err := os.ReadFile("testdata/routes.txt"); strings.ReplaceAll(string(listed), "\r", "") != want.String() {
		t.Errorf("testdata/routes.txt (%v) should be:\n%s", err, &want)
	}
}
