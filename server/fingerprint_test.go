package server_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

func TestADumpConfirmsNoGuessAtARequestsValues(t *testing.T) {
	const path, body, other = "/api/v1/tenants/default/instances", `{"process":"p","variables":{"pin":1234}}`, `{"process":"p","variables":{"pin":1}}`
	testdb.Each(t, func(t *testing.T, url string) {
		withKeys := func(letters ...byte) *node {
			var keys [][]byte
			for _, letter := range letters {
				keys = append(keys, bytes.Repeat([]byte{letter}, 32))
			}
			return newNodeWith(t, url, []mortise.Option{mortise.WithSecretKeys(keys...)})
		}
		post := func(n *node, status int, key, body string) {
			t.Helper()
			n.expect(status, "POST "+path, body, "Content-Type", "application/json", "Idempotency-Key", key)
		}
		start := func(n *node, pin int) error {
			return enginetest.Err(n.Tenant("").Start(mortise.WithIdempotencyKey(t.Context(), "go"), "p", map[string]int{"pin": pin}))
		}
		canConfirm := func(text string) bool {
			return len(must(teststore.ReadDump(t.Context(), url))(t).Holding(fmt.Sprintf("%.16x", sha256.Sum256([]byte(text))))) > 0
		}
		guess := fmt.Sprintf("POST %q \"\"\n%s", path, body)

		first := withKeys('a')
		first.deploy("", bp.Line("p", bp.Service("a")))
		post(first, 201, "http", body)
		check(t, start(first, 1234))
		enginetest.Equal(t, canConfirm(guess), false)

		rotated, keyless := withKeys('b', 'a'), withKeys()
		for _, n := range []*node{first, rotated, withKeys('b'), keyless} {
			post(n, 201, "http", body)
			check(t, start(n, 1234))
			n.expect(400, "POST /api/v1/tenants/default/signals", `{"name":"s"}`, "Content-Type", "application/json", "Idempotency-Key", "http")
		}
		for _, n := range []*node{first, rotated} {
			post(n, 400, "http", other)
			enginetest.Refused(t, start(n, 1), mortise.ErrInvalidRequest)
		}

		post(keyless, 201, "plain", body)
		enginetest.Equal(t, canConfirm(guess), true) // so the guess above was the right one
		post(first, 201, "plain", body)
		post(first, 400, "plain", other)
		enginetest.Equal(t, len(must(first.Tenant("").Instances(t.Context(), mortise.InstanceFilter{}, mortise.Paging{}))(t).Items), 3)
	})
}
