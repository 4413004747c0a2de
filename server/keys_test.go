package server_test

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/server"
)

const (
	me      = "GET /api/v1/me"
	putAcme = "PUT /api/v1/tenants/acme/kv/k"
)

// Each request just before a change fills the other node's cache.
func TestAKeysLifeHoldsOnEveryNodeAtOnce(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		here, there := newNode(t, url), newNode(t, url)
		there.expect(200, me, "")
		key := here.key(mortise.RoleAdmin)
		there.expect(401, me, "")
		session := []string{"Cookie", "mortise_session=" + here.expect(204, "POST /auth/session", "", as(key.Secret)...).cookie("mortise_session").Value}
		there.expect(200, me, "", session...)
		there.expect(200, me, "", as(key.Secret)...)

		check(t, here.client(key.Secret).RevokeAPIKey(t.Context(), key.ID))
		there.expect(401, me, "", as(key.Secret)...)
		there.expect(401, me, "", session...)
		newNode(t, url).expect(401, me, "") // the last key is gone, and the server stays closed
		if listed := must(there.APIKeys(t.Context(), mortise.Paging{}))(t).Items; len(listed) != 1 || listed[0].Revoked.IsZero() || listed[0].Secret != "" {
			t.Errorf("the keys are %+v", listed)
		}
	})
}

func TestKeysAndSessionsExpire(t *testing.T) {
	n := newNode(t, anyStore(t))
	brief := must(n.CreateAPIKey(t.Context(), mortise.APIKeyRequest{Role: mortise.RoleViewer, Expires: n.Now().Add(time.Hour)}))(t)
	lasting := n.key(mortise.RoleViewer).Secret
	session := []string{"Cookie", "mortise_session=" + n.expect(204, "POST /auth/session", "", as(lasting)...).cookie("mortise_session").Value}
	n.Advance(time.Hour - time.Millisecond)
	n.expect(200, "GET /api/v1/tenants/default/jobs", "", as(brief.Secret)...)
	n.Advance(time.Millisecond)
	n.expect(401, me, "", as(brief.Secret)...)
	n.expect(200, me, "", session...)
	n.expect(401, "POST /auth/session", "", session...) // a session does not renew itself
	n.Advance(7 * time.Hour)
	n.expect(401, me, "", session...)
	n.expect(200, me, "", as(lasting)...)
}

func TestASecretIsShownOnceAndKeptNowhere(t *testing.T) {
	url := anyStore(t)
	n := newNode(t, url)
	admin := n.client(n.key(mortise.RoleAdmin).Secret)
	once, req := mortise.WithIdempotencyKey(t.Context(), "once"), mortise.APIKeyRequest{Name: "findable-name", Role: mortise.RoleViewer}
	key, repeat := must(admin.CreateAPIKey(once, req))(t), must(admin.CreateAPIKey(once, req))(t)
	if repeat.ID != key.ID || repeat.Secret != "" || key.CreatedBy != "admin" {
		t.Errorf("%+v was repeated as %+v", key, repeat)
	}
	session := n.expect(204, "POST /auth/session", "", as(key.Secret)...).cookie("mortise_session").Value
	kept := n.log.String() + n.expect(403, "DELETE /api/v1/keys/"+key.Secret, "", as(key.Secret)...).body + admin.RevokeAPIKey(t.Context(), key.Secret).Error()
	for _, file := range must(filepath.Glob(strings.TrimPrefix(url, "sqlite:") + "*"))(t) {
		kept += string(must(os.ReadFile(file))(t))
	}
	if !strings.Contains(kept, key.ID) || strings.Contains(kept, key.Secret[len(key.Secret)-26:]) || strings.Contains(kept, session[len(session)-26:]) {
		t.Error("the database and the log must hold the key's id, and no secret")
	}
}

func TestABadKeyIsNotCreated(t *testing.T) {
	n := newNode(t, anyStore(t))
	for code, requests := range map[mortise.Code][]mortise.APIKeyRequest{
		mortise.ErrInvalidRequest: {{}, {Role: "root"}, {Role: "admin", Tenants: []string{"acme"}}, {Role: "viewer", Expires: n.Now()}},
		mortise.ErrTenantScopeInvalid: {
			{Role: "viewer", Tenants: []string{"*"}}, {Role: "viewer", Tenants: []string{""}}, {Role: "viewer", Tenants: []string{"a", "b "}},
		},
		mortise.ErrIdentifierWhitespace: {{Role: "viewer", Name: " "}},
	} {
		for _, req := range requests {
			if _, err := n.client("").CreateAPIKey(t.Context(), req); !errors.Is(err, code) {
				t.Errorf("%+v gave %v, want %s", req, err, code)
			}
		}
	}
	n.expect(200, me, "")
}

func TestOnlyAnAdministratorReachesBeyondATenant(t *testing.T) {
	n := newNode(t, anyStore(t))
	admin, operator := as(n.key(mortise.RoleAdmin).Secret), as(n.key(mortise.RoleOperator, "acme").Secret)
	const pauseKey, shared = "PUT /api/v1/tenants/acme/kv/elsa.quiescence.pause.x", " /api/v1/tenants/*/kv/k"
	n.expect(403, pauseKey, "true", operator...)
	n.expect(403, "PUT"+shared, "1", operator...)
	n.expect(204, "PUT"+shared, "1", admin...)
	n.expect(200, "GET"+shared, "", operator...)
	n.expect(403, "GET /api/v1/tenants/*/audit", "", operator...)
	n.expect(400, "GET /api/v1/tenants//jobs", "", operator...)

	n.expect(200, "POST /api/v1/runtime/pause", `{"by": "someone else"}`, admin...)
	if by := must(n.Status(t.Context()))(t).By; by != "admin" {
		t.Errorf("the pause is by %q", by)
	}
	n.expect(204, pauseKey, "true", admin...)
	n.expect(401, "GET /metrics", "")
	n.expect(403, "GET /metrics", "", operator...)
	n.expect(200, "GET /metrics", "", admin...)
	n.expect(200, "GET /metrics", "", as(n.key(mortise.RoleMonitor).Secret)...)
}

