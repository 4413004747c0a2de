package auth

import (
	"context"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// maxSecrets bounds the secrets that one worker is granted.
const maxSecrets = 100

// CheckSecrets refuses names that no secret can have, so that a grant is not void in silence.
func CheckSecrets(names []string) error {
	if len(names) > maxSecrets {
		return fault.New(fault.LimitExceeded, "%d secrets are granted, and the limit is %d", len(names), maxSecrets)
	}
	for _, name := range names {
		if !bpmn.IsSecretName(name) {
			return fault.New(fault.InvalidRequest, "%.80q is not the name of a secret; name each one, without braces", name)
		}
	}
	return nil
}

type secretsKey struct{}

// WithSecrets returns a context whose caller is granted these secrets for the jobs that it takes.
func WithSecrets(ctx context.Context, names []string) context.Context {
	return context.WithValue(ctx, secretsKey{}, names)
}

// SecretsOf returns the names of the secrets that the caller is granted.
func SecretsOf(ctx context.Context) []string {
	names, _ := ctx.Value(secretsKey{}).([]string)
	return names
}
