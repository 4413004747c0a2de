// Package auth keeps API keys and browser sessions, and says what each role may
// do. Only the hash of a secret is stored.
package auth

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"strings"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

// Staleness is how long a node trusts what it has read, counted from before the
// read. A call that takes access away waits that long after its commit, so no node
// goes by the old state once it has returned. That needs no two clocks to agree.
const Staleness = 250 * time.Millisecond

// Config describes a Service.
type Config struct {
	DB     store.Conn
	Limits limits.Limits
	Now    func() time.Time
	// NodeID names this node in the audit trail.
	NodeID func() int64
}

// Service is safe for concurrent use.
type Service struct {
	Config
	known *lru.Cache[string, cachedCredential]
	// guarded never goes back to false, since no key's record is ever deleted.
	guarded atomic.Bool
	openAt  atomic.Pointer[time.Time]
}

// cachedCredential is a credential with the time at which it was read.
type cachedCredential struct {
	*Credential
	at time.Time
}

// New returns a Service.
func New(c Config) *Service {
	known, _ := lru.New[string, cachedCredential](4096) // it fails only for a size below 1
	return &Service{Config: c, known: known}
}

// Credential is the record of a key or of a session. Its times are in
// milliseconds, and 0 means never.
type Credential struct {
	store.Meta
	ID   string `store:"id,key"`
	Hash []byte `store:"hash" json:"-"`
	// Caller is whom the secret stands for, as JSON.
	Caller    []byte `store:"caller"`
	Created   int64  `store:"created"`
	CreatedBy string `store:"created_by"`
	Expires   int64  `store:"expires"`
	Revoked   int64  `store:"revoked"`
}

var (
	keys     = store.Declare[Credential]("api_keys")
	sessions = store.Declare[Credential]("sessions", store.On("expires"))
)

// Kinds lists the package's records.
func Kinds() []*store.Kind { return []*store.Kind{keys.Kind, sessions.Kind} }

// A secret is a prefix, an id, an underscore and 128 random bits. That is too many
// to guess, so a fast hash protects it as well as a slow one would.
const (
	KeyPrefix     = "mortise_"
	sessionPrefix = "session_"
	idLength      = 16
)

func (s *Service) newCredential(prefix string) (c *Credential, secret string) {
	id := strings.ToLower(rand.Text()[:idLength])
	secret = prefix + id + "_" + rand.Text()
	return &Credential{ID: id, Hash: hash(secret), Created: s.Now().UnixMilli()}, secret
}

func hash(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

func isID(id string) bool {
	return len(id) == idLength && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz234567") == ""
}

// find returns the record whose secret was presented, even one that has ended.
func (s *Service) find(ctx context.Context, table *store.Table[Credential], prefix, secret string) (*Credential, error) {
	id, _, _ := strings.Cut(strings.TrimPrefix(secret, prefix), "_")
	c, err := s.read(ctx, table, id)
	if c == nil || subtle.ConstantTimeCompare(c.Hash, hash(secret)) != 1 {
		return nil, err
	}
	return c, nil
}

// read does not cache a missing record, so a new credential works at once on every node.
func (s *Service) read(ctx context.Context, table *store.Table[Credential], id string) (*Credential, error) {
	if !isID(id) {
		return nil, nil
	}
	now := time.Now()
	if seen, ok := s.known.Get(table.Name + id); ok && now.Sub(seen.at) < Staleness {
		return seen.Credential, nil
	}
	c, err := table.Get(ctx, s.DB, store.Cluster, id)
	if c != nil {
		s.known.Add(table.Name+id, cachedCredential{c, now})
	}
	return c, err
}

// check refuses a credential that is missing or has ended.
func (s *Service) check(what string, c *Credential) error {
	switch {
	case c == nil:
		return fault.New(fault.Unauthenticated, "the %s is not known", what)
	case c.Revoked != 0:
		return fault.New(fault.Unauthenticated, "the %s was revoked", what)
	case c.Expires != 0 && c.Expires <= s.Now().UnixMilli():
		return fault.New(fault.Unauthenticated, "the %s has expired", what)
	}
	return nil
}

// waitForCacheExpiry waits until every node's cached credentials from before the call have
// expired.
func waitForCacheExpiry() { time.Sleep(Staleness) }
