package instances

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

// Exporter gives entries their values for an export: the large ones too, and no sensitive one, whoever asks.
type Exporter struct{ h historyReader }

// NewExporter returns one for a single export.
func NewExporter(ctx context.Context, r *step.Runner) *Exporter {
	return &Exporter{historyReader{ctx: auth.AsViewer(ctx), runner: r}}
}

// Show returns an entry of an instance with its values.
func (x *Exporter) Show(rec *step.Record, e *step.Entry) (shown Entry, err error) {
	h := &x.h
	if h.record != rec {
		if h.book, err = rec.SalvageLedger(h.ctx, h.runner.Conn); err != nil {
			return shown, err
		}
		h.record = rec
	}
	shown = Entry{Entry: *e, Values: make([]Shown, len(e.Changes))}
	for i, c := range e.Changes {
		if shown.Values[i], err = h.show(c.Name, c.Value); err != nil {
			return shown, err
		}
	}
	if e.Kind == step.EntryDecided {
		err = h.showDecided(&shown)
	}
	return shown, err
}
