package kv

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

const acme = "acme"

// node is one process's view of a database, with a clock that only tests move.
type node struct {
	*Service
	db      *commit.DB
	elapsed atomic.Int64
	t       *testing.T
	ctx     context.Context
	url     string
}

func eachStore(t *testing.T, test func(*testing.T, *node)) {
	testdb.Each(t, func(t *testing.T, url string) { test(t, newNode(t, url)) })
}

func newNode(t *testing.T, url string) *node {
	t.Helper()
	n := &node{t: t, ctx: t.Context(), url: url}
	db, err := teststore.Open(n.ctx, url)
	n.want(err, nil)
	n.db = db
	t.Cleanup(func() { _ = n.db.Close() })
	n.want(n.db.Start(n.ctx, upgrade.Schema{Version: 1, Kinds: append(Kinds(), idempotency.Kinds()...)}), nil)
	n.Service = New(Config{DB: n.db, Now: func() time.Time { return time.Unix(1_900_000_000, n.elapsed.Load()) }})
	return n
}

func (n *node) want(err, want error) {
	n.t.Helper()
	if !errors.Is(err, want) {
		n.t.Fatalf("got the error %v, want %v", err, want)
	}
}

func (n *node) put(tenant, key, value string, ttl time.Duration) *Entry {
	n.t.Helper()
	e, err := n.Put(n.ctx, tenant, key, []byte(value), ttl)
	n.want(err, nil)
	return e
}

// sees checks what a tenant finds under a prefix, by List and by Get.
func (n *node) sees(tenant, prefix, want string) {
	n.t.Helper()
	var got []string
	for cursor, more := "", true; more; more = cursor != "" {
		page, next, err := n.List(n.ctx, tenant, prefix, 2, cursor)
		n.want(err, nil)
		for _, listed := range page {
			e, err := n.Get(n.ctx, tenant, listed.Key)
			n.want(err, nil)
			if e.ETag != listed.ETag || string(e.Value) != string(listed.Value) {
				n.t.Errorf("List gives %+v, and Get %+v", listed, e)
			}
			got = append(got, fmt.Sprintf("%s=%s", e.Key, e.Value))
		}
		cursor = next
	}
	if got := strings.Join(got, " "); got != want {
		n.t.Fatalf("tenant %s sees %q, want %q", tenant, got, want)
	}
}

func (n *node) tryDelete(ctx context.Context, tenant, key string, want bool) {
	n.t.Helper()
	if got, err := n.TryDelete(ctx, tenant, key); got != want || err != nil {
		n.t.Fatalf("TryDelete(%s, %s) = %t, %v; want %t", tenant, key, got, err, want)
	}
}

func failure[T any](_ T, err error) error { return err }

func TestATenantReadsSharedEntriesAndWritesItsOwn(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		shared := n.put("*", "k", `"shared"`, 0)
		n.put("globex", "k", `"theirs"`, 0)
		n.sees(acme, "", `k="shared"`)
		n.tryDelete(n.ctx, acme, "k", false)
		n.want(failure(n.Move(n.ctx, acme, "k", "l")), fault.NotFound)
		n.want(n.CompareAndDelete(n.ctx, acme, "k", shared.ETag), fault.NotFound)

		n.want(failure(n.Insert(n.ctx, acme, "k", []byte("1"), 0)), nil)
		n.want(failure(n.CompareAndSwap(n.ctx, acme, "k", shared.ETag, []byte("2"), 0)), fault.PreconditionFailed)
		n.sees(acme, "", "k=1")
		n.tryDelete(n.ctx, acme, "k", true)
		n.want(failure(n.CompareAndSwap(n.ctx, acme, "k", shared.ETag, []byte("2"), 0)), nil)

		n.sees(acme, "", "k=2")
		n.sees("Acme", "", `k="shared"`)
		n.sees("*", "", `k="shared"`)
		n.sees("globex", "", `k="theirs"`)
	})
}

func TestListMergesPagesAndTakesAPrefixLiterally(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		for _, key := range []string{"a/1", "a/2", "a/3", "a/6", "a/7", "a/8"} {
			n.put("*", key, "0", 0)
		}
		for _, key := range []string{"a/2", "a/3", "a/4", "a/5", "A/1", "a%", "a_", "a.", "b"} {
			n.put(acme, key, "1", 0)
		}
		n.sees(acme, "a/", "a/1=0 a/2=1 a/3=1 a/4=1 a/5=1 a/6=0 a/7=0 a/8=0")
		for _, prefix := range []string{"a%", "a_", "a."} {
			n.sees(acme, prefix, prefix+"=1")
		}
	})
}

func TestConditionalWrites(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		swap := func(etag string) error { return failure(n.CompareAndSwap(n.ctx, acme, "k", etag, []byte("2"), 0)) }
		first := n.put(acme, "k", "1", 0)
		n.want(failure(n.Insert(n.ctx, acme, "k", []byte("2"), 0)), fault.PreconditionFailed)
		n.want(swap(""), fault.PreconditionRequired)
		n.want(swap("*"), fault.PreconditionRequired)
		n.want(swap("W/"+first.ETag), fault.PreconditionFailed)
		n.tryDelete(n.ctx, acme, "k", true)
		n.want(swap(first.ETag), fault.PreconditionFailed)

		second := n.put(acme, "k", "1", 0) // the same value does not bring the ETag back
		n.want(swap(first.ETag), fault.PreconditionFailed)
		n.want(swap(second.ETag), nil)
		n.want(n.CompareAndDelete(n.ctx, acme, "k", second.ETag), fault.PreconditionFailed)

		other := n.put(acme, "l", "3", 0)
		n.want(failure(n.Move(n.ctx, acme, "k", "l")), fault.PreconditionFailed)
		n.sees(acme, "", "k=2 l=3")
		n.want(n.CompareAndDelete(n.ctx, acme, "l", other.ETag), nil)
		n.want(failure(n.Move(n.ctx, acme, "k", "l")), nil)
		n.sees(acme, "", "l=2")
	})
}

