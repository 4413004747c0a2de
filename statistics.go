package mortise

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/search/statistics"
)

// StatisticsFilter selects what [Tenant.Statistics] counts. Its zero value selects all.
type StatisticsFilter struct {
	// Since is rounded down to a full hour of UTC, and Until up. What happens at that Until is left out.
	Since, Until time.Time
	Version      int
}

// Statistics is what happened to a process's instances. Each thing counts at the time at which
// it happened, and for the version that the instance was on then. Deleting an instance does
// not change the statistics.
type Statistics struct {
	Process string `json:"process"`
	// Since and Until are those of the filter, as they were rounded.
	Since time.Time `json:"since,omitzero"`
	Until time.Time `json:"until,omitzero"`
	InstanceCounts
	// Duration is that of the instances that completed, from start to end.
	Duration Durations `json:"duration"`
	// EndEvents has the most frequent first. Elements has those first that took the most time in all.
	EndEvents []EndEventStatistics `json:"endEvents"`
	Elements  []ElementStatistics  `json:"elements"`
	// Flows says how often each sequence flow was taken.
	Flows map[string]int64 `json:"flows"`
	// Versions has those on which something happened, newest first.
	Versions []VersionStatistics `json:"versions"`
}

// InstanceCounts says what happened to instances in some time. One that was started before it
// may have been completed in it.
type InstanceCounts struct {
	Started   int64 `json:"started"`
	Completed int64 `json:"completed"`
	Canceled  int64 `json:"canceled"`
	// Compensated counts an instance once, when its first compensation handler starts.
	Compensated int64 `json:"compensated"`
	// Incidents counts those that were raised, and Failures the tries of jobs that failed or timed out.
	Incidents int64 `json:"incidents"`
	Failures  int64 `json:"failures"`
}

// Durations sums up how long some things took, in milliseconds. The median and the
// percentiles are within 1.6% of the exact ones, and the rest is exact.
type Durations struct {
	Count    int64   `json:"count"`
	MinMs    int64   `json:"minMs"`
	MedianMs int64   `json:"medianMs"`
	P95Ms    int64   `json:"p95Ms"`
	P99Ms    int64   `json:"p99Ms"`
	MaxMs    int64   `json:"maxMs"`
	MeanMs   int64   `json:"meanMs"`
	TotalMs  float64 `json:"totalMs"`
}

func durationsOf(h statistics.Histogram) Durations {
	return Durations{
		Count: h.Count, MinMs: h.Min, MedianMs: h.Percentile(50), P95Ms: h.Percentile(95), P99Ms: h.Percentile(99), MaxMs: h.Max, MeanMs: h.Mean(), TotalMs: h.Sum,
	}
}

// EndEventStatistics is about the instances that completed at one end event.
type EndEventStatistics struct {
	// Element is empty for those that completed without reaching an end event.
	Element   string `json:"element"`
	Completed int64  `json:"completed"`
	// Duration is that of the whole instances.
	Duration Durations `json:"duration"`
}

// ElementStatistics is about the runs of one element. Each iteration of a loop or of a
// multi-instance activity is a run.
type ElementStatistics struct {
	Element    string `json:"element"`
	Activated  int64  `json:"activated"`
	Completed  int64  `json:"completed"`
	Terminated int64  `json:"terminated"`
	// Compensated counts the starts of the handler that undoes the element.
	Compensated int64 `json:"compensated"`
	Incidents   int64 `json:"incidents"`
	Failures    int64 `json:"failures"`
	// Duration is that of the runs that completed, from their activation on.
	Duration Durations `json:"duration"`
}

// VersionStatistics is about the instances on one version.
type VersionStatistics struct {
	Version int `json:"version"`
	InstanceCounts
	Duration Durations `json:"duration"`
}

// Statistics counts and times what happened to a process's instances, and at each of its end
// events and elements. It sees every write that has returned. Its time does not grow with the
// number of instances.
func (t *Tenant) Statistics(ctx context.Context, process string, f StatisticsFilter) (*Statistics, error) {
	limits := t.runner().Limits
	within, err := statistics.RangeOf(f.Since, f.Until)
	if err = cmp.Or(limits.RunningTenant(t.name), limits.Identifier("process", process), err); err != nil {
		return nil, err
	}
	var versions map[int]*statistics.Summary
	err = t.search(ctx, func(ctx context.Context, index *search.Index) (err error) {
		versions, err = statistics.ByVersion(ctx, index.Conn, statistics.Source{Tenant: t.name, Process: process, Version: f.Version}, within)
		return err
	})
	if err == nil && len(versions) == 0 {
		// A mistyped id must not look like a process in which nothing happened.
		_, err = t.DefinitionVersion(ctx, process, f.Version, OfKind(KindProcess))
	}
	if err != nil {
		return nil, err
	}
	s := statisticsOf(versions)
	s.Process = process
	if !f.Since.IsZero() {
		s.Since = time.UnixMilli(within.Since).UTC()
	}
	if !f.Until.IsZero() {
		s.Until = time.UnixMilli(within.Until).UTC()
	}
	return s, nil
}

func statisticsOf(versions map[int]*statistics.Summary) *Statistics {
	s := &Statistics{EndEvents: []EndEventStatistics{}, Elements: []ElementStatistics{}, Flows: map[string]int64{}, Versions: []VersionStatistics{}}
	var all statistics.Summary
	for _, number := range slices.Backward(slices.Sorted(maps.Keys(versions))) {
		version := versions[number]
		all.Merge(version)
		s.Versions = append(s.Versions, VersionStatistics{number, InstanceCounts(version.Counts), durationsOf(version.Durations())})
	}
	s.InstanceCounts, s.Duration = InstanceCounts(all.Counts), durationsOf(all.Durations())
	for _, id := range slices.Sorted(maps.Keys(all.Elements)) {
		e := all.Elements[id]
		if e.Ends.Count > 0 {
			s.EndEvents = append(s.EndEvents, EndEventStatistics{id, e.Ends.Count, durationsOf(e.Ends)})
		}
		if taken := e.Events[statistics.Taken]; taken > 0 {
			s.Flows[id] = taken
		}
		runs := ElementStatistics{
			Element: id, Activated: e.Events[statistics.Activated], Completed: e.Events[statistics.Completed], Terminated: e.Events[statistics.Terminated],
			Compensated: e.Events[statistics.Compensated], Incidents: e.Events[statistics.Incident], Failures: e.Events[statistics.Failed], Duration: durationsOf(e.Runs),
		}
		if runs != (ElementStatistics{Element: id}) {
			s.Elements = append(s.Elements, runs)
		}
	}
	slices.SortStableFunc(s.EndEvents, func(a, b EndEventStatistics) int { return cmp.Compare(b.Completed, a.Completed) })
	slices.SortStableFunc(s.Elements, func(a, b ElementStatistics) int { return cmp.Compare(b.Duration.TotalMs, a.Duration.TotalMs) })
	return s
}
