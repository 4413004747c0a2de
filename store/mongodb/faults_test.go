package mongodb

import (
	"errors"
	"testing"

	"go.mongodb.org/mongo-driver/v2/bson"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/storetest"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func remote() storetest.Remote {
	return storetest.Remote{Commit: "commitTransaction", Open: func(t *testing.T, url string) *commit.DB {
		return commit.Unwrap(open(t, url+"&serverSelectionTimeoutMS=1500"))
	}}
}

func TestCutConnections(t *testing.T) {
	t.Parallel()
	remote().RunCuts(t, testdb.MongoDB)
}

func TestStepDown(t *testing.T) {
	t.Parallel()
	set := testdb.StartReplicaSet(t, 3)
	remote().RunOutage(t, set.URL, func() { must(t, set.StepDown(t.Context())) }, nil)
}

func TestCrash(t *testing.T) {
	t.Parallel()
	set := testdb.StartReplicaSet(t, 1)
	remote().RunOutage(t, set.URL, set.Members[0].Kill, func() { must(t, set.Members[0].Start(t.Context())) })
}

type note struct {
	store.Meta
	ID string `store:"id,key"`
}

var notes = store.Declare[note]("notes")

// The server labels most of these errors transient, as it does a write conflict.
func TestOnlyAWriteConflictIsAConflict(t *testing.T) {
	t.Parallel()
	ctx, set := t.Context(), testdb.StartReplicaSet(t, 1)
	db := commit.Unwrap(open(t, set.URL))
	must(t, db.Start(ctx, upgrade.Schema{Version: 1, Kinds: []*store.Kind{notes.Kind}}))
	failPoint := func(mode string, data bson.M) {
		_, err := set.Members[0].Run(ctx, bson.D{{Key: "configureFailPoint", Value: "failCommand"}, {Key: "mode", Value: mode}, {Key: "data", Value: data}})
		must(t, err)
	}
	writes, commit := bson.A{"insert", "update", "bulkWrite"}, bson.A{"commitTransaction"}
	for name, c := range map[string]struct {
		failure bson.M
		want    fault.Code
		written bool
	}{
		"WriteConflict":                 {bson.M{"failCommands": writes, "errorCode": 112}, fault.Conflict, false},
		"NoSuchTransaction":             {bson.M{"failCommands": writes, "errorCode": 251}, fault.StoreUnavailable, false},
		"NotWritablePrimary":            {bson.M{"failCommands": writes, "errorCode": 10107}, fault.StoreUnavailable, false},
		"BadValue":                      {bson.M{"failCommands": writes, "errorCode": 2}, fault.Internal, false},
		"a closed connection":           {bson.M{"failCommands": writes, "closeConnection": true}, fault.StoreUnavailable, false},
		"NoSuchTransaction at a commit": {bson.M{"failCommands": commit, "errorCode": 251}, fault.StoreUnavailable, false},
		"no majority at a commit":       {bson.M{"failCommands": commit, "writeConcernError": bson.M{"code": 64, "errmsg": "no answer"}}, fault.CommitUnknown, true},
	} {
		calls := 0
		err := db.Edit(ctx, func(b *store.Batch) error {
			calls++
			failPoint("alwaysOn", c.failure)
			notes.Insert(b, &note{Meta: store.Meta{Tenant: "acme"}, ID: name})
			return nil
		})
		failPoint("off", bson.M{})
		if fault.CodeOf(err) != c.want || err == nil || errors.Is(err, store.ErrBusy) || calls != 1 {
			t.Errorf("%s: got %v after %d calls, want %v after one", name, err, calls, c.want)
		}
		if c.written {
			continue // and visible whenever a majority has it
		}
		if n, err := notes.Get(ctx, db, "acme", name); n != nil || err != nil {
			t.Errorf("%s: got %v and %v, want no record", name, n, err)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
