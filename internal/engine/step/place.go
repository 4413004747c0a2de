package step

import (
	"time"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/store"
)

// Place says where and when a job, task or incident arose.
type Place struct {
	Instance   int64  `store:"instance"`
	Root       int64  `store:"root"`
	Process    string `store:"process"`
	Version    int    `store:"version"`
	Definition int64  `store:"definition"`
	Element    string `store:"element"`
	// Token is the key of this activation of the element.
	Token   int64 `store:"token"`
	Created int64 `store:"created"`
	Arrival int64 `store:"arrival"`
}

// PlaceOf returns the place of a wait that opens now.
func (n *node) PlaceOf(in *Instance, w interpreter.Wait, now time.Time) Place {
	return Place{
		Instance: in.Key, Root: in.Root, Process: in.Process, Version: in.Version, Definition: in.Definition,
		Element: w.Element.ID, Token: in.KeyOf(w.Token), Created: now.UnixMilli(), Arrival: n.Arrival(now),
	}
}

// Relabel points p at the model that an instance was migrated to.
func (p *Place) Relabel(in *Instance, w interpreter.Wait) {
	p.Process, p.Version, p.Definition, p.Element = in.Process, in.Version, in.Definition, w.Element.ID
}

// Rewrite changes the record with the given key, if there is one.
func Rewrite[T any](s *Step, table *store.Table[T], key int64, change func(*T)) error {
	rec, err := table.Get(s.Ctx, s.Batch, s.Tenant, key)
	if rec != nil {
		change(rec)
		table.Replace(s.Batch, rec)
	}
	return err
}
