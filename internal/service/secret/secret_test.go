package secret_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/secret"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
)

func service(n *Node, keys ...[]byte) *secret.Service {
	return Must(secret.New(secret.Config{DB: n.DB, Limits: limits.Default(), Now: time.Now, Keys: keys}))(n.T)
}

func TestSecretsBelongToOneTenant(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx, s := t.Context(), service(n)
		for _, name := range []string{"b", "B", "a", "b"} {
			OK(t, n.PutSecret(ctx, name, "of "+name))
		}
		Equal(t, Must(s.Reveal(ctx, "default", "B"))(t), "of B")
		first := Must(n.Secrets(ctx, mortise.Paging{Limit: 2}))(t)
		rest := Must(n.Secrets(ctx, mortise.Paging{Cursor: first.Next}))(t)
		now := n.Engine.Now()
		all := append(first.Items, rest.Items...)
		for i := range all {
			all[i].ETag = ""
		}
		Equal(t, all, []mortise.Secret{{Name: "B", Updated: now}, {Name: "a", Updated: now}, {Name: "b", Updated: now}})

		Refused(t, Err(s.Reveal(ctx, "other", "a")), mortise.ErrNotFound)
		Refused(t, n.As("other").DeleteSecret(ctx, "a"), mortise.ErrNotFound)
		Equal(t, len(Must(n.As("other").Secrets(ctx, mortise.Paging{}))(t).Items), 0)
		OK(t, n.DeleteSecret(ctx, "a"))
		Refused(t, Err(s.Reveal(ctx, "default", "a")), mortise.ErrNotFound)

		Refused(t, n.As(mortise.SharedTenant).PutSecret(ctx, "a", "v"), mortise.ErrTenantScopeInvalid)
		Refused(t, n.PutSecret(ctx, "a}}", "v"), mortise.ErrInvalidRequest)
		Refused(t, n.PutSecret(ctx, "a", ""), mortise.ErrInvalidRequest)
		Refused(t, n.PutSecret(ctx, "a", strings.Repeat("x", secret.MaxBytes+1)), mortise.ErrLimitExceeded)
	})
}

func TestKeyCanBeAddedAndChanged(t *testing.T) {
	old, fresh := bytes.Repeat([]byte{1}, 32), bytes.Repeat([]byte{2}, 32)
	Each(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		readable := func() (count int) {
			for _, row := range Must(n.DB.Find(ctx, store.Query{Kind: secret.Kinds()[0], AllTenants: true}))(t) {
				for _, column := range row.Values {
					if data, _ := column.([]byte); bytes.Contains(data, []byte("hunter2")) {
						count++
					}
				}
			}
			return count
		}
		OK(t, service(n).Put(ctx, "a", "PLAIN", "hunter2"))
		OK(t, service(n, old).Put(ctx, "b", "SEALED", "hunter2"))
		Equal(t, readable(), 1)
		_, err := service(n, fresh).Reveal(ctx, "b", "SEALED")
		Equal(t, err.Error(), `secret SEALED of tenant "b" is encrypted with a key that this node lacks; give it that key, or store the secret again`)

		Equal(t, Must(service(n, fresh, old).Reencrypt(ctx))(t), 2)
		Equal(t, readable(), 0)
		Equal(t, Must(service(n, fresh).Reveal(ctx, "a", "PLAIN"))(t)+Must(service(n, fresh).Reveal(ctx, "b", "SEALED"))(t), "hunter2hunter2")
		Refused(t, Err(secret.New(secret.Config{Keys: [][]byte{old[:16]}})), mortise.ErrInvalidRequest)
	})
}

func TestRedactorHidesASecretWhereverItIs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		value, around := "Zq9"+rapid.String().Draw(t, "middle")+"Zq9", rapid.StringMatching(`[a-p "%]*`).Draw(t, "around")
		var r secret.Redactor
		r.Hide(value[:3], "#") // a secret that the other starts with
		r.Hide(value, "*")
		r.Hide("123456", "+")
		got := r.Value(feel.WithMember(nil, []string{value}, []feel.Value{around + value + around, feel.Int(123456), feel.Int(7)}))
		if want := feel.WithMember(nil, []string{"*"}, []feel.Value{around + "*" + around, "+", feel.Int(7)}); !feel.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
