package signin

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"net/url"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

const maxTokenRequestBytes = 16 << 10

// tokenRequest is what counts of a request for a token. The key alone says who the client is
// and what it may do, so RFC 6749 lets the client's id, the audience and the scope pass unread.
type tokenRequest struct {
	Grant  string `json:"grant_type"`
	Secret string `json:"client_secret"`
}

// token is OAuth's grant for client credentials, with an API key as the client's secret.
func (g *Gate) token(w http.ResponseWriter, r *http.Request) error {
	req, err := readTokenRequest(r)
	switch {
	case err != nil:
		return refuseToken(w, http.StatusBadRequest, "invalid_request", err.Error())
	case req.Grant != "client_credentials":
		return refuseToken(w, http.StatusBadRequest, "unsupported_grant_type", "grant_type must be client_credentials")
	}
	open, err := g.Open(r.Context())
	if err != nil {
		return err
	}
	var token string
	if service := auth.Unwrap(g.Engine); open {
		token = service.PlaceholderToken()
	} else {
		token, err = service.IssueToken(r.Context(), req.Secret)
	}
	switch {
	case errors.Is(err, fault.Unauthenticated):
		w.Header().Set("WWW-Authenticate", `Basic realm="mortise"`)
		return refuseToken(w, http.StatusUnauthorized, "invalid_client", "client_secret must be an API key, and "+err.Error())
	case err != nil:
		return err
	}
	answerToken(w, http.StatusOK, map[string]any{"access_token": token, "token_type": "Bearer", "expires_in": int(auth.TokenLifetime.Seconds())})
	return nil
}

// readTokenRequest takes a form, or the JSON that Camunda's cloud also takes. It leaves the
// query alone, since a secret there would end up in logs.
func readTokenRequest(r *http.Request) (req tokenRequest, err error) {
	body, err := io.ReadAll(io.LimitReader(r.Body, maxTokenRequestBytes+1))
	if err != nil || len(body) > maxTokenRequestBytes {
		return req, errors.New("the body broke off, or has more than 16 KiB")
	}
	if mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); mediaType == "application/json" {
		err = json.Unmarshal(body, &req)
	} else {
		var form url.Values
		form, err = url.ParseQuery(string(body))
		req = tokenRequest{form.Get("grant_type"), form.Get("client_secret")}
	}
	if err != nil { // its text may quote the secret
		return req, errors.New("the body must be a form or a JSON object, with grant_type and client_secret")
	}
	if _, password, ok := r.BasicAuth(); ok && req.Secret == "" {
		req.Secret = password
	}
	return req, nil
}

func refuseToken(w http.ResponseWriter, status int, code, description string) error {
	answerToken(w, status, map[string]any{"error": code, "error_description": description})
	return nil
}

func answerToken(w http.ResponseWriter, status int, answer map[string]any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer) // it fails only if the client has left
}

func (g *Gate) tokenHolder(ctx context.Context, token string) (*mortise.Caller, error) {
	stored, err := auth.Unwrap(g.Engine).TokenHolder(ctx, token)
	if err != nil {
		return nil, err
	}
	return callerOf(stored, false), nil
}
