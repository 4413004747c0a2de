package httptask

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/clientcredentials"

	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

func (c *call) authenticate(req *http.Request, inputs *feel.Context) error {
	auth, err := outbound.ContextOf(inputs, "authentication")
	if err != nil {
		return err
	}
	if user := req.URL.User; user != nil {
		password, _ := user.Password()
		c.basic(req, user.Username(), password)
		req.URL.User = nil
	}
	switch outbound.Field(auth, "type") {
	case "", "noAuth":
		return nil
	case "basic":
		c.basic(req, outbound.Field(auth, "username"), outbound.Text(outbound.Member(auth, "password")))
		return need(auth, "username")
	case "bearer":
		return cmp.Or(need(auth, "token"), bearer(req, outbound.Field(auth, "token")))
	case "apiKey":
		if err := need(auth, "name", "value"); err != nil {
			return err
		}
		if outbound.Field(auth, "apiKeyLocation") == "query" {
			c.addQuery(req.URL, url.Values{outbound.Field(auth, "name"): {outbound.Field(auth, "value")}})
			return nil
		}
		return addHeader(req.Header, outbound.Field(auth, "name"), outbound.Field(auth, "value"))
	case "oauth-client-credentials-flow":
		token, err := c.accessToken(req.Context(), auth)
		c.Redactor.Hide(token, outbound.CredentialsLabel)
		return cmp.Or(err, bearer(req, token))
	}
	return outbound.Invalid("the input authentication.type must be noAuth, basic, bearer, apiKey or oauth-client-credentials-flow")
}

func need(auth *feel.Context, names ...string) error {
	for _, name := range names {
		if outbound.Field(auth, name) == "" {
			return outbound.Invalid("the input authentication.%s is missing or null", name)
		}
	}
	return nil
}

func (c *call) basic(req *http.Request, user, password string) {
	req.SetBasicAuth(user, password)
	c.Redactor.Hide(user+":"+password, outbound.CredentialsLabel) // its Base64 need not contain the password's
}

func bearer(req *http.Request, token string) error {
	req.Header.Del("Authorization")
	return addHeader(req.Header, "Authorization", "Bearer "+token)
}

// accessToken returns a token of OAuth 2.0's client credentials grant.
func (c *call) accessToken(ctx context.Context, auth *feel.Context) (string, error) {
	endpoint, err := outbound.ParseURL("authentication.oauthTokenEndpoint", outbound.Field(auth, "oauthTokenEndpoint"))
	if err := cmp.Or(err, need(auth, "clientId", "clientSecret")); err != nil {
		return "", err
	}
	c.grant = sha256.Sum256(feel.AppendJSON([]byte(c.Tenant+"\x00"), auth))
	if token := c.tokens.get(c.grant); token.Valid() {
		return token.AccessToken, nil
	}
	config := clientcredentials.Config{
		TokenURL: endpoint.String(), ClientID: outbound.Field(auth, "clientId"), ClientSecret: outbound.Field(auth, "clientSecret"),
		Scopes: strings.Fields(outbound.Field(auth, "scopes")), AuthStyle: oauth2.AuthStyleInHeader,
	}
	if outbound.Field(auth, "clientAuthentication") == "credentialsBody" {
		config.AuthStyle = oauth2.AuthStyleInParams
	}
	if audience := outbound.Field(auth, "audience"); audience != "" {
		config.EndpointParams = url.Values{"audience": {audience}}
	}
	token, err := config.Token(context.WithValue(ctx, oauth2.HTTPClient, c.Client))
	if err != nil {
		return "", c.noToken(err)
	}
	if token.Expiry.IsZero() {
		token.Expiry = time.Now().Add(5 * time.Minute)
	}
	c.tokens.put(c.grant, token)
	return token.AccessToken, nil
}

// noToken leaves out the answer's body, which may hold tokens.
func (c *call) noToken(err error) *outbound.Failure {
	refusal, ok := errors.AsType[*oauth2.RetrieveError](err)
	if !ok {
		f := outbound.ConnectionFailure(err, len(c.Revealed) > 0)
		f.Message = "getting an access token: " + f.Message
		return f
	}
	f := c.Refusal(refusal.Response)
	f.Code, f.Message = "OAUTH_REFUSED", strings.TrimSpace(fmt.Sprint("getting an access token: ", f.Message, " ", refusal.ErrorCode))
	return f
}

// tokenCache holds access tokens, by a hash of their tenant and all their credentials.
type tokenCache struct {
	mu     sync.Mutex
	tokens map[[32]byte]*oauth2.Token
}

func (c *tokenCache) get(grant [32]byte) *oauth2.Token {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.tokens[grant]
}

// put forgets a token if it is given nil.
func (c *tokenCache) put(grant [32]byte, token *oauth2.Token) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.tokens == nil || len(c.tokens) >= 1000 {
		c.tokens = map[[32]byte]*oauth2.Token{}
	}
	c.tokens[grant] = token
}
