package mongodb

import (
	"context"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"
)

// appName marks the connections that Open makes, unless the URL names another.
const appName = "mortise"

// flushAppName marks the connections that carry only flushes. A shard shows nothing
// else by which an idle flush could be told from a caller's transaction.
const flushAppName = "mortise-flush"

// deadAfter is how long a transaction must have been idle to be taken for a dead node's.
const deadAfter = time.Second

// abortDead aborts the transactions of nodes that were killed in mid-commit, which
// MongoDB would let keep their locks for a minute. Those are the idle ones of this
// user and appName whose connection has closed. Aborting is always safe: a node
// that lives after all is told that nothing was written.
//
// A shard's connections are those of mongos, so they tell nothing. There an idle flush
// is dead, since a flush waits for no caller. That also covers a mongos that was killed.
func (d *driver) abortDead(ctx context.Context, idle time.Duration) error {
	operations, err := d.operations(ctx, d.mongos)
	open, dead := map[int64]bool{}, bson.A{}
	for _, op := range operations {
		open[op.Connection] = open[op.Connection] || op.Type != "idleSession"
	}
	for _, op := range operations {
		if !open[op.Connection] && op.Transaction.Inactive >= idle.Microseconds() {
			dead = append(dead, op.Session)
		}
	}
	if d.mongos {
		operations, err = d.operations(ctx, false)
		for _, op := range operations {
			if tx := op.Transaction; op.Type == "idleSession" && op.AppName == flushAppName && tx.Prepared == 0 && tx.Inactive >= 3*idle.Microseconds() {
				dead = append(dead, op.Session)
			}
		}
	}
	if len(dead) == 0 { // an empty list would kill every session
		return err
	}
	return d.admin().RunCommand(d.withSession(ctx), bson.D{{Key: "killSessions", Value: dead}}).Err()
}

// operation is a connection or a session, as $currentOp describes it.
type operation struct {
	Type        string
	AppName     string   `bson:"appName"`
	Connection  int64    `bson:"connectionId"`
	Session     bson.Raw `bson:"lsid"`
	Transaction struct {
		Inactive int64 `bson:"timeInactiveMicros"`
		Prepared int64 `bson:"timePreparedMicros"`
	}
}

// operations lists those of our clients, on the servers that hold data or else on one mongos.
func (d *driver) operations(ctx context.Context, onMongos bool) (all []operation, err error) {
	cursor, err := d.admin().Aggregate(d.withSession(ctx), bson.A{
		bson.M{"$currentOp": bson.M{"idleConnections": true, "idleSessions": true, "localOps": onMongos}},
		bson.M{"$match": bson.M{"appName": bson.M{"$in": bson.A{appName, flushAppName}}}},
		bson.M{"$project": bson.M{"type": 1, "appName": 1, "connectionId": 1, "lsid.id": 1, "transaction": 1}},
	})
	if err == nil {
		err = cursor.All(d.withSession(ctx), &all)
	}
	return all, err
}

// abortDeadIfBusy calls abortDead if a record was found busy, at most once in deadAfter.
func (d *driver) abortDeadIfBusy(ctx context.Context) {
	now, last := time.Now().UnixNano(), d.lastAbortDead.Load()
	if d.sawBusy.Load() && now-last > int64(deadAfter) && d.lastAbortDead.CompareAndSwap(last, now) {
		d.sawBusy.Store(false)
		_ = d.abortDead(ctx, deadAfter) // if it is not allowed, the server's own limit ends them
	}
}
