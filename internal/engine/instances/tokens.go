package instances

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
)

// Token is one activation of an element that has not ended.
type Token struct {
	Key, Parent int64
	Element     string
	// Kind is the element's BPMN tag.
	Kind string
	// Body marks a multi-instance activity or loop as a whole.
	Body bool
}

// Tokens lists an instance's tokens, oldest first.
func Tokens(ctx context.Context, r *step.Runner, tenant string, key int64, p list.Paging) ([]Token, string, error) {
	return pageOf(ctx, r, tenant, key, p, func(in *step.Instance, after interpreter.ID, limit int) (tokens []Token, next interpreter.ID, err error) {
		found, err := in.Interpreter.Tokens(after, limit+1, r.EnvFor(ctx, r.Conn, in, time.Time{}))
		if len(found) > limit {
			found, next = found[:limit], found[limit-1].ID
		}
		for _, t := range found {
			tokens = append(tokens, Token{Key: in.KeyOf(t.ID), Parent: in.KeyOf(t.Parent), Element: t.Element.ID, Kind: t.Element.Kind.String(), Body: t.Body})
		}
		return tokens, next, err
	})
}

// Scopes returns the key of a token and those of the scopes around it, innermost first. It
// returns none if the token has ended.
func Scopes(ctx context.Context, r *step.Runner, tenant string, instance, token int64) ([]int64, error) {
	rec, err := r.ReadRecord(ctx, tenant, instance)
	if err != nil || rec.State != step.Active {
		return nil, err
	}
	return step.Inspect(ctx, r, rec, func(in *step.Instance) (keys []int64, err error) {
		ids, err := in.Interpreter.Lineage(in.IDOf(token), r.EnvFor(ctx, r.Conn, in, time.Time{}))
		if errors.Is(err, fault.NotFound) {
			return nil, nil
		}
		for _, id := range ids {
			keys = append(keys, in.KeyOf(id))
		}
		return keys, err
	})
}

// pageOf reads one page of an instance's tokens or waits. Its cursor is the number of the
// last one, which read returns if there are more, and otherwise 0.
func pageOf[T any](ctx context.Context, r *step.Runner, tenant string, key int64, p list.Paging,
	read func(in *step.Instance, after interpreter.ID, limit int) ([]T, interpreter.ID, error),
) (items []T, cursor string, err error) {
	limit, err := limits.PageSize(p.Limit)
	if err != nil {
		return nil, "", err
	}
	after, err := strconv.ParseUint(cmp.Or(p.Cursor, "0"), 10, 62)
	if err != nil {
		return nil, "", fault.New(fault.InvalidRequest, "the cursor does not belong to this list; pass the `next` of the previous page")
	}
	rec, err := r.ReadRecord(ctx, tenant, key)
	if err != nil || rec.State != step.Active {
		return nil, "", err
	}
	var next interpreter.ID
	items, err = step.Inspect(ctx, r, rec, func(in *step.Instance) (items []T, err error) {
		items, next, err = read(in, interpreter.ID(after), limit)
		return items, err
	})
	if next != 0 {
		cursor = strconv.FormatInt(int64(next), 10)
	}
	return items, cursor, err
}
