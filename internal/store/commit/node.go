package commit

import (
	"context"
	"errors"
	"os"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/sleep"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	heartbeatEvery = 15 * time.Second
	// AliveFor is how long after its last heartbeat a node is taken to be running.
	AliveFor = 3 * heartbeatEvery
	// sweepAfter is when a silent node's records are removed. If the node is alive
	// after all, it joins again.
	sweepAfter = time.Hour
)

type nodeRecord struct {
	store.Meta
	ID      int64  `store:"id,key"`
	Host    string `store:"host"`
	Started int64  `store:"started_ms"`
	Seen    int64  `store:"seen_ms"`
}

// laneRecord is where a lane's flushes to one shard write their number.
type laneRecord struct {
	store.Meta
	Node      int64 `store:"node,key"`
	Lane      int64 `store:"lane,key"`
	Partition int64 `store:"partition,key"`
	Flush     int64 `store:"flush"`
}

var (
	nodes = store.Declare[nodeRecord]("nodes")
	lanes = store.Declare[laneRecord]("lanes")
)

// Node is a process that has the database open, or had until it died.
type Node struct {
	ID      int64
	Host    string
	Started time.Time
	// LastSeen is renewed every 15 seconds, by the node's own clock.
	LastSeen time.Time
}

// NodeID identifies this node among all that ever used the database. It is 0
// before Start.
func (db *DB) NodeID() int64 {
	if node := db.node.Load(); node != nil {
		return node.ID
	}
	return 0
}

// Nodes lists the nodes by their id.
func (db *DB) Nodes(ctx context.Context) ([]Node, error) {
	records, err := nodes.Find(ctx, db, store.Query{Where: []store.Cond{store.Tenant(store.Cluster)}, Order: store.Asc("id")})
	list := make([]Node, len(records))
	for i, n := range records {
		list[i] = Node{ID: n.ID, Host: n.Host, Started: time.UnixMilli(n.Started).UTC(), LastSeen: time.UnixMilli(n.Seen).UTC()}
	}
	return list, err
}

// join reserves the first block of keys, which gives the node its id, and
// writes the node's records. Lane 0 retries the blocked requests.
func (db *DB) join(ctx context.Context) (node *nodeRecord, err error) {
	if err := db.stopOlderNodes(ctx); err != nil {
		return nil, err
	}
	host, _ := os.Hostname() // only a label
	floor, err := db.keyFloor(ctx)
	if err != nil {
		return nil, err
	}
	began := time.Now()
	err = db.retry(ctx, func(tx store.Tx) error {
		first, err := db.reserve(ctx, tx, keyBlock, floor)
		if err != nil {
			return err
		}
		node = &nodeRecord{ID: first, Host: host, Started: began.UnixMilli()}
		writes := []*store.Write{db.joinCheck(0)}
		for number := range int64(db.opts.Lanes) + 1 {
			writes = append(writes, db.newLane(first, number).record(store.Put, 0))
		}
		return tx.Apply(ctx, append(writes, db.heartbeatWrite(*node)))
	})
	if err != nil {
		return nil, err
	}
	db.keys.current = keyRange{node.ID + store.KeyAlign, node.ID + keyBlock}
	// Nodes that start together push each other's blocks above the floor, so a
	// restore could repeat their keys. Wait briefly until the floor has caught up.
	if lead := timeToPass(node.ID - floor); lead < time.Second {
		_ = sleep.For(db.ctx, lead-time.Since(began))
	}
	return node, nil
}

// heartbeatWrite renews the node's record.
func (db *DB) heartbeatWrite(node nodeRecord) *store.Write {
	node.Seen = time.Now().UnixMilli()
	return db.put(nodes.Kind, nodes.Values(&node))
}

// put returns an unconditional write with a new revision.
func (db *DB) put(kind *store.Kind, values []any) *store.Write {
	return &store.Write{Op: store.Put, Kind: kind, Row: store.Row{Values: values, Rev: db.rev.Add(1)}}
}

// remove returns an unconditional deletion of the record whose values start with the key.
func (db *DB) remove(kind *store.Kind, values ...any) *store.Write {
	return db.fixedWrite(store.Remove, kind, values...)
}

// fixedWrite returns a write to a record whose revision is always the node's format,
// such as a lane's or a slot's.
func (db *DB) fixedWrite(op store.Op, kind *store.Kind, values ...any) *store.Write {
	if !op.Stores() {
		values = values[:kind.KeyLen]
	}
	return &store.Write{Op: op, Kind: kind, Row: store.Row{Values: values, Rev: db.format}, Expect: db.format}
}

