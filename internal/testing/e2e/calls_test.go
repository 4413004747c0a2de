package e2e_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/testing/e2e"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestWebhookCallsOutWithASecretThatSurvivesAKillAndIsNeverLogged(t *testing.T) {
	const secret, body = "hunter2-hunter2", `{"id":"o-1"}`
	peer := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/down" {
			w.WriteHeader(http.StatusBadRequest)
		}
		fmt.Fprint(w, r.URL.Query().Get("k") == secret, " ", r.URL.RawQuery)
	}))
	defer peer.Close()
	s := e2e.Serve(t, e2e.SQLite(t), "--log-level", "debug", "--http-allow", peer.Listener.Addr().String(),
		"--secrets-key", base64.StdEncoding.EncodeToString(make([]byte, 32)))
	call := func(path string) bp.Part {
		return bp.Job("call", "mortise:http", bp.Inputs("url", `"`+peer.URL+path+`?k={{secrets.KEY}}"`))
	}
	tenant := s.Client.Tenant("default")
	must(tenant.Deploy(t.Context(), mortise.Document{Name: "down.bpmn", Data: bp.Line("down", call("/down"))},
		mortise.Document{Name: "shop.bpmn", Data: bp.Process("shop", call("/"), bp.Flow("hook", "call"),
			bp.Start("hook", bp.Properties("webhook.secret", "{{secrets.KEY}}", "webhook.wait", "PT1M", "webhook.response", "=response.body")))}))(t)
	if err := tenant.PutSecret(t.Context(), "KEY", secret); err != nil {
		t.Fatal(err)
	}
	if stored := only(t, must(tenant.Secrets(t.Context(), mortise.Paging{}))(t).Items); !stored.Encrypted {
		t.Error("the secret is not encrypted")
	}
	before := s.Output()
	s.Restart()

	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(body))
	req := must(http.NewRequestWithContext(t.Context(), http.MethodPost, s.URL+"/webhooks/default/shop/hook", strings.NewReader(body)))(t)
	req.Header.Set("X-Signature-256", fmt.Sprintf("%x", mac.Sum(nil)))
	res, err := peer.Client().Do(req)
	if err != nil {
		t.Fatal(err)
	}
	defer res.Body.Close()
	if got := string(must(io.ReadAll(res.Body))(t)); got != `"true k={{secrets.KEY}}"`+"\n" {
		t.Errorf("got %s %s", res.Status, got)
	}

	must(s.Client.Tenant("default").Start(t.Context(), "down", nil))(t)
	s.Await("an incident was raised")
	if log := before + s.Output(); strings.Contains(log, secret) {
		t.Errorf("the log has the secret:\n%s", log)
	}
}
