package cli

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/mortisetest"
	"github.com/mortise-engine/mortise/server"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"mortise": func() { os.Exit(Main(mortise.AgentConfig{})) }})
}

// TestScripts runs testdata/scripts. With MORTISE_TEST_UPDATE=1 it rewrites the
// output that they expect, for review as a diff.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           "testdata/scripts",
		Setup:         writeModels,
		UpdateScripts: os.Getenv("MORTISE_TEST_UPDATE") != "",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "capture": capture,
			"server": func(ts *testscript.TestScript, _ bool, _ []string) { startServer(t, ts) },
		},
	})
}

// writeModels gives each script the order example and a few small models.
func writeModels(env *testscript.Env) error {
	for name, data := range map[string][]byte{
		"parent":  Line("parent", Call("call", "child"), User("review")),
		"child":   Line("child", Service("work")),
		"renamed": Line("child", Job("labor", "work"), User("check")),
		"timer":   Line("timer", Catch("pause", After("P3D"))),
		"brief":   Line("brief", Catch("pause", After("PT0.01S"))),
		"message": Line("message", Catch("payment", Message("paid", "ref"))),
		"signal":  Line("signal", Catch("opening", Signal("open"))),
		"endless": Process("endless", Start("start"), Service("poll"), Catch("pause", After("PT1M")), Flow("start", "poll", "pause", "poll")),
		"nightly": Process("nightly", Start("start", Every("0 3 * * *")), End("end"), Flow("start", "end")),
		"inbox":   Process("inbox", Start("start", Message("mail", "")), End("end"), Flow("start", "end")),
		"broken":  Line("broken", Element("serviceTask", "untyped", ""), Script("sum", "x", "1 +")),
	} {
		if err := os.WriteFile(filepath.Join(env.WorkDir, name+".bpmn"), data, 0o600); err != nil {
			return err
		}
	}
	return errors.Join(
		os.CopyFS(filepath.Join(env.WorkDir, "order"), os.DirFS("../../examples/order")),
		os.CopyFS(filepath.Join(env.WorkDir, "publishing"), os.DirFS("../../examples/publishing")),
	)
}

// exits is "exits STATUS COMMAND...": exec, with an exact exit status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[interface {
		error
		ExitCode() int
	}](err); ok {
		status, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if fmt.Sprint(status) != args[0] {
		ts.Fatalf("exited with %d, want %s", status, args[0])
	}
}

// capture is "capture NAME PATTERN": it sets a variable to the pattern's group in
// the last standard output.
func capture(ts *testscript.TestScript, _ bool, args []string) {
	match := regexp.MustCompile("(?m)" + args[1]).FindStringSubmatch(ts.ReadFile("stdout"))
	if match == nil {
		ts.Fatalf("no match for %q", args[1])
	}
	ts.Setenv(args[0], match[1])
}

// startServer is "server": it serves an engine whose clock stands still, and sets
// MORTISE_SERVER. An Authorization header goes to the file "authorization".
func startServer(t *testing.T, ts *testscript.TestScript) {
	quiet := slog.New(slog.DiscardHandler)
	api := server.New(mortisetest.New(t, mortise.WithLogger(quiet)).Engine, server.WithLogger(quiet))
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if key := r.Header.Get("Authorization"); key != "" {
			_ = os.WriteFile(ts.MkAbs("authorization"), []byte(key), 0o600) // the script fails if it is missing
			r.Header.Del("Authorization")
		}
		api.ServeHTTP(w, r)
	}))
	ts.Defer(web.Close)
	ts.Setenv("MORTISE_SERVER", web.URL)
}
