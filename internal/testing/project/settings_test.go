package project

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/mortise-engine/mortise/internal/cli"
	"github.com/mortise-engine/mortise/internal/testing/enginetest"
)

// TestTheReferenceHasEverySetting checks names only. That the page's values are current
// is for make check-generated to find.
func TestTheReferenceHasEverySetting(t *testing.T) {
	read := func(path string) string { return string(enginetest.Must(os.ReadFile(path))(t)) }
	page := read(filepath.Join(root, "docs", "settings.md"))
	settings := map[string][]string{}

	for _, command := range []string{"serve", "worker"} {
		cmd, _, err := cli.NewRoot().Find([]string{command})
		enginetest.OK(t, err)
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			settings["flag"] = append(settings["flag"], "--"+f.Name, cli.Variable(f.Name))
		})
	}

	development := regexp.MustCompile(`_test\.go$|^\.\./\.\./\.\./(bench|examples|internal/cmd|internal/testing)/`)
	variable := regexp.MustCompile(`os\.(?:Getenv|LookupEnv)\("(\w+)"\)`)
	for path, text := range files(t, ".go") {
		if !development.MatchString(filepath.ToSlash(path)) {
			for _, m := range variable.FindAllStringSubmatch(text, -1) {
				settings["variable"] = append(settings["variable"], m[1])
			}
		}
	}

	// Another test holds api.txt to the source.
	api := read(filepath.Join("testdata", "api.txt"))
	for kind, pattern := range map[string]string{
		"option": `(?m)^go (\w+\.With\w+) func|^go (\w+\.\w+) func.* \([\w.]+Option\)$`,
		"field":  `(?m)^go \w+\.((?:\w*(?:Config|Limits|Settings)|Retention|RetryPolicy)\.\w+) (?:[^f(]|float)`,
	} {
		for _, m := range regexp.MustCompile(pattern).FindAllStringSubmatch(api, -1) {
			settings[kind] = append(settings[kind], strings.Join(m[1:], ""))
		}
	}

	for _, kind := range []string{"flag", "variable", "option", "field"} {
		if len(settings[kind]) == 0 {
			t.Errorf("found no %s in the source", kind)
		}
		for _, name := range settings[kind] {
			if !strings.Contains(page, "`"+name+"`") {
				t.Errorf("docs/settings.md lacks the %s %s; add it to internal/cmd/settings/settings.md.tmpl, and run go generate there", kind, name)
			}
		}
	}
}

// A worker's program may run mortise itself, which must not take the job's data for its own flags.
func TestNoFlagReadsAVariableThatAWorkerSets(t *testing.T) {
	source := string(enginetest.Must(os.ReadFile(filepath.Join(root, "internal", "cli", "program", "program.go")))(t))
	if !strings.Contains(source, `"MORTISE_JOB_KEY="`) {
		t.Fatal("a program's variables are no longer set in this file")
	}
	for _, line := range cliAPI() {
		if _, flag, ok := strings.Cut(line, " --"); ok && strings.Contains(source, `"`+cli.Variable(flag)+`="`) {
			t.Errorf("%s reads %s, which a worker sets for its program", line, cli.Variable(flag))
		}
	}
}
