package main

import (
	"slices"
	"strings"
	"testing"
)

func TestTally(t *testing.T) {
	const (
		pass = `{"Action":"output","Package":"p","Test":"A","Output":"noise\n"}
{"Action":"pass","Package":"p","Test":"A"}
`
		skip = `{"Action":"output","Package":"p","Test":"S","Output":"no server\n"}
{"Action":"skip","Package":"p","Test":"S"}
`
		hang    = `{"Action":"output","Package":"p","Test":"B","Output":"why\n"}` + "\n"
		fail    = hang + `{"Action":"fail","Package":"p","Test":"B"}` + "\n"
		failed  = `{"Action":"fail","Package":"p"}` + "\n"
		noTests = `{"Action":"skip","Package":"q"}` + "\n"
		unbuilt = `{"Action":"build-output","ImportPath":"p","Output":"syntax error\n"}` + "\n"
	)
	for name, c := range map[string]struct {
		events     string
		unverified []string
		ci, ok     bool
		want       string
	}{
		"passing":          {events: pass + noTests, ci: true, ok: true, want: "1 passed, 0 failed\n"},
		"failing":          {events: pass + fail + failed, want: "why\n1 passed, 1 failed\n"},
		"out of time":      {events: hang + failed, want: "why\n0 passed, 1 failed\n"},
		"not compiling":    {events: unbuilt + failed, want: "syntax error\n0 passed, 1 failed\n"},
		"unverified":       {events: skip, unverified: []string{"postgres", "mongodb"}, ok: true, want: "0 passed, 0 failed, 1 skipped\nunverified: postgres, mongodb\n"},
		"unverified in CI": {events: pass, unverified: []string{"mongodb"}, ci: true, want: "1 passed, 0 failed\nunverified: mongodb\n"},
		"skipping in CI":   {events: skip, ci: true, want: "With CI=true no test may skip, and these did:\np S\nno server\n0 passed, 0 failed, 1 skipped\n"},
	} {
		var out strings.Builder
		result := newTally(&out, false)
		result.read(strings.NewReader(c.events))
		if ok := result.conclude(c.unverified, c.ci); ok != c.ok || out.String() != c.want {
			t.Errorf("%s: got %v and %q, want %v and %q", name, ok, out.String(), c.ok, c.want)
		}
	}
}

func TestEveryPackageIsTestedUnlessOneIsNamed(t *testing.T) {
	const all = "./internal/testing/e2e ./store/... ./..."
	for args, want := range map[string]string{"": all, "-run A/b": all + " -run A/b", "-race ./store/...": "-race ./store/...", ".": "."} {
		if got := withPackages(strings.Fields(args)); !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%q: got %q, want %q", args, got, want)
		}
	}
}
