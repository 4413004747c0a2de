package resource_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestAResourceThatIsUpdatedBetweenPagesComesOnce(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.create("d", "")
		s.create("e", "")
		for _, scope := range []mortise.VersionScope{"", mortise.LatestVersions, mortise.DraftVersions} {
			q := mortise.ResourceQuery{Versions: scope}
			first := Must(s.docs.Query(t.Context(), q, mortise.Paging{Limit: 1}))(t)
			s.update("d", "")
			second := Must(s.docs.Query(t.Context(), q, mortise.Paging{Limit: 1, Cursor: first.Next}))(t)
			Equal(t, first.Items[0].ID+second.Items[0].ID+second.Next, "de")
		}
	})
}

func TestAQueryOutlastsAChangeOfIndexes(t *testing.T) {
	const byA, byB = `{"aspects": {"a": true, "b": true}, "indexes": ["aspects.a"]}`, `{"aspects": {"a": true, "b": true}, "indexes": ["aspects.b"]}`
	eachShop(t, func(t *testing.T, s *shop) {
		other := shopOn(s.Node.Node(engine.Manual))
		s.create("d", `{"a":1,"b":2}`)
		s.define("doc", byA)
		var page mortise.Page[mortise.Resource]
		finish := other.Stall("resource_types", func() (err error) {
			page, err = other.docs.Query(t.Context(), mortise.ResourceQuery{Type: "doc", Where: mortise.Field("aspects.a").Equals(1)}, mortise.Paging{})
			return err
		})
		s.define("doc", byB)
		OK(t, finish())
		Equal(t, len(page.Items), 1)

		s.define("doc", byA)
		s.Models(bp.Line("p", task("find", "query", "query", `{type: "doc", where: {field: "aspects.a", equals: 1}}`)))
		var in *mortise.Instance
		finish = other.Stall("resource_versions", func() (err error) {
			in, err = other.Start(t.Context(), "p", nil)
			return err
		})
		// This layout sorts before the old one, where the task has already looked for stale slots.
		s.define("doc", `{"aspects": {"a": true, "b": true}, "indexes": ["aspects.b.x"]}`)
		OK(t, finish())
		var found struct{ Resources []mortise.Resource }
		OK(t, s.Get(in.Key).Variables.Decode(&found))
		Equal(t, len(found.Resources), 1)
	})
}

func TestOfACreationAndAChangeToSingletonOneWins(t *testing.T) {
	single := mortise.ResourceSpec{Singleton: true}
	for name, owners := range map[string][2]string{"own": {"", ""}, "shared": {"*", "*"}, "hiding": {"*", ""}} {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				ctx, other := t.Context(), n.Node(engine.Manual)
				create := func(on *Node, kind, id string) error { return Err(on.Resources().Create(ctx, kind, id, nil)) }
				narrow := func(on *Node, kind string) error { return Err(on.As(owners[1]).Resources().PutType(ctx, kind, single)) }
				for _, kind := range []string{"a", "b"} {
					shopOn(n.As(owners[0])).define(kind, `{}`)
					OK(t, create(n, kind, kind+"1"))
				}

				late := other.Stall("resource_types", func() error { return create(other, "a", "a2") })
				OK(t, narrow(n, "a"))
				Refused(t, late(), mortise.ErrSingletonViolation)

				late = other.Stall("resources", func() error { return narrow(other, "b") })
				OK(t, create(n, "b", "b2"))
				Refused(t, late(), mortise.ErrSingletonViolation)
			})
		})
	}
}

func TestOfTwoGuardedWritesOfATypeOneWins(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx, other := t.Context(), n.Node(engine.Manual)
		with := func(aspect string) mortise.ResourceSpec { return specOf(t, `{"aspects": {"`+aspect+`": true}}`) }
		mine, theirs := n.Resources(), other.Resources()

		late := other.Stall("resource_types", func() error { return Err(theirs.CreateType(ctx, "doc", with("x"))) })
		Equal(t, Must(mine.CreateType(ctx, "doc", with("a")))(t).Version, 1)
		Refused(t, late(), mortise.ErrPreconditionFailed)

		late = other.Stall("resource_types", func() error { return Err(theirs.UpdateType(ctx, "doc", 1, with("x"))) })
		Equal(t, Must(mine.UpdateType(ctx, "doc", 1, with("b")))(t).Version, 2)
		Refused(t, late(), mortise.ErrPreconditionFailed)
		Refused(t, Err(mine.UpdateType(ctx, "doc", 0, with("x"))), mortise.ErrInvalidRequest)
		Equal(t, Must(mine.Type(ctx, "doc", 0))(t).Aspects, with("b").Aspects)

		Must(n.As("*").Resources().CreateType(ctx, "common", with("a")))(t)
		Refused(t, Err(mine.CreateType(ctx, "common", with("x"))), mortise.ErrPreconditionFailed)
		Refused(t, Err(mine.UpdateType(ctx, "common", 1, with("x"))), mortise.ErrPreconditionFailed)
		Equal(t, Must(mine.Type(ctx, "common", 0))(t).Tenant, "*")
	})
}
