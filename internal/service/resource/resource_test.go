package resource_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestAnUpdateReplacesWholeAspectsAndKeepsOldVersions(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		ctx := t.Context()
		first := `{"a":{"y":12345678901234567890.10,"x":"<"},"b":1}`
		Equal(t, s.create("d", first).Position, 1)
		Equal(t, s.update("d", `{"a":{"z":null}}`).Aspects.String(), `{"a":{"z":null},"b":1}`)
		Equal(t, s.update("d", `{"b":null}`).Aspects.String(), `{"a":{"z":null}}`)
		Refused(t, Err(s.docs.Update(ctx, "d", 2, nil)), mortise.ErrConflict)
		Equal(t, Must(s.docs.Version(ctx, "d", 1))(t).Aspects.String(), first)
		Refused(t, Err(s.docs.Version(ctx, "d", 4)), mortise.ErrNotFound)
		Refused(t, Err(s.docs.Get(ctx, "D")), mortise.ErrNotFound)
		Refused(t, Err(s.As("other").Resources().Get(ctx, "d")), mortise.ErrNotFound)
		s.wantEvents(0, "saved d@1", "saved d@2", "saved d@3")
	})
}

func TestOfTwoWritersOneWins(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		ctx, other := t.Context(), shopOn(s.Node.Node(engine.Manual))
		late := other.Stall("cursors", func() error { return Err(other.docs.Create(ctx, "doc", "d", nil)) })
		s.create("d", "")
		Refused(t, late(), mortise.ErrDuplicateResourceID)

		late = other.Stall("cursors", func() error { return Err(other.docs.Update(ctx, "d", 1, map[string]int{"a": 1})) })
		s.update("d", `{"b":2}`)
		Refused(t, late(), mortise.ErrConflict)

		// A change of channel is no new version, so the update goes through and keeps it.
		late = other.Stall("cursors", func() error { return Err(other.docs.Update(ctx, "d", 2, nil)) })
		s.activate("d", "live", 1)
		OK(t, late())
		Equal(t, s.read("d").Channels, map[string][]int{"live": {1}})
		s.wantEvents(0, "saved d@1", "saved d@2", "activated d@1 live", "saved d@3")
	})
}

func TestASingletonHasOneResource(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		ctx, other := t.Context(), shopOn(s.Node.Node(engine.Manual))
		s.define("doc", `{"singleton": true}`)
		late := other.Stall("cursors", func() error { return Err(other.docs.Create(ctx, "doc", "y", nil)) })
		s.create("x", "")
		Refused(t, late(), mortise.ErrSingletonViolation)

		Must(s.docs.Delete(ctx, "x"))(t)
		s.create("y", "")
		Refused(t, Err(s.docs.Restore(ctx, "x")), mortise.ErrSingletonViolation)
		s.define("doc", `{}`)
		Must(s.docs.Restore(ctx, "x"))(t)
		Refused(t, Err(s.docs.PutType(ctx, "doc", mortise.ResourceSpec{Singleton: true})), mortise.ErrSingletonViolation)
	})
}

func TestAResourceStaysOnItsTypeVersionUntilUpgraded(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		ctx := t.Context()
		s.create("d", `{"a":"text"}`)
		Equal(t, s.define("doc", `{"aspects": {"b": true, "a": true}}`).Version, 1)
		Equal(t, s.define("doc", `{"aspects": {"a": {"type": "number"}}}`).Version, 2)
		Equal(t, s.update("d", `{"a":"more"}`).TypeVersion, 1)
		Refused(t, Err(s.docs.Create(ctx, "doc", "e", map[string]string{"a": "text"})), mortise.ErrAspectInvalid)
		Refused(t, Err(s.docs.Upgrade(ctx, "d", 2, 0, nil)), mortise.ErrAspectInvalid)
		Equal(t, Must(s.docs.Upgrade(ctx, "d", 2, 0, map[string]int{"a": 1}))(t).TypeVersion, 2)
		Refused(t, Err(s.docs.Upgrade(ctx, "d", 3, 1, nil)), mortise.ErrInvalidRequest)
		Equal(t, len(Must(s.docs.Type(ctx, "doc", 1))(t).Aspects), 2)
	})
}

