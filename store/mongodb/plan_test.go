package mongodb

import (
	"slices"
	"testing"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	mongooptions "go.mongodb.org/mongo-driver/v2/mongo/options"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestAnUpgradeDropsOnlyItsOwnIndexes(t *testing.T) {
	type ranked struct {
		store.Meta
		ID   string `store:"id,key"`
		Rank int64  `store:"rank"`
	}
	ctx, url := t.Context(), testdb.Fresh(t, testdb.MongoDB)
	run := func(version int, indexes ...store.Index) {
		schema := upgrade.Schema{Version: version, Kinds: []*store.Kind{store.Declare[ranked]("ranks", indexes...).Kind}}
		must(t, schema.Run(ctx, commit.Unwrap(open(t, url)), func(upgrade.Step) {}))
	}
	run(1, store.On("rank").Where("rank"), store.On("id"))
	view := open(t, url).Database().Collection("mortise_ranks").Indexes()
	_, err := view.CreateOne(ctx, mongo.IndexModel{Keys: bson.M{"rank": 1}, Options: mongooptions.Index().SetName("by_rank")})
	must(t, err)
	// With the key's columns added, this is the index on "id" under another name.
	run(2, store.On("id", "tenant"))

	found, err := view.ListSpecifications(ctx)
	must(t, err)
	var names []string
	for _, i := range found {
		names = append(names, i.Name)
	}
	slices.Sort(names)
	if want := []string{"_id_", "by_id", "by_rank", "by_tenant_id"}; !slices.Equal(names, want) {
		t.Errorf("the indexes are %q, want %q", names, want)
	}
}
