// Package eventlog keeps each tenant's log of events. An event is appended in
// the commit of the write that it reports, at a gapless position in commit order.
package eventlog

import "github.com/mortise-engine/mortise/internal/store"

// The kinds of events. Those of resources and entities are the names of their
// BPMN signals without "mortise:".
const (
	KindSignal       = "signal"
	KindMessage      = "message" // published during a pause, and kept here for its turn
	KindSaved        = "resource.saved"
	KindActivated    = "resource.activated"
	KindDeactivated  = "resource.deactivated"
	KindArchived     = "resource.archived"
	KindDeleted      = "resource.deleted"
	KindRestored     = "resource.restored"
	KindTransitioned = "entity.transitioned"
)

// Topic starts the topic that an append announces. The tenant follows.
const Topic = "log/"

// Event is one entry of a tenant's log.
type Event struct {
	store.Meta `store:",partition"`
	Position   int64  `store:"position,key"`
	Kind       string `store:"kind"`
	Time       int64  `store:"time"`
	// Type is that of the resource or entity, or the name of a signal or message.
	Type    string `store:"type"`
	ID      string `store:"id"`
	Version int64  `store:"version"`
	Channel string `store:"channel"`
	// Transition, From and To describe an entity's transition.
	Transition string `store:"transition"`
	From       string `store:"from_state"`
	To         string `store:"to_state"`
	// Instance is the instance whose step wrote the event, or 0.
	Instance int64 `store:"instance"`
	// Depth is the number of events in the chain that caused this one.
	Depth int `store:"depth"`
	// Size is the length of Data.
	Size int `store:"size"`
	// Data is a JSON object: aspects, an entity's fields or a signal's variables.
	Data []byte `store:"data"`
}

var events = store.Declare[Event]("events", store.On("tenant", "id", "position").Where("id"), store.On("tenant", "instance", "position").Where("instance"))

// Kinds lists the package's records.
func Kinds() []*store.Kind { return []*store.Kind{events.Kind, cursors.Kind, erasureMarks.Kind} }

// Append adds e to its tenant's log when b commits, and sets e.Position then.
func Append(b *store.Batch, e *Event) {
	e.Size = len(e.Data)
	events.Append(b, e)
	b.Notify(Topic + e.Tenant)
}
