package secret

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// KeyBytes is the size of a key.
const KeyBytes = 32

type key struct {
	id   string
	aead cipher.AEAD
	raw  []byte
}

// keyring encrypts with AES-256-GCM. A stored value is the nonce, the cipher
// text and the tag.
type keyring []key

func newKeyring(keys [][]byte) (ring keyring, err error) {
	for i, k := range keys {
		if len(k) != KeyBytes {
			return nil, fault.New(fault.InvalidRequest, "key %d for secrets has %d bytes, and must have %d", i+1, len(k), KeyBytes)
		}
		block, err := aes.NewCipher(k)
		if err != nil {
			return nil, err
		}
		aead, err := cipher.NewGCMWithRandomNonce(block)
		if err != nil {
			return nil, err
		}
		sum := sha256.Sum256(k)
		ring = append(ring, key{hex.EncodeToString(sum[:8]), aead, slices.Clone(k)})
	}
	return ring, nil
}

// associatedData is authenticated with the value, so that a value copied to another tenant
// or name in the database does not decrypt.
func (r *record) associatedData() []byte { return []byte(r.Tenant + "\x00" + r.Name) }

func (ring keyring) encrypt(r *record, value []byte) {
	if len(ring) == 0 {
		r.Value = value
		return
	}
	r.KeyID, r.Value = ring[0].id, ring[0].aead.Seal(nil, nil, value, r.associatedData())
}

// digest tells values apart. Without the key, nobody can test a guess against it.
func (ring keyring) digest(value string) []byte {
	var secret []byte
	if len(ring) > 0 {
		secret = ring[0].raw
	}
	mac := hmac.New(sha256.New, secret)
	mac.Write([]byte(value))
	return mac.Sum(nil)
}

// Sign is a [store.Signer].
func (s *Service) Sign(text string) (all []store.Signature) {
	for _, k := range s.keys {
		all = append(all, store.Signature{KeyID: k.id, Digest: hex.EncodeToString(keyed(k.raw, "signature", []byte(text))[:16])})
	}
	return all
}

func (ring keyring) decrypt(r *record) ([]byte, error) {
	if r.KeyID == "" {
		return r.Value, nil
	}
	i := slices.IndexFunc(ring, func(k key) bool { return k.id == r.KeyID })
	if i < 0 {
		return nil, fmt.Errorf("secret %s of tenant %q is encrypted with a key that this node lacks; give it that key, or store the secret again", r.Name, r.Tenant)
	}
	value, err := ring[i].aead.Open(nil, nil, r.Value, r.associatedData())
	if err != nil {
		return nil, fmt.Errorf("secret %s of tenant %q was altered in the database; store it again", r.Name, r.Tenant)
	}
	return value, nil
}
