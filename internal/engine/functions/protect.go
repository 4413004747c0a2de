package functions

import (
	"encoding/json"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// Protect encrypts the next page of the journals from before an instance had a sensitive
// variable, and reports whether none was left.
func Protect(s *step.Step, in *step.Instance, p *step.Progress) (done bool, err error) {
	// Entries that leave the instance meanwhile may go to a page that this has passed, so they come first.
	if in.Journal, err = sealList(s, in, in.Journal); err != nil {
		return false, err
	}
	order := store.Asc("scope", "last")
	after, err := pages.After(order, pages.Cursor(order, &page{Scope: p.Scope, Last: p.After}))
	if err != nil {
		return false, err
	}
	next, err := pages.First(s.Ctx, s.Batch, store.Query{Where: append(storedIn(s, in).ofInstance(), after...), Order: order})
	if next == nil {
		return true, err
	}
	p.Scope, p.After = next.Scope, next.Last
	s.CountProtected(len(next.Entries))
	next.Entries, err = sealList(s, in, next.Entries)
	if err == nil {
		pages.Put(s.Batch, next)
	}
	return false, err
}

// sealList leaves a damaged list as it is, for the function's next run to report.
func sealList(s *step.Step, in *step.Instance, list []byte) ([]byte, error) {
	entries, _ := decode(in.Key, list)
	if len(entries) == 0 {
		return list, nil
	}
	entries, err := seal(s, in, entries)
	if err != nil {
		return list, err
	}
	return json.Marshal(entries)
}
