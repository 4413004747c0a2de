package idempotency

import (
	"context"
	"crypto/sha256"
	"fmt"
	"reflect"
	"strings"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise/internal/store"
)

// Claim is an idempotency key, as a caller presents it.
type Claim struct {
	Key string
	// Fingerprint identifies the request, so that a key reused for another is refused.
	Fingerprint string
	// Target identifies the request without its values. It is empty if the Fingerprint covers none.
	Target string
	// Keep is how long the key is remembered, if that is longer than Lifetime.
	Keep time.Duration

	repeated *atomic.Bool
	// near is the partition of the call's effect, if that is not the key's own.
	near *int64
}

type claimKey struct{}

// With returns a context whose one writing call takes effect once for c.Key.
// The zero Claim clears an earlier one.
func With(ctx context.Context, c Claim) context.Context {
	c.repeated = new(atomic.Bool)
	return context.WithValue(ctx, claimKey{}, c)
}

// valuesMark comes before the part of a fingerprint that stands for the Values.
const valuesMark = " with "

// For sets the fingerprint of the claim in ctx, unless it has one. The fingerprint covers
// the call's name, its target, and its Values if they are the last argument. Without it, a
// different call with the same context would be taken for a repeat: it would report success
// and do nothing.
func For(ctx context.Context, call string, target ...any) context.Context {
	claim, _ := ctx.Value(claimKey{}).(Claim)
	if claim.Key == "" || claim.Fingerprint != "" {
		return ctx
	}
	var (
		suffix string
		plain  []any // nil if it is empty, which is how stored fingerprints spell that
	)
	for i, part := range target {
		values, isValues := part.(Values)
		switch v := reflect.ValueOf(part); {
		case isValues && i == len(target)-1:
			suffix = fmt.Sprintf("%s%.16x", valuesMark, sha256.Sum256(values.encode()))
		case v.Kind() == reflect.String || v.CanInt():
			plain = append(plain, part)
		default: // %#v would print a struct's type and all its fields
			plain = append(plain, Values{part}.encode())
		}
	}
	claim.Fingerprint = fmt.Sprintf("%s %.16x", call, sha256.Sum256(fmt.Appendf(nil, "%#v", plain)))
	if suffix != "" {
		claim.Target, claim.Fingerprint = claim.Fingerprint, claim.Fingerprint+suffix
	}
	return context.WithValue(ctx, claimKey{}, claim)
}

// signedMark comes before the key's id and the digest in a fingerprint that is signed.
const signedMark = " signed "

// stored returns the fingerprint as a record has it. A plain hash would let whoever has a
// dump confirm a guess at a short value that is sensitive, or has been erased.
func (c Claim) stored(b *store.Batch) string {
	if c.Target == "" {
		return c.Fingerprint
	}
	signatures := b.Sign(c.Fingerprint)
	if len(signatures) == 0 {
		return c.Fingerprint
	}
	return c.Target + signedMark + signatures[0].KeyID + " " + signatures[0].Digest
}

// matches reports whether a stored fingerprint is that of the same request. Those
// that format 1 stored have no part for the values.
func (c Claim) matches(b *store.Batch, stored string) bool {
	if signed, ok := strings.CutPrefix(stored, c.Target+signedMark); ok {
		keyID, digest, _ := strings.Cut(signed, " ")
		for _, own := range b.Sign(c.Fingerprint) {
			if own.KeyID == keyID {
				return own.Digest == digest
			}
		}
		// This node lacks the key, as after a change of keys. To refuse a true repeat
		// would make its caller try again under a new idempotency key.
		return true
	}
	withoutValues, _, _ := strings.Cut(c.Fingerprint, valuesMark)
	return stored == c.Fingerprint || stored == withoutValues
}

// KeyOf returns the idempotency key of ctx, or nothing.
func KeyOf(ctx context.Context) string {
	claim, _ := ctx.Value(claimKey{}).(Claim)
	return claim.Key
}

// Repeated reports whether the latest call under the claim of ctx got an earlier call's result.
func Repeated(ctx context.Context) bool {
	claim, _ := ctx.Value(claimKey{}).(Claim)
	return claim.Key != "" && claim.repeated.Load()
}

// SetRepeated records what a remote engine said of the call under the claim of ctx.
func SetRepeated(ctx context.Context, repeated bool) {
	if claim, _ := ctx.Value(claimKey{}).(Claim); claim.Key != "" {
		claim.repeated.Store(repeated)
	}
}
