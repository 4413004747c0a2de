// Package resource keeps versioned resources and their types. Each change to a
// resource appends its events to the tenant's log in the same commit.
package resource

import (
	"crypto/sha256"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

// cachedTypes is how many compiled versions of types a node keeps.
const cachedTypes = 1024

// Config is what a Service needs.
type Config struct {
	DB     store.DB
	Limits limits.Limits
	Now    func() time.Time
}

// Service reads and writes resources and types. It is safe for concurrent use.
type Service struct {
	db     store.DB
	conn   store.Conn
	limits limits.Limits
	now    func() time.Time
	// compiled is keyed by content, so an entry is never stale and reveals nothing of
	// another tenant.
	compiled *lru.Cache[[sha256.Size]byte, *rules]
}

// New returns a Service on c.DB.
func New(c Config) *Service {
	compiled, _ := lru.New[[sha256.Size]byte, *rules](cachedTypes) // it fails only for a size below 1
	return &Service{db: c.DB, conn: c.DB, limits: c.Limits, now: c.Now, compiled: compiled}
}

// On returns a Service that reads and writes through c.
func (s Service) On(c store.Conn) *Service {
	s.conn = c
	return &s
}
