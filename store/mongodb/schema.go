package mongodb

import (
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	mongooptions "go.mongodb.org/mongo-driver/v2/mongo/options"
	"golang.org/x/sync/errgroup"

	"github.com/mortise-engine/mortise/internal/sleep"
	"github.com/mortise-engine/mortise/internal/store"
)

// lockLease is how long a migration's lock outlives a process that died with it.
const lockLease = 15 * time.Second

// Exclusive holds a lease that runs on the server's clock, and ends fn's context
// if it cannot renew it.
func (d *driver) Exclusive(ctx context.Context, fn func(context.Context) error) error {
	leases, holder := d.database.Collection(store.Prefix+"locks"), rand.Text()
	lease := bson.A{bson.M{"$set": bson.M{"holder": holder, "until": bson.M{"$add": bson.A{"$$NOW", lockLease.Milliseconds()}}}}}
	mine := bson.M{"_id": "schema", "holder": holder}
	for {
		_, err := leases.DeleteOne(d.withSession(ctx), bson.M{"_id": "schema", "$expr": bson.M{"$lt": bson.A{"$until", "$$NOW"}}})
		if err == nil {
			_, err = leases.UpdateOne(d.withSession(ctx), mine, lease, mongooptions.UpdateOne().SetUpsert(true))
		}
		if err == nil {
			break
		}
		if !mongo.IsDuplicateKeyError(err) {
			return classify(ctx, err)
		}
		if err := sleep.For(ctx, 50*time.Millisecond); err != nil {
			return classify(ctx, err)
		}
	}
	held, release := context.WithCancel(ctx)
	renewed := make(chan struct{})
	go func() {
		defer close(renewed)
		defer release()
		for sleep.For(held, lockLease/3) == nil {
			if result, err := leases.UpdateOne(d.withSession(held), mine, lease); err != nil || result.MatchedCount == 0 {
				return
			}
		}
	}()
	err := fn(held)
	release()
	<-renewed
	_, _ = leases.DeleteOne(d.withSession(context.WithoutCancel(ctx)), mine) // if that fails, the lease runs out
	return err
}

func (d *driver) Ensure(ctx context.Context, kinds []*store.Kind) error {
	ctx = d.withSession(ctx)
	existing, err := d.database.ListCollectionNames(ctx, bson.D{})
	if err != nil {
		return classify(ctx, err)
	}
	var group errgroup.Group
	group.SetLimit(8)
	group.Go(func() error {
		expiry := mongo.IndexModel{Keys: bson.M{"at": 1}, Options: mongooptions.Index().SetExpireAfterSeconds(3600)}
		_, err := d.database.Collection(notices).Indexes().CreateOne(ctx, expiry)
		return err
	})
	for _, kind := range kinds {
		group.Go(func() error {
			collection := d.database.Collection(kind.Name)
			if slices.Contains(existing, kind.Name) {
				if err := addMissingColumns(ctx, collection, kind); err != nil {
					return err
				}
			}
			_, err := collection.Indexes().CreateMany(ctx, indexes(kind))
			return err
		})
	}
	return classify(ctx, group.Wait())
}

// addMissingColumns gives older documents the columns that they lack, so that conditions see them.
func addMissingColumns(ctx context.Context, collection *mongo.Collection, kind *store.Kind) error {
	var lacking bson.A
	defaults := bson.D{}
	for _, c := range kind.Columns {
		lacking = append(lacking, bson.M{c.Name: bson.M{"$exists": false}})
		defaults = append(defaults, bson.E{Key: c.Name, Value: bson.M{"$ifNull": bson.A{"$" + c.Name, zero(c.Type)}}})
	}
	_, err := collection.UpdateMany(ctx, bson.M{"$or": lacking}, bson.A{bson.M{"$set": defaults}})
	return err
}

// indexes includes one on the key's columns, since _id serves only a whole key.
func indexes(kind *store.Kind) (models []mongo.IndexModel) {
	var key store.Index
	for _, c := range kind.Columns[:kind.KeyLen] {
		key.Columns = append(key.Columns, c.Name)
	}
	for _, index := range append([]store.Index{key}, kind.Indexes...) {
		keys, name := bson.D{}, "by_"+strings.Join(index.Columns, "_")
		// A list breaks ties by the key, and MongoDB sorts in memory unless the index has it all.
		for _, column := range slices.Concat(index.Columns, key.Columns) {
			if !slices.ContainsFunc(keys, func(e bson.E) bool { return e.Key == column }) {
				keys = append(keys, bson.E{Key: column, Value: 1})
			}
		}
		opts := mongooptions.Index().SetCollation(simple())
		if index.Sparse != "" {
			opts.SetPartialFilterExpression(filter(kind, store.Set(index.Sparse)))
			name += "_if_" + index.Sparse
		} else if slices.ContainsFunc(models, func(m mongo.IndexModel) bool { return slices.Equal(m.Keys.(bson.D), keys) }) {
			continue // MongoDB refuses the same index twice
		}
		models = append(models, mongo.IndexModel{Keys: keys, Options: opts.SetName(name)})
	}
	return models
}
