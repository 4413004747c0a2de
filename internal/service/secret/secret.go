// Package secret keeps each tenant's secrets. A value goes in through Put, and
// comes out only through Reveal, which no adapter can reach.
//
// The shared tenant has none: whoever may deploy a model can send a secret that
// the model can name to any server.
package secret

import (
	"cmp"
	"context"
	"fmt"
	"time"
	"unicode/utf8"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
)

// MaxBytes bounds a value.
const MaxBytes = 64 << 10

type record struct {
	store.Meta
	Name    string `store:"name,key"`
	Updated int64  `store:"updated"`
	// KeyID names the key that Value is encrypted with, and is empty for none.
	KeyID string `store:"key_id"`
	Value []byte `store:"value"`
}

var secrets = store.Declare[record]("secrets")

// Kinds lists the package's records.
func Kinds() []*store.Kind { return []*store.Kind{secrets.Kind, dataKeys.Kind} }

// Config is what a Service needs.
type Config struct {
	DB     store.DB
	Limits limits.Limits
	Now    func() time.Time
	// Keys all decrypt, and the first encrypts. Without any, values are stored as they are.
	Keys [][]byte
}

// Service reads and writes secrets. It is safe for concurrent use.
type Service struct {
	conn   store.Conn
	limits limits.Limits
	now    func() time.Time
	keys   keyring
	cipher *Cipher
}

// New returns a Service on c.DB.
func New(c Config) (*Service, error) {
	keys, err := newKeyring(c.Keys)
	return &Service{conn: c.DB, limits: c.Limits, now: c.Now, keys: keys, cipher: &Cipher{ring: keys}}, err
}

// On returns a Service that reads and writes through c.
func (s Service) On(c store.Conn) *Service {
	s.conn = c
	return &s
}

// Info describes a secret without its value.
type Info struct {
	Name      string
	Updated   time.Time
	Encrypted bool
	ETag      string
}

func (r *record) etag() string { return fmt.Sprintf(`"%x"`, r.Rev) }

// match refuses a record that is gone, or does not have the ETag.
func match(r *record, name, etag string) error {
	switch {
	case etag == "":
		return fault.New(fault.PreconditionRequired, "a conditional change to secret %s needs the ETag that it is based on", name)
	case r == nil || etag != r.etag() && `"`+etag+`"` != r.etag():
		return fault.New(fault.PreconditionFailed, "the secret %s has changed or gone since it was read", name)
	}
	return nil
}

func (s *Service) checkTenant(tenant string) error {
	if tenant == limits.SharedTenant {
		return fault.New(fault.TenantScopeInvalid, "secrets are not shared; store one in each tenant that needs it")
	}
	return s.limits.Tenant(tenant)
}

func (s *Service) check(tenant, name string) error {
	if err := cmp.Or(s.checkTenant(tenant), s.limits.Identifier("secret's name", name)); err != nil {
		return err
	}
	if !bpmn.IsSecretName(name) {
		return fault.New(fault.InvalidRequest, `the secret's name %q may hold only the letters A to Z and a to z, digits, "_", "-" and "."`, name)
	}
	return nil
}

func notFound(tenant, name string) error {
	return fault.New(fault.NotFound, "tenant %q has no secret %s", tenant, name)
}

// Put stores a value, whatever was there.
func (s *Service) Put(ctx context.Context, tenant, name, value string) error {
	return s.write(ctx, tenant, name, value, func(b *store.Batch, r *record) error {
		secrets.Put(b, r)
		return nil
	})
}

// Insert stores a value under a name that is free, or fails with fault.PreconditionFailed.
func (s *Service) Insert(ctx context.Context, tenant, name, value string) error {
	return s.write(ctx, tenant, name, value, func(b *store.Batch, r *record) error {
		old, err := secrets.Get(ctx, b, tenant, name)
		if old != nil || err != nil {
			return cmp.Or[error](err, fault.New(fault.PreconditionFailed, "the secret %s exists already", name))
		}
		secrets.Insert(b, r)
		return nil
	})
}

// CompareAndSwap replaces the value that has the ETag, or fails with fault.PreconditionFailed.
func (s *Service) CompareAndSwap(ctx context.Context, tenant, name, etag, value string) error {
	return s.write(ctx, tenant, name, value, func(b *store.Batch, r *record) error {
		old, err := secrets.Get(ctx, b, tenant, name)
		if err := cmp.Or(err, match(old, name, etag)); err != nil {
			return err
		}
		r.Meta = old.Meta
		secrets.Replace(b, r)
		return nil
	})
}

