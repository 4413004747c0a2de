package upgrade

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"hash"
	"iter"

	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// A page of a scan has at most scanRows records, and fewer after large ones.
	scanRows  = 128
	scanBytes = 8 << 20
)

// scan yields every record of a kind, in every tenant and in key order, a page at
// a time. An error is the last thing that it yields.
func scan(ctx context.Context, r store.Reader, kind *store.Kind) iter.Seq2[store.Row, error] {
	return scanAfter(ctx, r, store.Query{Kind: kind, Limit: 8}, nil)
}

// scanAfter is scan from past a key on, unless that is nil. The query gives the kind,
// the columns to omit, and the size of the first page.
//
// Each query fixes the first depth columns of the key and goes past the next one,
// which any database answers by one seek in its index. When a query has no more records, the
// next fixes one column less.
func scanAfter(ctx context.Context, r store.Reader, q store.Query, key []any) iter.Seq2[store.Row, error] {
	kind := q.Kind
	q.AllTenants = true
	for _, column := range kind.Columns[:kind.KeyLen] {
		q.Order = append(q.Order, store.Sort{Column: column.Name})
	}
	return func(yield func(store.Row, error) bool) {
		q, last := q, store.Row{Values: key}
		for depth := len(key) - 1; ; {
			q.Where = nil
			for i, value := range last.Values[:depth+1] {
				q.Where = append(q.Where, store.Cond{Op: store.OpEq, Column: kind.Columns[i].Name, Value: value})
			}
			if depth >= 0 {
				q.Where[depth].Op = store.OpGt
			}
			rows, err := r.Find(ctx, q)
			if err != nil {
				yield(store.Row{}, err)
				return
			}
			largest := 1
			for _, last = range rows {
				largest = max(largest, rowSize(last))
				if !yield(last, nil) {
					return
				}
			}
			if len(rows) == q.Limit {
				depth = kind.KeyLen
			}
			depth--
			if depth < 0 {
				return
			}
			if len(rows) > 0 {
				q.Limit = min(max(scanBytes/largest, 1), scanRows)
			}
		}
	}
}

// rowSize is roughly the size of the values, in bytes.
func rowSize(r store.Row) (n int) {
	for _, value := range r.Values {
		switch v := value.(type) {
		case string:
			n += len(v)
		case []byte:
			n += len(v)
		}
		n += 8
	}
	return n
}

// fingerprint sums up a sequence of records of one kind, revisions included.
type fingerprint struct {
	count  int64
	digest hash.Hash
}

func newFingerprint() *fingerprint { return &fingerprint{digest: sha256.New()} }

func (f *fingerprint) add(row store.Row) {
	f.count++
	f.write(row.Rev)
	for _, value := range row.Values {
		f.write(value)
	}
}

func (f *fingerprint) write(value any) {
	switch v := value.(type) {
	case string:
		f.write([]byte(v))
	case []byte:
		f.write(int64(len(v)))
		f.digest.Write(v)
	default:
		_ = binary.Write(f.digest, binary.BigEndian, v) // an int64 or a bool, into memory
	}
}

func (f *fingerprint) equal(other *fingerprint) bool {
	return f.count == other.count && string(f.digest.Sum(nil)) == string(other.digest.Sum(nil))
}
