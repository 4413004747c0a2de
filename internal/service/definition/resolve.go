package definition

import (
	"context"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

// Ref names a version to run. With only Kind and ID set, that is the published
// one. Otherwise the first of the other fields that is set decides.
type Ref struct {
	Kind Kind
	ID   string
	// Key needs no ID.
	Key     int64
	Version int
	// Namespace, without an ID, is a DMN import: the file with that namespace
	// that was published last.
	Namespace string
	// VersionTag means the highest version with that tag.
	VersionTag string
	// Deployment means the version that this deployment holds.
	Deployment int64
}

// current is a definition's release and pin, as they were last read.
type current struct {
	releaseRev, pinRev int64
	key                int64 // 0 if nothing was published
}

// Resolve returns the version that ref names, the tenant's own before a shared
// one, and never a draft. Whatever puts an instance on a version must get it
// here: b then commits only if the answer still holds, and the version cannot be
// deleted unseen.
//
// The published version comes from a cache, without a read. So pass every
// conflict of b to Stale, and use Lookup for an answer that commits nothing.
func (s *Service) Resolve(ctx context.Context, b *store.Batch, tenant string, ref Ref) (*Compiled, error) {
	published := ref == Ref{Kind: ref.Kind, ID: ref.ID}
	if published && !s.conn.Lent() {
		if c := s.resolveCached(b, tenant, ref); c != nil {
			return c, nil
		}
	}
	if err := s.checkRef(tenant, ref); err != nil {
		return nil, err
	}
	for _, owner := range owners(tenant) {
		n := name{owner, ref.ID, ref.Kind}
		var p *pin
		var err error
		if published {
			p, err = s.publishedPin(ctx, b, n)
		} else {
			p, err = boundPin(ctx, b, n, ref)
		}
		if err != nil {
			return nil, err
		}
		if p == nil {
			continue
		}
		if p.Closing {
			p.Closing = false
			pins.Replace(b, p)
		} else {
			pins.Verify(b, p.Rev, p.Tenant, p.Key)
		}
		return s.pinned(ctx, b, p)
	}
	return nil, s.unresolved(ctx, b, tenant, ref)
}

// Lookup is Resolve for a caller that commits nothing. It asks the store.
func (s *Service) Lookup(ctx context.Context, tenant string, ref Ref) (*Compiled, error) {
	for _, owner := range owners(tenant) {
		s.current.remove(name{owner, ref.ID, ref.Kind})
	}
	return s.Resolve(ctx, s.conn.Begin(), tenant, ref)
}

// Stale drops the cached versions that may have caused a commit's conflict.
func (s *Service) Stale(err *store.ConflictError) {
	if len(err.Writes) == 0 {
		s.current.removeFunc(func(name, current) bool { return true })
	}
	for _, w := range err.Writes {
		key := w.Key()
		switch w.Kind {
		case releases.Kind:
			s.current.remove(name{key[0].(string), key[1].(string), Kind(key[2].(string))})
		case pins.Kind:
			s.current.removeFunc(func(_ name, c current) bool { return c.key == key[1] })
		}
	}
}

// Forget drops every cached answer that Resolve could give to tenant.
func (s *Service) Forget(tenant string) {
	s.current.removeFunc(func(n name, _ current) bool { return n.tenant == tenant || n.tenant == limits.SharedTenant })
}

func (s *Service) checkRef(tenant string, ref Ref) error {
	if err := s.limits.Tenant(tenant); err != nil {
		return err
	}
	if err := checkText("version tag or namespace", ref.VersionTag+ref.Namespace); err != nil {
		return err
	}
	if ref.ID == "" && (ref.Key != 0 || ref.Namespace != "") {
		return nil
	}
	return s.limits.Identifier(string(ref.Kind)+" id", ref.ID)
}

// resolveCached answers from the caches, or returns nil and leaves b alone.
func (s *Service) resolveCached(b *store.Batch, tenant string, ref Ref) *Compiled {
	owner := tenant
	own, ok := s.current.get(name{tenant, ref.ID, ref.Kind})
	found := own
	if ok && own.key == 0 {
		owner = limits.SharedTenant
		found, _ = s.current.get(name{owner, ref.ID, ref.Kind})
	}
	c := s.cached(owner, found.key)
	if c == nil {
		return nil
	}
	releases.Verify(b, own.releaseRev, tenant, ref.ID, string(ref.Kind))
	if owner != tenant {
		releases.Verify(b, found.releaseRev, owner, ref.ID, string(ref.Kind))
	}
	pins.Verify(b, found.pinRev, owner, found.key)
	return c
}

// publishedPin reads the pin of n's published version, or returns nil. Either
// way, b commits only while that is so.
func (s *Service) publishedPin(ctx context.Context, b *store.Batch, n name) (*pin, error) {
	rel, err := n.release(ctx, b)
	if err != nil {
		return nil, err
	}
	var p *pin
	for rel.Key != 0 {
		if p, err = pins.Get(ctx, b, n.tenant, rel.Key); err != nil {
			return nil, err
		}
		if p != nil {
			break
		}
		// The version was deleted between the two reads, and may have a successor.
		rev := rel.Rev
		if rel, err = n.release(ctx, b); err != nil {
			return nil, err
		}
		if rel.Rev == rev {
			return nil, noVersion(n, rel.Version)
		}
	}
	releases.Verify(b, rel.Rev, n.tenant, n.id, string(n.kind))
	switch {
	case !s.committed(b, rel.Rev):
	case p == nil:
		s.current.put(n, current{releaseRev: rel.Rev}, 0)
	case !p.Closing && s.committed(b, p.Rev):
		s.current.put(n, current{releaseRev: rel.Rev, pinRev: p.Rev, key: p.Key}, 0)
	}
	return p, nil
}

// boundPin reads the pin of the version that ref singles out, or returns nil.
func boundPin(ctx context.Context, r store.Reader, n name, ref Ref) (*pin, error) {
	key, err := boundKey(ctx, r, n, ref)
	if key == 0 || err != nil {
		return nil, err
	}
	p, err := pins.Get(ctx, r, n.tenant, key)
	if p == nil || ref.Kind != "" && p.Kind != ref.Kind || ref.ID != "" && p.ID != ref.ID {
		return nil, err
	}
	return p, nil
}

func boundKey(ctx context.Context, r store.Reader, n name, ref Ref) (int64, error) {
	highest := func(c store.Cond) (int64, error) {
		v, err := rows.First(ctx, r, store.Query{Where: n.where(c, store.Eq("sealed", true)), Order: store.Desc("version"), Omit: []string{"document"}})
		if v == nil {
			return 0, err
		}
		return v.Key, nil
	}
	switch {
	case ref.Key != 0:
		return ref.Key, nil
	case ref.Version != 0:
		return highest(store.Eq("version", int64(ref.Version)))
	case ref.Namespace != "":
		rel, err := releases.First(ctx, r, store.Query{
			Where: []store.Cond{store.Tenant(n.tenant), store.Set("namespace"), store.Eq("namespace", ref.Namespace)},
			Order: store.Desc("since", "key"),
		})
		if rel == nil {
			return 0, err
		}
		return rel.Key, nil
	case ref.VersionTag != "":
		return highest(store.Eq("version_tag", ref.VersionTag))
	}
	m, err := members.Get(ctx, r, n.tenant, ref.Deployment, n.id, string(n.kind))
	if m == nil {
		return 0, err
	}
	return m.Key, nil
}

// unresolved explains why ref names nothing that tenant can run.
func (s *Service) unresolved(ctx context.Context, r store.Reader, tenant string, ref Ref) error {
	n := name{tenant, ref.ID, ref.Kind}
	switch {
	case ref.Key != 0:
		return noKey(ref.Key)
	case ref.Namespace != "":
		return fault.New(fault.NotFound, "no published decision has the namespace %q; deploy the DMN file that is imported", ref.Namespace)
	}
	known, err := rows.Find(ctx, r, store.Query{Where: Filter{Tenant: tenant, ID: ref.ID, Kind: ref.Kind}.where(), Omit: []string{"document"}})
	switch {
	case err != nil:
		return err
	case len(known) == 0:
		return notFound(ctx, r, Filter{Tenant: tenant, ID: ref.ID, Kind: ref.Kind})
	case ref.Version != 0:
		return fault.New(fault.NotFound, "%s has no version %d that was ever published", n, ref.Version)
	case ref.VersionTag != "":
		return fault.New(fault.NotFound, "%s has no published version with the tag %q", n, ref.VersionTag)
	case ref.Deployment != 0:
		return fault.New(fault.NotFound, "%s is not part of deployment %d; deploy it together with the process that uses it", n, ref.Deployment)
	}
	return fault.New(fault.NotFound, "%s has no published version; publish or deploy it", n)
}
