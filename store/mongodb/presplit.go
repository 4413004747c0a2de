package mongodb

import (
	"context"
	"errors"
	"iter"
	"slices"
	"strings"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	mongooptions "go.mongodb.org/mongo-driver/v2/mongo/options"

	"github.com/mortise-engine/mortise/internal/store"
)

// An empty collection that is sharded while it has zones gets its chunks at once, where
// moving them would take a second each. The zones are removed again, so that the balancer
// can use a shard that is added later.

// placement names a shard for each partition.
type placement [store.Partitions]string

// ranges yields the first partition of each run on one shard, and the end of that run.
func (p *placement) ranges() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for first, end := 0, 0; first < store.Partitions; first = end {
			for end < store.Partitions && p[end] == p[first] {
				end++
			}
			if !yield(first, end) {
				return
			}
		}
	}
}

// bounds returns the fields of a command that name a range of partitions.
func bounds(first, end int) bson.D {
	from, to := shardKey(int64(first), bson.MinKey{}), shardKey(int64(end), bson.MinKey{})
	if first == 0 {
		from = shardKey(bson.MinKey{}, bson.MinKey{})
	}
	if end == store.Partitions {
		to = shardKey(bson.MaxKey{}, bson.MaxKey{})
	}
	return bson.D{{Key: "min", Value: from}, {Key: "max", Value: to}}
}

func (d *driver) zonePrefix() string { return "mortise-presplit-" + d.database.Name() + "-" }

// withZones runs fn while each shard of the placement has a zone of its own.
func (d *driver) withZones(ctx context.Context, owners *placement, fn func() error) error {
	each := func(command string) (err error) {
		for _, shard := range slices.Compact(slices.Sorted(slices.Values(owners[:]))) {
			err = errors.Join(err, d.administer(ctx, bson.D{{Key: command, Value: shard}, {Key: "zone", Value: d.zonePrefix() + shard}}))
		}
		return err
	}
	if err := each("addShardToZone"); err != nil {
		return err
	}
	err := fn()
	_ = each("removeShardFromZone") // refused while another node uses it, and then that one removes it
	return err
}

// shard shards one collection. It reports whether the operator has given that zones, which
// then decide where its chunks lie.
func (d *driver) shard(ctx context.Context, kind *store.Kind, owners *placement) (zoned bool, err error) {
	index := mongo.IndexModel{Keys: shardKey(1, 1), Options: mongooptions.Index().SetCollation(simple())}
	if _, err := d.collection(kind).Indexes().CreateOne(ctx, index); err != nil {
		return false, err
	}
	zoned, err = d.clearOwnZones(ctx, kind) // an earlier start may have died here
	for first, end := range owners.ranges() {
		if err == nil && !zoned {
			err = d.setZone(ctx, kind, bounds(first, end), d.zonePrefix()+owners[first])
		}
	}
	if err == nil {
		err = d.administer(ctx, bson.D{
			{Key: "shardCollection", Value: d.namespace(kind.Name)}, {Key: "key", Value: shardKey(1, 1)}, {Key: "collation", Value: bson.M{"locale": simple().Locale}},
		})
	}
	if err != nil {
		return false, err
	}
	return d.clearOwnZones(ctx, kind)
}

// clearOwnZones reports whether the collection has other zones.
func (d *driver) clearOwnZones(ctx context.Context, kind *store.Kind) (others bool, err error) {
	var zones []struct {
		Tag      string
		Min, Max bson.Raw
	}
	cursor, err := d.database.Client().Database("config").Collection("tags").Find(ctx, bson.M{"ns": d.namespace(kind.Name)})
	if err == nil {
		err = cursor.All(ctx, &zones)
	}
	for _, zone := range zones {
		if !strings.HasPrefix(zone.Tag, d.zonePrefix()) {
			others = true
		} else if err == nil {
			err = d.setZone(ctx, kind, bson.D{{Key: "min", Value: zone.Min}, {Key: "max", Value: zone.Max}}, nil)
		}
	}
	return others, err
}

// setZone gives a range a zone, or none if that is nil.
func (d *driver) setZone(ctx context.Context, kind *store.Kind, bounds bson.D, zone any) error {
	return d.administer(ctx, slices.Concat(bson.D{{Key: "updateZoneKeyRange", Value: d.namespace(kind.Name)}}, bounds, bson.D{{Key: "zone", Value: zone}}))
}
