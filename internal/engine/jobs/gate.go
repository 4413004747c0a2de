package jobs

import (
	"context"
	"encoding/binary"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// gate is the record that each activation rewrites while a queue has a limit on its running
// jobs, or a rate. The running jobs are counted from their own records, after the gate is read.
// Only an activation raises that count, so whatever else ends a lease needs no gate.
type gate struct {
	store.Meta
	Type string `store:"type,key,partition"`
	// Epoch is the grouping that the jobs follow, or are being brought to. Until that is
	// done, Stage and After say how far it has come.
	Epoch string `store:"epoch"`
	Stage int    `store:"stage"`
	After string `store:"after"`
	// Starts holds the recent leases for the rate, as pairs of a time and a number.
	Starts []byte `store:"starts"`
}

var gates = store.Declare[gate]("job_gates")

// readGate returns a new one if there is none.
func readGate(ctx context.Context, reader store.Reader, queue queueName) (*gate, error) {
	g, err := gates.Get(ctx, reader, queue.tenant, queue.jobType)
	if g == nil {
		g = &gate{Meta: store.Meta{Tenant: queue.tenant}, Type: queue.jobType}
	}
	return g, err
}

func (g *gate) follows(u *rules) bool { return g.Epoch == u.epoch && g.Stage == stageDone }

// room returns how many of n jobs the queue's limits allow now. If it has ended leases that
// had run out, the error is errAgain.
func (a *activation) room(ctx context.Context, b *store.Batch, u *rules, g *gate, n int) (int, error) {
	if u.Rate.Count > 0 {
		free, next := g.recent(u.Rate, a.now.UnixMilli()).free(u.Rate)
		if free < n {
			n, a.opens = free, next
		}
	}
	if u.Concurrency == 0 || n == 0 {
		return n, nil
	}
	counted := store.Query{Where: u.queue.where(store.Set("counted"), store.Eq("counted", int64(1))), Limit: u.Concurrency}
	running, err := Records.Count(ctx, b, counted)
	if err != nil || int(running)+n <= u.Concurrency {
		return n, err
	}
	// A try that has reached its time limit is about to fail, which frees its permit.
	counted.Where, counted.Order = append(counted.Where, store.Eq("overdue", int64(0))), store.Asc("due")
	first, err := Records.First(ctx, b, counted)
	if first == nil || first.Due > a.now.UnixMilli() {
		if first != nil {
			a.opens = step.Earliest(a.opens, first.Due)
		}
		return u.Concurrency - int(running), err
	}
	counted.Where, counted.Limit = append(counted.Where, store.Le("due", a.now.UnixMilli())), maxActivated
	lapsed, err := Records.Find(ctx, b, counted)
	if err != nil {
		return 0, err
	}
	// Nodes' clocks differ. Writing the job keeps a slower one from renewing the lease.
	for _, job := range lapsed {
		job.Counted = permitLost
		Records.Replace(b, job)
	}
	return 0, errAgain
}

// starts are the leases within a rate's period, oldest first.
type starts []start

// start stands for leases that were given at a time, or shortly before it.
type start struct{ at, count int64 }

// rateSlices bounds the size of a gate. The leases in one slice of the period count as
// given at the time of the last, so a job may be held back for that much too long.
const rateSlices = 128

func periodOf(rate Rate) int64 { return (rate.Per.Microseconds() + 999) / 1000 }

func (g *gate) recent(rate Rate, now int64) (recent starts) {
	for data := g.Starts; len(data) >= 16; data = data[16:] {
		s := start{int64(binary.BigEndian.Uint64(data)), int64(binary.BigEndian.Uint64(data[8:]))}
		if s.at+periodOf(rate) > now {
			recent = append(recent, s)
		}
	}
	return recent
}

// free returns how many more leases the rate allows, and when that next rises, or 0.
func (recent starts) free(rate Rate) (n int, next int64) {
	n = rate.Count
	for _, s := range slices.Backward(recent) {
		if n > 0 {
			n, next = max(n-int(s.count), 0), s.at+periodOf(rate)
		}
	}
	return n, next
}

// pass notes n leases, and has the batch commit only if no other has given any since g was read.
func (g *gate) pass(b *store.Batch, rate Rate, now int64, n int) {
	recent := g.recent(rate, now)
	g.Starts = nil
	if rate.Count > 0 {
		slice := periodOf(rate)/rateSlices + 1
		if last := len(recent) - 1; last >= 0 && recent[last].at/slice >= now/slice {
			recent[last] = start{max(recent[last].at, now), recent[last].count + int64(n)}
		} else {
			recent = append(recent, start{now, int64(n)})
		}
		for _, s := range recent {
			g.Starts = binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(g.Starts, uint64(s.at)), uint64(s.count))
		}
	}
	gates.Save(b, g)
}