func (s *Service) write(ctx context.Context, tenant, name, value string, save func(*store.Batch, *record) error) error {
	if err := s.check(tenant, name); err != nil {
		return err
	}
	switch {
	case value == "" || !utf8.ValidString(value):
		return fault.New(fault.InvalidRequest, "the value of secret %s is empty or is not UTF-8 text", name)
	case len(value) > MaxBytes:
		return fault.New(fault.LimitExceeded, "the value of secret %s has %d bytes, and the limit is %d", name, len(value), MaxBytes)
	}
	ctx = idempotency.For(ctx, "secret.put", name, idempotency.Values{s.keys.digest(value)})
	_, err := idempotency.Update(ctx, s.conn, tenant, func(b *store.Batch) (struct{}, error) {
		r := &record{Meta: store.Meta{Tenant: tenant}, Name: name, Updated: s.now().UnixMilli()}
		s.keys.encrypt(r, []byte(value))
		return struct{}{}, save(b, r)
	})
	return err
}

// Delete removes a secret, or fails with fault.NotFound.
func (s *Service) Delete(ctx context.Context, tenant, name string) error {
	return s.remove(ctx, tenant, name, func(r *record) error {
		if r == nil {
			return notFound(tenant, name)
		}
		return nil
	})
}

// CompareAndDelete removes the secret that has the ETag, or fails with fault.PreconditionFailed.
func (s *Service) CompareAndDelete(ctx context.Context, tenant, name, etag string) error {
	return s.remove(ctx, tenant, name, func(r *record) error { return match(r, name, etag) })
}

func (s *Service) remove(ctx context.Context, tenant, name string, check func(*record) error) error {
	if err := s.check(tenant, name); err != nil {
		return err
	}
	_, err := idempotency.Update(ctx, s.conn, tenant, func(b *store.Batch) (struct{}, error) {
		r, err := secrets.Get(ctx, b, tenant, name)
		if err := cmp.Or(err, check(r)); err != nil {
			return struct{}{}, err
		}
		secrets.Delete(b, r)
		return struct{}{}, nil
	})
	return err
}

// List returns a page of a tenant's secrets, in byte order of their names.
func (s *Service) List(ctx context.Context, tenant string, limit int, cursor string) ([]Info, string, error) {
	limit, err := limits.PageSize(limit)
	if err := cmp.Or(s.checkTenant(tenant), err); err != nil {
		return nil, "", err
	}
	q := store.Query{Where: []store.Cond{store.Tenant(tenant)}, Order: store.Asc("name"), Omit: []string{"value"}}
	found, next, err := secrets.Page(ctx, s.conn, q, limit, cursor)
	page := make([]Info, len(found))
	for i, r := range found {
		page[i] = Info{Name: r.Name, Updated: time.UnixMilli(r.Updated).UTC(), Encrypted: r.KeyID != "", ETag: r.etag()}
	}
	return page, next, err
}

// Reveal returns a value, or fails with fault.NotFound. It reads the store each
// time, so a change counts at once on every node.
func (s *Service) Reveal(ctx context.Context, tenant, name string) (string, error) {
	if err := s.check(tenant, name); err != nil {
		return "", err
	}
	r, err := secrets.Get(ctx, s.conn, tenant, name)
	if r == nil {
		return "", cmp.Or(err, notFound(tenant, name))
	}
	value, err := s.keys.decrypt(r)
	return string(value), err
}

// Reencrypt encrypts with the first key each secret, of any tenant, that is not
// yet, and returns how many. A Put that races with it is never undone. It does the
// same for the keys of sensitive variables, which it does not count.
func (s *Service) Reencrypt(ctx context.Context) (int, error) {
	if len(s.keys) == 0 {
		return 0, fault.New(fault.InvalidRequest, "this node has no key to encrypt secrets with")
	}
	if err := s.cipher.rotate(ctx, s.conn); err != nil {
		return 0, err
	}
	for total := 0; ; {
		var behind []*record
		err := store.Update(ctx, s.conn, func(b *store.Batch) (err error) {
			behind, err = secrets.Find(ctx, b, store.Query{AllTenants: true, Where: []store.Cond{store.Ne("key_id", s.keys[0].id)}, Limit: 32})
			for _, r := range behind {
				value, err := s.keys.decrypt(r)
				if err != nil {
					return fault.New(fault.InvalidRequest, "%w", err)
				}
				s.keys.encrypt(r, value)
				secrets.Replace(b, r)
			}
			return err
		})
		if err != nil || len(behind) == 0 {
			return total, err
		}
		total += len(behind)
	}
}
