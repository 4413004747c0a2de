package secret_test

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"github.com/mortise-engine/mortise/internal/service/secret"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
)

func TestEncryptedDataOpensOnlyWholeAndForItsOwner(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx, c := t.Context(), service(n, bytes.Repeat([]byte{1}, secret.KeyBytes)).Cipher()
		data := Must(c.Encrypt(ctx, n.DB, "owner", []byte("plain")))(t)
		Equal(t, string(Must(c.Decrypt(ctx, n.DB, "owner", data))(t)), "plain")
		Equal(t, bytes.Equal(data, Must(c.Encrypt(ctx, n.DB, "owner", []byte("plain")))(t)), false)
		Equal(t, errors.Is(Err(c.Decrypt(ctx, n.DB, "other", data)), secret.ErrAltered), true)
		Equal(t, errors.Is(Err(service(n).Cipher().Decrypt(ctx, n.DB, "owner", data)), secret.ErrNoKey), true)
		for i := range data {
			changed := slices.Clone(data)
			changed[i]++
			for _, bad := range [][]byte{changed, data[:i]} {
				if err := Err(c.Decrypt(ctx, n.DB, "owner", bad)); !errors.Is(err, secret.ErrAltered) {
					t.Fatalf("a change at byte %d gave %v", i, err)
				}
			}
		}
	})
}

func TestAChangeOfTheKeyStartsOneNewDataKey(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx, old, next := t.Context(), bytes.Repeat([]byte{1}, secret.KeyBytes), bytes.Repeat([]byte{2}, secret.KeyBytes)
		other, s := service(n, old, next).Cipher(), service(n, next, old)
		before := Must(other.Digest(ctx, n.DB, []byte("v")))(t)
		Must(s.Reencrypt(ctx))(t)
		Must(s.Reencrypt(ctx))(t)
		Equal(t, n.Rows(secret.Kinds(), "data_keys"), 2)
		Equal(t, bytes.Equal(before, Must(s.Cipher().Digest(ctx, n.DB, []byte("v")))(t)), false)
		// A node that has not heard of the new key still reads what is written with it.
		data := Must(s.Cipher().Encrypt(ctx, n.DB, "owner", []byte("plain")))(t)
		Equal(t, string(Must(other.Decrypt(ctx, n.DB, "owner", data))(t)), "plain")
	})
}
