package kv

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
)

// reportedLines bounds how many bad lines an import lists.
const reportedLines = 20

// line is one entry in JSON Lines.
type line struct {
	Key     string          `json:"key"`
	Value   json.RawMessage `json:"value"`
	Tenant  string          `json:"tenant"`
	Expires time.Time       `json:"expires,omitzero"`
}

// Import stores the entries in r, which holds JSON Lines of key, value, and
// optionally tenant and expires. It is an administrator's call. It replaces
// entries with the same tenant and key, in one commit, and returns how many it
// stored. If any line is bad, it stores none.
func (s *Service) Import(ctx context.Context, r io.Reader) (int, error) {
	records, err := s.readLines(r)
	if err != nil {
		return 0, err
	}
	var values idempotency.Values
	for _, r := range records {
		values = append(values, r.Tenant, r.Key, r.Value, r.Expires)
	}
	ctx = idempotency.For(ctx, "kv.import", values)
	// In the order of their keys, Elsa's current pause key gives the reason, and not its older one.
	pauses := slices.DeleteFunc(slices.Clone(records), func(r *record) bool { return !s.pauses(r) })
	slices.SortStableFunc(pauses, func(a, b *record) int { return strings.Compare(a.Key, b.Key) })
	n, err := idempotency.Update(ctx, s.conn, store.Cluster, func(b *store.Batch) (int, error) {
		for _, r := range records {
			entries.Put(b, r)
		}
		for _, r := range pauses {
			if err := s.adopt(ctx, b, r); err != nil {
				return 0, err
			}
		}
		return len(records), nil
	})
	if err != nil || len(pauses) == 0 {
		return n, err
	}
	return n, s.awaitPause(ctx, pauses[0].Key)
}

func (s *Service) readLines(r io.Reader) ([]*record, error) {
	scanner := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	// An escape makes six bytes of one, and the rest is room for the field names.
	longest := s.limits.PayloadBytes + 12*s.limits.IdentifierBytes + 1024
	scanner.Buffer(nil, longest)

	var records []*record
	var problems []fault.Problem
	var code fault.Code
	refuse := func(number int, err error) {
		code = cmp.Or(code, fault.CodeOf(err))
		problems = append(problems, fault.Problem{Line: number, Code: string(fault.CodeOf(err)), Message: err.Error()})
	}
	lineOf := map[[2]string]int{}
	number := 1
	for ; len(problems) < reportedLines && scanner.Scan(); number++ {
		if len(bytes.TrimSpace(scanner.Bytes())) == 0 {
			continue
		}
		rec, err := s.readLine(scanner.Bytes())
		if err != nil {
			refuse(number, err)
			continue
		}
		id := [2]string{rec.Tenant, rec.Key}
		if first, twice := lineOf[id]; twice {
			refuse(number, fault.New(fault.InvalidRequest, "tenant %q has the key %q on line %d too; keep one of them", rec.Tenant, rec.Key, first))
			continue
		}
		lineOf[id], records = number, append(records, rec)
	}
	if err := scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
		refuse(number, fault.New(fault.LimitExceeded, "the line is longer than %d bytes", longest))
	} else if err != nil {
		return nil, fmt.Errorf("nothing was imported: reading line %d: %w", number, err)
	}
	if len(problems) > 0 {
		return nil, fault.New(code, "nothing was imported, because of line %d", problems[0].Line).With(problems...)
	}
	return records, nil
}

func (s *Service) readLine(text []byte) (*record, error) {
	if !utf8.Valid(text) {
		return nil, fault.New(fault.InvalidRequest, "the line is not valid UTF-8; save the file as UTF-8")
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(text, &fields); err != nil {
		cause := "it is another kind of JSON value"
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			cause = fmt.Sprintf("%v at byte %d", syntax, syntax.Offset)
		}
		return nil, fault.New(fault.InvalidRequest, `each line must be one JSON object, such as {"key": "a", "value": 1}: %s`, cause)
	}
	var l line
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		var err error
		want := "a string"
		raw := fields[field]
		switch strings.ToLower(field) {
		case "key":
			err = json.Unmarshal(raw, &l.Key)
		case "tenant":
			err = json.Unmarshal(raw, &l.Tenant)
		case "expires":
			err, want = json.Unmarshal(raw, &l.Expires), "a time such as 2030-01-31T12:00:00Z"
		case "value":
			l.Value = raw
		default:
			// Skipping a field such as TenantId would put its entry into the wrong tenant.
			return nil, fault.New(fault.InvalidRequest, "the field %q is unknown; the fields are key, value, tenant and expires", field)
		}
		if err != nil {
			return nil, fault.New(fault.InvalidRequest, "the field %q must be %s, and is %.40s", field, want, fields[field])
		}
	}
	r := &record{Meta: store.Meta{Tenant: cmp.Or(l.Tenant, limits.DefaultTenant)}, Key: l.Key, Value: l.Value, Updated: s.now().UnixMilli()}
	if !l.Expires.IsZero() {
		r.Expires = max(l.Expires.UnixMilli(), 1)
	}
	if err := s.check(r.Tenant, r.Key); err != nil {
		return nil, err
	}
	if r.Value == nil {
		return nil, fault.New(fault.InvalidRequest, `the field "value" is missing`)
	}
	return r, s.checkValue(r.Value)
}

// Export writes the entries that a tenant owns as JSON Lines for Import, and
// returns how many. The empty tenant stands for all of them. Entries are read
// page by page, so one that is moved meanwhile may be missed or appear twice.
func (s *Service) Export(ctx context.Context, w io.Writer, tenant string) (n int, err error) {
	q := store.Query{AllTenants: tenant == "", Where: []store.Cond{s.isLive()}, Order: store.Asc("tenant", "key")}
	if tenant != "" {
		if err := s.limits.Tenant(tenant); err != nil {
			return 0, err
		}
		q.Where = append(q.Where, store.Tenant(tenant))
	}
	out := bufio.NewWriter(w)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for cursor := ""; ; {
		page, next, err := entries.Page(ctx, s.conn, q, 100, cursor)
		if err != nil {
			return n, err
		}
		for _, r := range page {
			if err := encoder.Encode(line{Key: r.Key, Value: r.Value, Tenant: r.Tenant, Expires: r.entry().Expires}); err != nil {
				return n, fmt.Errorf("exporting the key %q of tenant %q: %w", r.Key, r.Tenant, err)
			}
			n++
		}
		cursor = next
		if cursor == "" {
			return n, out.Flush()
		}
	}
}
