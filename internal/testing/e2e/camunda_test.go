package e2e_test

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	"github.com/mortise-engine/mortise"
	camundagrpc "github.com/mortise-engine/mortise/internal/api/camunda/grpc"
	"github.com/mortise-engine/mortise/internal/api/camunda/grpc/wire"
	"github.com/mortise-engine/mortise/internal/testing/e2e"
	"github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/oidctest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func dialGRPC(tb testing.TB, address string, with credentials.TransportCredentials) *grpc.ClientConn {
	_, address, _ = strings.Cut(address, "://")
	conn := must(grpc.NewClient(address, grpc.WithTransportCredentials(with), grpc.WithNoProxy()))(tb)
	tb.Cleanup(func() { _ = conn.Close() })
	return conn
}

// openJobStream returns once the server has accepted the stream.
func openJobStream(tb testing.TB, conn *grpc.ClientConn, token string) grpc.ClientStream {
	ctx := metadata.AppendToOutgoingContext(tb.Context(), "authorization", "Bearer "+token)
	stream := must(conn.NewStream(ctx, &grpc.StreamDesc{ServerStreams: true}, camundagrpc.Prefix+"StreamActivatedJobs"))(tb)
	enginetest.OK(tb, stream.SendMsg(&wire.StreamRequest{Type: "work", Lease: 60_000}))
	if must(stream.Header())(tb) == nil {
		tb.Fatal(stream.RecvMsg(&wire.Job{}))
	}
	return stream
}

func TestGRPCIsServedOnBothPortsUntilASignal(t *testing.T) {
	// This server only lends its certificate, and a client that trusts it.
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	private := must(x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey))(t)
	both, trusted := filepath.Join(t.TempDir(), "both.pem"), x509.NewCertPool()
	trusted.AddCert(lender.Certificate())
	enginetest.OK(t, os.WriteFile(both, append(
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private})...), 0o600))

	for scheme, c := range map[string]struct {
		flags []string
		with  credentials.TransportCredentials
	}{
		"http":  {nil, insecure.NewCredentials()},
		"https": {[]string{"--tls-cert", both, "--tls-key", both}, credentials.NewTLS(&tls.Config{RootCAs: trusted})},
	} {
		t.Run(scheme, func(t *testing.T) {
			s := e2e.Serve(t, e2e.SQLite(t), append(c.flags, "--grpc-listen", "127.0.0.1:0")...)
			second := scheme + "://" + s.Await(`gRPC also on (\S+)\s`)[1]
			streams := []grpc.ClientStream{openJobStream(t, dialGRPC(t, s.URL, c.with), ""), openJobStream(t, dialGRPC(t, second, c.with), "")}
			for address, want := range map[string]int{s.URL: http.StatusOK, second: http.StatusNotFound} {
				answer := must(lender.Client().Get(address + "/v2/topology"))(t) //nolint:bodyclose // the next line closes it
				answer.Body.Close()
				enginetest.Equal(t, answer.StatusCode, want)
			}

			s.Signal(syscall.SIGTERM)
			for _, stream := range streams {
				if err := stream.RecvMsg(&wire.Job{}); status.Code(err) != codes.Unavailable || !strings.Contains(err.Error(), "drain") {
					t.Errorf("a stream ended with %v", err)
				}
			}
			if code := s.Wait(); code != 0 || strings.Contains(s.Output(), "cut off") {
				t.Errorf("the server ended with %d: %s", code, s.Output())
			}
		})
	}
}

func TestAProvidersTokenEndsAStreamByExpiring(t *testing.T) {
	provider := oidctest.Start(t)
	s := e2e.Serve(t, e2e.SQLite(t), "--oidc-issuer", provider.URL, "--oidc-client-id", oidctest.ClientID)
	conn := dialGRPC(t, s.URL, insecure.NewCredentials())
	roles := []string{"mortise:worker:default"}
	openJobStream(t, conn, provider.Token(oidctest.Claims{"roles": roles})) // the server has the provider's keys from here on
	stream := openJobStream(t, conn, provider.Token(oidctest.Claims{"roles": roles, "exp": time.Now().Add(3 * time.Second).Unix()}))
	enginetest.Equal(t, status.Code(stream.RecvMsg(&wire.Job{})), codes.Unauthenticated)
}

func TestServeRefusesATestModeOrAPortThatWouldBeUnsafe(t *testing.T) {
	file := filepath.Join(t.TempDir(), "kept.db")
	for _, c := range []struct{ args, env, want string }{
		{"--test-mode --db sqlite:" + file, "", "runs only in memory"},
		{"--test-mode", "MORTISE_DB=sqlite:" + file, "runs only in memory"},
		{"--db sqlite:" + file, "MORTISE_TEST_MODE=true", "runs only in memory"},
		// Port 99999 does not exist, so nothing would listen even without the rule.
		{"--db sqlite:" + file + " --grpc-listen :99999", "", "listens on loopback only, and :99999 is not"},
		{"--db sqlite:" + file + " --grpc-listen 26500", "", "--grpc-listen takes HOST:PORT"},
	} {
		cmd := e2e.Command(t, strings.Fields("serve --listen 127.0.0.1:0 "+c.args)...)
		cmd.Env = append(cmd.Env, strings.Fields(c.env)...)
		if out, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(out), c.want) {
			t.Errorf("%s %s ended with %v: %s", c.env, c.args, err, out)
		}
	}
	if _, err := os.Stat(file); err == nil {
		t.Error("a database was created")
	}
}

