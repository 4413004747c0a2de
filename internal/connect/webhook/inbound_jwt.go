package webhook

import (
	"context"
	"crypto"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"

	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/auth/jwks"
)

const (
	// keepKeys is how long a key that its issuer has withdrawn stays trusted.
	keepKeys = 5 * time.Minute
	// askAgain bounds how often tokens, which anyone can send, have an issuer asked for its keys.
	askAgain = 10 * time.Second
)

// algorithms has none with a shared key, which a public one could be passed off as.
var algorithms = []jose.SignatureAlgorithm{
	jose.RS256, jose.RS384, jose.RS512, jose.PS256, jose.PS384, jose.PS512, jose.ES256, jose.ES384, jose.ES512, jose.EdDSA,
}

func (a *admission) checkToken(ctx context.Context) error {
	url, expected := a.reveal(ctx, a.keysURL), jwt.Expected{
		Issuer: a.reveal(ctx, a.issuer), AnyAudience: jwt.Audience{a.reveal(ctx, a.audience)}, Time: a.Runtime.Clock(),
	}
	scheme, raw, _ := strings.Cut(a.request.Header.Get("Authorization"), " ")
	token, err := jose.ParseSignedCompact(strings.TrimSpace(raw), algorithms)
	if err != nil || !strings.EqualFold(scheme, "Bearer") || a.unusable != nil {
		return fault.New(fault.Unauthenticated, "send a signed JWT as Authorization: Bearer TOKEN")
	}
	payload, err := a.policy.issuer(url).verify(token, a.policy.Network.Client, expected.Time)
	if outage, ok := errors.AsType[*outbound.Failure](err); ok {
		a.Runtime.Logger.ErrorContext(ctx, "the keys of an inbound webhook cannot be read", "tenant", a.tenant, "webhook", a.ID, "error", outage)
		return fault.New(fault.StoreUnavailable, "the keys that sign this webhook's tokens cannot be read now")
	}
	var claims jwt.Claims
	if err != nil || json.Unmarshal(payload, &claims) != nil || claims.Expiry == nil || claims.Validate(expected) != nil {
		return fault.New(fault.Unauthenticated, "the token's signature, issuer, audience or time does not hold")
	}
	if len(a.roles) == 0 {
		return nil
	}
	// Claims that cannot be read, and an expression that fails, give no role.
	value, _ := feel.FromJSON(payload, a.Runtime.Limits.Nesting)
	visible, _ := value.(*feel.Context)
	held, _ := a.evalInbound(a.rolesOf, visible)
	for _, role := range a.roles {
		if !slices.ContainsFunc(outbound.Items(held), func(v feel.Value) bool { return v == role }) {
			return fault.New(fault.Forbidden, "the token lacks a role that this webhook requires")
		}
	}
	return nil
}

// issuerKeys holds the keys at one URL.
type issuerKeys struct {
	url            string
	mu             sync.Mutex
	keys           []crypto.PublicKey
	fetched, asked time.Time
	// outage is why the last request for them failed, or nil.
	outage error
}

func (p *InboundPolicy) issuer(url string) *issuerKeys {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.issuers[url] == nil {
		if p.issuers == nil || len(p.issuers) >= 1000 {
			p.issuers = map[string]*issuerKeys{}
		}
		p.issuers[url] = &issuerKeys{url: url}
	}
	return p.issuers[url]
}

// verify returns a token's payload. It fails with an [outbound.Failure] if the issuer may have a key that is not known.
func (i *issuerKeys) verify(token *jose.JSONWebSignature, client *http.Client, now time.Time) (payload []byte, err error) {
	for _, refresh := range []bool{false, true} {
		var keys []crypto.PublicKey
		keys, err = i.current(client, now, refresh)
		for _, key := range keys {
			if payload, err := token.Verify(key); err == nil {
				return payload, nil
			}
		}
	}
	return nil, errors.Join(jose.ErrCryptoFailure, err)
}

func (i *issuerKeys) current(client *http.Client, now time.Time, refresh bool) ([]crypto.PublicKey, error) {
	i.mu.Lock()
	defer i.mu.Unlock()
	if refresh && now.Sub(i.asked).Abs() >= askAgain {
		// Other requests wait for this answer, so it must not end with the one that asks.
		ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
		defer cancel()
		keys, err := jwks.Fetch(ctx, client, i.url)
		i.asked, i.outage = now, nil
		if err != nil {
			i.outage = outbound.ConnectionFailure(err, true)
		} else {
			i.keys, i.fetched = keys, now
		}
	}
	if now.Sub(i.fetched).Abs() >= keepKeys {
		return nil, i.outage
	}
	return i.keys, i.outage
}