func TestATenantsOwnTypeHidesASharedOne(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		shared, s := openShop(n.As("*")), shopOn(n)
		shared.define("memo", `{}`)
		s.create("d", `{"a":1}`)
		s.define("doc", `{"aspects": {"c": true}}`)
		Equal(t, s.update("d", `{"b":1}`).Aspects.String(), `{"a":1,"b":1}`)
		var seen []string
		for p := (mortise.Paging{Limit: 1}); len(seen) == 0 || p.Cursor != ""; {
			page := Must(s.docs.Types(t.Context(), p))(t)
			seen, p.Cursor = append(seen, page.Items[0].Tenant+"/"+page.Items[0].Name), page.Next
		}
		Equal(t, seen, []string{"default/doc", "*/memo"})
	})
}

func TestChannels(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		ctx := t.Context()
		s.define("doc", `{"multiActive": ["beta"]}`)
		s.create("d", "")
		s.update("d", "")
		s.activate("d", "live", 1)
		Equal(t, s.activate("d", "live", 1).Position, 0)
		s.activate("d", "beta", 0)
		Equal(t, s.activate("d", "beta", 1).Channels, map[string][]int{"live": {1}, "beta": {1, 2}})
		Refused(t, Err(s.docs.Promote(ctx, "d", "live", "beta", 2)), mortise.ErrConflict)
		Refused(t, Err(s.docs.Promote(ctx, "d", "preview", "live", 0)), mortise.ErrNotFound)
		promoted := Must(s.docs.Promote(ctx, "d", "beta", "live", 0))(t)
		Equal(t, promoted.Channels, map[string][]int{"live": {2}, "beta": {1}})
		Equal(t, promoted.Position, 8)
		Equal(t, Must(s.docs.Active(ctx, "d", "beta"))(t).Version, 1)
		Equal(t, Must(s.docs.Deactivate(ctx, "d", "live", 1))(t).Position, 0)
		Must(s.docs.Deactivate(ctx, "d", "live", 0))(t)
		s.wantEvents(2, "activated d@1 live", "activated d@2 beta", "activated d@1 beta",
			"deactivated d@2 beta", "deactivated d@1 live", "activated d@2 live", "deactivated d@2 live")
	})
}

func TestArchiveDeleteAndRestore(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		ctx := t.Context()
		s.create("d", "")
		s.activate("d", "live", 0)
		Must(s.docs.Archive(ctx, "d"))(t)
		Equal(t, Must(s.docs.Archive(ctx, "d"))(t).Archived, true)
		Refused(t, Err(s.docs.Update(ctx, "d", 1, nil)), mortise.ErrConflict)
		Refused(t, Err(s.docs.Activate(ctx, "d", "beta", 0)), mortise.ErrConflict)
		Must(s.docs.Delete(ctx, "d"))(t)
		Refused(t, Err(s.docs.Get(ctx, "d")), mortise.ErrNotFound)
		Refused(t, Err(s.docs.Create(ctx, "doc", "d", nil)), mortise.ErrDuplicateResourceID)
		Equal(t, Must(s.docs.Restore(ctx, "d"))(t).Channels, map[string][]int{"live": {1}})
		s.update("d", "")
		s.wantEvents(2, "archived d@1", "deleted d@1", "restored d@1", "saved d@2")
	})
}

