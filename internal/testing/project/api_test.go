package project

import (
	"flag"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/testing/enginetest"
)

const module = "github.com/mortise-engine/mortise"

var update = flag.Bool("update", false, "add to testdata what is new; never removes")

func TestPublicSurfaceOnlyGrows(t *testing.T) {
	const path = "testdata/api.txt"
	now := slices.Concat(goAPI(t), httpAPI(t), cliAPI())
	promised := strings.FieldsFunc(string(enginetest.Must(os.ReadFile(path))(t)), func(r rune) bool { return r == '\n' })
	for _, line := range missing(promised, now) {
		t.Errorf("a program may rely on this, and it is gone or changed: %s", line)
	}
	all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(promised, now))))
	if *update {
		enginetest.OK(t, os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o644))
	} else if added := missing(all, promised); len(added) > 0 {
		t.Errorf("if these are worth keeping for ever, run this test with -update:\n%s", strings.Join(added, "\n"))
	}
}

// missing returns the lines of some that are not among others.
func missing(some, others []string) []string {
	return slices.DeleteFunc(slices.Clone(some), func(line string) bool { return slices.Contains(others, line) })
}

func goList(t *testing.T, args ...string) []string {
	cmd := exec.CommandContext(t.Context(), "go", append([]string{"list"}, args...)...)
	cmd.Dir, cmd.Stderr = root, t.Output()
	return strings.Fields(string(enginetest.Must(cmd.Output())(t)))
}

func TestAStoreLinksNoOtherAndNoStudio(t *testing.T) {
	drivers := map[string]string{"sqlite": "modernc.org/sqlite", "postgres": "github.com/jackc/pgx", "mongodb": "go.mongodb.org/"}
	for name, own := range drivers {
		linked := strings.Join(goList(t, "-deps", ".", "./store/"+name), "\n")
		unwanted := []string{module + "/studio", module + "/internal/api/rest", "github.com/prometheus/", "go.opentelemetry.io/otel/sdk", "github.com/spf13/cobra"}
		for _, driver := range drivers {
			unwanted = append(unwanted, driver)
		}
		for _, dependency := range unwanted {
			if strings.Contains(linked, dependency) != (dependency == own) {
				t.Errorf("with store/%s, linking %s is %t", name, dependency, dependency != own)
			}
		}
	}
}

func TestTheClientLinksNoServer(t *testing.T) {
	linked := strings.Join(goList(t, "-deps", "./client"), "\n")
	for _, dependency := range []string{"/huma/", "/api/rest", "/api/signin", "/api/openapi", "/internal/scenario"} {
		if strings.Contains(linked, dependency) {
			t.Errorf("package client links %s", dependency)
		}
	}
}
