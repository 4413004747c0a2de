package search

import (
	"math"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// withholdBefore is for an instance whose history has been rewritten to protect a variable, and is
// read again. The rows of the entries before the first that retention has left cannot be made anew,
// and nothing tells which of them have a sensitive value. So they lose their values and messages.
func (j *projection) withholdBefore(left []Entry) error {
	first := &step.Entry{Number: j.in.Paged + 1, Time: math.MaxInt64}
	if len(left) > 0 {
		first = left[0].Entry
	}
	ofInstance := []store.Cond{store.Tenant(j.in.Tenant), store.Eq("source", j.in.Key)}
	evaluations, err := Evaluations.Find(j.ctx, j.Conn, store.Query{Where: append(ofInstance, store.Lt("entry", first.Number)), Omit: Evaluations.LargeColumns()})
	if err != nil {
		return err
	}
	for _, e := range evaluations {
		e.Inputs, e.Result, e.Matched, e.Steps, e.Failure = "", "", "", "", hidden(e.Failure)
		Evaluations.Put(j.batch, e)
	}
	// One that the history still has is written again after this.
	incidents, err := Incidents.Find(j.ctx, j.Conn, store.Query{Where: append(ofInstance, store.Le("ended", first.Time))})
	if err != nil {
		return err
	}
	for _, i := range incidents {
		i.Message = hidden(i.Message)
		Incidents.Put(j.batch, i)
	}
	further, err := pages.Find(j.ctx, j.Conn, store.Query{
		Where: []store.Cond{store.Tenant(j.in.Tenant), store.Eq("instance", j.in.Key), store.Le("number", first.Number/entriesPerPack)}, Omit: pages.LargeColumns(),
	})
	if err != nil {
		return err
	}
	for _, p := range append(further, &page{Number: 0}) {
		pack, err := j.packAt(p.Number) // which save then clears of sensitive changes
		if err != nil {
			return err
		}
		for i := range pack.Tries {
			pack.Tries[i].Message = hidden(pack.Tries[i].Message)
		}
	}
	return nil
}

func hidden(message string) string {
	if message == "" {
		return ""
	}
	return interpreter.Hidden
}
