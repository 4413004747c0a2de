package main

import (
	"bytes"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

const rootsFile = "etc/ssl/certs/ca-certificates.crt"

func TestImage(t *testing.T) {
	// A static binary shares almost nothing with the tests' build cache, and takes minutes.
	long, build := os.Getenv("MORTISE_TEST_LONG") != "", compileStatic
	if !long {
		build = func(t target) ([]byte, error) { return compile(t.version, nil) }
	}
	folder := t.TempDir()
	check(t, release(folder, "1.2.3", []string{"linux/" + runtime.GOARCH}, build))
	tag := must(name.NewTag("mortise:1.2.3"))(t)
	c := unpack(t, must(tarball.ImageFromPath(filepath.Join(folder, "mortise_1.2.3_linux_"+runtime.GOARCH+".image.tar"), &tag))(t))
	if long && !isStatic(t, filepath.Join(c.root, c.config.Entrypoint[0])) {
		t.Error("the binary needs a C library, and the image has none")
	}
	if version := c.run("version"); !strings.HasPrefix(version, "mortise 1.2.3 ") {
		t.Errorf("the binary says that it is %q", version)
	}
	// These are no subtests, which would run outside the container's network.
	checkTimeZones(c)
	checkRootCertificates(c)
	checkFirstKey(c)
	checkWorkflowAcrossARestart(c)
}

func checkTimeZones(c *container) {
	const noon = `date and time("2026-07-01T12:00:00@Europe/Berlin") = date and time("2026-07-01T10:00:00Z")`
	if got := c.run("eval", noon); got != "true" {
		c.t.Errorf("%s is %s", noon, got)
	}
}

// checkRootCertificates sees that the file has public roots, and that the binary goes by it.
func checkRootCertificates(c *container) {
	t, path := c.t, filepath.Join(c.root, rootsFile)
	roots := must(os.ReadFile(path))(t)
	var names []string
	for block, rest := pem.Decode(roots); block != nil; block, rest = pem.Decode(rest) {
		names = append(names, must(x509.ParseCertificate(block.Bytes))(t).Subject.CommonName)
	}
	for _, want := range []string{"ISRG Root X1", "Amazon Root CA 1", "GTS Root R1"} {
		if !slices.Contains(names, want) {
			t.Errorf("%s is not among the %d roots", want, len(names))
		}
	}
	site := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) }))
	defer site.Close()
	if output, _ := c.command("runtime", "ready", "--server", site.URL).CombinedOutput(); !bytes.Contains(output, []byte("unknown authority")) {
		t.Errorf("a certificate of no known root gave %q", output)
	}
	check(t, os.WriteFile(path, append(roots, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: site.Certificate().Raw})...), 0o644))
	c.run("runtime", "ready", "--server", site.URL)
}

// checkFirstKey leaves an administrator's key in the environment.
func checkFirstKey(c *container) {
	if output, err := c.command().CombinedOutput(); err == nil || !bytes.Contains(output, []byte("mortise key create")) {
		c.t.Fatalf("without a key, the server must refuse to start and say how to make one; got %v after %q", err, output)
	}
	c.config.Env = append(c.config.Env, "MORTISE_KEY="+c.run("key", "create", "--role", "admin"))
	if _, isVolume := c.config.Volumes["/data"]; !isVolume || must(os.Stat(filepath.Join(c.root, "data", "mortise.db")))(c.t).Size() == 0 {
		c.t.Errorf("the database is in none of the volumes %v", c.config.Volumes)
	}
}

func checkWorkflowAcrossARestart(c *container) {
	t := c.t
	healthy := func() bool { return c.exec(c.config.Healthcheck.Test[1:]).Run() == nil }
	activate := func(jobType string) string {
		var jobs struct{ Items []struct{ Key json.Number } }
		check(t, json.Unmarshal([]byte(c.run("job", "activate", jobType, "--wait", "1m", "--lease", "1h", "--json")), &jobs))
		if len(jobs.Items) != 1 {
			t.Fatalf("got %d jobs of the type %s, want 1", len(jobs.Items), jobType)
		}
		return jobs.Items[0].Key.String()
	}
	check(t, os.WriteFile(filepath.Join(c.root, "data", "order.bpmn"), must(os.ReadFile(root+"/examples/order/order.bpmn"))(t), 0o644))

	first := c.serve()
	stranger := c.command("instance", "list")
	stranger.Env = append(stranger.Env, "MORTISE_KEY=")
	if output, _ := stranger.CombinedOutput(); !healthy() || !bytes.Contains(output, []byte("needs credentials")) {
		t.Fatalf("the server must be healthy, and refuse a caller without a key, who got %q", output)
	}
	c.run("deploy", "order.bpmn")
	c.run("start", "order", "--vars", `{"total": 40}`, "--business-id", "order-17")
	charge := activate("charge-card")
	if trail := c.run("audit", "--cluster", "--json"); c.confined && !strings.Contains(trail, `"mortise"`) {
		t.Errorf("the audit trail does not name the image's user: %s", trail)
	}
	check(t, first.Process.Signal(syscall.SIGTERM))
	first.await("stopped")
	check(t, first.Wait())
	if healthy() {
		t.Error("the health check passes without a server")
	}

	// A draining server fails its health check, and still stores a result.
	second := c.serve("MORTISE_DRAIN_DELAY=1h")
	check(t, second.Process.Signal(syscall.SIGTERM))
	second.await("draining")
	_ = c.command("job", "activate", "none", "--wait", "1m").Run() // it ends when the drain begins, or is refused after that
	if healthy() {
		t.Error("the health check passes during a drain")
	}
	c.run("job", "complete", charge)
	check(t, second.Process.Kill())
	_ = second.Wait() // it was killed

	c.serve()
	c.run("job", "complete", activate("ship-order"))
	if listed := c.run("instance", "list", "--state", "completed"); !strings.Contains(listed, "order-17") {
		t.Errorf("the order has not completed:\n%s", listed)
	}
	// This command keeps its database in the temporary folder.
	c.run("run", "order.bpmn", "--vars", `{"total": 40}`, "--mock")
}