func TestBadInputWritesNothing(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		ctx := t.Context()
		s.create("d", "")
		create := func(aspects string) error { return Err(s.docs.Create(ctx, "doc", "e", mortise.Variables(aspects))) }
		var wide strings.Builder // each value repeats its long field
		for i := range 100 {
			fmt.Fprint(&wide, i, ",")
		}
		for code, errs := range map[mortise.Code][]error{
			mortise.ErrIdentifierWhitespace: {
				Err(s.docs.Create(ctx, "doc", "e\u2003", nil)), Err(s.docs.Create(ctx, " doc", "e", nil)), Err(s.docs.Update(ctx, " d", 1, nil)),
				Err(s.docs.Activate(ctx, "d", "", 0)), Err(s.docs.Deactivate(ctx, "d", "live\n", 0)), Err(s.docs.Promote(ctx, "d", "a", "\tb", 0)),
				Err(s.docs.Archive(ctx, "")), Err(s.docs.Active(ctx, "d", "")),
			},
			mortise.ErrTenantScopeInvalid: {Err(s.As("*").Resources().Create(ctx, "doc", "e", nil)), Err(s.As("default ").Resources().Archive(ctx, "d"))},
			mortise.ErrNotFound:           {Err(s.docs.Create(ctx, "Doc", "e", nil)), Err(s.docs.Activate(ctx, "d", "live", -1)), Err(s.docs.Restore(ctx, "e"))},
			mortise.ErrInvalidRequest:     {create(`[]`), create(`{"a":`), Err(s.docs.Create(ctx, "doc", "e\x00", nil)), Err(s.docs.Update(ctx, "d", 0, nil))},
			mortise.ErrAspectInvalid:      {create(`{"c":1}`), create(`{"a":"\u0000"}`), create(`{"a":{"\u0000":1}}`), create(`{"a":1e7000}`)},
			mortise.ErrLimitExceeded: {
				create(`{"a":"` + strings.Repeat("x", 4<<20) + `"}`), create(`{"a":` + strings.Repeat("[", 126) + strings.Repeat("]", 126) + "}"),
				create(`{"a":{"` + strings.Repeat("k", 1<<20) + `":[` + wide.String() + `0]}}`),
			},
		} {
			for i, err := range errs {
				if !errors.Is(err, code) {
					t.Errorf("case %d of %s gave %.200v (%s)", i, code, err, mortise.CodeOf(err))
				}
			}
		}
		s.wantEvents(0, "saved d@1")
		s.wantFound(mortise.ResourceQuery{Versions: mortise.AllVersions}, "d@1")
	})
}

func TestABadValueIsNamedByItsPath(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.define("doc", `{"aspects": {"a": {"$defs": {"n": {"maximum": 0.3}}, "required": ["r"], "properties": {"x.y": {"items": {"$ref": "#/$defs/n"}}}}}}`)
		_, err := s.docs.Create(t.Context(), "doc", "d", mortise.Variables(`{"a": {"x.y": [0.3, 0.30000000000000000001]}}`))
		refusal, _ := errors.AsType[*mortise.Error](err)
		var got []string
		for _, p := range refusal.Problems {
			got = append(got, p.Element+" "+p.Code)
		}
		Equal(t, got, []string{"aspects.a required", `aspects.a.x\.y.1 maximum`})
	})
}

func TestABadSchemaIsNamedByItsPath(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		for schema, want := range map[string]string{
			`{"properties": {"n": {"minimum": "1"}}}`: "\n  aspects.a.properties.n.minimum: got string, want number",
			`{"$ref": "#/$defs/n"}`:                   `: json-pointer in "#/$defs/n" not found`,
		} {
			_, err := s.docs.PutType(t.Context(), "doc", specOf(t, `{"aspects": {"a": `+schema+`}}`))
			Refused(t, err, mortise.ErrInvalidRequest)
			Equal(t, err.Error(), `the schema of aspect "a" is not valid`+want)
		}
	})
}

