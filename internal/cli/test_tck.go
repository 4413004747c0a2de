package cli

import (
	"fmt"
	"io"
	"os"

	"github.com/mortise-engine/mortise/internal/cli/tck"
)

// holdsCases reports whether an XML file is a TCK test file. One that cannot be
// opened counts, so that it fails instead of being skipped.
func holdsCases(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return true
	}
	defer func() { _ = file.Close() }() // it was only read
	data, err := io.ReadAll(io.LimitReader(file, maxInput))
	return err != nil || tck.IsTestFile(data)
}

// runCases runs a TCK test file. One that cannot be read counts as one failure.
func (t *tally) runCases(path string) {
	cases, err := tck.Run(path)
	if err != nil {
		t.count(fmt.Errorf("%s: %w", path, err))
		return
	}
	failedBefore := t.failed
	for _, c := range cases {
		var failure error
		if c.Failure != "" {
			failure = fmt.Errorf("%s:%d: case %s\n%s", path, c.Line, c.Name, c.Failure)
		}
		t.count(failure)
	}
	if t.failed == failedBefore {
		fmt.Fprintf(t.w, "ok   %s (cases: %d)\n", printable(path, ""), len(cases))
	}
}
