package project

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/enginetest"
)

const root = "../.."

// files returns the contents of the project's files with one extension, by path.
func files(t *testing.T, extension string) map[string]string {
	all := map[string]string{}
	enginetest.OK(t, filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "node_modules" || entry.Name() == ".git" && entry.IsDir():
			return filepath.SkipDir
		case filepath.Ext(path) == extension && !entry.IsDir():
			all[path] = string(enginetest.Must(os.ReadFile(path))(t))
		}
		return nil
	}))
	return all
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestGoInDocsIsCompiled(t *testing.T) {
	var source strings.Builder
	for _, text := range files(t, ".go") {
		source.WriteString(squeeze(text) + "\n")
	}
	blocks := 0
	for path, text := range files(t, ".md") {
		for _, block := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(text, -1) {
			if blocks++; !strings.Contains(source.String(), squeeze(block[1])) {
				t.Errorf("%s has Go that is in no compiled file:\n%s", path, block[1])
			}
		}
	}
	if blocks == 0 {
		t.Error("found no Go in the docs")
	}
}

func TestLinksAndTestsInDocsExist(t *testing.T) {
	var source strings.Builder
	for _, text := range files(t, ".go") {
		source.WriteString(text)
	}
	for path, text := range files(t, ".md") {
		for _, link := range regexp.MustCompile(`\]\(([\w./-]+)(?:#[\w-]+)?\)`).FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
				t.Errorf("%s links to %s, which does not exist", path, link[1])
			}
		}
		for _, name := range regexp.MustCompile("`((?:Test|Benchmark|Fuzz)[A-Z]\\w+)`").FindAllStringSubmatch(text, -1) {
			if !strings.Contains(source.String(), "func "+name[1]+"(") {
				t.Errorf("%s names %s, which does not exist", path, name[1])
			}
		}
	}
}
