package webhook_test

import (
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/sha1"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/server"
)

// inbound returns the properties of an inbound webhook with the id "orders".
func inbound(properties ...string) []string {
	return append([]string{"inbound.type", "io.camunda:webhook:1", "inbound.context", "orders"}, properties...)
}

func opened(n *Node, allow ...string) *Node {
	OK(n.T, n.Engine.HandleInbound(mortise.InboundConfig{Unauthenticated: true, HTTP: mortise.HTTPConfig{Allow: allow}}))
	OK(n.T, n.PutSecret(n.T.Context(), "KEY", key))
	return n
}

// callInbound sends a request such as "POST /inbound/orders".
func callInbound(n *Node, request, body string, header ...string) *httptest.ResponseRecorder {
	method, target, _ := strings.Cut(request, " ")
	r, w := httptest.NewRequest(method, "http://shop.example"+target, strings.NewReader(body)), httptest.NewRecorder()
	for pair := range slices.Chunk(header, 2) {
		r.Header.Set(pair[0], pair[1])
	}
	server.New(n.Engine.Engine, server.WithInsecure(), server.WithLogger(slog.New(slog.DiscardHandler))).ServeHTTP(w, r)
	return w
}

func wantOrder(n *Node, status int, body string, header ...string) string {
	n.T.Helper()
	w := callInbound(n, "POST /inbound/orders", body, header...)
	if w.Code != status {
		n.T.Fatalf("got %d %s, want %d", w.Code, w.Body, status)
	}
	return w.Body.String()
}

func warningsOf(report mortise.CheckReport) (text string) {
	for _, w := range report.Warnings {
		text += w.Code + ": " + w.Message + "\n"
	}
	return text
}

func wantText(t *testing.T, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Fatalf("%q lacks %q", text, part)
	}
}

func TestAnInboundWebhookWithoutAuthenticationIsClosedUntilAllowed(t *testing.T) {
	n := onSQLite(t)
	model := mortise.Document{Data: starter(inbound("inbound.auth.type", "NONE", "inbound.method", "post", "resultExpression", "={total: request.body.total, by: request.params.by}")...)}
	wantText(t, warningsOf(Must(mortise.Check(model, mortise.Limits{}))(t)), "webhook-closed: its webhook is closed: it has no authentication")
	wantText(t, Must(n.Deploy(t.Context(), model))(t).Warnings[0].Message, "HandleInbound")
	wantOrder(n, 404, "{}")
	OK(t, n.Engine.HandleInbound(mortise.InboundConfig{}))
	wantOrder(n, 404, "{}")
	wantText(t, Must(n.Webhooks(t.Context(), mortise.Paging{}))(t).Items[0].Closed, "--inbound-unauthenticated")

	opened(n)
	Equal(t, warningsOf(Must(n.Check(t.Context(), model))(t)), "")
	Equal(t, Must(n.Webhooks(t.Context(), mortise.Paging{}))(t).Items, []mortise.Webhook{
		{Process: "p", Version: 1, Element: "hook", Path: "/inbound/default/orders", Method: "POST", Signature: "none"},
	})
	for request, status := range map[string]int{"GET /inbound/orders": 405, "HEAD /inbound/orders": 405, "POST /inbound/other/orders": 404, "POST /inbound/order": 404} {
		Equal(t, callInbound(n, request, "").Code, status)
	}
	wantOrder(n, 400, "{", "Content-Type", "application/json")
	answer := callInbound(n, "POST /inbound/default/orders?by=ada", `{"total": 40, "admin": true}`)
	started := n.All("p")
	Equal(t, len(started), 1)
	Equal(t, answer.Body.String(), fmt.Sprintf(`{"processInstanceKey":%d,"tenantId":"<default>"}`, started[0].Key))
	n.WantVariables(started[0].Key, `{"by":"ada","total":40}`)

	n.Models(starter())
	wantOrder(n, 404, "{}")
}

