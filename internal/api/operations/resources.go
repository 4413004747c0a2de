package operations

import (
	"time"

	"github.com/mortise-engine/mortise"
)

// The media types of an export, and of the log as it grows.
const (
	LinesType       = "application/jsonl"
	EventStreamType = "text/event-stream"
)

// NewResource creates a resource.
type NewResource struct {
	Type    string            `json:"type"`
	ID      *Text             `json:"id,omitempty" doc:"Made up if left out."`
	Aspects mortise.Variables `json:"aspects,omitempty"`
}

// ResourceUpdate adds a version.
type ResourceUpdate struct {
	BaseVersion int               `json:"baseVersion" doc:"The version that the change was made from, which must be the latest."`
	Aspects     mortise.Variables `json:"aspects,omitempty" doc:"Each replaces its aspect whole, and null removes one."`
}

// ResourceUpgrade adds a version on a later version of the type.
type ResourceUpgrade struct {
	ResourceUpdate
	TypeVersion int `json:"typeVersion,omitempty" doc:"The latest if left out."`
}

// ChannelChange activates or deactivates.
type ChannelChange struct {
	Channel string `json:"channel"`
	Version int    `json:"version,omitempty" doc:"If left out, the latest is activated, or all are deactivated."`
}

// Promotion moves a version between channels.
type Promotion struct {
	From    string `json:"from"`
	To      string `json:"to"`
	Version int    `json:"version,omitempty" doc:"The newest in the first channel if left out."`
}

// ResourceSearch asks for one page of a query.
type ResourceSearch struct {
	mortise.ResourceQuery
	Limit  int    `json:"limit,omitempty"`
	Cursor string `json:"cursor,omitempty"`
}

// Backlog is how far delivery lags behind a tenant's log.
type Backlog struct {
	Tenant    string     `json:"tenant"`
	Head      int64      `json:"head"`
	Delivered int64      `json:"delivered"`
	Depth     int64      `json:"depth"`
	Oldest    *time.Time `json:"oldest" doc:"When the first undelivered event was written, or null."`
	Age       Duration   `json:"age"`
}

// BacklogOf returns b as it is sent.
func BacklogOf(b mortise.Backlog) Backlog {
	sent := Backlog{Tenant: b.Tenant, Head: b.Head, Delivered: b.Delivered, Depth: b.Depth, Age: Duration(b.Age)}
	if !b.Oldest.IsZero() {
		sent.Oldest = &b.Oldest
	}
	return sent
}

// BacklogsOf returns a list of backlogs as it is sent.
func BacklogsOf(backlogs []mortise.Backlog) List[Backlog] {
	list := List[Backlog]{Items: make([]Backlog, len(backlogs))}
	for i, b := range backlogs {
		list.Items[i] = BacklogOf(b)
	}
	return list
}

// Backlog returns b as the engine gives it.
func (b Backlog) Backlog() mortise.Backlog {
	backlog := mortise.Backlog{Tenant: b.Tenant, Head: b.Head, Delivered: b.Delivered, Depth: b.Depth, Age: time.Duration(b.Age)}
	if b.Oldest != nil {
		backlog.Oldest = *b.Oldest
	}
	return backlog
}
