package search

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func FuzzPack(f *testing.F) {
	f.Add("review", "it failed", int64(4096), int64(4096), int64(0))
	f.Add(itemMark+"a"+fieldMark, "\x00\xff", int64(-1<<63), int64(1<<63-1), int64(-1))
	f.Fuzz(func(t *testing.T, a, b string, base, n, m int64) {
		with := func(a, b string) *Pack {
			run := Run{Key: n, Element: a, State: b, Body: n > m, Started: m, Ended: n, early: n < m}
			try := Try{
				Entry: n, Job: m, Token: n, Element: a, Type: b, Listener: a, Number: int(m), Retries: int(n), Outcome: b, Worker: a,
				Created: m, Ended: n, Code: b, Message: a, Version: int(m), Definition: n,
			}
			change := VariableChange{Entry: m, Scope: n, Name: b, JSON: a, Element: b, Actor: a, Time: m}
			return &Pack{[]Run{run, {}}, []Try{{}, try}, []VariableChange{change}}
		}
		text := with(a, b).pack(base, -base)
		if stored := text.Runs + text.Tries + text.Changes; !utf8.ValidString(stored) || strings.ContainsRune(stored, 0) {
			t.Errorf("PostgreSQL would refuse %q", stored)
		}
		if got, want := text.unpack(base, -base), with(clean(a), clean(b)); !reflect.DeepEqual(got, want) {
			t.Errorf("%+v came back as %+v", want, got)
		}
		// The projector reads a damaged pack and writes it again, which must not shift its items.
		damaged := packed{Runs: a, Tries: b}.unpack(base, n)
		if again := damaged.pack(base, n).unpack(base, n); len(again.Runs) != len(damaged.Runs) || len(again.Tries) != len(damaged.Tries) {
			t.Errorf("%+v came back as %+v", damaged, again)
		}
	})
}

func FuzzList(f *testing.F) {
	f.Add("ship", "review", "shi")
	f.Add("a"+itemMark+"b", "\xff", "b")
	f.Fuzz(func(t *testing.T, a, b, other string) {
		if a == "" || b == "" { // ids and codes are never empty
			return
		}
		l, want := listOf([]string{a, b, a}), slices.Compact(slices.Sorted(slices.Values([]string{clean(a), clean(b)})))
		if !slices.Equal(l.Names(), want) || !l.Has(a) || l.Has(other) != slices.Contains(want, clean(other)) {
			t.Errorf("the list of %q has %q, and has %q: %v", want, l.Names(), other, l.Has(other))
		}
	})
}
