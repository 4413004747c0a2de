package definition

import (
	"bytes"
	"context"
	"errors"

	"github.com/mortise-engine/mortise/internal/fault"
)

// Publish makes the latest version the published one, if it can run. The other
// executable definitions in its file are published in the same commit, because
// each holds the whole file: one that was left out would keep the old logic of
// this one. As in a deployment, no draft of theirs is overwritten.
func (s *Service) Publish(ctx context.Context, f Filter, etag string) (*Version, error) {
	if err := s.checkOne(f); err != nil {
		return nil, err
	}
	key, keys, err := s.keysForFile(ctx, f)
	if err != nil {
		return nil, err
	}
	judged, lost := s.lostEditsOfDraft(ctx, f)
	// A conflict is retried. If it was on this definition, the retry fails because the ETag
	// is stale.
	return commitAgain(ctx, s.conn, f.Tenant, s.editLatest(ctx, f, func(c *change) error {
		if err := f.matches(c.latest, etag); err != nil {
			return err
		}
		if len(lost) > 0 && bytes.Equal(judged, c.latest.Document) {
			return invalid(lost...)
		}
		if err := c.publish(ctx, c.latest); err != nil {
			return err
		}
		file, err := s.parse(c.latest)
		if err != nil || len(file.entries) == 1 {
			return err
		}
		if len(file.entries) != keys {
			return f.stale()
		}
		all, err := s.readDeployment([]Document{{Name: c.latest.Resource, Data: c.latest.Document}})
		if err != nil {
			return err
		}
		for i, d := range all {
			if d.id == c.id {
				continue
			}
			if err := s.publishSibling(ctx, c, key+int64(i), d); err != nil {
				return err
			}
		}
		return nil
	}))
}

// keysForFile reserves a key for each definition in the latest version's file, if
// there are several. That cannot be done within the transaction.
func (s *Service) keysForFile(ctx context.Context, f Filter) (first int64, n int, err error) {
	latest, err := f.latest(ctx, s.conn)
	if errors.Is(err, fault.NotFound) {
		return 0, 0, nil // the call may be a repeat, which still has its answer
	}
	if err != nil {
		return 0, 0, err
	}
	// An unreadable file is refused later, after a stale ETag would be.
	if file, unreadable := s.parse(latest); unreadable == nil && len(file.entries) > 1 {
		n = len(file.entries)
		first, err = s.conn.Keys(ctx, int64(n))
	}
	return first, n, err
}

// publishSibling publishes d, which is in the file of the definition that lead changes.
func (s *Service) publishSibling(ctx context.Context, lead *change, key int64, d deployable) error {
	c, err := s.changeOrCreate(ctx, lead.b, name{lead.tenant, d.id, d.kind})
	if err != nil {
		return err
	}
	published, err := c.published(ctx)
	if err != nil {
		return err
	}
	if published != nil && bytes.Equal(published.Document, d.Data) {
		// Unchanged definitions are part of the commit too. Otherwise a concurrent
		// publication could leave a mixture of two files.
		releases.Check(c.b, c.release)
		return nil
	}
	v := c.latest
	if v == nil || !bytes.Equal(v.Document, d.Data) {
		v = c.add(1, key, d.entry, d.Data)
		v.Reading = lead.latest.Reading
		if !v.Renamed {
			v.Name = d.title()
		}
	}
	if err := c.publish(ctx, v); err != nil {
		return err
	}
	c.write()
	return nil
}
