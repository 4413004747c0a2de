package enginetest

import (
	"bytes"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// Orders is the process "order": a job "review", and then, if that sets approved, a job "ship" and the
// end "shipped", or else the end "rejected".
func Orders() []byte {
	return bp.Process("order", bp.Start("start"), bp.Service("review"), bp.Exclusive("choice", "rejected"), bp.Service("ship"), bp.End("shipped"), bp.End("rejected"),
		bp.Flow("start", "review", "choice"), bp.If("approved", "choice", "ship"), bp.Flow("ship", "shipped"))
}

// OrderCrowd fills a tenant with orders quickly. It runs four, and stores copies of their records, which
// the projector then reads as it does any others. Order i starts i seconds after the first.
type OrderCrowd struct {
	n                                    *Node
	shipped, rejected, canceled, waiting *step.Record
	size                                 int
}

// NewCrowd returns a crowd of no copies yet.
func (n *Node) NewCrowd() *OrderCrowd {
	n.Models(Orders())
	run := func(finish func(mortise.Key)) *step.Record {
		key := n.Begin("order", `{"orderId":"O-xxxxxxxx","customer":"C-xxx"}`)
		finish(key)
		return Must(step.Records.Get(n.T.Context(), n.DB, n.Name(), int64(key)))(n.T)
	}
	return &OrderCrowd{
		n:        n,
		shipped:  run(func(mortise.Key) { n.Do("review", `{"approved":true}`); n.Do("ship", "") }),
		rejected: run(func(mortise.Key) { n.Do("review", `{"approved":false}`) }),
		canceled: run(func(key mortise.Key) { OK(n.T, n.Cancel(n.T.Context(), key)) }),
		waiting:  run(func(mortise.Key) { n.Do("review", `{"approved":true}`) }),
	}
}

// GrowTo adds orders, and returns once they are searchable. The oldest 60 wait at "ship".
func (c *OrderCrowd) GrowTo(size int) {
	n, ctx := c.n, c.n.T.Context()
	for c.size < size {
		b, count := n.DB.Begin(), min(size-c.size, 500)
		first := Must(n.DB.Keys(ctx, int64(count)*step.FirstRange))(n.T)
		for i := range int64(count) {
			rec := c.copy(first + i*step.FirstRange)
			step.Records.InsertFresh(b, rec)
			n.Engine.Core.MarkChanged(b, rec.Tenant, rec.Key)
			c.size++
		}
		OK(n.T, n.DB.Commit(ctx, b))
		OK(n.T, n.Engine.Core.Search.CaughtUp(ctx))
	}
}

func (c *OrderCrowd) copy(key int64) *step.Record {
	i, rec := c.size, *c.shipped
	switch {
	case i < 60:
		rec = *c.waiting
	case i%50 == 0:
		rec = *c.canceled
	case i%10 == 0:
		rec = *c.rejected
	}
	rec.Meta, rec.Key, rec.Root, rec.BusinessID = store.Meta{Tenant: rec.Tenant}, key, key, fmt.Sprintf("order-%08d", i)
	rec.Started += int64(i) * 1000
	rec.Arrival = rec.Started * 1000
	if rec.Ended != 0 {
		rec.Ended = rec.Started
	}
	for _, data := range []*[]byte{&rec.Head, &rec.History} {
		*data = bytes.ReplaceAll(*data, []byte("O-xxxxxxxx"), fmt.Appendf(nil, "O-%08d", i))
		*data = bytes.ReplaceAll(*data, []byte("C-xxx"), fmt.Appendf(nil, "C-%03d", i%1000))
	}
	return &rec
}

// Searches returns reads of first pages, of which each must cost the same in a crowd of any size from 3,000 on.
func (c *OrderCrowd) Searches() (pages []FirstPage) {
	n, ctx := c.n, c.n.T.Context()
	found := func(items int, err error) error {
		if err == nil && items == 0 {
			return errors.New("nothing was found")
		}
		return err
	}
	query := func(name string, where mortise.Filter, sort ...string) {
		pages = append(pages, FirstPage{name, func() error {
			page, err := n.QueryInstances(ctx, mortise.InstanceQuery{Where: where, Sort: sort}, mortise.Paging{})
			return found(len(page.Items), err)
		}})
	}
	type field = mortise.Field
	early := func(name field) mortise.Filter {
		first := time.UnixMilli(c.shipped.Started)
		return mortise.And(name.AtLeast(first.Add(500*time.Second)), name.Below(first.Add(800*time.Second)))
	}
	query("all", mortise.Filter{})
	query("oldest", mortise.Filter{}, "started")
	query("last to end", mortise.Filter{}, "-ended")
	query("variable of one", field("variables.orderId").Equals("O-00000123"))
	query("variable of some", field("variables.customer").Equals("C-123"))
	query("variable of most", field("variables.approved").Equals(true))
	query("variable by prefix", field("variables.orderId").StartsWith("O-000001"))
	query("variable and state", mortise.And(field("variables.customer").In("C-100", "C-101"), field("state").Equals("completed")))
	query("business id prefix of some", field("businessId").StartsWith("order-000001"))
	query("business id prefix of all", field("businessId").StartsWith("order-"))
	query("state and start", mortise.And(field("state").Equals("canceled"), early("started")))
	query("state and end", mortise.And(field("state").Equals("completed"), early("ended")))
	query("active element", field("active").Contains("ship"))
	query("end event", field("endEvent").Equals("rejected"))
	return append(pages, FirstPage{"canceled jobs", func() error {
		page, _, err := n.Engine.Core.Search.EndedJobs(ctx, n.Name(), list.PlaceFilter{}, "canceled", "", list.Paging{})
		return found(len(page), err)
	}})
}

// SearchCrowd is how many orders there are while SearchQueries works. MaxSearchReads is how many
// entries of tables and indexes all the queries of one search may read together.
const SearchCrowd, MaxSearchReads = 3000, 1500

// SearchQueries returns the queries that each of a crowd's Searches sends, by its name.
func SearchQueries(t *testing.T, url string) map[string][]store.Query {
	n := NewCluster(t, url).Node(engine.Manual)
	crowd, queries := n.NewCrowd(), map[string][]store.Query{}
	crowd.GrowTo(SearchCrowd)
	for _, page := range crowd.Searches() {
		n.gates.onQuery.Store(new(func(q store.Query) {
			if q.Kind != store.Outbox.Kind { // its deleted entries stay in an index until a vacuum
				queries[page.Name] = append(queries[page.Name], q)
			}
		}))
		if err := page.Read(); err != nil {
			t.Fatalf("%s: %v", page.Name, err)
		}
		n.gates.onQuery.Store(nil)
	}
	OK(t, n.Engine.Close())
	return queries
}
