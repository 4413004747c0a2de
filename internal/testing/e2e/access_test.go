package e2e_test

import (
	"crypto/x509"
	"encoding/hex"
	"encoding/pem"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/testing/e2e"
	"github.com/mortise-engine/mortise/internal/testing/oidctest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// printed runs a command that must succeed, and matches all of its standard output.
func printed(t *testing.T, pattern string, args ...string) string {
	t.Helper()
	cmd, stderr := e2e.Command(t, args...), &strings.Builder{}
	cmd.Stderr = stderr
	out, err := cmd.Output()
	if err != nil || !regexp.MustCompile(`(?s)^`+pattern+`$`).Match(out) {
		t.Fatalf("%q ended with %v, and printed %q %s; want %s", args, err, out, stderr, pattern)
	}
	return strings.TrimSpace(string(out))
}

func TestAKeyFromAnotherProcessHoldsAtOnce(t *testing.T) {
	testdb.Each(t, func(t *testing.T, db string) {
		s := e2e.Serve(t, db)
		expect := func(key string, want error) {
			t.Helper()
			c, _ := client.New(s.URL, client.WithAPIKey(key))
			if _, err := c.Caller(t.Context()); !errors.Is(err, want) {
				t.Fatalf("got %v, want %v", err, want)
			}
		}
		expect("", nil)
		admin := printed(t, `mortise_\w{43}\n`, "key", "create", "--db", db, "--role", "admin", "--name", "root")
		expect("", mortise.ErrUnauthenticated)
		if out, err := e2e.Command(t, "whoami", "--server", s.URL).CombinedOutput(); err == nil || !strings.Contains(string(out), "MORTISE_KEY or --key") {
			t.Errorf("without a key, a command ends with %v: %s", err, out)
		}
		remote := []string{"--server", s.URL, "--key", admin}
		worker := printed(t, `mortise_\w{43}\n`, append(remote, "key", "create", "--role", "worker", "--tenant", "a", "--tenant", "b", "--expires", "P1D")...)
		printed(t, `name +key:\w+\nroles +worker:a, worker:b\n.*`, "whoami", "--server", s.URL, "--key", worker)
		printed(t, `revoked key \w{16}\n`, "key", "revoke", "--db", db, worker)
		expect(worker, mortise.ErrUnauthenticated)
		printed(t, `ID .*\n\w{16} +root +admin +\S+\n\w{16} +key:\w+ +worker:a, worker:b( +\S+){3}\n`, "key", "list", "--db", db)
		printed(t, `TIME .* revokeKey .* root +createKey +/api/v1/keys .* createKey +key:\w+ +root: admin in the cluster\n`, append(remote, "audit", "--cluster", "--last", "1h")...)
	})
}

// Every case ends before anything listens. Port 99999 does not exist, so one that
// passes the rule for addresses then fails to listen.
func TestServeChecksItsAccessFlags(t *testing.T) {
	open, guarded := e2e.SQLite(t), e2e.SQLite(t)
	printed(t, ".*", "key", "create", "--db", guarded, "--role", "viewer")
	e2e.Serve(t, open).Kill()
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"serve --listen :99999", 1, "loopback only"},
		{"serve --listen 0.0.0.0:99999 --db " + open, 1, "loopback only"},
		{"serve --listen :99999 --insecure", 1, "its administrator(?s:.*)cannot listen"},
		{"serve --listen :99999 --db " + guarded, 1, "unencrypted(?s:.*)cannot listen"},
		{"serve --listen :99999 --oidc-client-id c", 2, "--oidc-issuer is missing"},
		{"serve --listen :99999 --oidc-issuer https://id.example", 2, "needs a client id"},
		{"serve --listen :99999 --oidc-issuer https://id.example --oidc-group ops=boss", 2, `no role "boss"`},
		{"serve --listen :99999 --tls-cert cert.pem", 2, "go together"},
		{"serve --listen :99999 --tls-cert cert.pem --tls-key key.pem", 1, "cannot use the certificate cert.pem"},
		{"serve --listen :99999 --otlp-endpoint collector", 2, "takes a URL"},
		{"key create", 2, "--role is missing"},
		{"key create --role admin --tenant acme", 2, "takes no tenant"},
	} {
		p := e2e.Start(t, strings.Fields(c.args)...)
		if status := p.Wait(); status != c.status || !regexp.MustCompile(c.says).MatchString(p.Output()) {
			t.Errorf("%s ended with %d: %s", c.args, status, p.Output())
		}
	}
}

func TestServeWithTLSAProviderAndACollector(t *testing.T) {
	exported := make(chan string, 16)
	collector := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		exported <- r.URL.Path + " " + hex.EncodeToString(body)
	}))
	defer collector.Close()
	// This server only lends its certificate, and a client that trusts it.
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	private, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	both := filepath.Join(t.TempDir(), "both.pem")
	err = errors.Join(err, os.WriteFile(both, append(
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private})...), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	provider := oidctest.Start(t)
	s := e2e.Serve(t, e2e.SQLite(t), "--tls-cert", both, "--tls-key", both, "--otlp-endpoint", collector.URL,
		"--oidc-issuer", provider.URL, "--oidc-client-id", oidctest.ClientID, "--oidc-roles-claim", "groups", "--oidc-group", "cn=ops=operator:acme")

	const trace = "0af7651916cd43dd8448eb211c80319c"
	request := must(http.NewRequestWithContext(t.Context(), http.MethodGet, s.URL+"/api/v1/tenants/acme/audit", nil))(t)
	request.Header.Set("Authorization", "Bearer "+provider.Token(oidctest.Claims{"groups": []string{"cn=ops"}}))
	request.Header.Set("Traceparent", "00-"+trace+"-b7ad6b7169203331-01")
	resp, err := lender.Client().Do(request)
	if err != nil || resp.TLS == nil || resp.StatusCode != http.StatusOK {
		t.Fatalf("%s answered %v, %v", s.URL, resp, err)
	}
	resp.Body.Close()
	s.Signal(syscall.SIGTERM)
	if status := s.Wait(); status != 0 || len(exported) == 0 {
		t.Fatalf("the server ended with %d after %d exports", status, len(exported))
	}
	if got := <-exported; !strings.HasPrefix(got, "/v1/traces ") || !strings.Contains(got, trace) {
		t.Errorf("the collector got %s", got)
	}
}
