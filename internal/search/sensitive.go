package search

import (
	"context"
	"encoding/json"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// hideSensitive drops the values of the evaluations whose inputs have become sensitive since.
func (x *Index) hideSensitive(ctx context.Context, tenant string, page []*Evaluation) error {
	var keys []int64
	for _, e := range page {
		if e.Instance != 0 {
			keys = append(keys, e.Instance)
		}
	}
	if len(keys) == 0 {
		return nil
	}
	q := byKeys(tenant, keys)
	q.Omit = []string{"history", "head"}
	records, err := step.Records.Find(ctx, x.Conn, q)
	if err != nil {
		return err
	}
	books := map[int64]step.Bookkeeping{}
	for _, rec := range records {
		if books[rec.Key], err = rec.SalvageLedger(ctx, x.Conn); err != nil {
			return err
		}
	}
	for _, e := range page {
		var inputs map[string]json.RawMessage
		book := books[e.Instance]
		if len(book.Sensitive) > 0 && json.Unmarshal([]byte(e.Inputs), &inputs) == nil && book.AnySensitive(inputs) {
			e.Inputs, e.Result, e.Matched, e.Steps = "", "", "", ""
			if e.Failure != "" {
				e.Failure = interpreter.Hidden
			}
		}
	}
	return nil
}

// revealSensitive gives evaluations the values that only the history has, in encrypted form.
func (x *Index) revealSensitive(ctx context.Context, tenant string, page []*Evaluation) error {
	for _, e := range page {
		if e.Steps != "" {
			continue
		}
		owner, value, err := x.valueOf(ctx, tenant, e)
		if err != nil {
			return err
		}
		if !value.Sensitive() {
			continue
		}
		data, err := x.RevealValue(ctx, owner, value)
		if err != nil {
			return err
		}
		e.setValues(data)
	}
	return nil
}

// valueOf finds an evaluation in the history. It returns the zero value for one that has been deleted.
func (x *Index) valueOf(ctx context.Context, tenant string, e *Evaluation) (owner *step.Record, value step.Value, err error) {
	if e.Instance == 0 {
		rec, err := step.Standalones.Get(ctx, x.Conn, tenant, e.Source)
		if rec == nil {
			return nil, value, err
		}
		return &step.Record{Meta: store.Meta{Tenant: tenant}, Key: rec.Key}, rec.Entry().Evaluation, nil
	}
	q := byKeys(tenant, []int64{e.Instance})
	q.Omit = []string{"head"}
	owner, err = step.Records.First(ctx, x.Conn, q)
	if owner == nil {
		return nil, value, err
	}
	entries, err := owner.EntriesAfter(ctx, x.Conn, e.Entry-1, 1)
	if len(entries) > 0 && entries[0].Number == e.Entry {
		value = entries[0].Evaluation
	}
	return owner, value, err
}
