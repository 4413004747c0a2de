package store

import "context"

// counterRecord holds the head of a tenant's log, or the number of keys handed out.
type counterRecord struct {
	Meta  `store:",partition"`
	Name  string `store:"name,key"`
	Value int64  `store:"value"`
}

var counters = Declare[counterRecord]("counters", On(PartitionColumn))

const logCounter = "log"

// Counters returns the kind of the counters that the commit path raises with [Tx.Add].
func Counters() *Kind { return counters.Kind }

// HeadKey returns the key of the counter that holds the head of a tenant's log.
func HeadKey(tenant string) []any { return []any{tenant, logCounter} }

// Head returns the position of the last event in a tenant's log, or 0. Every
// event up to it can be read.
func Head(ctx context.Context, r Reader, tenant string) (int64, error) {
	head, err := counters.Get(ctx, r, tenant, logCounter)
	if head == nil {
		return 0, err
	}
	return head.Value, nil
}

// Heads returns the head of each tenant in a share whose log has an event.
func Heads(ctx context.Context, r Reader, share Share) (map[string]int64, error) {
	records, err := counters.Find(ctx, r, Query{AllTenants: true, Where: []Cond{Eq("name", logCounter), Set("value"), share.Cond()}})
	if err != nil {
		return nil, err
	}
	heads := make(map[string]int64, len(records))
	for _, head := range records {
		heads[head.Tenant] = head.Value
	}
	return heads, nil
}