func (db *DB) findLanes(ctx context.Context, where ...store.Cond) ([]*laneRecord, error) {
	return lanes.Find(ctx, db, store.Query{Where: append(where, store.Tenant(store.Cluster)), Order: store.Asc("node", "lane", "partition")})
}

// joinCheck makes a transaction that creates a lane's record fail if the node's format is outdated.
func (db *DB) joinCheck(partition int64) *store.Write {
	return db.fixedWrite(store.Check, slots.Kind, store.Cluster, partition, int64(db.slot.Add(1)%slotsEach))
}

func (l *lane) record(op store.Op, partition int64) *store.Write {
	return l.db.fixedWrite(op, lanes.Kind, store.Cluster, l.node, l.number, partition, l.sent)
}

// lostLock reports whether err is a conflict on the write to a lane's record or a slot.
func (db *DB) lostLock(ctx context.Context, r store.Reader, lock *store.Write, err error) bool {
	conflict, ok := errors.AsType[*store.ConflictError](err)
	if !ok {
		return false
	}
	if named := slices.Contains(conflict.Writes, lock); conflict.Exact || !named && len(conflict.Writes) > 0 {
		return named
	}
	ctx, cancel := context.WithTimeout(ctx, db.opts.LockTimeout)
	defer cancel()
	return store.IsConflict(precheck(ctx, r, []*store.Write{lock}))
}

// join creates the lane's record in a partition: before its first flush to that shard, or
// after another node has removed it. A flush must not simply create the record itself:
// Barrier cannot see an uncommitted record, and so would not wait for that flush.
func (l *lane) join(partition int64) error {
	db := l.db
	ctx, cancel := context.WithTimeout(db.ctx, db.opts.LockTimeout)
	defer cancel()
	var check *store.Write
	err := db.retry(ctx, func(tx store.Tx) error {
		check = db.joinCheck(partition)
		// If the node was taken for dead, its own record has gone too.
		return tx.Apply(ctx, []*store.Write{check, l.record(store.Put, partition), db.heartbeatWrite(*db.node.Load())})
	})
	if err != nil {
		return notWritten(db.explainSlot(ctx, db, check, err))
	}
	if l.joined[partition] {
		db.logger().Warn("this node was taken for dead, and has joined again", "node", l.node)
	}
	l.joined[partition] = true
	return nil
}

// leave removes the node's records. If it fails, a sweep does it later.
func (db *DB) leave() {
	ctx, cancel := context.WithTimeout(context.Background(), min(db.opts.LockTimeout, 2*time.Second))
	defer cancel()
	if remote := db.topics.drain(); len(remote) > 0 {
		_ = db.driver.Notify(ctx, remote) // the other nodes also poll
	}
	if err := db.removeNode(ctx, db.NodeID()); err != nil {
		db.logger().Warn("could not remove this node's record", "error", err)
	}
}

// removeNode removes a node's records. That waits for its flush under way, and
// fails its later ones, so it is safe even if the node lives.
func (db *DB) removeNode(ctx context.Context, node int64) error {
	own, err := db.findLanes(ctx, store.Eq("node", node))
	if err != nil {
		return err
	}
	var writes []*store.Write
	for _, l := range own {
		writes = append(writes, db.remove(lanes.Kind, lanes.Values(l)...))
	}
	writes = append(writes, db.remove(nodes.Kind, store.Cluster, node))
	return db.Apply(ctx, writes...)
}

func (db *DB) heartbeat() {
	ticker := time.NewTicker(heartbeatEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
		case <-db.ctx.Done():
			return
		}
		if err := db.Sweep(db.ctx, time.Now().Add(-sweepAfter)); err != nil && db.ctx.Err() == nil {
			db.logger().Warn("could not renew this node's record", "error", err)
		}
	}
}

// Sweep renews this node's record, and removes the other nodes that were last
// seen before the given time. A started DB does that by itself.
func (db *DB) Sweep(ctx context.Context, before time.Time) error {
	node := db.node.Load()
	if node == nil {
		return errNotStarted
	}
	if err := db.Apply(ctx, db.heartbeatWrite(*node)); err != nil {
		return err
	}
	dead, err := nodes.Find(ctx, db, store.Query{Where: []store.Cond{store.Tenant(store.Cluster), store.Lt("seen_ms", before.UnixMilli()), store.Ne("id", node.ID)}})
	for i := 0; err == nil && i < len(dead); i++ {
		err = db.removeNode(ctx, dead[i].ID)
	}
	return err
}
