//go:build unix

package e2e_test

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/agent/llm"
	"github.com/mortise-engine/mortise/internal/testing/e2e"
	"github.com/mortise-engine/mortise/internal/testing/modeltest"
)

const cloneRoot = "../../.."

// fencedBlock matches a block of code: the file to save it as, if any, its language and its text.
var fencedBlock = regexp.MustCompile("(?s)(?:as `([\\w.]+)`:\n\n)?```(\\w+)\n(.*?)```")

// TestThePagesWorkAsWritten follows the tutorial, each recipe and the reference pages that show commands
// with their output. Each page gets one shell, in an empty folder.
//
//   - A block that follows the words "as `NAME`:" is saved as that file.
//   - In a console block, each line that starts with "$ " is run, and must print the lines below it.
//   - White space is ignored, and "…" stands for any text.
//   - A number like 5000000 stands for one key throughout the page, and a time in 2030 for any time.
//   - The ports 8080 and 8081 stand for free ones.
func TestThePagesWorkAsWritten(t *testing.T) {
	// What a page asks the reader to have, if that is not just a practice server.
	needs := map[string]func(*testing.T, *reader){
		"tutorial.md": func(*testing.T, *reader) {},
		"agents.md":   serveWithAModel,
		"upgrading.md": func(t *testing.T, r *reader) {
			e2e.ServeFirstRelease(t, "sqlite:"+filepath.Join(r.folder, "mortise.db"))
		},
	}
	recipes := must(filepath.Glob(cloneRoot + "/docs/recipes/*.md"))(t)
	if len(recipes) == 0 {
		t.Fatal("found no recipes")
	}
	// The Go in these is an excerpt, which TestGoInDocsIsCompiled checks.
	reference := []string{"command-line.md", "decisions.md", "execution.md", "feel.md", "forms.md", "models.md"}
	paths := append([]string{cloneRoot + "/docs/tutorial.md"}, recipes...)
	for _, name := range reference {
		paths = append(paths, cloneRoot+"/docs/"+name)
	}
	for _, path := range paths {
		name, page := filepath.Base(path), string(must(os.ReadFile(path))(t))
		if !strings.Contains(page, "\n$ ") && name == "sagas.md" { // its Go has a test of its own
			continue
		}
		if name == "search.md" { // its shop needs the virtual clock: see TestTheRecipesGiveWhatThePageShows
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newReader(t)
			if prepare, ok := needs[name]; ok {
				prepare(t, r)
			} else {
				r.export("MORTISE_SERVER", e2e.Serve(t, e2e.SQLite(t)).URL)
			}
			commands := 0
			for _, block := range fencedBlock.FindAllStringSubmatch(page, -1) {
				switch file, language, text := block[1], block[2], block[3]; {
				case file != "":
					r.save(file, text)
				case language == "console":
					for _, entry := range strings.Split("\n"+text, "\n$ ")[1:] {
						command, output, _ := strings.Cut(entry, "\n")
						r.follow(command, output)
						commands++
					}
				case language == "go" && !slices.Contains(reference, name):
					t.Errorf("this Go is saved in no file, so nothing compiles it:\n%s", text)
				}
			}
			if commands == 0 || commands != strings.Count(page, "\n$ ") {
				t.Errorf("ran %d commands, and the page has %d", commands, strings.Count(page, "\n$ "))
			}
		})
	}
}

func serveWithAModel(t *testing.T, r *reader) {
	script := []modeltest.Reply{
		modeltest.Call("find_order", `{"number":"A-17"}`),
		modeltest.Call("ask_manager", `{"request":"Refund 40 EUR?"}`),
		modeltest.Call("refund", `{"number":"A-17"}`),
		modeltest.Say("We have refunded 40 EUR."),
	}
	endpoint := modeltest.Serve(t, modeltest.Reply(func(ctx context.Context, request *llm.Request) (*llm.Answer, error) {
		return script[len(request.Messages)/2](ctx, request)
	})).Endpoint("openaiCompatible")
	r.export("ENDPOINT", endpoint)
	r.export("API_KEY", agentKey)
	r.export("MODEL", "scripted")
	r.export("MORTISE_SERVER", e2e.Serve(t, e2e.SQLite(t), "--http-allow", must(url.Parse(endpoint))(t).Host).URL)
}
