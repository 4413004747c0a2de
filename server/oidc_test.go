package server_test

import (
	"encoding/base64"
	"errors"
	"net/url"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/testing/oidctest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/server"
)

// publicURL is only ever compared, and never requested.
const publicURL = "http://localhost/flow"

func withProvider(t *testing.T, p *oidctest.Provider, c server.OIDCConfig) server.Option {
	c.Issuer, c.ClientID, c.ClientSecret = p.URL, oidctest.ClientID, oidctest.ClientSecret
	return server.WithOIDC(must(server.NewOIDC(c))(t))
}

func TestATokensClaimGivesItsRoles(t *testing.T) {
	p := oidctest.Start(t)
	n := newNode(t, anyStore(t), withProvider(t, p, server.OIDCConfig{
		RolesClaim: "realm.roles", Groups: map[string][]mortise.Grant{"Back Office": {{Role: mortise.RoleOperator, Tenant: "office"}}},
	}))
	token := func(roles any) string {
		return p.Token(oidctest.Claims{"email": "ann@example.com", "roles": "mortise:admin", "realm": map[string]any{"roles": roles}})
	}
	ann := token([]any{"admin", 7, "mortise:root", "mortise:admin:acme", "mortise:editor:*", "mortise:editor:", "mortise:viewer", "mortise:worker:a:b", "Back Office"})
	want := &mortise.Caller{Name: "ann@example.com", Credential: "oidc:u1", Person: true, Grants: []mortise.Grant{
		{Role: "viewer", Tenant: "default"}, {Role: "worker", Tenant: "a:b"}, {Role: "operator", Tenant: "office"},
	}}
	if got := must(n.client(ann).Caller(t.Context()))(t); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	n.expect(403, putAcme, "1", as(ann)...)
	n.expect(204, putAcme, "1", as(token("mortise:admin"))...)
	n.expect(403, me, "", as(token(nil))...)
	n.expect(401, "POST /auth/session", "", as(ann)...)
	n.expect(401, me, "") // a provider closes the server as a key does
	n.expect(404, "GET /auth/login", "")
}

func TestABadTokenIsRefused(t *testing.T) {
	p, impostor := oidctest.Start(t), oidctest.Start(t)
	n := newNode(t, anyStore(t), withProvider(t, p, server.OIDCConfig{Audience: "api"}))
	key := n.key(mortise.RoleAdmin).Secret
	with := func(by *oidctest.Provider, name string, value any) string {
		claims := oidctest.Claims{"iss": p.URL, "aud": "api", "roles": "mortise:admin"}
		claims[name] = value
		return by.Token(claims)
	}
	good := with(p, "sub", "u2")

	p.Down.Store(true)
	n.expect(503, me, "", as(good)...)
	n.expect(200, me, "", as(key)...)
	p.Down.Store(false)
	n.expect(200, me, "", as(good)...)

	unsigned := base64.RawURLEncoding.EncodeToString([]byte(`{"alg":"none"}`)) + "." + strings.Split(good, ".")[1] + "."
	for _, token := range []string{
		"", "a.b.c", unsigned, with(impostor, "sub", "u2"), with(p, "iss", impostor.URL), with(p, "aud", oidctest.ClientID),
		with(p, "exp", time.Now().Add(-time.Minute).Unix()), with(p, "exp", nil), with(p, "nbf", time.Now().Add(time.Hour).Unix()), with(p, "sub", ""),
	} {
		n.expect(401, me, "", as(token)...)
	}
}

// beginLogin goes to the provider, and returns the way back and the browser's cookie.
func (n *node) beginLogin(next string) (callback string, cookie []string) {
	started := n.expect(303, "GET /auth/login?next="+url.QueryEscape(next), "")
	resp, err := n.web.Client().Transport.RoundTrip(must(request(n.t.Context(), started.header.Get("Location"), "GET ", ""))(n.t))
	check(n.t, err)
	defer resp.Body.Close()
	return "GET " + strings.TrimPrefix(resp.Header.Get("Location"), publicURL), []string{"Cookie", "mortise_login=" + started.cookie("mortise_login").Value}
}

