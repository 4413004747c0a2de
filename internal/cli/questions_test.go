package cli

import (
	"bytes"
	"log/slog"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/testing/questions"
	"github.com/mortise-engine/mortise/mortisetest"
	"github.com/mortise-engine/mortise/server"
)

// TestTheRecipesGiveWhatThePageShows runs each command of docs/recipes/search.md. Its output may
// differ from the page's only in its times, and in having other keys throughout.
func TestTheRecipesGiveWhatThePageShows(t *testing.T) {
	quiet := slog.New(slog.DiscardHandler)
	engine := mortisetest.New(t, mortise.WithLogger(quiet))
	engine.SetTime(time.Now().Add(-48 * time.Hour).Truncate(time.Hour)) // "7d" counts from the command's own clock
	questions.Fill(t, engine, engine.Tenant(""))
	web := httptest.NewServer(server.New(engine.Engine, server.WithLogger(quiet)))
	defer web.Close()

	page, err := os.ReadFile("../../docs/recipes/search.md")
	if err != nil {
		t.Fatal(err)
	}
	recipes := regexp.MustCompile("(?m)^\\$ mortise (.*)\n((?:[^$`\n].*\n|\n)*)").FindAllStringSubmatch(string(page), -1)
	if len(recipes) < 5 || len(recipes) != bytes.Count(page, []byte("\n$ ")) {
		t.Fatalf("found %d commands on the page", len(recipes))
	}
	isKey, isTime := regexp.MustCompile(`^\d{6,}$`).MatchString, regexp.MustCompile(`^\d{4}-\d\d-\d\dT[\d:]+Z$`).MatchString
	keys := map[string]string{} // the real ones, by those on the page
	for _, recipe := range recipes {
		args := strings.Fields(recipe[1])
		for i, arg := range args {
			if isKey(arg) {
				args[i] = keys[arg]
			}
		}
		var out bytes.Buffer
		root := NewRoot()
		root.SetOut(&out)
		root.SetErr(&out)
		root.SetArgs(append(args, "--server", web.URL))
		status := execute(t.Context(), root)
		got, want := strings.Fields(out.String()), strings.Fields(recipe[2])
		same := status == 0 && len(got) == len(want)
		for i := 0; same && i < len(want); i++ {
			if isKey(want[i]) && keys[want[i]] == "" {
				keys[want[i]] = got[i]
			}
			same = got[i] == want[i] || got[i] == keys[want[i]] || isTime(got[i]) && isTime(want[i])
		}
		if !same {
			t.Errorf("mortise %s exited with %d, and printed\n%s\nThe page has\n%s", recipe[1], status, &out, recipe[2])
		}
	}
}
