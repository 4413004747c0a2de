package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// tally turns the events of `go test -json` into what plain `go test` shows,
// and counts the tests, subtests included.
type tally struct {
	out     io.Writer
	verbose bool

	passed, failed int
	skipped        []string                     // each with its output
	held           map[string]map[string]string // the output of running tests, by package and test
}

type event struct{ Action, Package, Test, Output string }

func newTally(out io.Writer, verbose bool) *tally {
	return &tally{out: out, verbose: verbose, held: map[string]map[string]string{}}
}

func (t *tally) read(events io.Reader) {
	lines := bufio.NewReader(events)
	for {
		line, err := lines.ReadBytes('\n')
		var e event
		if json.Unmarshal(line, &e) != nil {
			e = event{Action: "output", Output: string(line)}
		}
		t.add(e)
		if err != nil {
			return
		}
	}
}

func (t *tally) add(e event) {
	if t.held[e.Package] == nil {
		t.held[e.Package] = map[string]string{}
	}
	held := t.held[e.Package]
	switch {
	case e.Output != "":
		t.output(e, held)
	case e.Test == "" && e.Action == "fail":
		// A test that panicked or ran out of time has no verdict of its own.
		for _, test := range slices.Sorted(maps.Keys(held)) {
			fmt.Fprint(t.out, held[test])
		}
		if _, blamed := held[""]; !blamed {
			t.failed++
		}
	case e.Test == "":
	case e.Action == "pass":
		t.passed++
		delete(held, e.Test)
	case e.Action == "skip":
		t.skipped = append(t.skipped, e.Package+" "+e.Test+"\n"+held[e.Test])
		delete(held, e.Test)
	case e.Action == "fail":
		t.failed++
		fmt.Fprint(t.out, held[e.Test])
		delete(held, e.Test)
		held[""] = "" // the package's failure is accounted for
	}
}

func (t *tally) output(e event, held map[string]string) {
	switch {
	case t.verbose || strings.HasPrefix(e.Test, "Benchmark"):
		fmt.Fprint(t.out, e.Output)
	case strings.HasPrefix(e.Output, "=== ") || e.Output == "PASS\n" || strings.HasSuffix(e.Output, "[no test files]\n"):
	case e.Test == "":
		fmt.Fprint(t.out, e.Output)
	default:
		held[e.Test] += e.Output
	}
}

// conclude prints the closing lines, and reports whether the run passed.
func (t *tally) conclude(unverified []string, strict bool) bool {
	if strict && len(t.skipped) > 0 {
		fmt.Fprintf(t.out, "With CI=true no test may skip, and these did:\n%s", strings.Join(t.skipped, ""))
	}
	fmt.Fprintf(t.out, "%d passed, %d failed", t.passed, t.failed)
	if len(t.skipped) > 0 {
		fmt.Fprintf(t.out, ", %d skipped", len(t.skipped))
	}
	fmt.Fprintln(t.out)
	if len(unverified) > 0 {
		fmt.Fprintf(t.out, "unverified: %s\n", strings.Join(unverified, ", "))
	}
	return t.failed == 0 && (!strict || len(t.skipped)+len(unverified) == 0)
}
