package project

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/testing/enginetest"
)

const root = "../../.."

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
	pages := files(t, ".md")
	delete(pages, filepath.Join(root, "docs", "tutorial.md")) // TestThePagesWorkAsWritten builds its files
	for path, text := range pages {
		for _, block := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(text, -1) {
			blocks++
			if !strings.Contains(source.String(), squeeze(block[1])) {
				t.Errorf("%s has Go that is in no compiled file:\n%s", path, block[1])
			}
		}
	}
	if blocks == 0 {
		t.Error("found no Go in the docs")
	}
}

// anchors returns the names by which a page's headings are linked to.
func anchors(page string) (names []string) {
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(page, -1) {
		words := regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(heading[1]), "")
		names = append(names, strings.ReplaceAll(words, " ", "-"))
	}
	return names
}

func TestLinksAndTestsInDocsExist(t *testing.T) {
	var source strings.Builder
	for _, text := range files(t, ".go") {
		source.WriteString(text)
	}
	pages := files(t, ".md")
	for path, text := range pages {
		for _, link := range regexp.MustCompile(`\]\(([\w./-]*)(?:#([\w-]+))?\)`).FindAllStringSubmatch(text, -1) {
			target := filepath.Join(filepath.Dir(path), cmp.Or(link[1], filepath.Base(path)))
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s, which does not exist", path, link[1])
			} else if link[2] != "" && !slices.Contains(anchors(pages[target]), link[2]) {
				t.Errorf("%s links to #%s, which is no heading of %s", path, link[2], target)
			}
		}
		for _, name := range regexp.MustCompile("`((?:Test|Benchmark|Fuzz)[A-Z]\\w+)`").FindAllStringSubmatch(text, -1) {
			if !strings.Contains(source.String(), "func "+name[1]+"(") {
				t.Errorf("%s names %s, which does not exist", path, name[1])
			}
		}
	}
}

// "go test" passes if its pattern matches nothing, so a command that outlives its test would seem to prove something.
func TestCommandsSelectTestsThatExist(t *testing.T) {
	declared := map[string][]string{} // by folder
	declaration := regexp.MustCompile(`(?m)^func ((?:Test|Benchmark|Fuzz|Example)\w*)\(`)
	for path, text := range files(t, ".go") {
		folder := filepath.ToSlash(enginetest.Must(filepath.Rel(root, filepath.Dir(path)))(t))
		for _, match := range declaration.FindAllStringSubmatch(text, -1) {
			declared[folder] = append(declared[folder], match[1])
		}
	}
	for sample, want := range map[string]int{
		"go test -run 'CommandsSelect|TheIndex' ./internal/testing/project":                         0,
		"go test -run 'CommandsSelect|NoSuchTest' ./internal/testing/project":                       1,
		"`go test -run '^$' -bench CommandsSelect ./internal/testing/project`":                      1,
		"go run ./internal/cmd/test ./internal/{limits,sleep} \\\n -run CommandsSelect/a":           1,
		"go run ./internal/cmd/test -run=CommandsSelect ./internal/{limits,testing/...} -bench=Nil": 1,
	} {
		if got := patternsWithoutTests(sample, declared); len(got) != want {
			t.Errorf("%s\nlacks %q, want %d", sample, got, want)
		}
	}
	pages := files(t, ".md")
	pages["Makefile"] = strings.ReplaceAll(string(enginetest.Must(os.ReadFile(filepath.Join(root, "Makefile")))(t)), "$$", "$")
	for path, text := range pages {
		for _, pattern := range patternsWithoutTests(text, declared) {
			t.Errorf("%s has a command with %s, which matches nothing in its packages", path, pattern)
		}
	}
}

// patternsWithoutTests returns each alternative of a -run, -bench or -fuzz in a text that selects nothing.
func patternsWithoutTests(text string, declared map[string][]string) (patterns []string) {
	commands := regexp.MustCompile("(?:go test|go run ./internal/cmd/test) ([^`\n]*)").FindAllStringSubmatch(strings.ReplaceAll(text, "\\\n", " "), -1)
	for _, command := range commands {
		var names []string
		folders := packagePattern(command[1])
		for folder, inFolder := range declared {
			if folders.MatchString(folder) {
				names = append(names, inFolder...)
			}
		}
		for _, flag := range regexp.MustCompile(`(?:^| )-(run|bench|fuzz)[ =]['"]?([^ '"/]+)`).FindAllStringSubmatch(command[1], -1) {
			prefix := map[string]string{"run": "Test", "bench": "Benchmark", "fuzz": "Fuzz"}[flag[1]]
			for alternative := range strings.SplitSeq(flag[2], "|") {
				selects := regexp.MustCompile(strings.Trim(alternative, "()"))
				if alternative != "^$" && !slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, prefix) && selects.MatchString(name) }) {
					patterns = append(patterns, "-"+flag[1]+" "+alternative)
				}
			}
		}
	}
	return patterns
}

// packagePattern matches the folders that a command's arguments name, or any if they name none.
func packagePattern(arguments string) *regexp.Regexp {
	var paths []string
	for word := range strings.FieldsSeq(arguments) {
		if path, isPackage := strings.CutPrefix(word, "./"); isPackage {
			paths = append(paths, strings.NewReplacer("/...", "(/.*)?", "...", ".*", "{", "(", ",", "|", "}", ")").Replace(path))
		}
	}
	return regexp.MustCompile("^(" + cmp.Or(strings.Join(paths, "|"), ".*") + ")$")
}

func TestTheIndexListsEveryPage(t *testing.T) {
	docs, pages := filepath.Join(root, "docs"), files(t, ".md")
	index := filepath.Join(docs, "README.md")
	listed := map[string]bool{index: true}
	for _, link := range regexp.MustCompile(`\]\(([\w./-]+)\)`).FindAllStringSubmatch(pages[index], -1) {
		listed[filepath.Join(docs, link[1])] = true
	}
	if len(listed) == 1 {
		t.Fatal("the index lists no page")
	}
	for path := range pages {
		if strings.HasPrefix(path, docs+string(filepath.Separator)) && !listed[path] {
			t.Errorf("%s does not list %s", index, path)
		}
	}
}
