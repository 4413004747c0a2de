package retention

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/schedule"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
)

// Forever is the period of what is never deleted.
const Forever = time.Duration(math.MaxInt64)

// Periods says how long finished things are kept. A process's period that is zero leaves that
// to its tenant, and a tenant's to the node. The node's zero means for ever.
type Periods struct {
	Instances time.Duration `store:"instances"`
	History   time.Duration `store:"history"`
	Events    time.Duration `store:"events"`
}

// Format writes a period as the API does.
func Format(period time.Duration) string {
	if period == Forever {
		return "forever"
	}
	return schedule.FormatDuration(period)
}

// AuditName implements audit.Named.
func (p Periods) AuditName() string {
	var set []string
	for i, period := range []time.Duration{p.Instances, p.History, p.Events} {
		if period != 0 {
			set = append(set, []string{"instances ", "history ", "events "}[i]+Format(period))
		}
	}
	return cmp.Or(strings.Join(set, ", "), "the default")
}

// ETag names the periods. That of the zero Periods, which are never stored, is "none".
func (p Periods) ETag() string {
	if p == (Periods{}) {
		return `"none"`
	}
	return fmt.Sprintf(`"%x-%x-%x"`, int64(p.Instances), int64(p.History), int64(p.Events))
}

// Policy is the periods of one process, or those of its tenant if Process is empty.
type Policy struct {
	store.Meta
	Process string `store:"process,key"`
	Periods
}

var policyRecords = store.Declare[Policy]("retention_policies")

// Kinds lists the package's records.
func Kinds() []*store.Kind { return []*store.Kind{policyRecords.Kind} }

// Set replaces the policy of a process or of its tenant, if that has the ETag or none is given.
// The zero Periods removes it.
func Set(ctx context.Context, r *step.Runner, tenant, process, etag string, p Periods) error {
	err := cmp.Or(r.Limits.RunningTenant(tenant), r.Limits.OptionalIdentifier("process id", process))
	switch {
	case err != nil:
		return err
	case min(p.Instances, p.History, p.Events) < 0:
		return fault.New(fault.InvalidRequest, "a period of retention cannot be negative")
	case process != "" && p.Events != 0:
		return fault.New(fault.InvalidRequest, "events belong to no process; set their retention for the tenant")
	case process != "" && p != Periods{}:
		if err := checkProcess(ctx, r, tenant, process); err != nil {
			return err
		}
	}
	_, err = idempotency.Update(ctx, r.Conn, tenant, func(b *store.Batch) (Periods, error) {
		stored, err := policyRecords.Get(ctx, b, tenant, process)
		if err != nil {
			return p, err
		}
		policy := cmp.Or(stored, &Policy{Meta: store.Meta{Tenant: tenant}, Process: process})
		if etag != "" && etag != policy.ETag() && `"`+etag+`"` != policy.ETag() {
			return p, fault.New(fault.PreconditionFailed, "the retention has changed since it was read; read it again")
		}
		policy.Periods = p
		if p != (Periods{}) {
			policyRecords.Save(b, policy)
		} else if stored != nil {
			policyRecords.Delete(b, stored)
		}
		return p, nil
	})
	return err
}

// checkProcess refuses a misspelt id, which would leave the real process to its tenant's policy.
func checkProcess(ctx context.Context, r *step.Runner, tenant, process string) error {
	_, err := r.Defs.Lookup(ctx, tenant, definition.Ref{Kind: definition.Process, ID: process})
	if !errors.Is(err, fault.NotFound) {
		return err
	}
	in, failed := step.Records.First(ctx, r.Conn, store.Query{Where: []store.Cond{store.Tenant(tenant), store.Eq("process", process)}, Omit: step.LargeColumns()})
	if in == nil {
		return cmp.Or(failed, err)
	}
	return nil
}

// List returns a tenant's own policy, if it has one, and then those of its processes by id.
func List(ctx context.Context, r *step.Runner, tenant string) ([]*Policy, error) {
	if err := r.Limits.RunningTenant(tenant); err != nil {
		return nil, err
	}
	return policyRecords.Find(ctx, r.Conn, store.Query{Where: []store.Cond{store.Tenant(tenant)}, Order: store.Asc("process")})
}

// rules are the periods of one kind of thing, in all tenants.
type rules struct {
	node time.Duration
	// set has the periods that are not zero, by tenant and process.
	set map[string]map[string]time.Duration
	now time.Time
}

func readRules(ctx context.Context, r *step.Runner, node Periods, of func(Periods) time.Duration) (rules, error) {
	all := rules{node: cmp.Or(max(of(node), 0), Forever), set: map[string]map[string]time.Duration{}, now: r.Clock()}
	stored, err := policyRecords.Find(ctx, r.Conn, store.Query{AllTenants: true})
	for _, p := range stored {
		if period := of(p.Periods); period > 0 {
			if all.set[p.Tenant] == nil {
				all.set[p.Tenant] = map[string]time.Duration{}
			}
			all.set[p.Tenant][p.Process] = period
		}
	}
	return all, err
}

func (rs rules) period(tenant, process string) time.Duration {
	return cmp.Or(rs.set[tenant][process], rs.set[tenant][""], rs.node)
}

// before returns the time before which things have outlived a period. For Forever, that is 0.
func (rs rules) before(period time.Duration) int64 {
	return max(rs.now.UnixMilli()-period.Milliseconds(), 0)
}

// byProcess reports whether some process of a tenant has a period of its own.
func (rs rules) byProcess(tenant string) bool {
	own := rs.set[tenant]
	return len(own) > 1 || len(own) == 1 && own[""] == 0
}

// periods returns the periods that occur, without Forever.
func (rs rules) periods() map[time.Duration]bool {
	all := map[time.Duration]bool{rs.node: true}
	for _, own := range rs.set {
		for _, period := range own {
			all[period] = true
		}
	}
	delete(all, Forever)
	return all
}
