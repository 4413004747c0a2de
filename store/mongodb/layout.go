package mongodb

import (
	"context"
	"errors"
	"slices"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"

	"github.com/mortise-engine/mortise/internal/store"
)

var _ store.Sharded = (*driver)(nil)

// Layout reads the cluster's own list of chunks. If that fails, it takes all partitions
// to lie together.
func (d *driver) Layout(ctx context.Context) (*store.Layout, error) {
	if !d.mongos {
		return nil, nil
	}
	ctx = d.withSession(ctx)
	sharded, err := d.readSharded(ctx)
	if refusal := d.shardingRefused.Load(); len(sharded) == 0 && refusal != nil {
		return nil, *refusal
	} else if len(sharded) == 0 {
		return nil, classify(ctx, err)
	}
	layout := new(store.Layout)
	holders, err := d.holders(ctx, sharded)
	if refusal, ok := errors.AsType[mongo.CommandError](err); ok && refusal.Code == unauthorized {
		return layout, errors.New(`the user may not see where chunks lie, so commits are slower; give it the role "read" on the database "config"`)
	} else if err != nil {
		return layout, classify(ctx, err)
	}
	names := slices.Compact(slices.Sorted(slices.Values(slices.Concat(holders[:]...))))
	for p, shards := range holders {
		layout[p] = store.NoShard
		if len(shards) == 1 {
			layout[p] = slices.Index(names, shards[0])
		}
	}
	return layout, nil
}

// readSharded returns the collections that are sharded, and has later calls name their shard key.
func (d *driver) readSharded(ctx context.Context) (names []string, err error) {
	if err := distinct(d.database.Collection(shardedCollections).Distinct(ctx, "_id", bson.D{}), &names); err != nil {
		return nil, err
	}
	d.sharded.Store(&names)
	return names, nil
}

func distinct(result *mongo.DistinctResult, values any) error {
	if err := result.Err(); err != nil {
		return err
	}
	return result.Decode(values)
}

// holders returns, for each partition, the shards that hold some of it in any of the collections.
func (d *driver) holders(ctx context.Context, collections []string) (holders [store.Partitions][]string, err error) {
	namespaces := bson.A{}
	for _, name := range collections {
		namespaces = append(namespaces, d.namespace(name))
	}
	config := d.database.Client().Database("config")
	ids := bson.A{}
	if err := distinct(config.Collection("collections").Distinct(ctx, "uuid", bson.M{"_id": bson.M{"$in": namespaces}}), &ids); err != nil {
		return holders, err
	}
	// A chunk ends before its upper bound, so it has none of that partition if the _id there is the least.
	number := func(path string, otherwise int) bson.M {
		return bson.M{"$cond": bson.A{bson.M{"$isNumber": path}, bson.M{"$toLong": path}, otherwise}}
	}
	cursor, err := config.Collection("chunks").Aggregate(ctx, bson.A{
		bson.M{"$match": bson.M{"uuid": bson.M{"$in": ids}}},
		bson.M{"$group": bson.M{"_id": bson.M{
			"shard": "$shard",
			"first": number("$min."+store.PartitionColumn, 0),
			"end": bson.M{"$add": bson.A{
				number("$max."+store.PartitionColumn, store.Partitions),
				bson.M{"$cond": bson.A{bson.M{"$eq": bson.A{bson.M{"$type": "$max._id"}, "minKey"}}, 0, 1}},
			}},
		}}},
		bson.M{"$replaceWith": "$_id"},
	})
	var ranges []struct {
		Shard      string
		First, End int
	}
	if err == nil {
		err = cursor.All(ctx, &ranges)
	}
	for _, r := range ranges {
		for p := max(r.First, 0); p < min(r.End, store.Partitions); p++ {
			if !slices.Contains(holders[p], r.Shard) {
				holders[p] = append(holders[p], r.Shard)
			}
		}
	}
	return holders, err
}

// isSharded reports whether reads and writes of a kind are to name the partition.
func (d *driver) isSharded(kind *store.Kind) bool {
	names := d.sharded.Load()
	return names != nil && slices.Contains(*names, kind.Name)
}

// target selects one record. It names the whole shard key if it can, so that mongos asks one shard.
func (d *driver) target(kind *store.Kind, key []any, partition int64) bson.D {
	if partition == store.AnyPartition || !d.isSharded(kind) {
		return bson.D{{Key: "_id", Value: id(key)}}
	}
	return shardKey(partition, id(key))
}

// targeted returns q with the partitions that follow from its conditions.
func (d *driver) targeted(q store.Query) store.Query {
	if d.isSharded(q.Kind) {
		if partitions := q.Partitions(); partitions != nil {
			q.Where = append(slices.Clip(q.Where), store.In(store.PartitionColumn, partitions...))
		}
	}
	return q
}
