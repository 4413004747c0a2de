//go:build unix

package e2e_test

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/testing/e2e"
)

// halfRequest returns once the server is waiting for the body of a request.
// Finish sends that, and returns the status of the answer.
func halfRequest(t *testing.T, server *e2e.Server) (finish func() int) {
	conn := must(net.Dial("tcp", strings.TrimPrefix(server.URL, "http://")))(t)
	t.Cleanup(func() { _ = conn.Close() })
	answers := bufio.NewReader(conn)
	status := func() int {
		answer, err := http.ReadResponse(answers, nil)
		check(t, err)
		check(t, answer.Body.Close())
		return answer.StatusCode
	}
	fmt.Fprintf(conn, "PUT /api/v1/tenants/default/kv/late HTTP/1.1\r\nHost: %s\r\nContent-Type: application/json\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n", conn.RemoteAddr())
	if got := status(); got != http.StatusContinue {
		t.Fatalf("got status %d before the body, want 100", got)
	}
	return func() int {
		fmt.Fprint(conn, "42")
		return status()
	}
}

func TestSignalLetsARequestFinish(t *testing.T) {
	t.Parallel()
	server := e2e.Serve(t, e2e.SQLite(t))
	finish := halfRequest(t, server)
	server.Signal(syscall.SIGTERM)
	server.Await("draining")
	if answered, exit := finish(), server.Wait(); answered != http.StatusNoContent || exit != 0 {
		t.Fatalf("the request got %d and the server exited with %d, want 204 and 0", answered, exit)
	}
	server.Restart()
	if got := must(server.Client.Tenant("").KV().Get(t.Context(), "late"))(t).Value; string(got) != "42" {
		t.Errorf("the stored value is %s, want 42", got)
	}
}

func TestDrainIsSeenAndASecondSignalEndsIt(t *testing.T) {
	t.Parallel()
	server := e2e.Serve(t, e2e.SQLite(t), "--drain-delay", "1h")
	check(t, server.Client.Ping(t.Context()))
	server.Signal(syscall.SIGINT)
	// A long poll ends when the drain begins, or is refused after it.
	_, _ = server.Client.Tenant("").ActivateJobs(t.Context(), mortise.JobRequest{Type: "none", Wait: time.Minute})
	if err := server.Client.Ping(t.Context()); !errors.Is(err, mortise.ErrDraining) {
		t.Errorf("/readyz gave %v, want runtime-draining", err)
	}
	server.Signal(syscall.SIGINT)
	if exit := server.Wait(); exit != 1 {
		t.Errorf("exited with %d, want 1", exit)
	}
}

func TestDrainGivesUpOnARequestThatNeverEnds(t *testing.T) {
	t.Parallel()
	server := e2e.Serve(t, e2e.SQLite(t), "--drain-timeout", "1ms")
	halfRequest(t, server)
	server.Signal(syscall.SIGTERM)
	server.Await("cut off the requests")
	if exit := server.Wait(); exit != 0 {
		t.Errorf("exited with %d, want 0", exit)
	}
}

func TestPortInUse(t *testing.T) {
	t.Parallel()
	address := strings.TrimPrefix(e2e.Serve(t, e2e.SQLite(t)).URL, "http://")
	second := e2e.Command(t, "serve", "--listen", address)
	output, _ := second.CombinedOutput()
	want := "mortise: cannot listen on " + address + ": the address is already in use; stop what has the port, or choose another with --listen\n"
	if exit := second.ProcessState.ExitCode(); string(output) != want || exit != 1 {
		t.Errorf("exited with %d after %q, want 1 after %q", exit, output, want)
	}
	if left := must(os.ReadDir(second.Dir))(t); len(left) > 0 {
		t.Errorf("it left %v behind", left)
	}
}

func TestDemoWorksOrdersAndSeedsOnce(t *testing.T) {
	t.Parallel()
	server := e2e.Serve(t, e2e.SQLite(t), "--demo")
	server.Signal(syscall.SIGTERM)
	server.Wait()
	server.Restart()
	tenant := server.Client.Tenant("")
	in := must(tenant.Start(t.Context(), "order", map[string]any{"total": 9.5}, mortise.WithWait(time.Minute)))(t)
	if n := must(tenant.CountInstances(t.Context(), mortise.InstanceFilter{Element: "approve"}))(t); in.State != mortise.Completed || n != 1 {
		t.Errorf("the order is %s and %d await approval, want completed and 1", in.State, n)
	}
	if article := must(tenant.Resources().Get(t.Context(), "spring-catalogue"))(t); article.Version != 2 {
		t.Errorf("the article has %d versions, want 2", article.Version)
	}
	if !bytes.Equal(must(tenant.Definition(t.Context(), "order"))(t).Document, must(os.ReadFile(example))(t)) {
		t.Error("the demo's model differs from the example's; run go generate ./internal/cli/demo")
	}
}

func TestWorkerFinishesItsJobAfterASignal(t *testing.T) {
	t.Parallel()
	server := e2e.Serve(t, e2e.SQLite(t))
	tenant := server.Client.Tenant("")
	must(tenant.Deploy(t.Context(), mortise.Document{Data: must(os.ReadFile(example))(t)}))(t)
	const text = `$(exit 9) "; exit 9`
	key := must(tenant.Start(t.Context(), "order", map[string]any{"total": 1, "note": text}))(t).Key

	// The program says that it has the job, and then waits at a pipe.
	gate := filepath.Join(t.TempDir(), "gate")
	check(t, syscall.Mkfifo(gate, 0o600))
	worker := e2e.Start(t, "worker", "--server", server.URL, "charge-card", "--",
		"sh", "-c", `echo "at $MORTISE_JOB_ELEMENT" >&2; cat "$1"; echo '{"saw":'; cat; echo '}'`, "sh", gate)
	worker.Await("at charge")
	worker.Signal(syscall.SIGTERM)
	worker.Await("draining")
	check(t, os.WriteFile(gate, nil, 0o600))
	exit := worker.Wait()

	in := must(tenant.Instance(t.Context(), key))(t)
	var result struct{ Saw struct{ Note string } }
	check(t, in.Variables.Decode(&result))
	if exit != 0 || only(t, in.Active) != "ship" || result.Saw.Note != text {
		t.Errorf("exited with %d, and the instance is at %v with %s; want 0, ship, and the note unchanged", exit, in.Active, in.Variables)
	}
}