func TestAnInboundWebhookThatCannotMakeItsChecksIsClosed(t *testing.T) {
	n := opened(onSQLite(t))
	for reason, properties := range map[string][]string{
		"inbound.auth.type is":         {"inbound.auth.type", "OAUTH"},
		"inbound.auth.password is":     {"inbound.auth.type", "BASIC", "inbound.auth.username", "a"},
		"inbound.auth.jwt.issuer is":   {"inbound.auth.type", "JWT", "inbound.auth.jwt.jwkUrl", "https://keys.example"},
		"inbound.hmacNonce is unknown": {"inbound.hmacNonce", "X-Nonce"},
		"inbound.hmacScopes must":      {"inbound.shouldValidateHmac", "enabled", "inbound.hmacSecret", "s", "inbound.hmacHeader", "h", "inbound.hmacScopes", `=["URL"]`},
		"refers to a secret":           {"activationCondition", `=request.body.token = "{{secrets.KEY}}"`},
		"is not valid FEEL":            {"resultExpression", "={"},

		"inbound.shouldValidateHMAC is unknown": {"inbound.shouldValidateHMAC", "enabled"},
		"inbound.authType is unknown":           {"inbound.authType", "BASIC"},
		"Inbound.auth.type is unknown":          {"Inbound.auth.type", "BASIC"},
		"auth.type is unknown":                  {"auth.type", "BASIC"},
		"inbound.shouldValidateHmac is missing": {"inbound.hmacSecret", "s", "inbound.hmacHeader", "h"},
		"inbound.auth.type is missing":          {"inbound.auth.username", "a", "inbound.auth.password", "b"},
		"inbound.auth.password looks like":      {"inbound.auth.type", "BASIC", "inbound.auth.username", "a", "inbound.auth.password", "{{secret.KEY}}"},
		"inbound.hmacSecret looks like":         {"inbound.shouldValidateHmac", "enabled", "inbound.hmacSecret", "secrets.KEY", "inbound.hmacHeader", "h"},
		"inbound.auth.apiKey looks like":        {"inbound.auth.type", "APIKEY", "inbound.auth.apiKey", "{secrets.KEY}", "inbound.auth.apiKeyLocator", "=request.body.token"},
	} {
		warnings := Must(n.Deploy(t.Context(), mortise.Document{Data: starter(inbound(properties...)...)}))(t).Warnings
		wantOrder(n, 404, `{"token": "{{secrets.KEY}}"}`)
		wantText(t, warnings[0].Message, reason)
	}
	n.Models(starter(inbound("inbound.auth.type", "APIKEY", "inbound.auth.apiKey", "{{secrets.UNSET}}", "inbound.auth.apiKeyLocator", "=request.body.key")...))
	wantOrder(n, 500, `{"key": ""}`)
	Equal(t, len(n.All("p")), 0)
}

func TestInboundPasswordsAndAPIKeys(t *testing.T) {
	n := opened(onSQLite(t))
	basic := func(pair string) string { return "Basic " + base64.StdEncoding.EncodeToString([]byte(pair)) }
	n.Models(starter(inbound("inbound.auth.type", "BASIC", "inbound.auth.username", "shop", "inbound.auth.password", "{{secrets.KEY}}")...))
	for _, wrong := range []string{"", basic("shop:"), basic("other:" + key), basic("shop:{{secrets.KEY}}")} {
		wantOrder(n, 401, "{}", "Authorization", wrong)
	}
	wantOrder(n, 200, "{}", "Authorization", basic("shop:"+key))
	Equal(t, len(n.All("p")), 1)

	n = opened(onSQLite(t))
	n.Models(starter(inbound("inbound.auth.type", "APIKEY", "inbound.auth.apiKey", "{{secrets.KEY}}",
		"inbound.auth.apiKeyLocator", `=split(request.headers.authorization, " ")[2]`, "resultVariable", "got")...))
	for _, wrong := range []string{"", "Bearer", "Bearer {{secrets.KEY}}", "Bearer " + key + "x"} {
		wantOrder(n, 401, "{}", "Authorization", wrong)
	}
	wantOrder(n, 200, `{"echo": "`+key+`"}`, "Authorization", "Bearer "+key, "X-Shop", "7")
	n.WantVariables(n.All("p")[0].Key, `{"got":{"request":{"body":{"echo":"{{secrets.KEY}}"},"headers":{"x-shop":"7"},"params":{}}}}`)
}

