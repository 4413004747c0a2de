package auth

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/audit"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// keyCredential starts the Credential of a Caller that has a key.
	keyCredential = "key:"
	maxTenants    = 1000
)

// KeyRequest describes a new key.
type KeyRequest struct {
	Name    string
	Role    Role
	Tenants []string
	Groups  []string
	Secrets []string
	Expires time.Time
}

// AuditName implements audit.Named.
func (c *Credential) AuditName() string { return keyCredential + c.ID }

// AuditDetail implements audit.Detailed, as in "shop: worker in acme, globex".
func (c *Credential) AuditDetail() string {
	holder, err := c.Holder()
	if err != nil || len(holder.Grants) == 0 {
		return ""
	}
	var tenants []string
	for _, g := range holder.Grants {
		tenants = append(tenants, cmp.Or(g.Tenant, "the cluster"))
	}
	detail := fmt.Sprintf("%s: %s in %s", holder.Name, holder.Grants[0].Role, strings.Join(tenants, ", "))
	if len(holder.Secrets) > 0 {
		detail += ", with the secrets " + strings.Join(holder.Secrets, ", ")
	}
	return detail
}

// Holder returns whom the credential stands for.
func (c *Credential) Holder() (*Caller, error) {
	var caller Caller
	if err := json.Unmarshal(c.Caller, &caller); err != nil {
		return nil, fmt.Errorf("the stored credential %s cannot be read: %w", c.ID, err)
	}
	return &caller, nil
}

func (s *Service) grants(req KeyRequest) ([]Grant, error) {
	if len(req.Tenants) == 0 {
		g, err := NewGrant(s.Limits, req.Role, "")
		return []Grant{g}, err
	}
	if len(req.Tenants) > maxTenants {
		return nil, fault.New(fault.LimitExceeded, "the key names %d tenants, and the limit is %d", len(req.Tenants), maxTenants)
	}
	grants := make([]Grant, len(req.Tenants))
	for i, tenant := range req.Tenants {
		g, err := NewGrant(s.Limits, req.Role, tenant)
		if err = cmp.Or(err, s.Limits.Tenant(tenant)); err != nil {
			return nil, err
		}
		grants[i] = g
	}
	return grants, nil
}

// CreateKey stores a key and returns its secret. The repeat of a call with an idempotency
// key gets no secret, since an idempotency record must not store one.
func (s *Service) CreateKey(ctx context.Context, req KeyRequest) (key *Credential, secret string, err error) {
	grants, err := s.grants(req)
	if err = cmp.Or(err, s.Limits.OptionalIdentifier("key's name", req.Name), checkGroups(s.Limits, req.Groups), CheckSecrets(req.Secrets)); err != nil {
		return nil, "", err
	}
	if len(req.Secrets) > 0 && !grants[0].Allows("", Worker) {
		return nil, "", fault.New(fault.InvalidRequest, "a %s takes no jobs, and so can be granted no secrets", req.Role)
	}
	if req.Role == Clerk && req.Name == "" {
		return nil, "", fault.New(fault.InvalidRequest, "a clerk's key needs a name, which is what their tasks are assigned to")
	}
	fresh, secret := s.newCredential(KeyPrefix)
	if !req.Expires.IsZero() {
		fresh.Expires = req.Expires.UnixMilli()
		if fresh.Expires <= fresh.Created {
			return nil, "", fault.New(fault.InvalidRequest, "the key would expire at %s, which has passed", req.Expires.Format(time.RFC3339))
		}
	}
	fresh.CreatedBy = audit.From(ctx).Actor
	fresh.Caller, _ = json.Marshal(Caller{cmp.Or(req.Name, fresh.AuditName()), fresh.AuditName(), grants, req.Groups, req.Secrets}) // strings always encode
	guarded, err := s.Guarded(ctx)
	if err != nil {
		return nil, "", err
	}
	key, err = idempotency.Update(ctx, s.DB, store.Cluster, func(b *store.Batch) (*Credential, error) {
		keys.InsertFresh(b, fresh)
		return fresh, nil
	})
	if err != nil {
		return nil, "", err
	}
	if !guarded {
		waitForCacheExpiry()
	}
	if key.ID != fresh.ID {
		secret = ""
	}
	return key, secret, nil
}

