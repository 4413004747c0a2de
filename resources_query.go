package mortise

import (
	"bytes"
	"context"
	"encoding/json"

	"github.com/mortise-engine/mortise/internal/service/resource"
)

// VersionScope says which of each resource's versions a query looks at.
type VersionScope string

// The scopes.
const (
	// LatestVersions is the default.
	LatestVersions VersionScope = "latest"
	// AllVersions includes every old one.
	AllVersions VersionScope = "all"
	// ActiveVersions are those that are active in some channel.
	ActiveVersions VersionScope = "active"
	// DraftVersions are the latest versions that are active in none.
	DraftVersions VersionScope = "draft"
)

// ResourceState says which resources a query looks at.
type ResourceState string

// The states.
const (
	// CurrentResources, the default, are neither archived nor deleted.
	CurrentResources ResourceState = "current"
	// ArchivedResources are archived, and not deleted.
	ArchivedResources ResourceState = "archived"
	// DeletedResources can still be restored.
	DeletedResources ResourceState = "deleted"
	// AnyResources is all three.
	AnyResources ResourceState = "any"
)

// ResourceQuery selects versions of resources. Its zero value selects the latest
// version of each current resource, by id.
type ResourceQuery struct {
	Type     string       `json:"type,omitempty"`
	Versions VersionScope `json:"versions,omitempty"`
	// Channel selects the versions that are active in it.
	Channel string         `json:"channel,omitempty"`
	State   ResourceState  `json:"state,omitempty"`
	Where   ResourceFilter `json:"where,omitzero"`
	// Sort holds fields, each with "-" before it to descend: id, version, created,
	// updated, or those that Type marks in its Indexes.
	Sort []string `json:"sort,omitempty"`
}

// Query returns one page of the versions that q selects. It runs in the database,
// and gives the same answer on each store.
func (s *Resources) Query(ctx context.Context, q ResourceQuery, p Paging) (Page[Resource], error) {
	where, err := encode(q.Where.node)
	if err != nil {
		return Page[Resource]{}, err
	}
	found, next, err := s.service.Query(ctx, s.tenant, resource.Query{
		Type: q.Type, Versions: resource.Scope(q.Versions), Channel: q.Channel, State: resource.State(q.State),
		Where: where, Sort: q.Sort, Limit: p.Limit, Cursor: p.Cursor,
	})
	return pageOf(found, next, err, listedResource)
}

// ResourceFilter is a condition on a version of a resource. Build one from [Field], [And],
// [Or] and [Not], or read one from JSON. The zero ResourceFilter holds for all.
type ResourceFilter struct{ node any }

// MarshalJSON implements json.Marshaler.
func (f ResourceFilter) MarshalJSON() ([]byte, error) {
	if f.node == nil {
		return json.Marshal(And())
	}
	return json.Marshal(f.node)
}

// UnmarshalJSON implements json.Unmarshaler. The query checks the filter.
func (f *ResourceFilter) UnmarshalJSON(data []byte) error {
	f.node = json.RawMessage(bytes.Clone(data))
	return nil
}

// And holds if all of the filters do.
func And(filters ...ResourceFilter) ResourceFilter {
	return ResourceFilter{map[string]any{"and": append([]ResourceFilter{}, filters...)}}
}

// Or holds if any of the filters does.
func Or(filters ...ResourceFilter) ResourceFilter {
	return ResourceFilter{map[string]any{"or": append([]ResourceFilter{}, filters...)}}
}

// Not holds just if f does not, which includes versions that lack f's field.
func Not(f ResourceFilter) ResourceFilter { return ResourceFilter{map[string]any{"not": f}} }

// Field is id, version, created, updated, or a path such as aspects.price.amount.
// In a name, write `\.` for a dot and `\\` for a backslash. A path that leads
// through a list of objects is the list of their members.
//
// A field is tested against nil, booleans, numbers and text. Numbers compare as
// decimals, text byte by byte, and values of different types never match.
type Field string

func (f Field) test(name string, operand any) ResourceFilter {
	return ResourceFilter{map[string]any{"field": f, name: operand}}
}

// Equals holds if the field has that value. A missing field does not equal nil.
func (f Field) Equals(value any) ResourceFilter { return f.test("equals", value) }

// In holds if the field equals one of the values.
func (f Field) In(values ...any) ResourceFilter { return f.test("in", append([]any{}, values...)) }

// Contains holds if the field is a list with that value, or text with that part.
func (f Field) Contains(value any) ResourceFilter { return f.test("contains", value) }

// StartsWith holds if the field is text with that prefix.
func (f Field) StartsWith(prefix string) ResourceFilter { return f.test("startsWith", prefix) }

// Exists holds if the field is there, even as null.
func (f Field) Exists() ResourceFilter { return f.test("exists", true) }

// Above holds if the field is greater than a number or text.
func (f Field) Above(bound any) ResourceFilter { return f.test("range", map[string]any{"gt": bound}) }

// AtLeast holds if the field is greater than a number or text, or equal to it.
func (f Field) AtLeast(bound any) ResourceFilter {
	return f.test("range", map[string]any{"gte": bound})
}

// Below holds if the field is less than a number or text.
func (f Field) Below(bound any) ResourceFilter { return f.test("range", map[string]any{"lt": bound}) }

// AtMost holds if the field is less than a number or text, or equal to it.
func (f Field) AtMost(bound any) ResourceFilter { return f.test("range", map[string]any{"lte": bound}) }
