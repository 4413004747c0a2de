package definition

import (
	"context"
	"fmt"

	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

// row is one version of a definition. Running instances only ever read it, so
// they never make an edit lose its race.
type row struct {
	store.Meta
	ID        string `store:"id,key"`
	Kind      Kind   `store:"kind,key"`
	Version   int    `store:"version,key"`
	Key       int64  `store:"key"`
	Latest    bool   `store:"latest"`
	Published bool   `store:"published"`
	// Sealed is set once a version has been published. From then on its
	// document never changes.
	Sealed bool   `store:"sealed"`
	Name   string `store:"name"`
	// Renamed says that a user chose the name, so deployments leave it alone.
	Renamed     bool   `store:"renamed"`
	Description string `store:"description"`
	Labels      string `store:"labels"` // a JSON object, or empty
	Resource    string `store:"resource"`
	Deployment  int64  `store:"deployment"`
	VersionTag  string `store:"version_tag"`
	Created     int64  `store:"created"`
	// Reading says by which rules the document is read. It goes wherever the document goes.
	Reading  int    `store:"reading"`
	Document []byte `store:"document"`
}

// A document keeps the rules that it was stored under, so that an upgrade changes no result.
const (
	format1Reading = iota // see dmn.ReadFormat1
	currentReading
)

// release names a definition's published version. It outlives the versions, so
// that their numbers are never used again.
type release struct {
	store.Meta
	ID   string `store:"id,key"`
	Kind Kind   `store:"kind,key"`
	// Version and Key are 0 while nothing is published.
	Version int   `store:"version"`
	Key     int64 `store:"key"`
	// Namespace is that of a published decision's file.
	Namespace string `store:"namespace"`
	Since     int64  `store:"since"`
	// Deleted is the highest number of any deleted version.
	Deleted int `store:"deleted"`
}

// pin exists for each sealed version, and finds it by its key. It is where a
// start and the version's deletion meet: see Service.DeleteVersion.
type pin struct {
	store.Meta
	Key     int64  `store:"key,key"`
	ID      string `store:"id"`
	Kind    Kind   `store:"kind"`
	Version int    `store:"version"`
	Closing bool   `store:"closing"`
}

// member says which version of a definition a deployment holds. That may be an
// older deployment's version, if the bytes were the same.
type member struct {
	store.Meta
	Deployment int64  `store:"deployment,key"`
	ID         string `store:"id,key"`
	Kind       Kind   `store:"kind,key"`
	Key        int64  `store:"key"`
}

var (
	rows     = store.Declare[row]("definitions", store.On("tenant", "latest", "id", "kind"))
	releases = store.Declare[release]("definition_releases", store.On("tenant", "namespace").Where("namespace"))
	pins     = store.Declare[pin]("definition_pins", store.On("key"))
	members  = store.Declare[member]("definition_deployments", store.On("tenant", "key"))
)

// Kinds lists the package's records.
func Kinds() []*store.Kind {
	return []*store.Kind{rows.Kind, releases.Kind, pins.Kind, members.Kind}
}

// name identifies a definition.
type name struct {
	tenant, id string
	kind       Kind
}

func (r *row) name() name { return name{r.Tenant, r.ID, r.Kind} }

func (n name) String() string { return fmt.Sprintf("%s %q", n.kind, n.id) }

// where selects those of the definition's versions that meet more.
func (n name) where(more ...store.Cond) []store.Cond {
	return append([]store.Cond{store.Tenant(n.tenant), store.Eq("id", n.id), store.Eq("kind", string(n.kind))}, more...)
}

func (n name) release(ctx context.Context, r store.Reader) (*release, error) {
	rel, err := releases.Get(ctx, r, n.tenant, n.id, string(n.kind))
	if rel == nil && err == nil {
		rel = &release{Meta: store.Meta{Tenant: n.tenant}, ID: n.id, Kind: n.kind}
	}
	return rel, err
}

func (n name) version(ctx context.Context, r store.Reader, version int) (*row, error) {
	return rows.Get(ctx, r, n.tenant, n.id, string(n.kind), int64(version))
}

// owners lists the tenants whose definitions tenant sees, its own first.
func owners(tenant string) []string {
	if tenant == limits.SharedTenant {
		return []string{tenant}
	}
	return []string{tenant, limits.SharedTenant}
}
