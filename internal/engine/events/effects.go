package events

import (
	"context"
	"strconv"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
)

// Effect says that an event started or resumed an instance.
type Effect struct {
	store.Meta `store:",partition"`
	Position   int64  `store:"position,key"`
	Instance   int64  `store:"instance,key"`
	Element    string `store:"element,key"`
	Process    string `store:"process"`
	Started    bool   `store:"started"`
	// LastID is the highest number that the instance had given a token or wait.
	LastID int64 `store:"last_id"`
}

var effects = store.Declare[Effect]("event_effects", store.On("tenant", "instance", "position", "element"))

func recordEffect(s *step.Step, in *step.Instance, e *eventlog.Event, element string, token interpreter.ID, started bool) {
	effects.Put(s.Batch, &Effect{
		Meta: s.Meta(), Position: e.Position, Instance: in.Key, Element: element,
		Process: in.Process, Started: started, LastID: int64(in.Interpreter.LastID()),
	})
	s.AddEntry(in, step.EntryEvent, token, element, strconv.FormatInt(e.Position, 10))
}

// ListEffects lists the instances that an event started or resumed.
func ListEffects(ctx context.Context, r *step.Runner, tenant string, position int64, p list.Paging) ([]*Effect, string, error) {
	return list.Page(ctx, list.InTenant(r, tenant).When(true, store.Eq("position", position)), effects, store.Asc("instance", "element"), p)
}
