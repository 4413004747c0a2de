package mongodb

import (
	"context"
	"crypto/rand"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	mongooptions "go.mongodb.org/mongo-driver/v2/mongo/options"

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
