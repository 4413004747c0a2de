package step

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// Pause says why, since when and by whom work is paused.
type Pause struct {
	Reason string    `json:"reason"`
	By     string    `json:"by"`
	Since  time.Time `json:"since"`
}

// Pauses is all that is paused.
type Pauses struct {
	Cluster *Pause           `json:"cluster,omitempty"`
	Tenants map[string]Pause `json:"tenants,omitempty"`
}

// PauseRecord is the cluster's one record of pauses. Every commit of new work
// verifies it, and a pause passes a barrier after changing it. So when the pause
// has returned, each such commit has either ended or will meet a conflict. It is
// never deleted, so that a resume always changes its revision.
type PauseRecord struct {
	store.Meta
	State []byte `store:"pauses"`
	Pauses
}

var pauseRecords = store.Declare[PauseRecord]("control")

// ReadPauses reads the record of pauses from the store, and not from the cache.
func (r *Runner) ReadPauses(ctx context.Context, reader store.Reader) (*PauseRecord, error) {
	c, err := pauseRecords.Get(ctx, reader, store.Cluster)
	switch {
	case err != nil:
		return nil, err
	case c == nil:
		return &PauseRecord{}, nil
	}
	if err := json.Unmarshal(c.State, &c.Pauses); err != nil {
		return nil, fmt.Errorf("the stored pause cannot be read: %w", err)
	}
	return c, nil
}

// Save adds the record to a batch, on condition that it has not changed since it was read.
func (c *PauseRecord) Save(b *store.Batch) (err error) {
	c.State, err = json.Marshal(c.Pauses)
	pauseRecords.Save(b, c)
	return err
}

func (p Pauses) of(tenant string) *Pause {
	if pause, paused := p.Tenants[tenant]; paused && p.Cluster == nil {
		return &pause
	}
	return p.Cluster
}

// PauseOf returns the pause that holds for a tenant, or nil. Either way, b
// commits only if that is still so.
func (r *Runner) PauseOf(ctx context.Context, b *store.Batch, tenant string) (_ *Pause, err error) {
	c := r.pauses.Load()
	// A cached pause is not believed, since a batch that does nothing may never commit.
	if c == nil || c.of(tenant) != nil || r.Conn.Lent() {
		if c, err = r.ReadPauses(ctx, b); err != nil {
			return nil, err
		}
		if !r.Conn.Lent() {
			r.pauses.Store(c)
		}
	}
	pauseRecords.Verify(b, c.Rev, store.Cluster)
	return c.of(tenant), nil
}

func (r *Runner) forgetPausesAfter(conflict *store.ConflictError) {
	if slices.ContainsFunc(conflict.Writes, func(w *store.Write) bool { return w.Kind == pauseRecords.Kind }) || len(conflict.Writes) == 0 {
		r.ForgetPauses()
	}
}

// IsPaused reports whether the tenant or the cluster is paused. The step commits only
// if that is still so.
func (s *Step) IsPaused() (bool, error) {
	if s.paused == nil {
		pause, err := s.PauseOf(s.Ctx, s.Batch, s.Tenant)
		if err != nil {
			return false, err
		}
		s.paused = new(pause != nil)
	}
	return *s.paused, nil
}

// Admit refuses a caller's new work during a pause or a drain.
func (s *Step) Admit() error {
	if s.Draining.Err() != nil {
		return DrainingError()
	}
	paused, err := s.IsPaused()
	if paused {
		return fault.New(fault.Paused, "an operator has paused the engine for tenant %q; try again after it is resumed", s.Tenant)
	}
	return err
}

// Pauses returns what is paused now.
func (r *Runner) Pauses(ctx context.Context) (Pauses, error) {
	c, err := r.ReadPauses(ctx, r.Conn)
	if err != nil {
		return Pauses{}, err
	}
	return c.Pauses, nil
}

// ForgetPauses has the next step read the pauses from the store.
func (n *node) ForgetPauses() { n.pauses.Store(nil) }

// IsStopped reports whether a suspension or a pause keeps in from moving.
func (s *Step) IsStopped(in *Instance) (bool, error) {
	if in.Suspended != 0 {
		return true, nil
	}
	return s.IsPaused()
}
