package mongodb

import (
	"context"
	"sync"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
)

// A transaction on several shards becomes visible on one after another. A plain read could
// see a message's mailbox, and then miss the subscription that committed with it. So every
// read through mongos asks for data at least as new as any that this process has read. That
// makes it wait for such a transaction.

// readClock is the time of the newest data that any read has seen.
type readClock struct {
	mu   sync.Mutex
	seen bson.Timestamp
}

// advance raises the clock to t, which may be nil, and returns it.
func (c *readClock) advance(t *bson.Timestamp) bson.Timestamp {
	c.mu.Lock()
	defer c.mu.Unlock()
	if t != nil && t.After(c.seen) {
		c.seen = *t
	}
	return c.seen
}

// read runs fn with the context for one read.
func (s *session) read(ctx context.Context, fn func(context.Context) error) error {
	if s.tx != nil || !s.driver.mongos {
		return fn(s.withSession(ctx))
	}
	causal, err := s.driver.database.Client().StartSession()
	if err != nil {
		return classify(ctx, err)
	}
	defer causal.EndSession(ctx)
	if seen := s.driver.clock.advance(nil); !seen.IsZero() {
		_ = causal.AdvanceOperationTime(&seen) // fails only for a session that has ended
	}
	err = fn(mongo.NewSessionContext(ctx, causal))
	s.driver.clock.advance(causal.OperationTime())
	return err
}

// hearFromShards makes the client's next snapshot include every commit so far. A snapshot is
// as old as the last thing that the client and its mongos have heard, so this asks each shard.
func (d *driver) hearFromShards(ctx context.Context) error {
	names := d.sharded.Load()
	if names == nil || len(*names) == 0 {
		return nil
	}
	return classify(ctx, d.askEveryShard(ctx, (*names)[0]))
}

// askEveryShard sends a read that finds nothing to each shard of a collection.
func (d *driver) askEveryShard(ctx context.Context, collection string) error {
	_, err := d.database.Collection(collection).CountDocuments(d.withSession(ctx), bson.M{"_id": false})
	return err
}