func TestAnOpenServerAnswersOnlyItsOwnMachineAndPages(t *testing.T) {
	url := anyStore(t)
	n, insecure := newNode(t, url, server.WithHandler("/", http.NotFoundHandler())), newNode(t, url, server.WithInsecure())
	for _, host := range []string{"localhost", "LOCALHOST:80", "127.0.0.2:1", "[::1]:8080"} {
		n.expect(204, putAcme, "1", "Host", host, "Origin", "http://"+host)
	}
	for _, host := range []string{"site.example", "localhost.example", "127.0.0.1.example:8080", "0.0.0.0"} {
		n.expect(403, me, "", "Host", host)
		n.expect(403, "GET /page", "", "Host", host)
		n.expect(200, "GET /readyz", "", "Host", host)
		insecure.expect(200, me, "", "Host", host)
	}
	for _, each := range []*node{n, insecure} {
		for _, origin := range []string{"http://site.example", "null", "http://127.0.0.1:1"} {
			each.expect(403, me, "", "Origin", origin)
			each.expect(403, putAcme, "1", "Origin", origin)
		}
		each.expect(403, putAcme, "1", "Sec-Fetch-Site", "cross-site")
	}

	// Nothing is sent here: the request only says that it came from elsewhere.
	overTCP := context.WithValue(t.Context(), http.LocalAddrContextKey, &net.TCPAddr{})
	for each, want := range map[*node]int{n: 403, insecure: 200} {
		w := httptest.NewRecorder()
		each.web.Config.Handler.ServeHTTP(w, httptest.NewRequestWithContext(overTCP, http.MethodGet, "http://localhost/api/v1/me", nil))
		if w.Code != want {
			t.Errorf("another machine got %d, want %d", w.Code, want)
		}
	}

	key := n.key(mortise.RoleAdmin).Secret
	n.expect(204, putAcme, "1", append(as(key), "Host", "site.example", "Origin", "http://other.example")...)
	insecure.expect(401, me, "")
}

func TestACookieIsNoUseToAnotherSite(t *testing.T) {
	url := anyStore(t)
	n, there := newNode(t, url), newNode(t, url)
	key := n.key(mortise.RoleWorker, "acme").Secret
	cookie := n.expect(204, "POST /auth/session", "", as(key)...).cookie("mortise_session")
	secure := n.expect(204, "POST /auth/session", "", append(as(key), "X-Forwarded-Proto", "https")...).cookie("__Host-mortise_session")
	if !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.Secure || !secure.Secure {
		t.Errorf("the cookies are %v and %v", cookie, secure)
	}
	session := []string{"Cookie", "mortise_session=" + cookie.Value}
	basic := &http.Request{Header: http.Header{}}
	basic.SetBasicAuth("anyone", key)
	for _, ambient := range [][]string{session, {"Authorization", basic.Header.Get("Authorization")}} {
		n.expect(204, putAcme, "1", append(ambient, "Sec-Fetch-Site", "same-origin")...)
		n.expect(403, putAcme, "1", append(ambient, "Sec-Fetch-Site", "same-site")...)
		n.expect(403, putAcme, "1", append(ambient, "Origin", "http://site.example")...)
	}
	n.expect(401, me, "", as(cookie.Value)...)
	n.expect(403, "POST /auth/logout", "", append(session, "Sec-Fetch-Site", "cross-site")...)
	there.expect(200, me, "", session...)
	n.expect(204, "POST /auth/logout", "", session...)
	there.expect(401, me, "", session...)
}

func TestAStreamEndsWithItsKey(t *testing.T) {
	n := newNode(t, anyStore(t))
	key := n.key(mortise.RoleViewer)
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	request := must(http.NewRequestWithContext(ctx, http.MethodGet, n.web.URL+"/api/v1/tenants/default/events", nil))(t)
	request.Header = http.Header{"Accept": {"text/event-stream"}, "Authorization": {"Bearer " + key.Secret}}
	stream, err := n.web.Client().Do(request)
	check(t, err)
	defer stream.Body.Close()
	if stream.StatusCode != http.StatusOK {
		t.Fatalf("the stream began with %s", stream.Status)
	}
	check(t, n.RevokeAPIKey(ctx, key.ID))
	_, _ = io.Copy(io.Discard, stream.Body)
	if ctx.Err() != nil {
		t.Error("the stream went on")
	}
}

func TestAnApplicationSignsInItsOwnUsers(t *testing.T) {
	n := newNode(t, anyStore(t), server.WithAuthenticator(func(r *http.Request) (*mortise.Caller, error) {
		if r.Header.Get("User") == "" {
			return nil, nil
		}
		return &mortise.Caller{Name: "ann", Grants: []mortise.Grant{{Role: mortise.RoleWorker, Tenant: "acme"}}}, nil
	}))
	n.expect(401, putAcme, "1")
	n.expect(204, putAcme, "1", "User", "ann")
	n.expect(403, putAcme, "1", "User", "ann", "Origin", "http://site.example")
	n.expect(403, "GET /api/v1/tenants/other/kv", "", "User", "ann")
	n.expect(204, putAcme, "1", as(n.key(mortise.RoleAdmin).Secret)...)
}