func TestBadTypesAreRefusedAndLoadNothing(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		file := filepath.Join(t.TempDir(), "schema.json")
		OK(t, os.WriteFile(file, []byte(`{"type": "number"}`), 0o600))
		url := Must(json.Marshal("file://" + filepath.ToSlash(file)))(t)
		for _, spec := range []string{
			`{"aspects": {"a": {"$ref": ` + string(url) + `}}}`, `{"aspects": {"a": {"$schema": ` + string(url) + `}}}`, `{"aspects": {"a": {"$ref": "other.json"}}}`,
			`{"aspects": {"a": {"type": "text"}}}`, `{"aspects": {"a": null}}`, `{"aspects": {"a": {"pattern": "("}}}`, `{"aspects": {"a": {"minimum": 1e99999}}}`,
			`{"aspects": {"a": true}, "indexes": ["a"]}`, `{"aspects": {"a": true}, "indexes": ["aspects.ab"]}`,
		} {
			if _, err := s.docs.PutType(t.Context(), "doc", specOf(t, spec)); !errors.Is(err, mortise.ErrInvalidRequest) {
				t.Errorf("%s gave %v", spec, err)
			}
		}
		Equal(t, Must(s.docs.Type(t.Context(), "doc", 0))(t).Version, 1)
	})
}

func TestARepeatedWriteTakesEffectOnce(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		once := mortise.WithIdempotencyKey(t.Context(), "k")
		Equal(t, Must(s.docs.Create(once, "doc", "", nil))(t), Must(s.docs.Create(once, "doc", "", nil))(t))
		Equal(t, Must(s.Backlog(t.Context()))(t).Head, 1)
	})
}

func TestAKeyThatIsUsedForAnotherCallIsRefused(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.create("d", "")
		s.create("e", "")
		s.Models(bp.Line("p"), bp.Line("q", bp.Service("a", bp.ForEach("[1, 2, 3]"))))
		s.Begin("q", "")
		jobs := s.Offered("a")
		etag := func() string { return Must(s.Definition(t.Context(), "p"))(t).ETag }
		calls := []func(context.Context) error{
			func(ctx context.Context) error { return Err(s.docs.Update(ctx, "d", s.read("d").Version, nil)) },
			func(ctx context.Context) error { return Err(s.docs.Update(ctx, "e", s.read("e").Version, nil)) },
			func(ctx context.Context) error { return Err(s.docs.Activate(ctx, "d", "preview", 0)) },
			func(ctx context.Context) error { return Err(s.docs.Activate(ctx, "d", "live", 0)) },
			func(ctx context.Context) error { return Err(s.docs.Deactivate(ctx, "d", "live", 0)) },
			func(ctx context.Context) error { return Err(s.KV().Put(ctx, "a", 1, 0)) },
			func(ctx context.Context) error { return Err(s.KV().Put(ctx, "b", 1, 0)) },
			func(ctx context.Context) error { return Err(s.KV().Move(ctx, "b", "c")) },
			func(ctx context.Context) error { return Err(s.RetractDefinition(ctx, "p", etag())) },
			func(ctx context.Context) error { return Err(s.PublishDefinition(ctx, "p", etag())) },
			func(ctx context.Context) error { return Err(s.Start(ctx, "p", nil)) },
			func(ctx context.Context) error { return Err(s.Start(ctx, "p", nil, mortise.WithBusinessID("b"))) },
			func(ctx context.Context) error { return Err(s.BroadcastSignal(ctx, "a", nil)) },
			func(ctx context.Context) error { return Err(s.BroadcastSignal(ctx, "b", nil)) },
			func(ctx context.Context) error { return s.CompleteJob(ctx, jobs[0].Key, nil) },
			func(ctx context.Context) error { return s.CompleteJob(ctx, jobs[1].Key, nil) },
			func(ctx context.Context) error { return s.ThrowError(ctx, jobs[2].Key, &mortise.BPMNError{Code: "e"}) },
			func(ctx context.Context) error { return s.Cancel(ctx, jobs[2].Instance) },
			func(ctx context.Context) error { return s.Pause(ctx, "", "") },
			s.Resume,
		}
		for i, call := range calls {
			once := mortise.WithIdempotencyKey(t.Context(), strconv.Itoa(i))
			OK(t, call(once))
			OK(t, call(once))
			Refused(t, calls[(i+1)%len(calls)](once), mortise.ErrInvalidRequest)
		}
	})
}
