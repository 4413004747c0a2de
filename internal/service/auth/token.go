package auth

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base64"
	"encoding/json"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/store"
)

// TokenLifetime is how long a token that was traded for a key is accepted.
const TokenLifetime = 15 * time.Minute

// A token is a JWT, because clients read its expiry. Its signing key is thrown away, and
// it is known by its hash, as a session is. So nothing that is stored can make one.
//
// tokenHeader is {"alg":"HS256","typ":"JWT","kid":"mortise"}, with the dot that follows it.
const tokenHeader = "eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCIsImtpZCI6Im1vcnRpc2UifQ."

type tokenClaims struct {
	ID      string `json:"jti"`
	Subject string `json:"sub"`
	Issued  int64  `json:"iat"`
	Expires int64  `json:"exp"`
}

// IsToken tells a token of [Service.IssueToken] from a key, and from a provider's token.
func IsToken(secret string) bool { return strings.HasPrefix(secret, tokenHeader) }

// newToken returns a token and its record.
func (s *Service) newToken(subject string) (*Credential, string) {
	record, _ := s.newCredential("")
	record.Expires = record.Created + TokenLifetime.Milliseconds()
	claims, _ := json.Marshal(tokenClaims{record.ID, subject, record.Created / 1000, record.Expires / 1000}) // strings always encode
	signed := tokenHeader + base64.RawURLEncoding.EncodeToString(claims)
	signature := hmac.New(sha256.New, []byte(rand.Text()+rand.Text()))
	signature.Write([]byte(signed))
	token := signed + "." + base64.RawURLEncoding.EncodeToString(signature.Sum(nil))
	record.Hash = hash(token)
	return record, token
}

// IssueToken trades an API key for a token that stands for it on every node.
func (s *Service) IssueToken(ctx context.Context, key string) (string, error) {
	caller, err := s.Authenticate(ctx, key)
	if err != nil {
		return "", err
	}
	record, token := s.newToken(caller.Credential)
	record.Caller, _ = json.Marshal(caller) // strings always encode
	return token, store.Update(ctx, s.DB, func(b *store.Batch) error {
		sessions.InsertFresh(b, record)
		recordAs(ctx, b, caller, "issueToken")
		return nil
	})
}

// PlaceholderToken returns a token that stands for nobody, for a server that asks for none.
func (s *Service) PlaceholderToken() string {
	_, token := s.newToken("anonymous")
	return token
}

// TokenHolder returns the holder of the key that a token was traded for, while both last.
func (s *Service) TokenHolder(ctx context.Context, token string) (*Caller, error) {
	// The claims only say where to look. Any that are broken lead to no record.
	var claims tokenClaims
	encoded, _, _ := strings.Cut(strings.TrimPrefix(token, tokenHeader), ".")
	data, _ := base64.RawURLEncoding.DecodeString(encoded)
	_ = json.Unmarshal(data, &claims)
	record, err := s.read(ctx, sessions, claims.ID)
	if record != nil && subtle.ConstantTimeCompare(record.Hash, hash(token)) != 1 {
		record = nil
	}
	if err = cmp.Or(err, s.check("token", record)); err != nil {
		return nil, err
	}
	caller, err := record.Holder()
	if err == nil {
		err = s.CheckKeyOf(ctx, caller.Credential)
	}
	if err != nil {
		return nil, err
	}
	return caller, nil
}

// CheckKeyOf refuses a Caller's Credential unless it names a key that still works.
func (s *Service) CheckKeyOf(ctx context.Context, credential string) error {
	key, err := s.read(ctx, keys, strings.TrimPrefix(credential, keyCredential))
	return cmp.Or(err, s.check("token's API key", key))
}
