package store

import (
	"context"
	"os"
	"slices"
	"time"
)

const (
	heartbeatEvery = 15 * time.Second
	// sweepAfter is generous, but need not be right: a swept node joins again.
	sweepAfter = time.Hour
	// fixedRev is the revision of lanes and slots, which are written for the
	// sake of the lock. No batch has it.
	fixedRev = 1
)

type nodeRecord struct {
	Meta
	ID      int64  `store:"id,key"`
	Host    string `store:"host"`
	Started int64  `store:"started_ms"`
	Seen    int64  `store:"seen_ms"`
}

type laneRecord struct {
	Meta
	Node  int64 `store:"node,key"`
	Lane  int64 `store:"lane,key"`
	Flush int64 `store:"flush"`
}

var (
	nodes = Declare[nodeRecord]("nodes")
	lanes = Declare[laneRecord]("node_lanes")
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
	records, err := nodes.Find(ctx, db, Query{Where: []Cond{Tenant(Cluster)}, Order: Asc("id")})
	list := make([]Node, len(records))
	for i, n := range records {
		list[i] = Node{ID: n.ID, Host: n.Host, Started: time.UnixMilli(n.Started).UTC(), LastSeen: time.UnixMilli(n.Seen).UTC()}
	}
	return list, err
}

// join reserves the first block of keys, which gives the node its id, and
// writes the node's records. Lane 0 is the sideline's.
func (db *DB) join(ctx context.Context) (node *nodeRecord, all []*lane, err error) {
	host, _ := os.Hostname() // only a label
	floor, err := db.keyFloor(ctx)
	if err != nil {
		return nil, nil, err
	}
	began := time.Now()
	err = db.insist(ctx, func(tx Tx) error {
		first, err := db.reserve(ctx, tx, keyBlock, floor)
		if err != nil {
			return err
		}
		node, all = &nodeRecord{ID: first, Host: host, Started: began.UnixMilli()}, nil
		var writes []*Write
		for number := range int64(db.opts.Lanes) + 1 {
			l := &lane{db: db, node: first, number: number, sent: 1}
			all, writes = append(all, l), append(writes, l.record(Put))
		}
		return tx.Apply(ctx, append(writes, db.presence(*node)))
	})
	if err != nil {
		return nil, nil, err
	}
	db.keys.current = keyRange{node.ID + KeyAlign, node.ID + keyBlock}
	// Nodes that start together push each other's blocks ahead of the clock, where
	// a restore could reach them. A moment's wait mends that.
	if lead := span(node.ID - floor); lead < time.Second {
		db.sleep(lead - time.Since(began))
	}
	return node, all, nil
}

func (db *DB) presence(node nodeRecord) *Write {
	node.Seen = time.Now().UnixMilli()
	return nodes.write(db.Begin(), Put, &node)
}

// fixed returns a write to a lane or a slot.
func fixed(op Op, kind *Kind, values ...any) *Write {
	if !op.Stores() {
		values = values[:kind.KeyLen]
	}
	return &Write{Op: op, Kind: kind, Row: Row{Values: values, Rev: fixedRev}, Expect: fixedRev, id: idOf(kind, values[:kind.KeyLen])}
}

func (l *lane) record(op Op) *Write { return fixed(op, lanes.Kind, Cluster, l.node, l.number, l.sent) }

// swept reports whether a flush failed for want of the lane's record. A flush
// must not create it: Barrier could not see a record that is yet to commit.
func (l *lane) swept(conflict *ConflictError, lead *Write) bool {
	if named := slices.Contains(conflict.Writes, lead); conflict.Exact || !named && len(conflict.Writes) > 0 {
		return named
	}
	ctx, cancel := context.WithTimeout(l.db.ctx, l.db.opts.Patience)
	defer cancel()
	return IsConflict(precheck(ctx, l.db, []*Write{lead}))
}

func (l *lane) rejoin() error {
	db := l.db
	db.logger().Warn("this node was taken for dead, and joins again", "node", l.node)
	ctx, cancel := context.WithTimeout(db.ctx, db.opts.Patience)
	defer cancel()
	err := db.insist(ctx, func(tx Tx) error {
		return tx.Apply(ctx, []*Write{l.record(Put), db.presence(*db.node.Load())})
	})
	return notWritten(err)
}

// leave removes the node's records. If it fails, a sweep does it later.
func (db *DB) leave() {
	ctx, cancel := context.WithTimeout(context.Background(), min(db.opts.Patience, 2*time.Second))
	defer cancel()
	if remote := db.topics.drain(); len(remote) > 0 {
		_ = db.driver.Notify(ctx, remote) // the other nodes also poll
	}
	if err := db.forget(ctx, db.NodeID()); err != nil {
		db.logger().Warn("could not remove this node's record", "error", err)
	}
}

// forget removes a node's records. That waits for its flush under way, and
// fails its later ones, so it is safe even if the node lives.
func (db *DB) forget(ctx context.Context, node int64) error {
	own, err := lanes.Find(ctx, db, Query{Where: []Cond{Tenant(Cluster), Eq("node", node)}, Order: Asc("lane")})
	if err != nil {
		return err
	}
	var writes []*Write
	for _, l := range own {
		writes = append(writes, lanes.keyed(Remove, l))
	}
	writes = append(writes, nodes.keyed(Remove, &nodeRecord{ID: node}))
	return db.insist(ctx, func(tx Tx) error { return tx.Apply(ctx, writes) })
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
	if err := db.insist(ctx, func(tx Tx) error { return tx.Apply(ctx, []*Write{db.presence(*node)}) }); err != nil {
		return err
	}
	dead, err := nodes.Find(ctx, db, Query{Where: []Cond{Tenant(Cluster), Lt("seen_ms", before.UnixMilli()), Ne("id", node.ID)}})
	for i := 0; err == nil && i < len(dead); i++ {
		err = db.forget(ctx, dead[i].ID)
	}
	return err
}
