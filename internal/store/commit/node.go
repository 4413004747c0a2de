package commit

import (
	"context"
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
	// fixedRev is the revision of lanes and slots, which are written only to
	// lock them. No batch has it.
	fixedRev = 1
)

type nodeRecord struct {
	store.Meta
	ID      int64  `store:"id,key"`
	Host    string `store:"host"`
	Started int64  `store:"started_ms"`
	Seen    int64  `store:"seen_ms"`
}

type laneRecord struct {
	store.Meta
	Node  int64 `store:"node,key"`
	Lane  int64 `store:"lane,key"`
	Flush int64 `store:"flush"`
}

var (
	nodes = store.Declare[nodeRecord]("nodes")
	lanes = store.Declare[laneRecord]("node_lanes")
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
func (db *DB) join(ctx context.Context) (node *nodeRecord, all []*lane, err error) {
	host, _ := os.Hostname() // only a label
	floor, err := db.keyFloor(ctx)
	if err != nil {
		return nil, nil, err
	}
	began := time.Now()
	err = db.retry(ctx, func(tx store.Tx) error {
		first, err := db.reserve(ctx, tx, keyBlock, floor)
		if err != nil {
			return err
		}
		node, all = &nodeRecord{ID: first, Host: host, Started: began.UnixMilli()}, nil
		var writes []*store.Write
		for number := range int64(db.opts.Lanes) + 1 {
			l := &lane{db: db, node: first, number: number, sent: 1}
			all, writes = append(all, l), append(writes, l.record(store.Put))
		}
		return tx.Apply(ctx, append(writes, db.heartbeatWrite(*node)))
	})
	if err != nil {
		return nil, nil, err
	}
	db.keys.current = keyRange{node.ID + store.KeyAlign, node.ID + keyBlock}
	// Nodes that start together push each other's blocks above the floor, so a
	// restore could repeat their keys. Wait briefly until the floor has caught up.
	if lead := timeToPass(node.ID - floor); lead < time.Second {
		_ = sleep.For(db.ctx, lead-time.Since(began))
	}
	return node, all, nil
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

// fixedWrite returns a write to a record whose revision is always fixedRev, such as a
// lane's or a slot's.
func fixedWrite(op store.Op, kind *store.Kind, values ...any) *store.Write {
	if !op.Stores() {
		values = values[:kind.KeyLen]
	}
	return &store.Write{Op: op, Kind: kind, Row: store.Row{Values: values, Rev: fixedRev}, Expect: fixedRev}
}

func (l *lane) record(op store.Op) *store.Write {
	return fixedWrite(op, lanes.Kind, store.Cluster, l.node, l.number, l.sent)
}

// wasRemoved reports whether a flush failed because another node removed the lane's
// record. A flush must not simply create the record again: Barrier cannot see an
// uncommitted record, and so would not wait for that flush.
func (l *lane) wasRemoved(conflict *store.ConflictError, lock *store.Write) bool {
	if named := slices.Contains(conflict.Writes, lock); conflict.Exact || !named && len(conflict.Writes) > 0 {
		return named
	}
	ctx, cancel := context.WithTimeout(l.db.ctx, l.db.opts.LockTimeout)
	defer cancel()
	return store.IsConflict(precheck(ctx, l.db, []*store.Write{lock}))
}

func (l *lane) rejoin() error {
	db := l.db
	db.logger().Warn("this node was taken for dead, and joins again", "node", l.node)
	ctx, cancel := context.WithTimeout(db.ctx, db.opts.LockTimeout)
	defer cancel()
	return notWritten(db.Apply(ctx, l.record(store.Put), db.heartbeatWrite(*db.node.Load())))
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
	own, err := lanes.Find(ctx, db, store.Query{Where: []store.Cond{store.Tenant(store.Cluster), store.Eq("node", node)}, Order: store.Asc("lane")})
	if err != nil {
		return err
	}
	var writes []*store.Write
	for _, l := range own {
		writes = append(writes, fixedWrite(store.Remove, lanes.Kind, store.Cluster, l.Node, l.Lane))
	}
	writes = append(writes, fixedWrite(store.Remove, nodes.Kind, store.Cluster, node))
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
