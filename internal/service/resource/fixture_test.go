package resource_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"go.uber.org/goleak"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/scenario"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m, goleak.IgnoreCurrent()) }

// shop is a node whose tenant has the type "doc", with the aspects a and b.
type shop struct {
	*Node
	docs *mortise.Resources
}

func shopOn(n *Node) *shop { return &shop{n, n.Resources()} }

func openShop(n *Node) *shop {
	s := shopOn(n)
	s.define("doc", `{"aspects": {"a": true, "b": true}}`)
	return s
}

func eachShop(t *testing.T, fn func(*testing.T, *shop)) {
	Each(t, func(t *testing.T, n *Node) { fn(t, openShop(n)) })
}

func specOf(t testing.TB, text string) (spec mortise.ResourceSpec) {
	t.Helper()
	OK(t, json.Unmarshal([]byte(text), &spec))
	return spec
}

func (s *shop) define(name, spec string) *mortise.ResourceType {
	s.T.Helper()
	return Must(s.docs.PutType(s.T.Context(), name, specOf(s.T, spec)))(s.T)
}

func (s *shop) create(id, aspects string) *mortise.Resource {
	s.T.Helper()
	return Must(s.docs.Create(s.T.Context(), "doc", id, mortise.Variables(aspects)))(s.T)
}

func (s *shop) read(id string) *mortise.Resource {
	s.T.Helper()
	return Must(s.docs.Get(s.T.Context(), id))(s.T)
}

func (s *shop) update(id, aspects string) *mortise.Resource {
	s.T.Helper()
	return Must(s.docs.Update(s.T.Context(), id, s.read(id).Version, mortise.Variables(aspects)))(s.T)
}

func (s *shop) activate(id, channel string, version int) *mortise.Resource {
	s.T.Helper()
	return Must(s.docs.Activate(s.T.Context(), id, channel, version))(s.T)
}

// find returns id@version of each result, read in pages of the given size.
func (s *shop) find(q mortise.ResourceQuery, size int) (found []string) {
	s.T.Helper()
	for p := (mortise.Paging{Limit: size}); ; {
		page := Must(s.docs.Query(s.T.Context(), q, p))(s.T)
		for _, r := range page.Items {
			found = append(found, fmt.Sprintf("%s@%d", r.ID, r.Version))
		}
		p.Cursor = page.Next
		if page.Next == "" {
			return found
		}
	}
}

func (s *shop) wantFound(q mortise.ResourceQuery, want ...string) {
	s.T.Helper()
	Equal(s.T, s.find(q, 2), want)
}

// wantEvents checks the whole log after a position.
func (s *shop) wantEvents(after int64, want ...string) {
	s.T.Helper()
	var got []string
	for _, e := range Must(scenario.AllPages(s.T.Context(), s.Events, mortise.EventFilter{After: after}))(s.T) {
		text := fmt.Sprintf("%s %s@%d", e.Kind[len("resource."):], e.ID, e.Version)
		if e.Channel != "" {
			text += " " + e.Channel
		}
		got = append(got, text)
	}
	Equal(s.T, got, want)
}

// variable returns the JSON of one root variable.
func (s *shop) variable(key mortise.Key, name string) string {
	s.T.Helper()
	var all map[string]json.RawMessage
	OK(s.T, s.Get(key).Variables.Decode(&all))
	return string(all[name])
}

// on defines an event of the log, with its filter as names and values in turn.
func on(kind string, filter ...string) []bp.Part {
	return []bp.Part{bp.Signal("mortise:resource." + kind), bp.Properties(filter...)}
}

// task is a resource task, with its inputs as names and FEEL in turn.
func task(id, operation string, inputs ...string) bp.Part {
	return bp.Job(id, "mortise:resource."+operation, bp.Inputs(inputs...))
}

// reactor starts on an event, and then waits at the user task "hold".
func reactor(process, kind string, filter ...string) []byte {
	return bp.Process(process, bp.Start("start", on(kind, filter...)...), bp.User("hold"), bp.Flow("start", "hold"))
}
