package store

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
)

// A page is read in pieces, and ends early once its values are large.
const pagePiece, maxPageBytes = 100, 32 << 20

// Page reads one page of q, whose Order must be total. It returns the cursor of
// the next page, or "" after the last. A cursor holds the last record's place in
// the order, so a page costs the same however deep it lies.
func (t *Table[T]) Page(ctx context.Context, r Reader, q Query, limit int, cursor string) (records []*T, next string, err error) {
	if limit, err = limits.PageSize(limit); err != nil {
		return nil, "", err
	}
	if len(q.Order) == 0 {
		return nil, "", fmt.Errorf("store: a page of %s needs an order", t.Name)
	}
	filter := slices.Clip(q.Where)
	for size := 0; ; {
		if cursor != "" {
			place, ok := t.readCursor(q.Order, cursor)
			if !ok {
				return nil, "", fault.New(fault.InvalidRequest, "the cursor does not belong to this list; pass the `next` of the previous page")
			}
			q.Where = append(filter, afterCursor(q.Order, place)...)
		}
		wanted := min(limit-len(records), pagePiece)
		q.Kind, q.Limit = t.Kind, wanted+1
		rows, err := r.Find(ctx, q)
		if err != nil {
			return nil, "", err
		}
		for _, row := range rows[:min(wanted, len(rows))] {
			if size > maxPageBytes {
				break
			}
			records, size, rows = append(records, t.record(row)), size+row.blobBytes(), rows[1:]
		}
		if len(rows) == 0 {
			return records, "", nil
		}
		cursor = t.Cursor(q.Order, records[len(records)-1])
		if len(records) == limit || size > maxPageBytes {
			return records, cursor, nil
		}
	}
}

// blobBytes returns the size of the row's opaque values.
func (r Row) blobBytes() (size int) {
	for _, v := range r.Values {
		data, _ := v.([]byte)
		size += len(data)
	}
	return size
}

// Cursor returns the cursor of the page that starts after rec.
func (t *Table[T]) Cursor(order []Sort, rec *T) string {
	values := t.Values(rec)
	place := make([]any, len(order))
	for i, s := range order {
		place[i] = values[t.Column(s.Column)]
	}
	data, _ := json.Marshal(place) // strings, integers and booleans always encode
	return base64.RawURLEncoding.EncodeToString(data)
}

func (t *Table[T]) readCursor(order []Sort, cursor string) (place []any, ok bool) {
	data, err := base64.RawURLEncoding.DecodeString(cursor)
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if err != nil || decoder.Decode(&place) != nil || len(place) != len(order) {
		return nil, false
	}
	for i, s := range order {
		want := t.Columns[t.Column(s.Column)].Type
		switch v := place[i].(type) {
		case json.Number:
			place[i], err = v.Int64()
			ok = want == Int && err == nil
		case string:
			ok = want == Text && !strings.ContainsRune(v, 0)
		case bool:
			ok = want == Bool
		default:
			ok = false
		}
		if !ok {
			return nil, false
		}
	}
	return place, true
}

// afterCursor selects the records that come after place. The first condition repeats
// part of the second, in a form that lets a database seek in its index.
func afterCursor(order []Sort, place []any) []Cond {
	from, past := OpGe, OpGt
	if order[0].Desc {
		from, past = OpLe, OpLt
	}
	strictly := Cond{Op: past, Column: order[0].Column, Value: place[0]}
	if len(order) == 1 {
		return []Cond{strictly}
	}
	return []Cond{{Op: from, Column: order[0].Column, Value: place[0]}, Or(strictly, And(afterCursor(order[1:], place[1:])...))}
}
