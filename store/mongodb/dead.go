package mongodb

import (
	"context"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"
)

// appName marks the connections that Open makes, unless the URL names another.
const appName = "mortise"

// deadAfter is how long a transaction must have been idle to be taken for a dead node's.
const deadAfter = time.Second

// abortDead aborts the transactions of nodes that were killed in mid-commit, which
// MongoDB would let keep their locks for a minute. Those are the idle ones of this
// user and appName whose connection has closed. Aborting is always safe: a node
// that lives after all is told that nothing was written.
func (d *driver) abortDead(ctx context.Context, idle time.Duration) error {
	admin := d.database.Client().Database("admin")
	cursor, err := admin.Aggregate(d.withSession(ctx), bson.A{
		bson.M{"$currentOp": bson.M{"idleConnections": true, "idleSessions": true}},
		bson.M{"$match": bson.M{"appName": appName}},
		bson.M{"$project": bson.M{"type": 1, "connectionId": 1, "lsid.id": 1, "transaction.timeInactiveMicros": 1}},
	})
	var operations []struct {
		Type        string
		Connection  int64    `bson:"connectionId"`
		Session     bson.Raw `bson:"lsid"`
		Transaction struct {
			Inactive int64 `bson:"timeInactiveMicros"`
		}
	}
	if err == nil {
		err = cursor.All(d.withSession(ctx), &operations)
	}
	open, dead := map[int64]bool{}, bson.A{}
	for _, op := range operations {
		open[op.Connection] = open[op.Connection] || op.Type != "idleSession"
	}
	for _, op := range operations {
		if !open[op.Connection] && op.Transaction.Inactive >= idle.Microseconds() {
			dead = append(dead, op.Session)
		}
	}
	if len(dead) == 0 { // an empty list would kill every session
		return err
	}
	return admin.RunCommand(d.withSession(ctx), bson.D{{Key: "killSessions", Value: dead}}).Err()
}

// abortDeadIfBusy calls abortDead if a record was found busy, at most once in deadAfter.
func (d *driver) abortDeadIfBusy(ctx context.Context) {
	now, last := time.Now().UnixNano(), d.lastAbortDead.Load()
	if d.sawBusy.Load() && now-last > int64(deadAfter) && d.lastAbortDead.CompareAndSwap(last, now) {
		d.sawBusy.Store(false)
		_ = d.abortDead(ctx, deadAfter) // if it is not allowed, the server's own limit ends them
	}
}
