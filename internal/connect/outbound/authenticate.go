package outbound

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

	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Authenticate adds to req what the member "authentication" of inputs asks for.
func (c *Try) Authenticate(req *http.Request, inputs *feel.Context) error {
	auth, err := ContextOf(inputs, "authentication")
	if err != nil {
		return err
	}
	if user := req.URL.User; user != nil {
		password, _ := user.Password()
		c.basic(req, user.Username(), password)
		req.URL.User = nil
	}
	switch Field(auth, "type") {
	case "", "noAuth":
		return nil
	case "basic":
		c.basic(req, Field(auth, "username"), Text(Member(auth, "password")))
		return need(auth, "username")
	case "bearer":
		return cmp.Or(need(auth, "token"), bearer(req, Field(auth, "token")))
	case "apiKey":
		if err := cmp.Or(need(auth, "name", "value"), CheckChoice(inputs, "authentication.apiKeyLocation", "headers", "header", "query")); err != nil {
			return err
		}
		if Field(auth, "apiKeyLocation") == "query" {
			c.AddQuery(req.URL, url.Values{Field(auth, "name"): {Field(auth, "value")}})
			return nil
		}
		return AddHeader(req.Header, Field(auth, "name"), Field(auth, "value"))
	case "oauth-client-credentials-flow":
		if err := CheckChoice(inputs, "authentication.clientAuthentication", "basicAuthHeader", "credentialsBody"); err != nil {
			return err
		}
		token, err := c.accessToken(req.Context(), auth)
		c.Redactor.Hide(token, CredentialsLabel)
		return cmp.Or(err, bearer(req, token))
	}
	return Invalid("the input authentication.type must be noAuth, basic, bearer, apiKey or oauth-client-credentials-flow")
}

func need(auth *feel.Context, names ...string) error {
	for _, name := range names {
		if Field(auth, name) == "" {
			return Invalid("the input authentication.%s is missing or null", name)
		}
	}
	return nil
}

func (c *Try) basic(req *http.Request, user, password string) {
	req.SetBasicAuth(user, password)
	c.Redactor.Hide(user+":"+password, CredentialsLabel) // its Base64 need not contain the password's
}

func bearer(req *http.Request, token string) error {
	req.Header.Del("Authorization")
	return AddHeader(req.Header, "Authorization", "Bearer "+token)
}

// accessToken returns a token of OAuth 2.0's client credentials grant.
func (c *Try) accessToken(ctx context.Context, auth *feel.Context) (string, error) {
	endpoint, err := ParseURL("authentication.oauthTokenEndpoint", Field(auth, "oauthTokenEndpoint"))
	if err := cmp.Or(err, need(auth, "clientId", "clientSecret")); err != nil {
		return "", err
	}
	c.grant = sha256.Sum256(feel.AppendJSON([]byte(c.Tenant+"\x00"), auth))
	if token := c.tokens.get(c.grant); token.Valid() {
		return token.AccessToken, nil
	}
	config := clientcredentials.Config{
		TokenURL: endpoint.String(), ClientID: Field(auth, "clientId"), ClientSecret: Field(auth, "clientSecret"),
		Scopes: strings.Fields(Field(auth, "scopes")), AuthStyle: oauth2.AuthStyleInHeader,
	}
	if Field(auth, "clientAuthentication") == "credentialsBody" {
		config.AuthStyle = oauth2.AuthStyleInParams
	}
	if audience := Field(auth, "audience"); audience != "" {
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

// ForgetToken is for an answer of 401. It reports whether the try had an access token, which may
// have been revoked. The next try then gets a new one.
func (c *Try) ForgetToken() bool {
	if c.grant == [32]byte{} {
		return false
	}
	c.tokens.put(c.grant, nil)
	return true
}

// noToken leaves out the answer's body, which may hold tokens.
func (c *Try) noToken(err error) *Failure {
	refusal, ok := errors.AsType[*oauth2.RetrieveError](err)
	if !ok {
		f := ConnectionFailure(err, len(c.Revealed) > 0)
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
