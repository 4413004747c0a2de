package instances

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

// pageValueBytes ends a page after the entry whose values pass it.
const pageValueBytes = 4 << 20

// Shown is a value from a history, as the caller may see it.
type Shown struct {
	JSON []byte
	// Absent says why JSON is null: "sensitive", "large" or "not-kept".
	Absent string
}

func absent(why string) Shown { return Shown{[]byte("null"), why} }

// Entry is a history entry with its values.
type Entry struct {
	step.Entry
	// Values has one for each of Changes, and Decided is the Evaluation.
	Values  []Shown
	Decided Shown
}

// Change is a value that a variable was given.
type Change struct {
	Shown
	Number, Time, Scope int64
	Element, Actor      string
}

// historyReader reads one page of an instance's history for one caller.
type historyReader struct {
	ctx    context.Context
	runner *step.Runner
	record *step.Record
	book   step.Bookkeeping
	// bytes counts the values that it has shown.
	bytes int
}

// readHistory returns a page of what pick makes of an instance's entries.
func readHistory[T any](ctx context.Context, r *step.Runner, tenant string, key int64, p list.Paging,
	pick func(*historyReader, step.Entry) (item T, picked bool, err error),
) (items []T, next string, err error) {
	limit, err := limits.PageSize(p.Limit)
	if err != nil {
		return nil, "", err
	}
	after, err := strconv.ParseInt(cmp.Or(p.Cursor, "0"), 10, 64)
	if err != nil || after < 0 {
		return nil, "", fault.New(fault.InvalidRequest, "the cursor does not belong to this list; pass the `next` of the previous page")
	}
	h := &historyReader{ctx: ctx, runner: r}
	if h.record, err = r.ReadRecord(ctx, tenant, key); err != nil {
		return nil, "", err
	}
	if h.book, err = h.record.SalvageLedger(ctx, r.Conn); err != nil {
		return nil, "", err
	}
	for {
		entries, err := h.record.EntriesAfter(ctx, r.Conn, after, limit+1)
		if err != nil {
			return nil, "", err
		}
		for _, e := range entries {
			full := len(items) == limit || h.bytes > pageValueBytes
			item, picked, err := pick(h, e)
			switch {
			case err != nil:
				return nil, "", err
			case picked && full:
				return items, strconv.FormatInt(after, 10), nil
			case picked:
				items = append(items, item)
			}
			after = e.Number
		}
		if len(entries) <= limit {
			return items, "", nil
		}
	}
}

// hides also covers the values from before a variable became sensitive.
func (h *historyReader) hides(name string, v step.Value) bool {
	return (v.Sensitive() || h.book.IsSensitive(name)) && auth.HidesSensitive(h.ctx, h.record.Tenant)
}

func (h *historyReader) show(name string, v step.Value) (Shown, error) {
	if h.hides(name, v) {
		return absent("sensitive"), nil
	}
	data, err := h.runner.RevealValue(h.ctx, h.record, v)
	if !json.Valid(data) {
		return absent("not-kept"), err
	}
	h.bytes += len(data)
	return Shown{JSON: data}, nil
}

// showDecided also hides an evaluation from before one of its inputs became sensitive.
func (h *historyReader) showDecided(e *Entry) (err error) {
	e.Decided, err = h.show("", e.Evaluation)
	if len(h.book.Sensitive) == 0 || !auth.HidesSensitive(h.ctx, h.record.Tenant) {
		return err
	}
	var kept step.Evaluation
	if json.Unmarshal(e.Decided.JSON, &kept) == nil && h.book.AnySensitive(kept.Inputs) {
		e.Decided, e.Detail = absent("sensitive"), fmt.Sprintf("%s version %d: %s", e.To.ID, e.To.Version, interpreter.Hidden)
		if e.Message != "" {
			e.Message = interpreter.Hidden
		}
	}
	return err
}

// History returns a page of an instance's history, oldest first.
func History(ctx context.Context, r *step.Runner, tenant string, key int64, p list.Paging) ([]Entry, string, error) {
	return readHistory(ctx, r, tenant, key, p, func(h *historyReader, e step.Entry) (shown Entry, _ bool, err error) {
		shown.Entry = e
		for _, c := range e.Changes {
			value := absent("large")
			if !c.Apart() || h.hides(c.Name, c.Value) {
				if value, err = h.show(c.Name, c.Value); err != nil {
					return shown, false, err
				}
			}
			shown.Values = append(shown.Values, value)
		}
		if e.Kind == step.EntryDecided {
			err = h.showDecided(&shown)
		}
		return shown, true, err
	})
}

// VariableHistory returns a page of the values that an instance's variables of one name were given, oldest first.
func VariableHistory(ctx context.Context, r *step.Runner, tenant string, key int64, name string, p list.Paging) ([]Change, string, error) {
	return readHistory(ctx, r, tenant, key, p, func(h *historyReader, e step.Entry) (c Change, _ bool, err error) {
		c = Change{Number: e.Number, Time: e.Time, Scope: e.Token, Element: cmp.Or(e.Source, e.Element), Actor: e.Actor}
		if i := slices.IndexFunc(e.Changes, func(c step.Change) bool { return c.Name == name }); i >= 0 {
			c.Shown, err = h.show(name, e.Changes[i].Value)
			return c, true, err
		}
		c.Shown = absent("not-kept") // format 1 has only the names
		return c, e.Kind == step.EntryVariables && e.Changes == nil && slices.Contains(strings.Split(e.Detail, ", "), name), nil
	})
}