func TestABrowserSignsInAcrossNodes(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		p, config := oidctest.Start(t), server.OIDCConfig{PublicURL: publicURL + "/", SessionLifetime: time.Hour}
		here, there := newNode(t, database, withProvider(t, p, config)), newNode(t, database, withProvider(t, p, config))
		if got := here.expect(200, "GET /auth/methods", "").body; got != `{"oidc":true,"open":false}`+"\n" {
			t.Errorf("the methods are %s", got)
		}
		p.SignIn(oidctest.Claims{"preferred_username": "ann", "roles": []string{"mortise:worker:acme"}})
		callback, cookie := here.beginLogin("/#/tasks?a=b; c")
		done := there.expect(303, callback, "", cookie...)
		if got := done.header.Get("Location"); got != publicURL+"/#/tasks?a=b; c" {
			t.Errorf("the browser goes on to %s", got)
		}
		session := []string{"Cookie", "mortise_session=" + done.cookie("mortise_session").Value}
		here.expect(204, putAcme, "1", session...)
		here.expect(403, "POST /api/v1/tenants/acme/runtime/pause", "", session...)
		here.expect(401, callback, "", cookie...) // a code works once
		expectTrail(t, must(here.Audit(t.Context(), mortise.AuditFilter{}, mortise.Paging{}))(t),
			"acme ann putEntry /api/v1/tenants/acme/kv/k", "ann signIn")
		here.Advance(time.Hour)
		here.expect(401, me, "", session...)
	})
}

func TestASignInThatGoesWrongStartsNoSession(t *testing.T) {
	p := oidctest.Start(t)
	n := newNode(t, anyStore(t), withProvider(t, p, server.OIDCConfig{PublicURL: publicURL}))
	refused := func(status int, callback string, cookie ...string) {
		t.Helper()
		if n.expect(status, callback, "", cookie...).cookie("mortise_session").Value != "" {
			t.Errorf("%s started a session", callback)
		}
	}
	p.SignIn(oidctest.Claims{"roles": "mortise:admin"})
	callback, cookie := n.beginLogin("")
	_, anothers := n.beginLogin("")
	refused(401, callback)
	refused(401, callback, anothers...)
	refused(401, strings.Replace(callback, "state=", "state=X", 1), cookie...)
	refused(401, callback+"&error=access_denied", cookie...)
	refused(401, callback, "Cookie", strings.Replace(cookie[1], "verifier=", "verifier=X", 1))

	for _, next := range []string{"https://site.example", "@site.example", ".site.example", "//site.example"} {
		callback, cookie := n.beginLogin(next)
		if got := n.expect(303, callback, "", cookie...).header.Get("Location"); !strings.HasPrefix(got, publicURL+"/") {
			t.Errorf("%s leads to %s", next, got)
		}
	}
	for status, claims := range map[int]oidctest.Claims{401: {"roles": "mortise:admin", "nonce": "another"}, 403: {}} {
		p.SignIn(claims)
		callback, cookie := n.beginLogin("")
		refused(status, callback, cookie...)
	}
}

func TestAProviderThatGoesDownIsNotTheCallersFault(t *testing.T) {
	p := oidctest.Start(t)
	n := newNode(t, anyStore(t), withProvider(t, p, server.OIDCConfig{PublicURL: publicURL}))
	admin := oidctest.Claims{"roles": "mortise:admin"}
	old := as(p.Token(admin))
	n.expect(200, me, "", old...)
	callback, cookie := n.beginLogin("")
	n.expect(503, callback+"&error=temporarily_unavailable", "", cookie...)

	p.ReplaceKey()
	p.Down.Store(true)
	n.expect(503, me, "", as(p.Token(admin))...)
	n.expect(503, callback, "", cookie...)
	n.expect(200, me, "", old...)
	n.expect(401, me, "", as("a.b.c")...)

	p.Down.Store(false)
	n.expect(200, me, "", as(p.Token(admin))...)
	n.expect(401, me, "", old...)
}

func TestABadProviderIsNotAccepted(t *testing.T) {
	const issuer = "https://id.example"
	for _, c := range []server.OIDCConfig{
		{ClientID: "c"}, {Issuer: issuer}, {Issuer: "http://id.example", ClientID: "c"},
		{Issuer: issuer, ClientID: "c", PublicURL: "flow.example"},
		{Issuer: issuer, ClientID: "c", Groups: map[string][]mortise.Grant{"g": {{Role: "admin", Tenant: "acme"}}}},
	} {
		if _, err := server.NewOIDC(c); !errors.Is(err, mortise.ErrInvalidRequest) {
			t.Errorf("%+v gave %v", c, err)
		}
	}
}
