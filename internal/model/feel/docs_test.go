package feel

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// manualSection returns the text under a heading of the manual.
func manualSection(t *testing.T, heading string) string {
	t.Helper()
	page, err := os.ReadFile("../../../docs/feel.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(page), "\n## "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n## ")
	return section
}

func TestManualExamples(t *testing.T) {
	rows := regexp.MustCompile("(?m)\\| `(.+)` \\| `(.+)` \\|$").FindAllStringSubmatch(manualSection(t, "Expressions"), -1)
	if len(rows) == 0 {
		t.Fatal("the manual has no examples")
	}
	for _, row := range rows {
		e, err := Compile(row[1], Options{})
		if err != nil {
			t.Fatalf("%s: %v", row[1], err)
		}
		if v, err := e.Eval(Env{}); err != nil || Format(v) != row[2] {
			t.Errorf("%s: got %s, %v; the manual says %s", row[1], Format(v), err, row[2])
		}
	}
}

func TestManualListsEveryFunction(t *testing.T) {
	var listed []string
	for _, m := range regexp.MustCompile("(?:\\| |`, )`([^`]+)").FindAllStringSubmatch(functionTable(t), -1) {
		listed = append(listed, m[1])
	}
	slices.Sort(listed)
	if defined := slices.Sorted(maps.Keys(camundaLibrary().functions)); !slices.Equal(listed, defined) {
		t.Errorf("listed  %q\ndefined %q", listed, defined)
	}
}

func functionTable(t *testing.T) string {
	t.Helper()
	section := manualSection(t, "Functions")
	return section[:strings.LastIndex(section, "|")+1]
}