// askCamunda sends a request, checks the status of its answer, and returns the members of that.
func askCamunda(t *testing.T, s *e2e.Server, key string, want int, route, body string) (members map[string]any) {
	t.Helper()
	method, path, _ := strings.Cut(route, " ")
	request := must(http.NewRequestWithContext(t.Context(), method, s.URL+path, strings.NewReader(body)))(t)
	request.Header.Set("Authorization", "Bearer "+key)
	answer := must(http.DefaultClient.Do(request))(t) //nolint:bodyclose // the next line closes it
	defer answer.Body.Close()
	data := must(io.ReadAll(answer.Body))(t)
	if answer.StatusCode != want {
		t.Fatalf("%s %s gives %d, want %d: %s", route, body, answer.StatusCode, want, data)
	}
	_ = json.Unmarshal(data, &members) // some answers are empty
	return members
}

func TestTestModeMovesTheClockAndPurges(t *testing.T) {
	s := e2e.Serve(t, "sqlite::memory:", "--test-mode")
	ask := func(want int, route, body string) map[string]any {
		t.Helper()
		return askCamunda(t, s, "", want, route, body)
	}
	tenant, ctx := s.Client.Tenant(""), t.Context()
	model := mortise.Document{Name: "wait.bpmn", Data: bp.Line("wait", bp.Catch("t", bp.After("P3D")))}
	must(tenant.Deploy(ctx, model))(t)

	newYear := time.Date(2040, 1, 1, 0, 0, 0, 0, time.UTC)
	ask(204, "PUT /v2/clock", fmt.Sprintf(`{"timestamp":%d}`, newYear.UnixMilli()))
	in := must(tenant.Start(ctx, "wait", nil))(t)
	enginetest.Equal(t, in.Started.UTC(), newYear)
	ask(200, "POST /actuator/clock/add", `{"offsetMilli":259199999}`)
	enginetest.Equal(t, must(tenant.Instance(ctx, in.Key))(t).State, mortise.Active)
	enginetest.Equal(t, ask(200, "POST /actuator/clock/add", `{"offsetMilli":1}`)["instant"], "2040-01-04T00:00:00Z")
	enginetest.Equal(t, must(tenant.Instance(ctx, in.Key))(t).State, mortise.Completed)
	for _, body := range []string{`{}`, `{"offsetMilli":-4000000000000}`, `{"offsetMilli":9000000000000000000}`} {
		ask(400, "POST /actuator/clock/add", body)
	}
	ask(400, "POST /actuator/clock/pin", `{"epochMilli":-1}`)
	ask(200, "DELETE /actuator/clock", "")
	if now := time.UnixMilli(int64(ask(200, "GET /actuator/clock", "")["epochMilli"].(float64))); time.Since(now).Abs() > time.Hour {
		t.Errorf("after a reset, the time is %s", now)
	}

	stream := openJobStream(t, dialGRPC(t, s.URL, insecure.NewCredentials()), "")
	admin := must(s.Client.CreateAPIKey(ctx, mortise.APIKeyRequest{Role: mortise.RoleAdmin}))(t)
	operator := askCamunda(t, s, admin.Secret, 201, "POST /api/v1/keys", `{"role":"operator"}`)["secret"].(string)
	askCamunda(t, s, operator, 403, "POST /actuator/cluster/purge", "")
	askCamunda(t, s, operator, 403, "PUT /v2/clock", `{"timestamp":1}`)
	enginetest.Equal(t, askCamunda(t, s, admin.Secret, 200, "POST /actuator/cluster/purge", "")["changeId"], any(1.0))
	enginetest.Equal(t, ask(200, "GET /v2/topology", "")["lastCompletedChangeId"], "1")
	if err := stream.RecvMsg(&wire.Job{}); err == nil {
		t.Error("a stream outlived the purge")
	}
	enginetest.Refused(t, enginetest.Err(tenant.Instance(ctx, in.Key)), mortise.ErrNotFound)
	enginetest.Refused(t, enginetest.Err(tenant.Start(ctx, "wait", nil)), mortise.ErrNotFound)
	enginetest.Equal(t, must(tenant.Deploy(ctx, model))(t).Definitions[0].Version, 1)
}

func TestAnOrdinaryServerNeitherMovesItsClockNorPurges(t *testing.T) {
	s := e2e.Serve(t, "sqlite::memory:")
	for _, route := range []string{"POST /actuator/cluster/purge", "DELETE /actuator/clock", "GET /actuator/clock", "POST /v2/clock/reset"} {
		if detail := fmt.Sprint(askCamunda(t, s, "", 403, route, "")["detail"]); !strings.Contains(detail, "--test-mode") {
			t.Errorf("%s is refused with %s", route, detail)
		}
	}
}
