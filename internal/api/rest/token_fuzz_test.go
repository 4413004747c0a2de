package rest_test

import (
	"encoding/base64"
	"errors"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/service/auth"
	et "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// Only a token that was issued stands for its key, to the letter.
func FuzzToken(f *testing.F) {
	e := et.NewCluster(f, testdb.URL(f, testdb.SQLite)).Node(engine.Manual).Engine.Engine
	key := et.Must(e.CreateAPIKey(f.Context(), mortise.APIKeyRequest{Role: mortise.RoleAdmin}))(f)
	issued := et.Must(auth.Unwrap(e).IssueToken(f.Context(), key.Secret))(f)
	parts := strings.Split(issued, ".")
	claims := string(et.Must(base64.RawURLEncoding.DecodeString(parts[1]))(f))
	f.Add("CLAIMS", "SIGNATURE")
	f.Add("CLAIMS ", "SIGNATURE")
	f.Add("CLAIMS", "")
	f.Add(`{"jti":"\u0000"}`, "SIGNATURE.")
	f.Fuzz(func(t *testing.T, claimed, signature string) {
		// Each process has a token of its own, so the input has a word in the place of each part.
		claimed, signature = strings.Replace(claimed, "CLAIMS", claims, 1), strings.Replace(signature, "SIGNATURE", parts[2], 1)
		token := parts[0] + "." + base64.RawURLEncoding.EncodeToString([]byte(claimed)) + "." + signature
		caller, err := auth.Unwrap(e).TokenHolder(t.Context(), token)
		if token == issued && err != nil || token != issued && !errors.Is(err, mortise.ErrUnauthenticated) {
			t.Errorf("%s gives the caller %v and the error %v", token, caller, err)
		}
	})
}
