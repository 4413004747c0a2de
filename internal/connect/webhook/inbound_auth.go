package webhook

import (
	"cmp"
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/secret"
)

// admission is one request at one element's webhook.
type admission struct {
	*inboundCall
	*Inbound
	redactor secret.Redactor
	// unusable is the first of its secrets that cannot be used.
	unusable error
}

// reveal returns a setting with its secrets.
func (a *admission) reveal(ctx context.Context, text string) string {
	return bpmn.ReplaceSecretReferences(text, func(name string) string {
		value, err := a.Secrets.Reveal(ctx, a.tenant, name)
		if errors.Is(err, fault.NotFound) || err == nil && strings.TrimSpace(value) == "" {
			// Only the operator can fix this, so the details go to the log. The sender will retry.
			err = fmt.Errorf("the inbound webhook %s is %w, because the secret %s is missing or empty", a.ID, errClosed, name)
		}
		a.unusable = cmp.Or(a.unusable, err)
		return value
	})
}

// credential is reveal for what must not be stored if a request quotes it.
func (a *admission) credential(ctx context.Context, text string) string {
	value := a.reveal(ctx, text)
	if bpmn.HasSecretReference(text) {
		a.redactor.Hide(value, text)
	} else {
		a.redactor.Hide(value, "[credentials]")
	}
	return value
}

func same(a, b string) bool {
	x, y := sha256.Sum256([]byte(a)), sha256.Sum256([]byte(b))
	return subtle.ConstantTimeCompare(x[:], y[:]) == 1
}

// authenticate returns the request's id, if its signature gives it one.
func (a *admission) authenticate(ctx context.Context) (id string, err error) {
	if a.hmac != nil {
		key := a.credential(ctx, a.hmac.secret)
		if a.unusable != nil {
			return "", a.unusable
		}
		if id, err = a.hmac.verify(key, a.request, a.Runtime.Clock(), a.Runtime.Limits.Nesting); err != nil {
			return "", err
		}
	}
	switch a.auth {
	case "BASIC":
		username, password, _ := (&http.Request{Header: a.request.Header}).BasicAuth()
		if !same(username+":"+password, a.reveal(ctx, a.username)+":"+a.reveal(ctx, a.password)) {
			err = fault.New(fault.Unauthenticated, "the user name or the password is missing or wrong")
		}
	case "APIKEY":
		err = a.checkAPIKey(a.credential(ctx, a.apiKey))
	case "JWT":
		err = a.checkToken(ctx)
	}
	return id, cmp.Or(a.unusable, err)
}

func (a *admission) checkAPIKey(key string) error {
	request, err := a.value()
	if err != nil {
		return err
	}
	given, _ := a.evalInbound(a.apiKeyLocator, feel.WithMember(nil, []string{"request"}, request).(*feel.Context)) // a failure gives no key
	if text, _ := given.(string); !same(text, key) {
		return fault.New(fault.Unauthenticated, "the API key is missing or wrong")
	}
	return nil
}
