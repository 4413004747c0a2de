package camunda

import (
	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/search/browse"
)

// Runs of elements and ended jobs have no rows of their own, and are packed into their instance's.
// So the database selects and orders instances, by what a filter and a sort imply for those.

// eachPack visits the packs of the instances that may have a run or a job which q asks for. Those lie
// between their instance's start and end, so an order by time is one of the instances, too.
func (s *scan) eachPack(t *mortise.Tenant, q browse.Query, visit func(*search.Instance) (func(*search.Pack) error, error)) error {
	visitPacks := func(in *search.Instance) error {
		each, err := visit(in)
		if err != nil {
			return err
		}
		return s.rows().Packs(s.ctx, in, each)
	}
	read := func(q browse.Query, by string) error {
		q = browse.Query{Hints: instanceHints(q.Hints), By: by, Desc: s.readsDown()}
		return s.rows().WholeInstances(s.ctx, t.Name(), q, func(in *search.Instance) (bool, error) {
			if !s.wantsAfter(q, in.Key, in.Started, in.Ended) {
				return false, nil
			}
			return true, visitPacks(in)
		})
	}
	by := s.stored[s.sort[0].Field]
	switch by {
	case "token":
		wants := func(key int64) bool { return s.wantsMore(mortise.Key(key)) }
		return s.rows().ByTokens(s.ctx, t.Name(), browse.Query{Hints: instanceHints(q.Hints), Desc: s.readsDown()}, s.maxCounted, wants, visitPacks)
	case "instance":
		return read(q, by)
	case "started", "created", "ended":
	default:
		return read(q, "")
	}
	if by != "ended" && !s.readsDown() {
		return read(q, "started")
	}
	// An active instance may have the latest of all, and runs that have not ended, which come last.
	order := ""
	if !s.readsDown() && !s.backward {
		order = "started"
	}
	if err := read(q.With("state", browse.Is, string(mortise.Active)), order); err != nil {
		return err
	}
	q, wanted := s.ended(q.With("state", browse.Is, string(mortise.Completed), string(mortise.Canceled)))
	switch {
	case !wanted:
		return nil
	case s.readsDown():
		return read(q, "ended")
	}
	return read(q, "started")
}

// instanceHints returns what hints about runs or jobs say about their instances.
func instanceHints(hints []browse.Hint) (all []browse.Hint) {
	for _, h := range hints {
		isTime := h.Field == "started" || h.Field == "created" || h.Field == "ended"
		switch {
		case h.Test == browse.AnyOf:
			h.Groups = mapped(h.Groups, instanceHints)
		case isTime && h.Test == browse.AtMost:
			h.Field = "started"
		case isTime:
			h.Field = "ended"
			h = browse.Hint{Test: browse.AnyOf, Groups: [][]browse.Hint{{h}, browse.Query{}.With("state", browse.Is, string(mortise.Active)).Hints}}
		}
		all = append(all, h)
	}
	return all
}
