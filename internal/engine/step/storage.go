package step

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/store"
)

// storage reads what an instance keeps outside its record.
type storage struct {
	ctx    context.Context
	runner *Runner
	reader store.Reader
	in     *Instance
	// prefetched holds the parts that the interpreter is about to ask for.
	prefetched map[string][]byte
	globals    *Globals
}

// EnvFor returns what the interpreter needs in order to read in.
func (r *Runner) EnvFor(ctx context.Context, reader store.Reader, in *Instance, now time.Time) interpreter.Env {
	st := &storage{ctx: ctx, runner: r, reader: reader, in: in}
	return interpreter.Env{
		Now: now, Rand: r.Rand, Limits: r.Limits, Account: in.account, Part: st.part, Storage: st, Globals: st,
		CancelAfter: in.CancelAfter, Sensitive: in.Sensitive, HideSensitive: len(in.Sensitive) > 0 && auth.HidesSensitive(ctx, in.Tenant),
	}
}

func (st *storage) part(name string) ([]byte, error) {
	in := st.in
	in.Unverified = true
	data := st.prefetched[name]
	delete(st.prefetched, name)
	if data == nil {
		p, err := Parts.Get(st.ctx, st.reader, in.Tenant, in.Key, name)
		if p == nil {
			return nil, err
		}
		data = p.Data
	}
	return st.runner.Decrypt(st.ctx, in.Record, data)
}

// Prefetch implements interpreter.Storage. If it fails, reading each part reports why.
func (st *storage) Prefetch(names []string) {
	parts, _ := Parts.Find(st.ctx, st.reader, store.Query{
		Where: []store.Cond{store.Tenant(st.in.Tenant), store.Eq("instance", st.in.Key), store.In("name", names...)},
	})
	st.prefetched = make(map[string][]byte, len(parts))
	for _, p := range parts {
		st.prefetched[p.Name] = p.Data
	}
}

// Shared implements interpreter.Storage.
func (st *storage) Shared(digest string) ([]byte, error) {
	return st.runner.readShared(st.ctx, st.reader, st.in.Record, digest)
}
