package instances_test

import (
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func startWith(n *Node, process string, option mortise.StartOption) error {
	return Err(n.Start(n.T.Context(), process, nil, option))
}

func TestAStartCanRefuseABusinessIDUntilItsInstancesAreDeleted(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		n := NewCluster(t, url).Node(engine.Manual, mortise.WithRetention(mortise.Retention{Instances: time.Hour}))
		n.Models(bp.Line("p"), bp.Line("other"))
		unique := mortise.WithUniqueBusinessID("a")
		OK(t, startWith(n, "p", mortise.WithBusinessID("a")))
		Refused(t, startWith(n, "p", unique), mortise.ErrDuplicateBusinessID)
		Refused(t, startWith(n, "p", mortise.WithUniqueBusinessID("")), mortise.ErrInvalidRequest)
		OK(t, startWith(n, "other", unique))
		n.As("acme").Models(bp.Line("p"))
		OK(t, startWith(n.As("acme"), "p", unique))

		n.Advance(45 * time.Minute)
		OK(t, startWith(n, "p", mortise.WithBusinessID("a")))
		n.Advance(30 * time.Minute)
		OK(t, n.Engine.Core.Sweep(t.Context()))
		Equal(t, n.Rows(engine.Kinds(), "business_ids"), 1)
		Refused(t, startWith(n, "p", unique), mortise.ErrDuplicateBusinessID)
		n.Advance(time.Hour)
		OK(t, n.Engine.Core.Sweep(t.Context()))
		Equal(t, n.Rows(engine.Kinds(), "business_ids"), 0)
		OK(t, startWith(n, "p", unique))
	})
}

func TestABusinessIDThatEndedInTheFirstReleaseIsRefused(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p"))
		OK(t, startWith(n, "p", mortise.WithBusinessID("a")))
		// That release deleted the id's record as the instance ended.
		type businessID struct {
			store.Meta
			Process  string `store:"process,key"`
			ID       string `store:"id,key,partition"`
			Instance int64  `store:"instance"`
		}
		b := n.DB.Begin()
		store.Declare[businessID]("business_ids").Take(b, nil, n.Name(), "p", "a")
		OK(t, n.DB.Commit(t.Context(), b))
		Refused(t, startWith(n, "p", mortise.WithUniqueBusinessID("a")), mortise.ErrDuplicateBusinessID)
	})
}

func TestAUniqueStartLosesToOneThatBeganAndEndedMeanwhile(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p"))
		other := n.Node(engine.Manual)
		for id, option := range map[string]mortise.StartOption{"a": mortise.WithUniqueBusinessID("a"), "b": mortise.WithBusinessID("b")} {
			finish := n.Stall("instances", func() error { return startWith(n, "p", mortise.WithUniqueBusinessID(id)) })
			OK(t, startWith(other, "p", option))
			Refused(t, finish(), mortise.ErrDuplicateBusinessID)
		}
		Equal(t, len(n.All("p")), 2)
	})
}