func TestAnExpiredEntryIsAbsent(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		n.put("*", "a", "0", 0)
		old := n.put(acme, "a", "1", time.Minute)
		for _, key := range []string{"b", "c", "renewed"} {
			n.put(acme, key, "1", time.Minute)
		}
		n.put(acme, "renewed", "1", 0)
		n.want(failure(n.Move(n.ctx, acme, "c", "d")), nil)
		n.elapsed.Store(int64(time.Minute - 1))
		n.sees(acme, "", "a=1 b=1 d=1 renewed=1")

		n.elapsed.Add(1)
		n.sees(acme, "", "a=0 renewed=1")
		n.want(failure(n.Get(n.ctx, acme, "b")), fault.NotFound)
		n.tryDelete(n.ctx, acme, "a", false)
		n.want(failure(n.Move(n.ctx, acme, "a", "z")), fault.NotFound)
		n.want(failure(n.CompareAndSwap(n.ctx, acme, "a", old.ETag, []byte("2"), 0)), fault.PreconditionFailed)
		n.want(failure(n.Insert(n.ctx, acme, "b", []byte("2"), time.Hour)), nil)

		for _, want := range []bool{true, false} {
			if found, err := n.Sweep(n.ctx, store.AllPartitions()); found != want || err != nil {
				t.Fatalf("Sweep = %t, %v; want %t", found, err, want)
			}
		}
		n.elapsed.Store(0) // what is still stored would now be seen again
		n.sees(acme, "", "a=0 b=2 renewed=1")
	})
}

func TestBadInputIsRefused(t *testing.T) {
	n := newNode(t, testdb.URL(t, testdb.SQLite))
	for _, c := range []struct {
		tenant, key, value string
		ttl                time.Duration
		want               fault.Code
	}{
		{" acme", "k", "1", 0, fault.TenantScopeInvalid},
		{acme, "k\u00a0", "1", 0, fault.IdentifierWhitespace},
		{acme, "k\x00", "1", 0, fault.InvalidRequest},
		{acme, strings.Repeat("k", 257), "1", 0, fault.LimitExceeded},
		{acme, "k", "", 0, fault.InvalidRequest},
		{acme, "k", "text", 0, fault.InvalidRequest},
		{acme, "k", "\"\xff\"", 0, fault.InvalidRequest},
		{acme, "k", strings.Repeat("[", 129) + strings.Repeat("]", 129), 0, fault.LimitExceeded},
		{acme, "k", "1", -1, fault.InvalidRequest},
	} {
		n.want(failure(n.Put(n.ctx, c.tenant, c.key, []byte(c.value), c.ttl)), c.want)
	}
	n.sees(acme, "", "")
}

func TestOnlyAnAdministratorWritesPauseKeys(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		const key = "elsa.quiescence.pause.shell"
		n.put(acme, "k", "1", 0)
		n.want(failure(n.Put(n.ctx, acme, key, []byte("1"), 0)), fault.Forbidden)
		n.want(failure(n.Insert(n.ctx, acme, key, []byte("1"), 0)), fault.Forbidden)
		n.want(failure(n.Move(n.ctx, acme, "k", key)), fault.Forbidden)

		n.want(failure(n.Put(AsAdministrator(n.ctx), acme, key, []byte("1"), 0)), nil)
		n.want(failure(n.Import(n.ctx, strings.NewReader(`{"key": "`+key+`", "value": 1, "tenant": null}`))), nil)
		n.want(failure(n.TryDelete(n.ctx, acme, key)), fault.Forbidden)

		found, err := n.PauseKeys(n.ctx, n.db)
		if err != nil || len(found) != 2 || found[0].Tenant != acme || found[1].Tenant != "default" {
			t.Fatalf("PauseKeys = %v, %v", found, err)
		}
		for _, want := range []error{nil, fault.Conflict} {
			b := n.db.Begin()
			n.Take(b, acme, key)
			n.want(n.db.Commit(n.ctx, b), want)
		}
		n.sees("default", "elsa.", key+"=1")
	})
}

func TestARepeatedTryDeleteKeepsItsAnswer(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		for _, want := range []bool{false, true} {
			ctx := idempotency.With(n.ctx, idempotency.Claim{Key: fmt.Sprint(want)})
			n.tryDelete(ctx, acme, "k", want)
			n.put(acme, "k", "1", 0)
			n.tryDelete(ctx, acme, "k", want)
			n.sees(acme, "", "k=1")
		}
	})
}

func TestALentTransactionSurvivesAMissAndRollsBack(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		n.put(acme, "k", "1", 0)
		tx, err := n.db.Driver().Begin(n.ctx, store.Edit)
		n.want(err, nil)
		lent := &node{Service: n.On(n.db.Lend(tx)), t: t, ctx: n.ctx}
		lent.tryDelete(n.ctx, acme, "absent", false)
		lent.tryDelete(n.ctx, acme, "k", true)
		lent.put(acme, "l", "2", 0)
		lent.sees(acme, "", "l=2")
		n.want(tx.Rollback(n.ctx), nil)
		n.sees(acme, "", "k=1")
	})
}
