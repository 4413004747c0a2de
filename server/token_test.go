package server_test

import (
	"encoding/base64"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/clientcredentials"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

const instancesOfAcme = "GET /api/v1/tenants/acme/instances"

func (n *node) token(secret string, style oauth2.AuthStyle) string {
	n.t.Helper()
	config := clientcredentials.Config{ClientID: "any", ClientSecret: secret, TokenURL: n.web.URL + "/oauth/token", AuthStyle: style}
	return must(config.Token(n.t.Context()))(n.t).AccessToken
}

func TestATokenWorksOnEveryNodeUntilItsKeyIsRevoked(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		first, second := newNode(t, url), newNode(t, url)
		key := first.key(mortise.RoleViewer, "acme")
		token := as(first.token(key.Secret, oauth2.AuthStyleInParams))
		second.expect(200, instancesOfAcme, "", token...)
		second.expect(200, "GET /v2/topology", "", token...)
		second.expect(403, "GET /api/v1/tenants/other/instances", "", token...)
		second.expect(403, "POST /v2/signals/broadcast", `{"signalName":"s","tenantId":"acme"}`, token...)

		trail := must(first.Engine.Engine.Audit(t.Context(), mortise.AuditFilter{Action: "issueToken"}, mortise.Paging{}))(t).Items
		if len(trail) != 1 || trail[0].Credential != "key:"+key.ID {
			t.Errorf("the audit trail is %+v", trail)
		}

		check(t, first.RevokeAPIKey(t.Context(), key.ID))
		second.expect(401, instancesOfAcme, "", token...)
		second.expect(401, "POST /oauth/token", "grant_type=client_credentials&client_secret="+key.Secret)
	})
}

func TestATokenEndsWhenItSays(t *testing.T) {
	n := newNode(t, anyStore(t))
	token := n.token(n.key(mortise.RoleViewer, "acme").Secret, oauth2.AuthStyleInHeader)
	parts := strings.Split(token, ".")
	var claims map[string]any
	check(t, json.Unmarshal(must(base64.RawURLEncoding.DecodeString(parts[1]))(t), &claims))
	if lifetime := claims["exp"].(float64) - claims["iat"].(float64); lifetime != 15*60 {
		t.Errorf("the claims are %v", claims)
	}

	claims["exp"] = 1 << 40
	forged := parts[0] + "." + base64.RawURLEncoding.EncodeToString(must(json.Marshal(claims))(t)) + "." + parts[2]
	for _, wrong := range []string{forged, parts[0] + "." + parts[1] + ".", parts[0] + ".", token + "x"} {
		n.expect(401, instancesOfAcme, "", as(wrong)...)
	}
	// It cannot be traded for anything that would last longer.
	n.expect(401, "POST /oauth/token", "grant_type=client_credentials&client_secret="+token)
	n.expect(401, "POST /auth/session", "", as(token)...)
	n.expect(401, instancesOfAcme, "", "Cookie", "mortise_session="+token)

	n.Advance(15*time.Minute - time.Second)
	n.expect(200, instancesOfAcme, "", as(token)...)
	n.Advance(time.Second)
	n.expect(401, instancesOfAcme, "", as(token)...)
}

func TestRequestsForATokenAreRefusedAsOAuthSays(t *testing.T) {
	n := newNode(t, anyStore(t))
	// A server without credentials gives a token to any client, and it is worth nothing later.
	early := n.token("anything", oauth2.AuthStyleInParams)
	n.expect(200, instancesOfAcme, "", as(early)...)
	secret := n.key(mortise.RoleAdmin).Secret
	n.expect(401, instancesOfAcme, "", as(early)...)

	asJSON := []string{"Content-Type", "application/json; charset=utf-8"}
	got := n.expect(200, "POST /oauth/token", `{"grant_type":"client_credentials","client_id":"a","audience":"b","client_secret":"`+secret+`"}`, asJSON...)
	if got.header.Get("Cache-Control") != "no-store" || !strings.Contains(got.body, `"expires_in":900`) {
		t.Errorf("the answer is %+v", got)
	}
	for body, want := range map[string]string{
		"grant_type=password&client_secret=" + secret:       "unsupported_grant_type",
		"grant_type=client_credentials&client_secret=wrong": "invalid_client",
		"grant_type=client_credentials":                     "invalid_client",
		"client_secret=%" + secret:                          "invalid_request",
		strings.Repeat("a", 20<<10):                         "invalid_request",
	} {
		got := n.send("POST /oauth/token?client_secret="+secret, body)
		if got.status/100 != 4 || !strings.Contains(got.body, `"error":"`+want+`"`) || strings.Contains(got.body, secret) {
			t.Errorf("%.80s gives %+v, want %s", body, got, want)
		}
	}
	if strings.Contains(n.log.String(), secret) {
		t.Error("the log has the key")
	}
}
