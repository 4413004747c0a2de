package tck

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// suiteFloor is how many cases of the DMN TCK must pass. It may only rise.
const suiteFloor = 2669

// TestSuite runs the DMN TCK. With -v it lists every failure.
func TestSuite(t *testing.T) {
	shared := os.Getenv("MORTISE_SHARED")
	if shared == "" {
		t.Skip("set MORTISE_SHARED to the folder that holds public/dmn-tck")
	}
	passed, total := 0, 0
	err := filepath.WalkDir(filepath.Join(shared, "public", "dmn-tck"), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".xml" {
			return err
		}
		cases, err := Run(path)
		for _, c := range cases {
			total++
			if c.Failure == "" {
				passed++
				continue
			}
			t.Logf("failed: %s %s: %s", filepath.Base(filepath.Dir(path)), c.Name, strings.ReplaceAll(c.Failure, "\n", " "))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("%d passed, %d failed", passed, total-passed)
	if passed < suiteFloor {
		t.Errorf("%d cases pass, and at least %d must", passed, suiteFloor)
	}
}
