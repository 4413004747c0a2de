// Package statistics counts what happens to instances, and how long it takes.
//
// The projector hands each piece of history once to [Count], which adds it up in the commit
// that marks it as read. That rewrites three rows for each version of a process: those of the
// hour, of the day and of a block of 32 days. A question reads the fewest rows that cover its
// range, so its time depends neither on the number of instances nor much on the range.
//
// Rows only ever add up, and any number of them may stand for one period. Each writer has
// rows of its own, so nodes do not conflict.
//
// The rows hold ids from models and numbers, and nothing that tells of a single instance.
package statistics

import (
	"context"
	"maps"
	"slices"

	"github.com/mortise-engine/mortise/internal/store"
)

// row is a part of what happened to one version's instances in one period.
type row struct {
	store.Meta
	Process string `store:"process,key"`
	// Hours is the length of the period, and Start its beginning.
	Hours     int64 `store:"hours,key"`
	Start     int64 `store:"start,key"`
	Version   int   `store:"version,key"`
	Partition int64 `store:"partition,key"`
	// Part tells apart the rows that agree in all the above.
	Part int64 `store:"part,key"`
	// Closed means that the row takes no more, so that another one has to.
	Closed bool `store:"closed"`
	Counts
	Elements []byte `store:"elements"`
}

var rows = store.Declare[row]("statistics", store.On("tenant", "hours", "start"))

// Kinds lists the package's records.
func Kinds() []*store.Kind { return []*store.Kind{rows.Kind} }

// closeAt is the size of a row's elements from which on it is not rewritten any more. It
// bounds the cost of a batch, and keeps a row of the largest model within a record's limit.
const closeAt = 128 << 10

// Source is a version of a process, in the tenant whose instances run on it.
type Source struct {
	Tenant, Process string
	Version         int
}

type period struct {
	Source
	length, start int64
}

// tally gathers what one batch of the projector has read. Its zero value is empty. Times are
// in Unix milliseconds.
type tally struct {
	hours map[period]*Summary
}

func (t *tally) at(of Source, time int64) *Summary {
	p := period{of, hour, down(min(max(time, 0), endOfTime-1), hour)}
	s := t.hours[p]
	if s == nil {
		if t.hours == nil {
			t.hours = map[period]*Summary{}
		}
		s = &Summary{}
		t.hours[p] = s
	}
	return s
}

// instanceStarted counts the start of an instance.
func (t *tally) instanceStarted(of Source, time int64) { t.at(of, time).Started++ }

// instanceCompleted counts an instance that has completed. It may have reached no end event.
func (t *tally) instanceCompleted(of Source, endEvent string, started, ended int64) {
	s := t.at(of, ended)
	s.Completed++
	s.element(endEvent).Ends.add(ended - started)
}

// instanceCanceled counts an instance that was canceled.
func (t *tally) instanceCanceled(of Source, time int64) { t.at(of, time).Canceled++ }

// instanceCompensated counts an instance whose first compensation handler has started.
func (t *tally) instanceCompensated(of Source, time int64) { t.at(of, time).Compensated++ }

// count counts an event at an element.
func (t *tally) count(of Source, element string, event Event, time int64) {
	s := t.at(of, time)
	s.element(element).Events[event]++
	switch event {
	case Failed:
		s.Failures++
	case Incident:
		s.Incidents++
	}
}

// ran adds the duration of an element's run that has completed.
func (t *tally) ran(of Source, element string, activated, completed int64) {
	t.at(of, completed).element(element).Runs.add(completed - activated)
}

// write adds the tally to the rows of a partition. If another writer uses the same partition
// at the same time, one of the two commits may meet a conflict, and nothing is lost.
func (t *tally) write(ctx context.Context, b *store.Batch, partition int64) error {
	byTenant := map[string]map[period]*Summary{}
	for p, s := range t.hours {
		if byTenant[p.Tenant] == nil {
			byTenant[p.Tenant] = map[period]*Summary{}
		}
		for _, length := range lengths() {
			within := period{p.Source, length, down(p.start, length)}
			if byTenant[p.Tenant][within] == nil {
				byTenant[p.Tenant][within] = &Summary{}
			}
			byTenant[p.Tenant][within].Merge(s)
		}
	}
	for tenant, added := range byTenant {
		open, err := openRows(ctx, b, tenant, partition, slices.Collect(maps.Keys(added)))
		if err != nil {
			return err
		}
		for p, s := range added {
			addToRow(b, open[p], p, partition, s)
		}
	}
	return nil
}

// openRows returns a row that takes more for each of the periods that has one.
func openRows(ctx context.Context, r store.Reader, tenant string, partition int64, periods []period) (map[period]*row, error) {
	open := map[period]*row{}
	for some := range slices.Chunk(periods, 300) {
		processes, starts := map[string]bool{}, map[int64]bool{}
		for _, p := range some {
			processes[p.Process], starts[p.start] = true, true
		}
		found, err := rows.Find(ctx, r, store.Query{Where: []store.Cond{
			store.Tenant(tenant), store.In("process", slices.Collect(maps.Keys(processes))...), store.In("hours", 1, day/hour, block/hour),
			store.In("start", slices.Collect(maps.Keys(starts))...), store.Eq(store.PartitionColumn, partition), store.Eq("closed", false),
		}})
		if err != nil {
			return nil, err
		}
		for _, rec := range found {
			open[period{Source{tenant, rec.Process, rec.Version}, rec.Hours * hour, rec.Start}] = rec
		}
	}
	return open, nil
}

func addToRow(b *store.Batch, rec *row, p period, partition int64, added *Summary) {
	var sum Summary
	if rec != nil && !sum.mergeEncoded(rec.Elements) {
		// A damaged row must not stop the projector. It stays for a reader to report.
		rec.Closed = true
		rows.Replace(b, rec)
		rec, sum = nil, Summary{}
	}
	if rec == nil {
		rec = &row{Meta: store.Meta{Tenant: p.Tenant}, Process: p.Process, Hours: p.length / hour, Start: p.start, Version: p.Version, Partition: partition, Part: b.Rev()}
	}
	sum.Merge(added)
	rec.add(added.Counts)
	rec.Elements = encode(sum.Elements)
	rec.Closed = len(rec.Elements) >= closeAt
	rows.Save(b, rec)
}
