package rest

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

const idempotencyHeader = "Idempotency-Key"

// admit makes the checks that all operations share. It returns the body, and the
// context in which to call the engine.
func (e *endpoint) admit(r *http.Request) (context.Context, []byte, error) {
	body, err := readBody(r, int64(cmp.Or(e.MaxBytes, e.limits.PayloadBytes)))
	if err = cmp.Or(err, e.checkPath(r), e.checkQuery(r), e.checkGuards(r)); err != nil {
		return nil, nil, err
	}
	if e.registered.RequestBody == nil && r.Method == http.MethodPost {
		// A field that would be ignored is as wrong here as in any other body.
		if err := e.decode(body, &struct{}{}); err != nil {
			return nil, nil, err
		}
	}
	keys := r.Header[idempotencyHeader]
	if len(keys) == 0 || r.Method != http.MethodPost {
		return r.Context(), body, nil
	}
	claim := idempotency.Claim{Key: keys[0], Fingerprint: fingerprint(r, body), Time: time.Now()}
	return idempotency.With(r.Context(), claim), body, e.limits.Identifier("idempotency key", claim.Key)
}

func (e *endpoint) checkGuards(r *http.Request) error {
	for _, name := range []string{"If-Match", "If-None-Match"} {
		if e.Unguarded && len(r.Header[name]) > 0 && r.Header.Get(name) == "" {
			return fault.New(fault.PreconditionRequired, "the header %s is empty; leave it out to write unconditionally", name)
		}
	}
	return nil
}

// checkPath refuses the values that the engine would read as "the default" or "any".
func (e *endpoint) checkPath(r *http.Request) error {
	for _, p := range e.registered.Parameters {
		if p.In != "path" {
			continue
		}
		var err error
		value := r.PathValue(p.Name)
		switch {
		case p.Name == "tenant":
			err = e.limits.Tenant(value)
		case slices.Contains(e.keys, p.Name):
			if _, err = mortise.ParseKey(value); err != nil {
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

// checkQuery refuses a parameter that would be ignored: a list whose filter has a
// typo must not answer with everything.
func (e *endpoint) checkQuery(r *http.Request) error {
	if r.URL.RawQuery == "" {
		return nil
	}
	query, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil {
		return fault.New(fault.InvalidRequest, "the query cannot be read: %w", err)
	}
	var known []string
	for _, p := range e.registered.Parameters {
		if p.In != "query" {
			continue
		}
		known = append(known, p.Name)
		values := query[p.Name]
		if len(values) > 1 && p.Schema.Type != huma.TypeArray {
			return fault.New(fault.InvalidRequest, "the query parameter %s is given %d times, and takes one value", p.Name, len(values))
		}
		if len(values) == 1 && values[0] != "" && slices.Contains(e.keys, p.Name) {
			if _, err := mortise.ParseKey(values[0]); err != nil {
				return fault.New(fault.InvalidRequest, "the query parameter %s: %.200v", p.Name, err)
			}
		}
	}
	for name := range query {
		if !slices.Contains(known, name) {
			return fault.New(fault.InvalidRequest, "unknown query parameter %.80q; this route takes %s", name, cmp.Or(strings.Join(known, ", "), "none"))
		}
	}
	return nil
}

// maxDiscarded bounds how much of a refused body is read and dropped. Many
// clients send all of it before they read, and would see a reset instead of 413.
const maxDiscarded = 64 << 20

func readBody(r *http.Request, limit int64) ([]byte, error) {
	if r.Body == nil || r.Body == http.NoBody {
		return nil, nil
	}
	if encoding := r.Header.Get("Content-Encoding"); encoding != "" && encoding != "identity" {
		return nil, fault.New(fault.InvalidRequest, "the Content-Encoding %.40q is not supported; send the body as it is", encoding)
	}
	if r.ContentLength <= limit {
		body, err := io.ReadAll(io.LimitReader(r.Body, limit+1))
		if err != nil {
			return nil, fault.New(fault.InvalidRequest, "the body could not be read to its end: %w", err)
		}
		if int64(len(body)) <= limit {
			return body, nil
		}
	}
	if r.ContentLength <= maxDiscarded && r.Header.Get("Expect") == "" {
		_, _ = io.CopyN(io.Discard, r.Body, maxDiscarded) // the answer is the same either way
	}
	return nil, fault.New(fault.LimitExceeded, "the body is larger than the limit of %d bytes", limit)
}

// fingerprint identifies a request, whichever boundary a repeat gives its parts.
func fingerprint(r *http.Request, body []byte) string {
	if boundary := boundaryOf(r.Header.Get("Content-Type")); boundary != "" {
		body = bytes.ReplaceAll(body, []byte("--"+boundary), []byte("--"))
	}
	hash := sha256.New()
	fmt.Fprintf(hash, "%s %q %q\n", r.Method, r.URL.Path, r.URL.RawQuery)
	hash.Write(body)
	return hex.EncodeToString(hash.Sum(nil))
}

// boundaryOf returns the boundary of a multipart body, and else nothing.
func boundaryOf(contentType string) string {
	if kind, params, _ := mime.ParseMediaType(contentType); strings.HasPrefix(kind, "multipart/") {
		return params["boundary"]
	}
	return ""
}
