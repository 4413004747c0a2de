package jobs

import (
	"cmp"
	"context"
	"encoding/base64"
	"maps"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

// Queue is the state of one tenant's jobs of one type.
type Queue struct {
	Tenant, Type string
	// Settings are those in force, and Layers the tenant's own.
	Settings Settings
	Layers
	// Ready jobs wait for a worker, or for a limit. Delayed ones wait for their next try, and
	// stopped ones for the end of an incident or a suspension.
	Ready, Leased, Delayed, Stopped int64
	// Oldest is when the oldest ready job was created, or 0.
	Oldest  int64
	Workers []Sighting
}

// survey is what the queues of a tenant, or of all, have in common.
type survey struct {
	runner  *step.Runner
	types   map[queueName]*typeRecord
	workers map[queueName][]Sighting
	inline  map[queueName]int64
}

// survey reads for one tenant, or for all if that is empty.
func (d *Dispatcher) survey(ctx context.Context, r *step.Runner, tenant string) (_ *survey, err error) {
	v := &survey{runner: r, types: map[queueName]*typeRecord{}, inline: map[queueName]int64{}}
	var tenants []string
	var where []store.Cond
	if tenant != "" {
		tenants = []string{tenant, limits.SharedTenant}
		where = []store.Cond{store.In("tenant", tenants...)}
	}
	if v.workers, err = d.workersSeen(ctx, r, tenants...); err != nil {
		return nil, err
	}
	types, err := typeRecords.Find(ctx, r.Conn, store.Query{AllTenants: true, Where: where})
	if err != nil {
		return nil, err
	}
	for _, rec := range types {
		rec.decode()
		if rec.Layers != (Layers{}) {
			v.types[queueName{rec.Tenant, rec.Type}] = rec
		}
	}
	inline, err := inlineJobsOf(ctx, r, where...)
	for rec, held := range inline {
		for _, h := range held {
			if h.Type != "" {
				v.inline[queueName{rec.Tenant, h.Type}]++
			}
		}
	}
	return v, err
}

// names returns the queues that have settings, workers or inline jobs.
func (v *survey) names() []queueName {
	return slices.Concat(slices.Collect(maps.Keys(v.types)), slices.Collect(maps.Keys(v.workers)), slices.Collect(maps.Keys(v.inline)))
}

// stored returns the first n types after a name that have jobs with records.
func (v *survey) stored(ctx context.Context, tenant, after string, n int) (types []string, err error) {
	counts, err := Records.CountBy(ctx, v.runner.Conn, store.Query{Where: []store.Cond{store.Tenant(tenant), store.Gt("type", after)}}, "type")
	for jobType := range counts {
		types = append(types, jobType.(string))
	}
	slices.Sort(types)
	return types[:min(n, len(types))], err
}

// describe counts the jobs of some of a tenant's types.
func (v *survey) describe(ctx context.Context, tenant string, types []string) (queues []*Queue, err error) {
	if len(types) == 0 {
		return nil, nil
	}
	now := v.runner.Clock().UnixMilli()
	// A job that waits for its key is ready, even if the clock that made it is ahead.
	due := store.Or(store.Le("due", now), store.Eq("rank", rankBehindKey))
	offered := store.Set("offered")
	running := store.And(store.Eq("leased", true), store.Not(due))
	var counts [4]map[any]int64
	for i, state := range [][]store.Cond{
		{offered, due}, {running}, {offered, store.Not(due), store.Eq("leased", false)}, {store.Eq("offered", int64(0)), store.Not(running)},
	} {
		where := append([]store.Cond{store.In("type", types...), store.Tenant(tenant)}, state...)
		if counts[i], err = Records.CountBy(ctx, v.runner.Conn, store.Query{Where: where}, "type"); err != nil {
			return nil, err
		}
	}
	for _, jobType := range types {
		name, shared := queueName{tenant, jobType}, queueName{limits.SharedTenant, jobType}
		q := &Queue{
			Tenant: tenant, Type: jobType, Workers: v.workers[name],
			Ready: counts[0][jobType], Leased: counts[1][jobType] + v.inline[name], Delayed: counts[2][jobType], Stopped: counts[3][jobType],
		}
		q.Layers = cmp.Or(v.types[name], new(typeRecord)).Layers
		q.Settings = q.merged().or(cmp.Or(v.types[shared], new(typeRecord)).merged())
		// The names of the cluster's hosts are not a tenant's business.
		everywhere := Sighting{Type: jobType, Worker: localWorker}
		for _, w := range v.workers[shared] {
			everywhere.Seen = max(everywhere.Seen, w.Seen)
		}
		if everywhere.Seen != 0 && name != shared {
			q.Workers = append(slices.Clip(q.Workers), everywhere)
		}
		if q.Ready > 0 {
			oldest, err := Records.First(ctx, v.runner.Conn, store.Query{Where: name.where(offered, due), Order: store.Asc("created"), Omit: []string{"headers", "progress"}})
			if err != nil {
				return nil, err
			} else if oldest != nil {
				q.Oldest = oldest.Created
			}
		}
		queues = append(queues, q)
	}
	return queues, nil
}

// Queue describes one type. Types are not created, so any name has a queue.
func (d *Dispatcher) Queue(ctx context.Context, r *step.Runner, tenant, jobType string) (*Queue, error) {
	if err := cmp.Or(r.Limits.Tenant(tenant), r.Limits.Identifier("job type", jobType)); err != nil {
		return nil, err
	}
	v, err := d.survey(ctx, r, tenant)
	if err != nil {
		return nil, err
	}
	queues, err := v.describe(ctx, tenant, []string{jobType})
	if err != nil {
		return nil, err
	}
	return queues[0], nil
}

// Queues lists the types that have jobs, settings or workers, by name.
func (d *Dispatcher) Queues(ctx context.Context, r *step.Runner, tenant string, p list.Paging) (queues []*Queue, next string, err error) {
	limit, err := limits.PageSize(p.Limit)
	if err := cmp.Or(r.Limits.Tenant(tenant), err); err != nil {
		return nil, "", err
	}
	after, err := base64.RawURLEncoding.DecodeString(p.Cursor)
	if err != nil || r.Limits.OptionalIdentifier("job type", string(after)) != nil {
		return nil, "", fault.New(fault.InvalidRequest, "the cursor does not belong to this list; pass the `next` of the previous page")
	}
	v, err := d.survey(ctx, r, tenant)
	if err != nil {
		return nil, "", err
	}
	types, err := v.stored(ctx, tenant, string(after), limit+1)
	if err != nil {
		return nil, "", err
	}
	for _, name := range v.names() {
		// A handler for all tenants, such as that of the HTTP task, is no reason to show each of them its type.
		if name.jobType > string(after) && (name.tenant == tenant || v.types[name] != nil) {
			types = append(types, name.jobType)
		}
	}
	slices.Sort(types)
	types = slices.Compact(types)
	if len(types) > limit {
		types, next = types[:limit], base64.RawURLEncoding.EncodeToString([]byte(types[limit-1]))
	}
	queues, err = v.describe(ctx, tenant, types)
	return queues, next, err
}

// AllQueues describes up to n queues of any tenant. Those of tenants that have jobs come first.
func (d *Dispatcher) AllQueues(ctx context.Context, r *step.Runner, n int) (queues []*Queue, err error) {
	v, err := d.survey(ctx, r, "")
	if err != nil {
		return nil, err
	}
	tenants, err := Records.Tenants(ctx, r.Conn)
	if err != nil {
		return nil, err
	}
	known := map[string][]string{}
	for _, name := range v.names() {
		known[name.tenant] = append(known[name.tenant], name.jobType)
	}
	for _, tenant := range slices.Sorted(maps.Keys(known)) {
		if !slices.Contains(tenants, tenant) {
			tenants = append(tenants, tenant)
		}
	}
	for i := 0; i < len(tenants) && len(queues) < n; i++ {
		types, err := v.stored(ctx, tenants[i], "", n)
		if err != nil {
			return nil, err
		}
		types = slices.Compact(slices.Sorted(slices.Values(append(types, known[tenants[i]]...))))
		more, err := v.describe(ctx, tenants[i], types[:min(len(types), n-len(queues))])
		if err != nil {
			return nil, err
		}
		queues = append(queues, more...)
	}
	return queues, nil
}
