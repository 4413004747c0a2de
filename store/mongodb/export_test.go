package mongodb

import (
	"context"

	"go.mongodb.org/mongo-driver/v2/bson"

	"github.com/mortise-engine/mortise/internal/store"
)

// RunSuite runs the store's suite, or the named parts of it.
var RunSuite = runSuite

// Explain runs a query as the driver does. It returns how many entries of indexes and
// documents the servers have read for it, and how many shards were asked.
func (s *Store) Explain(ctx context.Context, q store.Query) (read, shards int, err error) {
	if _, err := s.driver.Layout(ctx); err != nil {
		return 0, 0, err
	}
	find := bson.D{
		{Key: "find", Value: q.Kind.Name}, {Key: "filter", Value: s.driver.where(s.driver.targeted(q))},
		{Key: "sort", Value: order(q)}, {Key: "limit", Value: q.Limit}, {Key: "collation", Value: bson.M{"locale": "simple"}},
	}
	var plan struct {
		Stats struct {
			Keys      int                         `bson:"totalKeysExamined"`
			Documents int                         `bson:"totalDocsExamined"`
			Stages    struct{ Shards []bson.Raw } `bson:"executionStages"`
		} `bson:"executionStats"`
	}
	err = s.database.RunCommand(ctx, bson.D{{Key: "explain", Value: find}, {Key: "verbosity", Value: "executionStats"}}).Decode(&plan)
	return max(plan.Stats.Keys, plan.Stats.Documents), max(len(plan.Stats.Stages.Shards), 1), err
}
