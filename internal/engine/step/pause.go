package step

import (
	"context"
	"encoding/json"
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

// PauseRecord is the cluster's one record of pauses.
type PauseRecord struct {
	store.Meta
	State []byte `store:"pauses"`
	Pauses
	// mark is the revision that the marks had when the record was read.
	mark int64
}

// pauseMark is rewritten in every partition whenever the pauses change. Every commit of
// new work verifies the mark that lies with it, and a pause passes a barrier after
// changing them. So when the pause has returned, each such commit has either ended or will
// meet a conflict. Marks are never deleted, so that a resume always changes their revision.
type pauseMark struct {
	store.Meta
	Partition int64 `store:"partition,key"`
}

var (
	pauseRecords = store.Declare[PauseRecord]("control")
	pauseMarks   = store.Declare[pauseMark]("pause_marks")
)

func readPauseMark(ctx context.Context, reader store.Reader, partition int64) (rev int64, err error) {
	mark, err := pauseMarks.Get(ctx, reader, store.Cluster, partition)
	if mark == nil {
		return 0, err
	}
	return mark.Rev, nil
}

// ReadPauses reads the record of pauses from the store, and not from the cache.
func (r *Runner) ReadPauses(ctx context.Context, reader store.Reader) (*PauseRecord, error) {
	// The mark comes first, so that the record is at least as new.
	mark, err := readPauseMark(ctx, reader, 0)
	if err != nil {
		return nil, err
	}
	c, err := pauseRecords.Get(ctx, reader, store.Cluster)
	switch {
	case err != nil:
		return nil, err
	case c == nil:
		return &PauseRecord{mark: mark}, nil
	}
	if err := json.Unmarshal(c.State, &c.Pauses); err != nil {
		// It may have held a pause. Resuming the cluster writes it anew.
		c.Pauses = Pauses{Cluster: &Pause{Reason: "the stored record of pauses is damaged; resume the cluster, and pause tenants again as needed"}}
	}
	c.mark = mark
	return c, nil
}

// PausesIn returns what is paused now, and must not be changed. While nothing has
// changed, it reads only the mark in one partition.
func (r *Runner) PausesIn(ctx context.Context, partition int64) (Pauses, error) {
	c := r.pauses.Load()
	mark, err := readPauseMark(ctx, r.DB, partition)
	if err == nil && (c == nil || c.mark != mark) {
		c, err = r.ReadPauses(ctx, r.DB)
		r.pauses.Store(c)
	}
	if err != nil {
		return Pauses{}, err
	}
	return c.Pauses, nil
}

// Save adds the record to a batch, on condition that it has not changed since it was read.
func (c *PauseRecord) Save(b *store.Batch) (err error) {
	c.State, err = json.Marshal(c.Pauses)
	pauseRecords.Save(b, c)
	for partition := range int64(store.Partitions) {
		pauseMarks.Put(b, &pauseMark{Partition: partition})
	}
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
	pauseMarks.VerifyNearest(b, c.mark)
	return c.of(tenant), nil
}

func (r *Runner) forgetPausesAfter(conflict *store.ConflictError) {
	if slices.ContainsFunc(conflict.Writes, func(w *store.Write) bool { return w.Kind == pauseMarks.Kind }) || len(conflict.Writes) == 0 {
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
