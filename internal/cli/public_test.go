package cli

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Each model ends, or stops for a reason that lies in the model or its variables.
func TestMockRunsEveryPublicModel(t *testing.T) {
	shared := os.Getenv("MORTISE_SHARED")
	if shared == "" {
		t.Skip("MORTISE_SHARED does not name the public test data")
	}
	reason := regexp.MustCompile(`^mortise: (the instance cannot finish:|the instance has not ended after 200 steps|nothing was deployed, because a model cannot run)`)
	models, finished := 0, 0
	err := filepath.WalkDir(filepath.Join(shared, "public", "camunda8"), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".bpmn" {
			return err
		}
		var stderr strings.Builder
		root := NewRoot()
		root.SetArgs([]string{"run", "--mock", "--max-steps", "200", path})
		root.SetOut(io.Discard)
		root.SetErr(&stderr)
		models++
		if status := execute(t.Context(), root); status == 0 {
			finished++
		} else if status != exitFailure || !reason.MatchString(stderr.String()) {
			t.Errorf("%s: exit status %d after %s", path, status, &stderr)
		}
		return nil
	})
	if err != nil || models < 69 || finished < 30 {
		t.Errorf("%d of %d models finished with no variables (%v), want at least 30 of 69", finished, models, err)
	}
}
