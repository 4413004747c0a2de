package auth

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/service/audit"
	"github.com/mortise-engine/mortise/internal/store"
)

// StartSession returns a secret that stands for the caller on every node.
func (s *Service) StartSession(ctx context.Context, caller *Caller, lifetime time.Duration) (string, error) {
	session, secret := s.newCredential(sessionPrefix)
	session.Expires = session.Created + lifetime.Milliseconds()
	session.Caller, _ = json.Marshal(caller) // strings always encode
	return secret, store.Update(ctx, s.DB, func(b *store.Batch) error {
		sessions.InsertFresh(b, session)
		recordAs(ctx, b, caller, "signIn")
		return nil
	})
}

func recordAs(ctx context.Context, b *store.Batch, c *Caller, action string) {
	audit.Record(audit.With(ctx, audit.Act{Actor: c.Name, Credential: c.Credential, Action: action}), b, store.Cluster, "")
}

// RecordAct adds the audit.Act of ctx to the cluster's trail, for what a caller does to
// this node without a write to the store, such as a drain.
func (s *Service) RecordAct(ctx context.Context) error {
	return store.Update(ctx, s.DB, func(b *store.Batch) error {
		audit.Record(ctx, b, store.Cluster, s.NodeID())
		return nil
	})
}

// Session returns the holder of a session. One that was started with a key lasts
// no longer than that key.
func (s *Service) Session(ctx context.Context, secret string) (*Caller, error) {
	session, err := s.find(ctx, sessions, sessionPrefix, secret)
	if err = cmp.Or(err, s.check("session", session)); err != nil {
		return nil, err
	}
	caller, err := session.Holder()
	if err != nil {
		return nil, err
	}
	if id, ok := strings.CutPrefix(caller.Credential, keyCredential); ok {
		key, err := s.read(ctx, keys, id)
		if err = cmp.Or(err, s.check("session's API key", key)); err != nil {
			return nil, err
		}
	}
	return caller, nil
}

// EndSession ends a session, if there is one with that secret.
func (s *Service) EndSession(ctx context.Context, secret string) error {
	session, err := s.find(ctx, sessions, sessionPrefix, secret)
	if session == nil {
		return err
	}
	caller, err := session.Holder()
	if err != nil {
		return err
	}
	defer waitForCacheExpiry()
	return store.Update(ctx, s.DB, func(b *store.Batch) error {
		sessions.Remove(b, store.Cluster, session.ID)
		recordAs(ctx, b, caller, "signOut")
		return nil
	})
}

// Sweep deletes some sessions that have expired, and reports whether there may be more.
func (s *Service) Sweep(ctx context.Context) (bool, error) {
	return sessions.Purge(ctx, s.DB, store.Lt("expires", s.Now().UnixMilli()))
}
