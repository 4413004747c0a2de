package mongodb

import (
	"errors"
	"testing"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestADeadNodesTransactionIsAbortedAndALiveOneIsNot(t *testing.T) {
	type counter struct {
		store.Meta
		N int64 `store:"n"`
	}
	// Its own server, since burying is not confined to one database.
	ctx, kind, url := t.Context(), store.Declare[counter]("tally").Kind, testdb.StartReplicaSet(t, 1).URL
	proxy := testdb.StartProxy(t, url)
	living, dying := open(t, url).driver, open(t, proxy.URL).driver
	if err := upgrade.Ensure(ctx, commit.Unwrap(open(t, url)), kind); err != nil {
		t.Fatal(err)
	}
	lock := func(d *driver, tenant string) (store.Tx, error) {
		tx, err := d.Begin(ctx, store.Flush)
		if err == nil {
			_, err = tx.Add(ctx, kind, []any{tenant}, 1)
		}
		return tx, err
	}
	slow, errSlow := lock(living, "slow")
	_, errDead := lock(dying, "dead")
	if err := errors.Join(errSlow, errDead); err != nil {
		t.Fatal(err)
	}
	proxy.Down()
	defer proxy.Up()

	// The server takes a moment to see the connection close, and far longer to give up by itself.
	for attempt := 0; ; attempt++ {
		if err := living.abortDead(ctx, 0); err != nil {
			t.Fatal(err)
		}
		tx, err := lock(living, "dead")
		_ = tx.Rollback(ctx)
		if err == nil {
			break
		} else if !errors.Is(err, store.ErrBusy) || attempt == 200 {
			t.Fatal(err)
		}
	}
	if err := slow.Commit(ctx); err != nil {
		t.Fatalf("a live transaction was aborted: %v", err)
	}
}
