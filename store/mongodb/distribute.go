package mongodb

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	mongooptions "go.mongodb.org/mongo-driver/v2/mongo/options"
	"golang.org/x/sync/errgroup"

	"github.com/mortise-engine/mortise/internal/sleep"
	"github.com/mortise-engine/mortise/internal/store"
)

// shardedCollections lists, by _id, the collections that Distribute has finished. Every
// document in those has its right partition, so a read or a write may name it.
const shardedCollections = store.Prefix + "sharded_collections"

const (
	lockTimeout   = 24
	namespaceBusy = 46
	otherMove     = 117
	chunkTooBig   = 153
)

// shardKey has the _id too, so that the balancer can split a partition that grows large.
func shardKey(partition, id any) bson.D {
	return bson.D{{Key: store.PartitionColumn, Value: partition}, {Key: "_id", Value: id}}
}

// Distribute shards the collections of the partitioned kinds, and gives each shard an
// equal range of partitions. A collection that a later release adds follows the others.
// After that, where chunks lie is for the balancer and the operator to say.
func (d *driver) Distribute(ctx context.Context, kinds []*store.Kind) error {
	if !d.mongos {
		return nil
	}
	ctx = d.withSession(ctx)
	done, err := d.readSharded(ctx)
	kinds = slices.DeleteFunc(slices.Clone(kinds), func(k *store.Kind) bool { return !k.Partitioned() || slices.Contains(done, k.Name) })
	if err != nil || len(kinds) == 0 {
		return classify(ctx, err)
	}
	err = d.distribute(ctx, kinds, done)
	if refusal, ok := errors.AsType[mongo.CommandError](err); ok && refusal.Code == unauthorized {
		// The engine works on one shard, as it does on a replica set. Layout reports why.
		d.shardingRefused.Store(new(fmt.Errorf("the user may not shard collections, so all records stay on one shard; "+
			"start a node once as a user with the role clusterManager: %w", err)))
		return nil
	}
	if err == nil {
		_, err = d.readSharded(ctx)
	}
	return classify(ctx, err)
}

func (d *driver) distribute(ctx context.Context, kinds []*store.Kind, done []string) error {
	owners, err := d.plannedOwners(ctx, done)
	if err != nil {
		return err
	}
	zoned := make([]bool, len(kinds))
	err = d.withZones(ctx, owners, func() error {
		group, running := errgroup.WithContext(ctx)
		group.SetLimit(parallelCommands)
		for i, kind := range kinds {
			group.Go(func() (err error) {
				zoned[i], err = d.shard(running, kind, owners)
				return err
			})
		}
		return group.Wait()
	})
	if err != nil {
		return err
	}
	for i, kind := range kinds { // a shard takes part in one move at a time
		if !zoned[i] {
			if err := d.spread(ctx, kind, owners); err != nil {
				return err
			}
		}
		// A shard learns of its chunks at the first request, and fails that if it is in a transaction.
		if err := d.askEveryShard(ctx, kind.Name); err != nil {
			return err
		}
		_, err := d.database.Collection(shardedCollections).ReplaceOne(ctx, bson.M{"_id": kind.Name}, bson.M{}, mongooptions.Replace().SetUpsert(true))
		if err != nil && !mongo.IsDuplicateKeyError(err) {
			return err
		}
	}
	return nil
}

// plannedOwners returns the shard that is to hold each partition.
func (d *driver) plannedOwners(ctx context.Context, done []string) (*placement, error) {
	var list struct {
		Shards []struct {
			Name     string `bson:"_id"`
			Draining bool
		}
	}
	if err := d.admin().RunCommand(ctx, bson.M{"listShards": 1}).Decode(&list); err != nil {
		return nil, err
	}
	var names []string
	for _, shard := range list.Shards {
		if !shard.Draining {
			names = append(names, shard.Name)
		}
	}
	if len(names) == 0 {
		return nil, errors.New("the MongoDB cluster has no shard")
	}
	slices.Sort(names)
	owners := new(placement)
	holders, err := d.holders(ctx, done)
	for p := range owners {
		owners[p] = names[p*len(names)/store.Partitions]
		if len(holders[p]) == 1 && slices.Contains(names, holders[p][0]) {
			owners[p] = holders[p][0]
		}
	}
	return owners, err
}

// spread moves the ranges of a collection that was not empty. It leaves one that holds
// much to the balancer.
func (d *driver) spread(ctx context.Context, kind *store.Kind, owners *placement) error {
	holders, err := d.holders(ctx, []string{kind.Name})
	for first, end := range owners.ranges() {
		from := slices.Compact(slices.Concat(holders[first:end]...))
		if err == nil && len(from) == 1 && from[0] != owners[first] {
			err = d.administer(ctx, append(bson.D{{Key: "moveRange", Value: d.namespace(kind.Name)}, {Key: "toShard", Value: owners[first]}}, bounds(first, end)...))
		}
		if refusal, ok := errors.AsType[mongo.CommandError](err); ok && refusal.Code == chunkTooBig {
			err = nil
		}
	}
	return err
}

// administer runs a command, and waits for its turn if another node or the balancer is at work.
func (d *driver) administer(ctx context.Context, command bson.D) error {
	for attempt := 0; ; attempt++ {
		err := d.admin().RunCommand(ctx, command).Err()
		refusal, ok := errors.AsType[mongo.CommandError](err)
		if !ok || refusal.Code != otherMove && refusal.Code != namespaceBusy && refusal.Code != lockTimeout {
			return err
		}
		if err := sleep.Jitter(ctx, attempt+8); err != nil {
			return err
		}
	}
}

func (d *driver) admin() *mongo.Database { return d.database.Client().Database("admin") }

func (d *driver) namespace(collection string) string { return d.database.Name() + "." + collection }
