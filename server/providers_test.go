package server_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/testing/oidctest"
	"github.com/mortise-engine/mortise/server"
)

type claims = oidctest.Claims

func changed(c claims, changes claims) claims {
	c = maps.Clone(c)
	maps.Copy(c, changes)
	return c
}

func (n *node) wantCaller(want mortise.Caller, header ...string) {
	n.t.Helper()
	var got mortise.Caller
	check(n.t, json.Unmarshal([]byte(n.expect(200, me, "", header...).body), &got))
	want.Credential = "oidc:u1"
	if !reflect.DeepEqual(got, want) {
		n.t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestKeycloaksDefaultTokensSignIn(t *testing.T) {
	p := oidctest.Start(t)
	n := newNode(t, anyStore(t), withProvider(t, p, server.OIDCConfig{PublicURL: publicURL}))
	// The ID token has no roles, and the access token's audience is not the client.
	id := claims{"typ": "ID", "azp": oidctest.ClientID, "preferred_username": "ann", "email": "ann@example.com", "email_verified": false}
	access := changed(id, claims{
		"typ": "Bearer", "aud": "account", "groups": []string{"/sales/north"},
		"realm_access": claims{"roles": []string{"offline_access", "admin", "mortise:clerk"}},
		"resource_access": claims{
			oidctest.ClientID: claims{"roles": []string{"mortise:viewer:acme", "mortise:group:support"}},
			"account":         claims{"roles": []string{"mortise:admin"}},
		},
	})
	ann := mortise.Caller{Name: "ann", Person: true, Groups: []string{"sales/north", "support"}, Grants: []mortise.Grant{
		{Role: mortise.RoleClerk, Tenant: "default"}, {Role: mortise.RoleViewer, Tenant: "acme"},
	}}
	n.wantCaller(ann, as(p.Token(access))...)
	n.expect(401, me, "", as(p.Token(changed(access, claims{"azp": "another-client"})))...)
	service := ann
	service.Name, service.Person = "service-account-mortise", false
	n.wantCaller(service, as(p.Token(changed(access, claims{"preferred_username": service.Name, "email": nil})))...)

	p.SignIn(id)
	p.GrantAccess(access)
	callback, cookie := n.beginLogin("")
	n.wantCaller(ann, "Cookie", "mortise_session="+n.expect(303, callback, "", cookie...).cookie("mortise_session").Value)
	for _, foreign := range []claims{{"sub": "u2"}, {"azp": "another-client"}} {
		p.GrantAccess(changed(access, foreign))
		callback, cookie = n.beginLogin("")
		n.expect(403, callback, "", cookie...)
	}
	p.SignIn(changed(access, claims{"typ": "ID"})) // an ID token must have the client in its audience
	callback, cookie = n.beginLogin("")
	n.expect(401, callback, "", cookie...)

	strict := newNode(t, anyStore(t), withProvider(t, p, server.OIDCConfig{Audience: "api"}))
	strict.expect(401, me, "", as(p.Token(access))...)
}

// renamedProvider answers in memory for a provider that has another issuer's name.
type renamedProvider struct {
	*oidctest.Provider
	issuer string
}

func (p renamedProvider) RoundTrip(r *http.Request) (*http.Response, error) {
	answer := httptest.NewRecorder()
	p.ServeHTTP(answer, r)
	answer.Body = bytes.NewBufferString(strings.Replace(answer.Body.String(), `"issuer":"`+p.URL, `"issuer":"`+p.issuer, 1))
	return answer.Result(), nil
}

func TestEntrasDefaultTokensSignIn(t *testing.T) {
	const (
		tenant = "11111111-2222-3333-4444-555555555555"
		group  = "aaaaaaaa-bbbb-cccc-dddd-eeeeeeeeeeee"
	)
	p := renamedProvider{oidctest.Start(t), "https://login.microsoftonline.com/" + tenant + "/v2.0"}
	n := newNode(t, anyStore(t), server.WithOIDC(must(server.NewOIDC(server.OIDCConfig{
		Issuer: p.issuer, ClientID: oidctest.ClientID, Client: &http.Client{Transport: p},
	}))(t)))
	both := claims{"tid": tenant, "name": "Ann", "roles": []string{"mortise:clerk", "mortise:group:sales"}, "groups": []string{group}}
	current := changed(both, claims{"ver": "2.0", "iss": p.issuer, "preferred_username": "ann@example.com"})
	older := changed(both, claims{"ver": "1.0", "iss": "https://sts.windows.net/" + tenant + "/", "aud": "api://" + oidctest.ClientID, "upn": "ann@example.com"})
	ann := mortise.Caller{Name: "ann@example.com", Person: true, Groups: []string{group, "sales"}, Grants: []mortise.Grant{{Role: mortise.RoleClerk, Tenant: "default"}}}
	n.wantCaller(ann, as(p.Token(current))...)
	n.wantCaller(ann, as(p.Token(older))...)
	n.expect(401, me, "", as(p.Token(changed(older, claims{"iss": "https://sts.windows.net/" + group + "/"})))...)
	n.expect(401, me, "", as(p.Token(changed(older, claims{"aud": "api://another"})))...)
	n.wantCaller(mortise.Caller{Name: "u1", Grants: []mortise.Grant{{Role: mortise.RoleWorker, Tenant: "default"}}},
		as(p.Token(changed(older, claims{"upn": nil, "groups": nil, "roles": []string{"mortise:worker"}})))...)
}

func TestTheNameAndGroupsComeFromTheClaimsThatAreSet(t *testing.T) {
	p := oidctest.Start(t)
	clerk := []mortise.Grant{{Role: mortise.RoleClerk, Tenant: "default"}}
	token := as(p.Token(claims{
		"roles": "mortise:clerk", "email": "ann@example.com", "email_verified": false, "groups": []string{"a", " "},
		"corp.example": claims{"number": "e17", "teams": []string{"b"}},
	}))
	newNode(t, anyStore(t), withProvider(t, p, server.OIDCConfig{})).
		wantCaller(mortise.Caller{Name: "u1", Person: true, Groups: []string{"a"}, Grants: clerk}, token...)
	newNode(t, anyStore(t), withProvider(t, p, server.OIDCConfig{NameClaim: "corp.example.number", GroupsClaim: "corp.example.teams"})).
		wantCaller(mortise.Caller{Name: "e17", Person: true, Groups: []string{"b"}, Grants: clerk}, token...)
}

func TestAFailedSignInIsAPageThatLeadsBack(t *testing.T) {
	p := oidctest.Start(t)
	n := newNode(t, anyStore(t), withProvider(t, p, server.OIDCConfig{PublicURL: publicURL}))
	callback, cookie := n.beginLogin(`/tasks?a="><b>`)
	got := n.expect(401, callback+"&error=access_denied&error_description=%3Cscript%3E", "", append(cookie, "Accept", "text/html")...)
	for _, want := range []string{"access_denied &lt;script&gt;", `href="login?next=%2ftasks%3fa%3d%22%3e%3cb%3e"`, `href="../"`} {
		if !strings.Contains(got.body, want) || !strings.HasPrefix(got.header.Get("Content-Type"), "text/html") {
			t.Errorf("the page lacks %s: %v %s", want, got.header, got.body)
		}
	}
	if got := n.expect(401, callback, ""); !strings.Contains(got.body, `"code":"unauthenticated"`) {
		t.Errorf("a program gets %s", got.body)
	}
}
