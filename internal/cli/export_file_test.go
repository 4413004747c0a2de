package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnExportGoesOnWhereverItsFileEnds(t *testing.T) {
	lines := []string{`{"cursor":"one"}` + "\n", `{"cursor":"two","text":"` + strings.Repeat("x", 9000) + `"}` + "\n", `{"cursor":"three"}` + "\n"}
	whole, path := strings.Join(lines, ""), filepath.Join(t.TempDir(), "history.jsonl")
	for size := range len(whole) + 1 {
		if size > 60 && size < len(whole)-60 && size%512 > 20 {
			continue
		}
		kept := strings.Count(whole[:size], "\n")
		if err := os.WriteFile(path, []byte(whole[:size]), 0o600); err != nil {
			t.Fatal(err)
		}
		file, cursor, err := openExport(path)
		if err != nil {
			t.Fatalf("after %d bytes: %v", size, err)
		}
		_, err = file.WriteString(strings.Join(lines[kept:], ""))
		if err != nil || file.Close() != nil {
			t.Fatal(err)
		}
		if got, _ := os.ReadFile(path); string(got) != whole || cursor != []string{"", "one", "two", "three"}[kept] {
			t.Fatalf("after %d bytes the cursor is %q, and the file ends up with %d bytes", size, cursor, len(got))
		}
	}
}

func TestAnExportChangesNoOtherFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "notes")
	for _, text := range []string{"notes", "notes\n", "notes\n{", "\n", `{"cursor":""}` + "\n", `{"cursor":"one"}` + "\nnotes"} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		_, _, err := openExport(path)
		if got, _ := os.ReadFile(path); err == nil || string(got) != text {
			t.Errorf("%q became %q, with the error %v", text, got, err)
		}
	}
}
