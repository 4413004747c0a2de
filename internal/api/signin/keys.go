package signin

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/auth/jwks"
)

const (
	// refreshEvery is how long a key that the provider has withdrawn stays trusted.
	refreshEvery = 5 * time.Minute
	// While the provider is down, it is asked again after retryEvery, and its keys
	// are trusted until they are maxKeyAge old.
	retryEvery = 30 * time.Second
	maxKeyAge  = time.Hour
)

// published is what the provider said of itself at one time. It is never changed.
type published struct {
	endpoints  *oidc.Provider
	algorithms []string
	keys       *oidc.StaticKeySet
	// fetched is when it was read, and due when it is to be read again.
	fetched, due time.Time
}

func unavailable(cause any) error {
	return fault.New(fault.StoreUnavailable, "the OpenID Connect provider cannot be used: %.300s", fmt.Sprint(cause))
}

// current returns the provider's endpoints and keys, and reads them again when that is due.
func (p *Provider) current() (*published, error) {
	known := p.published.Load()
	if known == nil || p.now().Sub(known.fetched) >= maxKeyAge {
		return p.refresh()
	}
	if p.now().Before(known.due) {
		return known, nil
	}
	// One request waits for the provider, and the others go on with what is known.
	postponed := *known
	postponed.due = p.now().Add(retryEvery)
	if !p.published.CompareAndSwap(known, &postponed) {
		return known, nil
	}
	fresh, _ := p.refresh() // during an outage, known is young enough
	return cmp.Or(fresh, known), nil
}

func (p *Provider) refresh() (*published, error) {
	// Requests share one attempt, so it must not end with any one of them.
	_, err, _ := p.refreshing.Do("", func() (any, error) {
		ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
		defer cancel()
		fresh, err := p.fetch(ctx)
		if err == nil {
			p.published.Store(fresh)
		}
		return nil, err
	})
	if err != nil {
		return nil, unavailable(err)
	}
	return p.published.Load(), nil
}

func (p *Provider) fetch(ctx context.Context) (*published, error) {
	now := p.now()
	endpoints, err := oidc.NewProvider(oidc.ClientContext(ctx, p.config.Client), p.config.Issuer)
	if err != nil {
		return nil, err
	}
	var metadata struct {
		KeysURL    string   `json:"jwks_uri"`
		Algorithms []string `json:"id_token_signing_alg_values_supported"`
	}
	if err := endpoints.Claims(&metadata); err != nil {
		return nil, err
	}
	keys, err := jwks.Fetch(ctx, p.config.Client, metadata.KeysURL)
	if err != nil {
		return nil, fmt.Errorf("reading its keys: %w", err)
	}
	return &published{endpoints: endpoints, algorithms: metadata.Algorithms, keys: &oidc.StaticKeySet{PublicKeys: keys}, fetched: now, due: now.Add(refreshEvery)}, nil
}

// signatureCheck is the oidc.KeySet of one token.
type signatureCheck struct {
	provider *Provider
	known    *published
	// outage is set if the token may have a new key, and the provider could not be asked.
	outage error
}

func (c *signatureCheck) VerifySignature(ctx context.Context, token string) ([]byte, error) {
	if payload, err := c.known.keys.VerifySignature(ctx, token); err == nil {
		return payload, nil
	}
	fresh, err := c.provider.refresh()
	if err != nil {
		c.outage = err
		return nil, err
	}
	return fresh.keys.VerifySignature(ctx, token)
}

// verify checks a token's signature, issuer and time. Its audience is the caller's to check.
func (p *Provider) verify(ctx context.Context, raw string) (*oidc.IDToken, claims, error) {
	known, err := p.current()
	if err != nil {
		return nil, nil, err
	}
	check := &signatureCheck{provider: p, known: known}
	config := &oidc.Config{SkipClientIDCheck: true, SkipIssuerCheck: true, SupportedSigningAlgs: known.algorithms}
	token, err := oidc.NewVerifier(p.config.Issuer, check, config).Verify(ctx, raw)
	var all claims
	if err == nil {
		err = token.Claims(&all)
	}
	if err == nil && !slices.Contains(p.issuers(), token.Issuer) {
		err = fmt.Errorf("its issuer is %.200q, and not %q", token.Issuer, p.config.Issuer)
	}
	if err != nil {
		return nil, nil, cmp.Or[error](check.outage, fault.New(fault.Unauthenticated, "the token is refused: %.300s", err.Error()))
	}
	return token, all, nil
}