func TestInboundSignatures(t *testing.T) {
	n := opened(onSQLite(t))
	publish := func(properties ...string) {
		n.Models(starter(inbound(append(properties, "inbound.shouldValidateHmac", "enabled", "inbound.hmacSecret", "{{secrets.KEY}}", "inbound.hmacHeader", "X-Sig")...)...))
	}
	const address = "http://shop.example/inbound/orders"
	for _, c := range []struct{ scopes, request, body, contentType, signed string }{
		{"", "POST /inbound/orders", `{"a": 1}`, "", `{"a": 1}`},
		{`=["URL", "PARAMETERS"]`, "GET /inbound/orders?z=1&name=Ada%20L&z=2", "", "", address + "?z=1&name=Ada+L"},
		{`=["BODY", "URL"]`, "POST /inbound/orders?x=1", `{"name": "Ada L", "id": "7"}`, "", address + "id7nameAda L"},
		{`=["URL", "PARAMETERS", "BODY"]`, "POST /inbound/orders", "name=Ada+L&id=7", "application/x-www-form-urlencoded", address + "id7nameAda L"},
	} {
		publish("inbound.hmacScopes", c.scopes)
		for signature, status := range map[string]int{"": 401, sign(c.signed + "x"): 401, sign(c.signed): 200, "sha256=" + sign(c.signed): 200} {
			Equal(t, callInbound(n, c.request, c.body, "Content-Type", c.contentType, "X-Sig", signature).Code, status)
		}
	}
	wantOrder(n, 401, `{"id": "7", "total": 9}`, "X-Sig", sign(address+"id7total")) // a number would go unsigned

	publish("inbound.hmacAlgorithm", "sha_1")
	mac := hmac.New(sha1.New, []byte(key))
	wantOrder(n, 401, "", "X-Sig", sign(""))
	wantOrder(n, 200, "", "X-Sig", base64.StdEncoding.EncodeToString(mac.Sum(nil)))

	publish("inbound.hmacScopes", `=["TIMESTAMP"]`, "inbound.hmacTimestampHeader", "X-Time")
	now := fmt.Sprint(n.Clock.Now().Unix())
	timed := []string{"X-Sig", sign(now + ":{}"), "X-Time", now}
	Equal(t, wantOrder(n, 200, "{}", timed...), wantOrder(n, 200, "{}", timed...)) // a replay starts nothing
	n.Advance(6 * time.Minute)
	wantOrder(n, 401, "{}", timed...)
	Equal(t, len(n.All("p")), 10)
}

func TestInboundTokens(t *testing.T) {
	first, second := ed25519.NewKeyFromSeed(sum("1")), ed25519.NewKeyFromSeed(sum("2"))
	var published atomic.Pointer[ed25519.PrivateKey]
	var asked atomic.Int32
	published.Store(&first)
	issuer := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		asked.Add(1)
		_ = json.NewEncoder(w).Encode(jose.JSONWebKeySet{Keys: []jose.JSONWebKey{{Key: published.Load().Public()}}})
	}))
	defer issuer.Close()
	n := opened(onSQLite(t))
	n.Models(starter(inbound("inbound.auth.type", "JWT", "inbound.auth.jwt.jwkUrl", issuer.URL, "inbound.auth.jwt.issuer", "bank", "inbound.auth.jwt.audience", "shop",
		"inbound.auth.jwt.permissionsExpression", "=roles", "inbound.auth.jwt.requiredPermissions", `=["pay"]`)...))
	call := func(status int, signer ed25519.PrivateKey, changes map[string]any) {
		t.Helper()
		claims := map[string]any{"iss": "bank", "aud": "shop", "exp": n.Clock.Now().Unix() + 60, "roles": []string{"read", "pay"}}
		token := jwt.Signed(Must(jose.NewSigner(jose.SigningKey{Algorithm: jose.EdDSA, Key: signer}, nil))(t)).Claims(claims).Claims(changes)
		wantOrder(n, status, "{}", "Authorization", "Bearer "+Must(token.Serialize())(t))
	}
	call(503, first, nil) // the issuer's address is not allowed yet
	opened(n, issuer.Listener.Addr().String())
	call(200, first, nil)
	call(403, first, map[string]any{"roles": []string{"read"}})
	for _, changes := range []map[string]any{{"iss": "other"}, {"aud": "other"}, {"exp": nil}, {"exp": n.Clock.Now().Unix() - 120}} {
		call(401, first, changes)
	}
	wantOrder(n, 401, "{}")
	call(401, second, nil)
	Equal(t, asked.Load(), 1)

	published.Store(&second)
	n.Advance(6 * time.Minute)
	call(401, first, nil)
	call(200, second, nil)
	Equal(t, len(n.All("p")), 2)
}

