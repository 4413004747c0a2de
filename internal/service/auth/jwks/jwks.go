// Package jwks reads the keys that an issuer of tokens publishes.
package jwks

import (
	"context"
	"crypto"
	"encoding/json"
	"fmt"
	"io"
	"net/http"

	"github.com/go-jose/go-jose/v4"
)

// Fetch returns the public keys for signatures that are at url.
func Fetch(ctx context.Context, client *http.Client, url string) (keys []crypto.PublicKey, _ error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	req.Header.Set("Cache-Control", "no-cache")
	res, err := client.Do(req)
	if err != nil {
		return nil, err
	}
	defer res.Body.Close()
	if res.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("it answered %s", res.Status)
	}
	var set struct{ Keys []json.RawMessage }
	if err := json.NewDecoder(io.LimitReader(res.Body, 1<<20)).Decode(&set); err != nil {
		return nil, err
	}
	for _, data := range set.Keys {
		// RFC 7517 has a reader skip the keys that it does not understand.
		var key jose.JSONWebKey
		if err := key.UnmarshalJSON(data); err == nil && key.IsPublic() && key.Use != "enc" {
			keys = append(keys, key.Key)
		}
	}
	return keys, nil
}
