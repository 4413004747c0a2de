package definition

import (
	"context"
	"crypto/sha256"
	"slices"

	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/dmn"
	"github.com/mortise-engine/mortise/internal/store"
)

// Compiled is a version that is or was published, ready to run. It is
// immutable, and safe to share.
type Compiled struct {
	// Tenant is the owner, which may be the shared tenant.
	Tenant, ID      string
	Kind            Kind
	Version         int
	Key, Deployment int64
	VersionTag      string

	// Process and Document are set for a process.
	Process  *bpmn.Process
	Document *bpmn.Document
	// Decisions is the file that holds a decision.
	Decisions *dmn.Model
	// Form is the JSON of a form.
	Form []byte
}

type versionKey struct {
	owner string
	key   int64
}

type fileKey struct {
	owner   string
	reading int
	digest  [sha256.Size]byte
}

// Load returns the version with that key, such as the one that an instance runs
// on. It needs no guard, because a published document never changes.
func (s *Service) Load(ctx context.Context, r store.Reader, owner string, key int64) (*Compiled, error) {
	if c := s.cached(owner, key); c != nil {
		return c, nil
	}
	p, err := pins.Get(ctx, r, owner, key)
	if err != nil {
		return nil, err
	}
	if p == nil {
		return nil, noKey(key)
	}
	return s.pinned(ctx, r, p)
}

func (s *Service) cached(owner string, key int64) *Compiled {
	if s.conn.Lent() {
		return nil
	}
	c, _ := s.compiled.get(versionKey{owner, key})
	return c
}

// committed reports whether a record that was read from r with that revision is
// sure to be stored. Only such a record may be cached.
func (s *Service) committed(r store.Reader, rev int64) bool {
	b, isBatch := r.(*store.Batch)
	return !s.conn.Lent() && (!isBatch || b.Rev() != rev)
}

func (s *Service) pinned(ctx context.Context, r store.Reader, p *pin) (*Compiled, error) {
	if c := s.cached(p.Tenant, p.Key); c != nil {
		return c, nil
	}
	n := name{p.Tenant, p.ID, p.Kind}
	v, err := n.version(ctx, r, p.Version)
	if err != nil {
		return nil, err
	}
	if v == nil {
		return nil, noVersion(n, p.Version)
	}
	c, err := s.compile(v)
	if err == nil && s.committed(r, v.Rev) {
		s.compiled.put(versionKey{c.Tenant, c.Key}, c, len(v.Document))
	}
	return c, err
}

// compile fails with fault.ModelInvalid unless v can run.
func (s *Service) compile(v *row) (*Compiled, error) {
	f, err := s.parse(v)
	if err != nil {
		return nil, err
	}
	if v.Sealed {
		// It was published without these settings having an effect, and its instances must go on.
		published := *f
		published.problems = slices.DeleteFunc(slices.Clone(f.problems), bpmn.IsLostSetting)
		f = &published
	}
	if err := f.runnable(v.ID); err != nil {
		return nil, err
	}
	c := identify(v)
	c.Document, c.Decisions, c.Form = f.bpmn, f.dmn, f.form
	if f.bpmn != nil {
		c.Process = f.bpmn.Process(v.ID)
	}
	return c, nil
}

func identify(v *row) *Compiled {
	return &Compiled{Tenant: v.Tenant, ID: v.ID, Kind: v.Kind, Version: v.Version, Key: v.Key, Deployment: v.Deployment, VersionTag: v.VersionTag}
}

// parse reads a stored document. Its cache is keyed by the bytes themselves, so
// it says nothing of what is stored, and holds in a lent transaction too.
func (s *Service) parse(v *row) (*file, error) {
	key := fileKey{v.Tenant, v.Reading, sha256.Sum256(v.Document)}
	if f, ok := s.parsed.get(key); ok && f.kind == v.Kind {
		return f, nil
	}
	l := s.limits
	l.ModelBytes = max(l.ModelBytes, len(v.Document)) // a stored document must still load after a limit is lowered
	f, err := readStored(v.Kind, v.Reading, v.Document, l)
	if err == nil {
		s.parsed.put(key, f, len(v.Document))
	}
	return f, err
}
