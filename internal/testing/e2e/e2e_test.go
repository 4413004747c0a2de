package e2e_test

import (
	"os"
	"testing"

	"github.com/mortise-engine/mortise/internal/testing/e2e"
)

func TestMain(m *testing.M) { os.Exit(e2e.Main(m)) }

// must fails a test that it is given, unless the call before it succeeded.
func must[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		check(tb, err)
		return value
	}
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
