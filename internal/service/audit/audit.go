// Package audit keeps the trail of who changed what. An entry is written in the
// commit of the change that it describes, so neither exists without the other.
// It holds names only, never a payload.
package audit

import (
	"context"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise/internal/store"
)

// maxText bounds each text of an entry, in bytes.
const maxText = 1024

// Act says who makes a call, and what the call does.
type Act struct {
	Actor      string `store:"actor"`
	Credential string `store:"credential"`
	Action     string `store:"action"`
	Target     string `store:"target"`
}

// Entry is one change. Its tenant is store.Cluster for a change to the cluster.
type Entry struct {
	store.Meta
	// At is in microseconds, and ID tells apart the entries of one microsecond.
	At int64 `store:"at,key"`
	ID int64 `store:"id,key"`
	Act
	// Result names what the call created, such as a new instance's key.
	Result string `store:"result"`
	Detail string `store:"detail"`
}

var entries = store.Declare[Entry]("audit", store.On("at", "id"))

// nextID counts up, so that entries keep their order while a virtual clock stands still. Each
// program begins at a random place, so that no two nodes give the same number.
var nextID = func() func() int64 {
	var last atomic.Int64
	last.Store(rand.Int64N(1 << 52))
	return func() int64 { return last.Add(1) }
}()

// Kinds lists the package's records.
func Kinds() []*store.Kind { return []*store.Kind{entries.Kind} }

type actKey struct{}

// With returns a context whose writing calls are recorded. The zero Act clears an
// earlier one.
func With(ctx context.Context, a Act) context.Context {
	return context.WithValue(ctx, actKey{}, Act{storable(a.Actor), storable(a.Credential), storable(a.Action), storable(a.Target)})
}

// From returns the Act of ctx, or the zero value.
func From(ctx context.Context) Act {
	a, _ := ctx.Value(actKey{}).(Act)
	return a
}

// Named is a call's result that can say what was made.
type Named interface{ AuditName() string }

// Detailed is a call's result that can say what its action and target leave open.
type Detailed interface{ AuditDetail() string }

// Record adds an entry to b, if ctx has an Act. Of the call's result it keeps
// only a key, or what a Named or a Detailed gives.
func Record[T any](ctx context.Context, b *store.Batch, tenant string, result T) {
	a := From(ctx)
	if a == (Act{}) {
		return
	}
	e := &Entry{Meta: store.Meta{Tenant: tenant}, At: b.Now().UnixMicro(), ID: nextID(), Act: a}
	switch made := any(result).(type) {
	case int64:
		e.Result = strconv.FormatInt(made, 10)
	case Named:
		e.Result = storable(made.AuditName())
	}
	if detailed, ok := any(result).(Detailed); ok {
		e.Detail = storable(detailed.AuditDetail())
	}
	entries.InsertFresh(b, e)
}

func storable(text string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(text[:min(len(text), maxText)], "\x00", "\uFFFD"), "\uFFFD")
}

// Filter selects entries. A field that is zero selects all.
type Filter struct {
	Tenant, Actor, Action string
	// Target selects the targets that start with it.
	Target string
	// Since is inclusive, and Until is not.
	Since, Until time.Time
}

// List returns a page of entries, newest first.
func List(ctx context.Context, r store.Reader, f Filter, limit int, cursor string) ([]*Entry, string, error) {
	q := store.Query{AllTenants: f.Tenant == "", Order: store.Desc("at", "id")}
	where := func(set bool, c store.Cond) {
		if set {
			q.Where = append(q.Where, c)
		}
	}
	where(f.Tenant != "", store.Tenant(f.Tenant))
	where(f.Actor != "", store.Eq("actor", storable(f.Actor)))
	where(f.Action != "", store.Eq("action", storable(f.Action)))
	where(f.Target != "", store.HasPrefix("target", storable(f.Target)))
	where(!f.Since.IsZero(), store.Ge("at", f.Since.UnixMicro()))
	where(!f.Until.IsZero(), store.Lt("at", f.Until.UnixMicro()))
	return entries.Page(ctx, r, q, limit, cursor)
}

// Sweep deletes some entries that are older than keep, and reports whether there
// may be more. A keep of zero means for ever.
func Sweep(ctx context.Context, c store.Conn, now time.Time, keep time.Duration) (more bool, err error) {
	if keep <= 0 {
		return false, nil
	}
	return entries.Purge(ctx, c, store.Lt("at", now.Add(-keep).UnixMicro()))
}
