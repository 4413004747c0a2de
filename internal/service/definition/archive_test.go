package definition

import (
	"bytes"
	"errors"
	"testing"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
)

func TestAnImportRestoresTheHistory(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		staging := Filter{Tenant: "staging", ID: "p"}
		for _, note := range []string{"1", "2", "3"} {
			n.deployed("staging", process("p", note))
		}
		ok(t, n.DeleteVersion(n.ctx, staging, 2))
		draft := must(n.UpdateLatest(n.ctx, staging, nil, func(v *Version) error {
			v.Document, v.Name, v.Labels = process("p", "4"), "Fourth", map[string]string{"team": "a"}
			return nil
		}))(t)
		exported := must(n.Export(n.ctx, staging))(t)
		for range 2 {
			must(n.Import(n.ctx, acme, exported))(t)
			n.history("p", "1 3P 4L")
			equal(t, string(must(n.Export(n.ctx, own("p")))(t)), string(exported))
		}
		equal(t, must(n.started(acme, Ref{Kind: Process, ID: "p", Version: 1}))(t).Process.Documentation, "1")

		// A later import overwrites no local work.
		must(n.SaveDraft(n.ctx, own("p"), n.latest("p").ETag, process("p", "local")))(t)
		must(n.Publish(n.ctx, staging, draft.ETag))(t)
		must(n.Import(n.ctx, acme, must(n.Export(n.ctx, staging))(t)))(t)
		n.history("p", "1 3 4 5PL")
		equal(t, string(n.stored(acme, "p")[2].Document), string(process("p", "local")))
	})
}

func TestABadArchiveImportsNothing(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		n.deployed("staging", process("p", "1"))
		must(n.UpdateLatest(n.ctx, Filter{Tenant: "staging", ID: "p"}, nil, setDocument(unfinished("p"))))(t)
		good := must(n.Export(n.ctx, Filter{Tenant: "staging", ID: "p"}))(t)
		edited := func(pairs ...string) []byte {
			data := good
			for i := 0; i < len(pairs); i += 2 {
				data = bytes.Replace(data, []byte(pairs[i]), []byte(pairs[i+1]), 1)
			}
			return data
		}
		for _, c := range []struct {
			data []byte
			want fault.Code
		}{
			{process("p", ""), fault.InvalidRequest},
			{good[:len(good)/2], fault.InvalidRequest},
			{edited("definition/1", "definition/2"), fault.InvalidRequest},
			{edited(`"version": 2`, `"version": 1`), fault.InvalidRequest},
			{edited(`"published": false`, `"published": true`), fault.InvalidRequest},
			{edited(`"id": "p"`, `"id": "q"`), fault.ModelInvalid},
			{edited(`"published": false`, `"published":true`, `"published": true`, `"published": false`, `"draft": true`, `"draft": false`), fault.ModelInvalid},
		} {
			is(t, failure(n.Import(n.ctx, acme, c.data)), c.want)
		}
		n.history("p", "")
	})
}

func FuzzReadArchive(f *testing.F) {
	f.Add([]byte(`{"format":"mortise.definition/1","id":"f","kind":"form","versions":[{"version":1,"document":"eyJpZCI6ImYifQ=="}]}`))
	s := New(Config{Limits: limits.Default()})
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, _, err := s.readArchive(data); err != nil && fault.CodeOf(err) == fault.Internal {
			t.Fatalf("an error without a code: %v", err)
		}
	})
}

func TestARepeatedImportDoesNotPublishAgain(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		must(n.SaveDraft(n.ctx, own("p"), n.seed("p", true).ETag, process("p", "2")))(t)
		n.fakeEngine.published = func(_, _ *Compiled) error { return errors.New("the start timers were set anew") }
		must(n.Import(n.ctx, acme, must(n.Export(n.ctx, own("p")))(t)))(t)
		n.history("p", "1P 2L")
	})
}
