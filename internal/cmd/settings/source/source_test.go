package source

import (
	"fmt"
	"testing"
	"testing/fstest"
)

func TestNumber(t *testing.T) {
	module := New("example.com/m", fstest.MapFS{
		"m.go": {Data: []byte("package m\nconst Upload = 100 << 20")},
		"a/a.go": {Data: []byte(`package a
import ("time"; root "example.com/m")
const (
	first, second = 1_000, 2 * (first + 1)
	week = 7 * 24 * time.Hour
	third = root.Upload / 3
	text = "7"
)
func f(n int) {
	if n > 500 || n < 0 { g(n, 4<<20); g(n, 4<<20) }
	h(1); h(2)
}`)},
		"a/a_test.go": {Data: []byte("package a\nconst inTest = 1")},
	})
	for name, want := range map[string]string{
		"second": "2002",
		"week":   "604800000000000",
		"third":  "34952533",
		"n >":    "500",
		"g(n,":   "4194304",
		"h(":     `a has both 1 and 2 after "h("`,
		"k(":     `a has no constant after "k("`,
		"inTest": "a has no constant inTest",
		"text":   "a/a.go:7:9: this is no arithmetic on whole constants",
	} {
		n, err := module.Number("a", name)
		got := fmt.Sprint(n)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s gave %s, want %s", name, got, want)
		}
	}
}
