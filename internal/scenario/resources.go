package scenario

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// change is a step's call on the resources.
type change func(context.Context, *mortise.Resources) (*mortise.Resource, error)

// resourceKinds lists the steps that act on resources.
func resourceKinds() []kind {
	return []kind{
		{"resourceType", readResourceType},
		{"create", refusable(readCreate)},
		{"update", refusable(readUpdate)},
		{"activate", refusable(readChannelChange("activate", (*mortise.Resources).Activate))},
		{"deactivate", refusable(readChannelChange("deactivate", (*mortise.Resources).Deactivate))},
		{"promote", refusable(readPromote)},
		{"archive", refusable(readStateChange("archive", (*mortise.Resources).Archive))},
		{"delete", refusable(readStateChange("delete", (*mortise.Resources).Delete))},
		{"restore", refusable(readStateChange("restore", (*mortise.Resources).Restore))},
	}
}

// refusable lets a step say, with "refused", the code with which it must fail.
func refusable(read func(*fields) change) func(*fields) action {
	return func(f *fields) action {
		do, want := read(f), mortise.Code(f.text("refused"))
		return func(ctx context.Context, w *world) error {
			_, err := do(ctx, w.tenant.Resources())
			switch {
			case want == "":
				return err
			case err == nil:
				return fmt.Errorf("the step was done, and should be refused with %w", want)
			case !errors.Is(err, want):
				return fmt.Errorf("the step was refused with %w, not %w: %w", mortise.CodeOf(err), want, err)
			}
			return nil
		}
	}
}

func readResourceType(f *fields) action {
	name, spec := f.text("resourceType"), mortise.ResourceSpec{Indexes: f.texts("indexes"), MultiActive: f.texts("multiActive")}
	aspects := encode(f.object("aspects"))
	if text := f.text("singleton"); text == "true" {
		spec.Singleton = true
	} else if text != "" && text != "false" {
		f.fail(f.line("singleton"), "singleton must be true or false, not %q", text)
	}
	return func(ctx context.Context, w *world) error {
		if err := aspects.Decode(&spec.Aspects); err != nil {
			return err
		}
		_, err := w.tenant.Resources().PutType(ctx, name, spec)
		return err
	}
}

func readCreate(f *fields) change {
	id, resourceType, aspects := f.text("create"), f.text("type"), encode(f.object("aspects"))
	return func(ctx context.Context, r *mortise.Resources) (*mortise.Resource, error) {
		return r.Create(ctx, resourceType, id, aspects)
	}
}

func readUpdate(f *fields) change {
	id, base, aspects := f.text("update"), f.count("baseVersion"), encode(f.object("aspects"))
	return func(ctx context.Context, r *mortise.Resources) (*mortise.Resource, error) {
		latest, err := r.Get(ctx, id)
		if err != nil {
			return nil, err
		}
		return r.Update(ctx, id, cmp.Or(base, latest.Version), aspects)
	}
}

func readChannelChange(name string, do func(*mortise.Resources, context.Context, string, string, int) (*mortise.Resource, error)) func(*fields) change {
	return func(f *fields) change {
		id, channel, version := f.text(name), f.text("channel"), f.count("version")
		return func(ctx context.Context, r *mortise.Resources) (*mortise.Resource, error) {
			return do(r, ctx, id, channel, version)
		}
	}
}

func readPromote(f *fields) change {
	id, from, to, version := f.text("promote"), f.text("from"), f.text("to"), f.count("version")
	return func(ctx context.Context, r *mortise.Resources) (*mortise.Resource, error) {
		return r.Promote(ctx, id, from, to, version)
	}
}

func readStateChange(name string, do func(*mortise.Resources, context.Context, string) (*mortise.Resource, error)) func(*fields) change {
	return func(f *fields) change {
		id := f.text(name)
		return func(ctx context.Context, r *mortise.Resources) (*mortise.Resource, error) { return do(r, ctx, id) }
	}
}

// readResources compares the given members of each resource's latest version. A
// resource given as null must not exist.
func readResources(f *fields, name string) check {
	listed := f.nested(name)
	wanted := f.context(listed.entries, 0)
	for _, e := range listed.entries {
		if !isNull(e.value) {
			members := f.fields(e.value, "a resource")
			for _, member := range []string{"type", "typeVersion", "version", "aspects", "channels", "archived", "deleted"} {
				members.has(member)
			}
			members.done()
		}
	}
	return func(ctx context.Context, o *observation) error {
		for _, e := range listed.entries {
			got, err := latestOf(ctx, o.tenant.Resources(), e.name)
			if err != nil {
				return at(e.line, err)
			}
			value, _ := wanted.Get(e.name)
			want, _ := value.(*feel.Context)
			if (want == nil) != (got == nil) {
				o.differs(e.line, name+"."+e.name, existence(want), existence(got))
				continue
			}
			for member, value := range want.All() {
				if actual, _ := got.Get(member); !feel.Equal(actual, value) {
					o.differs(e.line, name+"."+e.name+"."+member, encode(value), encode(actual))
				}
			}
		}
		return nil
	}
}

func existence(resource *feel.Context) string {
	if resource == nil {
		return "no such resource"
	}
	return "a resource"
}

// latestOf returns a resource in any state, or nil.
func latestOf(ctx context.Context, r *mortise.Resources, id string) (*feel.Context, error) {
	found, err := r.Query(ctx, mortise.ResourceQuery{State: mortise.AnyResources, Where: mortise.Field("id").Equals(id)}, mortise.Paging{})
	if len(found.Items) == 0 {
		return nil, err
	}
	data, err := json.Marshal(found.Items[0])
	if err != nil {
		return nil, err
	}
	return decode(data)
}