// RevokeKey ends a key and the sessions that were started with it. The record
// stays, so that revoking the last key does not open the cluster again. With
// keepAdmin, it refuses the last admin key that works.
func (s *Service) RevokeKey(ctx context.Context, id string, keepAdmin bool) error {
	if !isID(id) { // not echoed, for it may be a secret that was given by mistake
		return fault.New(fault.NotFound, "there is no such API key: an id has %d letters and digits, and is the middle part of the secret", idLength)
	}
	_, err := idempotency.Update(ctx, s.DB, store.Cluster, func(b *store.Batch) (*Credential, error) {
		key, err := keys.Get(ctx, b, store.Cluster, id)
		if key == nil {
			return nil, cmp.Or[error](err, fault.New(fault.NotFound, "there is no API key %s", id))
		}
		if keepAdmin && s.isWorkingAdmin(key) {
			if err := s.keepAnotherAdmin(ctx, b, id); err != nil {
				return nil, err
			}
		}
		key.Revoked = cmp.Or(key.Revoked, s.Now().UnixMilli())
		keys.Replace(b, key)
		return key, nil
	})
	if err == nil {
		waitForCacheExpiry()
	}
	return err
}

func (s *Service) isWorkingAdmin(key *Credential) bool {
	holder, err := key.Holder()
	return err == nil && key.Revoked == 0 && (key.Expires == 0 || key.Expires > s.Now().UnixMilli()) &&
		slices.Contains(holder.Grants, Grant{Role: Admin})
}

// keepAnotherAdmin rewrites an admin key other than id as it is, so that a
// revocation of that one which races with this one meets a conflict.
func (s *Service) keepAnotherAdmin(ctx context.Context, b *store.Batch, id string) error {
	q := store.Query{Where: []store.Cond{store.Tenant(store.Cluster), store.Eq("revoked", int64(0))}, Order: store.Asc("id")}
	for cursor := ""; ; {
		page, next, err := keys.Page(ctx, b, q, 0, cursor)
		if err != nil {
			return err
		}
		for _, other := range page {
			if other.ID != id && s.isWorkingAdmin(other) {
				keys.Replace(b, other)
				return nil
			}
		}
		if next == "" {
			return fault.New(fault.PreconditionFailed, "API key %s is the last admin key; create another first", id)
		}
		cursor = next
	}
}

// Keys returns a page of all keys, oldest first.
func (s *Service) Keys(ctx context.Context, limit int, cursor string) ([]*Credential, string, error) {
	q := store.Query{Where: []store.Cond{store.Tenant(store.Cluster)}, Order: store.Asc("created", "id")}
	return keys.Page(ctx, s.DB, q, limit, cursor)
}

// Guarded reports whether a key was ever created.
func (s *Service) Guarded(ctx context.Context) (bool, error) {
	if s.guarded.Load() {
		return true, nil
	}
	now := time.Now()
	if at := s.openAt.Load(); at != nil && now.Sub(*at) < Staleness {
		return false, nil
	}
	first, err := keys.First(ctx, s.DB, store.Query{Where: []store.Cond{store.Tenant(store.Cluster)}})
	if first != nil {
		s.guarded.Store(true)
	} else if err == nil {
		s.openAt.Store(&now)
	}
	return first != nil, err
}

// Authenticate returns the holder of a key.
func (s *Service) Authenticate(ctx context.Context, secret string) (*Caller, error) {
	key, err := s.find(ctx, keys, KeyPrefix, secret)
	if err = cmp.Or(err, s.check("API key", key)); err != nil {
		return nil, err
	}
	return key.Holder()
}
