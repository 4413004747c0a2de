// Package definition keeps the numbered versions of processes, decisions and
// forms.
//
// At every moment exactly one version of a definition is the latest, and at most
// one is published. Every change rewrites the latest version's record, on the
// condition that the whole record is as it was read. So changes to one
// definition happen one after another, and none is lost.
package definition

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/store"
)

// Kind says what a definition describes. One id may name one of each kind.
type Kind string

// The kinds, in the order in which a bare id means them.
const (
	Process  Kind = "process"
	Decision Kind = "decision"
	Form     Kind = "form"
)

// Config is what a Service needs.
type Config struct {
	DB     store.DB
	Limits limits.Limits
	Now    func() time.Time
	// Hooks may be nil where nothing runs.
	Hooks Hooks
	// ParsedBy, if it is set, shares the documents that it has parsed. It must have the same limits.
	ParsedBy *Service
}

// Hooks is how the engine takes part in changes to processes.
type Hooks interface {
	// Published adds to the batch that publishes, retracts or replaces the
	// published version of a process. Either version may be nil. If the old one
	// no longer compiles, its Process is empty.
	Published(ctx context.Context, b *store.Batch, old, next *Compiled) error
	// Deleted adds to the batch that deletes the last version of a process.
	Deleted(ctx context.Context, b *store.Batch, tenant, id string) error
	// Running reports whether any tenant has an active instance of a version.
	Running(ctx context.Context, r store.Reader, owner, id string, version int) (bool, error)
}

// Service reads and changes definitions. It is safe for concurrent use.
type Service struct {
	*shared
	conn store.Conn
}

// shared is what a Service has in common with its copies on lent transactions.
type shared struct {
	db     store.DB
	limits limits.Limits
	now    func() time.Time
	hooks  Hooks
	admit  func(*store.Batch, string, *bpmn.Process) error

	current  *cache[name, current]
	compiled *cache[versionKey, *Compiled]
	parsed   *cache[fileKey, *file]
}

// New returns a Service on c.DB.
func New(c Config) *Service {
	if c.Now == nil {
		c.Now = time.Now
	}
	room := c.Limits.Memory().Models
	parsed := newCache[fileKey, *file](room)
	if c.ParsedBy != nil {
		parsed = c.ParsedBy.parsed
	}
	return &Service{conn: c.DB, shared: &shared{
		db: c.DB, limits: c.Limits.OrDefault(), now: c.Now, hooks: c.Hooks,
		current:  newCache[name, current](room),
		compiled: newCache[versionKey, *Compiled](room),
		parsed:   parsed,
	}}
}

// OnPublish has admit add to the batch that publishes a tenant's process, or refuse the
// process. Call it before any other method.
func (s *Service) OnPublish(admit func(b *store.Batch, tenant string, p *bpmn.Process) error) {
	s.admit = admit
}

// SetHooks replaces Config.Hooks. Call it before any other method.
func (s *Service) SetHooks(h Hooks) { s.hooks = h }

// On returns a Service that reads and writes through c.
func (s *Service) On(c store.Conn) *Service { return &Service{shared: s.shared, conn: c} }
