package search_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	listing "github.com/mortise-engine/mortise/internal/engine/list"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// An order or a cursor is refused as the caller's fault, or leads through the instances without a repeat.
func FuzzOrderAndCursor(f *testing.F) {
	n := NewCluster(f, testdb.URL(f, testdb.SQLite)).Node(engine.Manual)
	n.Models(Orders())
	variables := []string{`{"a":{"b":2}}`, `{"a":"x"}`, `{"a":"x"}`, `{"a":[1]}`, `{}`}
	for _, v := range variables {
		n.Begin("order", v)
	}
	for _, order := range []string{"started", "-ended,businessId", "variables.a", "-variables.a.b,state", "tags"} {
		first, _ := n.QueryInstances(f.Context(), mortise.InstanceQuery{Sort: strings.Split(order, ",")}, mortise.Paging{Limit: 2}) // the last is refused
		f.Add(order, "")
		f.Add(order, first.Next)
	}
	f.Fuzz(func(t *testing.T, order, cursor string) {
		var seen []mortise.Key
		for paging := (mortise.Paging{Limit: 2, Cursor: cursor}); ; {
			page, err := n.QueryInstances(t.Context(), mortise.InstanceQuery{Sort: strings.Split(order, ",")}, paging)
			if seen == nil && (errors.Is(err, mortise.ErrInvalidRequest) || errors.Is(err, mortise.ErrLimitExceeded)) {
				return
			}
			OK(t, err)
			for _, in := range page.Items {
				if slices.Contains(seen, in.Key) {
					t.Fatalf("%s comes again after %v", in.Key, seen)
				}
				seen = append(seen, in.Key)
			}
			paging.Cursor = page.Next
			if page.Next == "" {
				break
			}
		}
		if cursor == "" {
			Equal(t, len(seen), len(variables))
		}
	})
}

func FuzzNames(f *testing.F) {
	f.Add("sales", "support", "sale")
	f.Add("a\"\n\"b", "", "b")
	f.Fuzz(func(t *testing.T, a, b, other string) {
		if !utf8.ValidString(a) || !utf8.ValidString(b) || !utf8.ValidString(other) { // names come from JSON and XML
			return
		}
		text := listing.Names(a, b)
		Equal(t, listing.SplitNames(text), []string{a, b})
		Equal(t, strings.Contains(text, listing.Names(other)), other == a || other == b)
	})
}