func TestInboundConditionsAndResponses(t *testing.T) {
	n := opened(onSQLite(t))
	hook := func(process, kind string, properties ...string) []byte {
		return bp.Process(process, bp.Start("hook", bp.Properties(inbound(append(properties, "activationCondition", `=starts with(request.body.kind, "`+kind+`")`)...)...)),
			bp.Script("double", "twice", "total * 2"), bp.Flow("hook", "double"))
	}
	n.Models(hook("buy", "b", "synchronousResponse", "true", "resultExpression", "={total: request.body.total}",
		"inbound.verificationExpression", `=if request.body.challenge != null then {body: request.body.challenge, statusCode: 203} else null`,
		"inbound.responseExpression", `={statusCode: 201, headers: {"X-Kind": request.body.kind}, body: {twice: correlation.variables.twice}}`),
		hook("bill", "bi"), hook("sell", "s", "inbound.responseExpression", `={headers: {"Set-Cookie": "a=b"}}`))

	Equal(t, wantOrder(n, 203, `{"kind": "buy", "challenge": "abc"}`), "abc")
	wantOrder(n, 422, `{}`)
	wantOrder(n, 409, `{"kind": "bill"}`)
	Equal(t, len(n.All("")), 0)

	w := callInbound(n, "POST /inbound/orders", `{"kind": "buy", "total": 4}`)
	Equal(t, []any{w.Code, w.Body.String(), w.Header().Get("X-Kind"), w.Header().Get("Content-Security-Policy")}, []any{201, `{"twice":8}`, "buy", "sandbox"})
	w = callInbound(n, "POST /inbound/orders", `{"kind": "sell"}`)
	Equal(t, []any{w.Code, w.Header().Get("Set-Cookie"), len(n.All("sell"))}, []any{200, "", 1})

	n = opened(onSQLite(t))
	n.Models(hook("buy", "b", "consumeUnmatchedEvents", "true"))
	Equal(t, wantOrder(n, 200, `{}`), `{"ignored":true}`)
}

func paidHook() bp.Part {
	return bp.Properties(inbound("correlationKeyExpression", "=request.body.order", "messageIdExpression", "=request.body.id", "resultExpression", "={paid: request.body.id}")...)
}

func TestEachElementThatCatchesAMessageTakesAnInboundWebhook(t *testing.T) {
	paid := bp.Message("paid", "order")
	for name, elements := range map[string][]bp.Part{
		"start":        {bp.Start("hook", paidHook(), bp.Message("paid", ""))},
		"intermediate": {bp.Start("start"), bp.Catch("hook", paidHook(), paid), bp.Flow("start", "hook")},
		"boundary":     {bp.Start("start"), bp.Service("wait"), bp.Flow("start", "wait"), bp.Boundary("hook", "wait", true, paidHook(), paid)},
		"receive": {
			bp.Start("start"), bp.Catch("unused", paid), bp.Element("receiveTask", "hook", `messageRef="unused_message"`, paidHook()), bp.Flow("start", "hook", "unused"),
		},
	} {
		n := opened(onSQLite(t))
		n.Models(bp.Process("p", append(elements, bp.Service("ship"), bp.Flow("hook", "ship"))...))
		if name != "start" {
			n.Begin("p", `{"order": 7}`)
		}
		wantOrder(n, 400, `{"id": "a"}`)
		wantText(t, wantOrder(n, 200, `{"order": 7, "id": "a"}`), "processInstanceKey")
		var got struct{ Paid string }
		OK(t, n.Job("ship").Variables.Decode(&got))
		Equal(t, got.Paid, "a")
	}
}

func TestAnInboundRequestIsNeitherLostNorAppliedTwice(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		nodes := []*Node{opened(n), opened(n.Node(engine.Manual))}
		n.Models(bp.Process("p", bp.Start("start"), bp.Service("bill"), bp.Catch("hook", paidHook(), bp.Message("paid", "order")),
			bp.Service("book"), bp.Flow("start", "bill", "hook", "book", "hook")))
		instance := n.Begin("p", `{"order": 7}`)
		repeat := func(id string) {
			var calls []func() error
			for i := range 8 {
				calls = append(calls, func() error {
					if w := callInbound(nodes[i%2], "POST /inbound/orders", `{"order": 7, "id": "`+id+`"}`); w.Code != http.StatusOK {
						return fmt.Errorf("%d %s", w.Code, w.Body)
					}
					return nil
				})
			}
			for _, err := range Race(calls...) {
				OK(t, err)
			}
		}
		repeat("early") // before the wait has opened
		n.Do("bill", "{}")
		n.Do("book", "{}")
		n.WantActive(instance, "hook")
		repeat("late")
		n.Do("book", "{}")
		repeat("late")
		n.WantActive(instance, "hook")
		Equal(t, n.Completions(instance, "hook"), 2)
	})
}

func TestARepeatedIDStartsOneInstanceAtANoneStartEvent(t *testing.T) {
	n := opened(onSQLite(t))
	n.Models(starter(inbound("messageIdExpression", "=request.body.id", "messageTtl", "PT1H")...))
	Equal(t, wantOrder(n, 200, `{"id": "a"}`), wantOrder(n, 200, `{"id": "a"}`))
	wantOrder(n, 200, `{"id": "b"}`)
	wantOrder(n, 400, `{}`)
	Equal(t, len(n.All("p")), 2)
}
