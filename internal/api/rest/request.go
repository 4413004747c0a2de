package rest

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// admitted is what admit has read of a request.
type admitted struct {
	body  []byte
	query url.Values
}

// admit makes the checks that all operations share. It returns the context in which
// to call the engine.
func (e *endpoint) admit(r *http.Request) (context.Context, admitted, error) {
	var (
		body    []byte
		bodyErr error
	)
	if !e.op.StreamsBody() {
		body, bodyErr = ReadBody(r, e.maxBytes)
	}
	query, queryErr := e.readQuery(r)
	in := admitted{body, query}
	if err := cmp.Or(bodyErr, e.checkPath(r), queryErr, e.checkGuards(r)); err != nil {
		return nil, in, err
	}
	if e.op.Body == nil && r.Method == http.MethodPost {
		// A field that would be ignored is as wrong here as in any other body.
		if err := e.decode(body, &struct{}{}); err != nil {
			return nil, in, err
		}
	}
	keys := r.Header[operations.IdempotencyHeader]
	if len(keys) == 0 || r.Method != http.MethodPost {
		return r.Context(), in, nil
	}
	claim := idempotency.Claim{Key: keys[0], Fingerprint: fingerprint(r, body), Target: targetOf(r)}
	return idempotency.With(r.Context(), claim), in, e.limits.Identifier("idempotency key", claim.Key)
}

func (e *endpoint) checkGuards(r *http.Request) error {
	for _, name := range []string{"If-Match", "If-None-Match"} {
		if e.op.Unguarded && len(r.Header[name]) > 0 && r.Header.Get(name) == "" {
			return fault.New(fault.PreconditionRequired, "the header %s is empty; leave it out to write unconditionally", name)
		}
	}
	if e.op.Unguarded && r.Header.Get("If-Match") == "*" {
		return fault.New(fault.PreconditionRequired, "the header If-Match is *; give the ETag that you read, or leave it out to write unconditionally")
	}
	return nil
}

// checkPath refuses the values that the engine would read as "the default" or "any".
func (e *endpoint) checkPath(r *http.Request) error {
	if e.op.InTenant {
		if err := e.limits.Tenant(r.PathValue("tenant")); err != nil {
			return err
		}
	}
	for _, p := range e.op.Parameters {
		if p.In != operations.InPath {
			continue
		}
		var err error
		value := r.PathValue(p.Name)
		switch {
		case p.IsKey():
			if _, notKey := mortise.ParseKey(value); notKey != nil {
				err = fault.New(fault.NotFound, "nothing has the key %.80q: a key is a positive whole number", value)
			}
		case p.Name == "version" && strings.Trim(value, "+-0") == "":
			err = fault.New(fault.NotFound, "there is no version %.80q: versions count from 1", value)
		default:
			err = e.limits.Identifier(p.Name, value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// readQuery refuses a parameter that would be ignored: a list whose filter has a
// typo must not answer with everything.
func (e *endpoint) readQuery(r *http.Request) (url.Values, error) {
	if r.URL.RawQuery == "" {
		return nil, nil
	}
	query, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil {
		return nil, fault.New(fault.InvalidRequest, "the query cannot be read: %w", err)
	}
	// A name without "=" is a flag, as in ?roots.
	for pair := range strings.SplitSeq(r.URL.RawQuery, "&") {
		if len(query[pair]) == 1 && !strings.Contains(pair, "=") {
			query.Set(pair, "true")
		}
	}
	var known []string
	for _, p := range e.op.Parameters {
		if p.In != operations.InQuery {
			continue
		}
		known = append(known, p.Name)
		values := query[p.Name]
		if len(values) > 1 && !p.IsList() {
			return nil, fault.New(fault.InvalidRequest, "the query parameter %s is given %d times, and takes one value", p.Name, len(values))
		}
		if len(values) == 1 && values[0] != "" && p.IsKey() {
			if _, err := mortise.ParseKey(values[0]); err != nil {
				return nil, fault.New(fault.InvalidRequest, "the query parameter %s: %.200v", p.Name, err)
			}
		}
	}
	for name := range query {
		if !slices.Contains(known, name) {
			return nil, fault.New(fault.InvalidRequest, "unknown query parameter %.80q; this route takes %s", name, cmp.Or(strings.Join(known, ", "), "none"))
		}
	}
	return query, nil
}

// readParameters fills in a pointer to the operation's parameters.
func (e *endpoint) readParameters(r *http.Request, query url.Values, into any) error {
	for _, p := range e.op.Parameters {
		var texts []string
		switch p.In {
		case operations.InPath:
			texts = []string{r.PathValue(p.Name)}
		case operations.InQuery:
			texts = query[p.Name]
		default:
			texts = r.Header.Values(p.Name)
		}
		if err := p.Read(into, texts); err != nil {
			return err
		}
	}
	return nil
}

// targetOf identifies a request by what holds no values: its path and its person.
func targetOf(r *http.Request) string {
	target := fmt.Appendf(nil, "%q", r.URL.Path)
	if person := auth.PersonOf(r.Context()); person != nil {
		target = fmt.Appendf(target, "%q", person.Name)
	}
	return fmt.Sprintf("%.12x", sha256.Sum256(target))
}

// fingerprint identifies a request, whichever boundary a repeat gives its parts.
func fingerprint(r *http.Request, body []byte) string {
	boundary := operations.Boundary(r.Header.Get("Content-Type"))
	if boundary != "" {
		body = bytes.ReplaceAll(body, []byte("--"+boundary), []byte("--"))
	}
	hash := sha256.New()
	fmt.Fprintf(hash, "%s %q %q\n", r.Method, r.URL.Path, r.URL.RawQuery)
	if person := auth.PersonOf(r.Context()); person != nil {
		fmt.Fprintf(hash, "%q\n", person.Name) // or one person could get the answer that another got
	}
	hash.Write(body)
	return hex.EncodeToString(hash.Sum(nil))
}
