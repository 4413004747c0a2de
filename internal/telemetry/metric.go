// Package telemetry counts what an engine does, and carries a trace from a caller
// to a job's handler. It links no metrics library and only OpenTelemetry's API.
package telemetry

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"time"
)

// Metric is one series at one moment.
type Metric struct {
	// Name follows Prometheus: a counter's ends in "_total".
	Name, Help string
	Labels     map[string]string
	// Value is a histogram's sum.
	Value float64
	// Count and Buckets are a histogram's. Buckets is nil for any other metric, and
	// maps an upper bound to the number of values that are at most that.
	Count   uint64
	Buckets map[float64]uint64
}

const (
	// MaxSeries bounds the series of one family. Tenants, processes and job types
	// are named by users, so nothing else does.
	MaxSeries = 200
	// Other is the value of every label in the series that takes all later ones.
	Other = "(other)"
)

// Labels holds the values of a family's labels, in order.
type Labels [3]string

// Family is the series that share a name. It is safe for concurrent use.
type Family struct {
	name, help string
	labels     []string
	bounds     []float64 // nil unless it is a histogram

	mu     sync.Mutex
	series map[Labels]*series
}

type series struct {
	value   float64
	count   uint64
	buckets []uint64
}

// NewFamily returns a family of counters or gauges.
func NewFamily(name, help string, labels ...string) *Family {
	return &Family{name: "mortise_" + name, help: help, labels: labels, series: map[Labels]*series{}}
}

// Seconds returns the bounds for a histogram of durations.
func Seconds() []float64 {
	return []float64{.001, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 5, 10, 30, 60, 300}
}

func newHistogram(name, help string, labels ...string) *Family {
	f := NewFamily(name, help, labels...)
	f.bounds = Seconds()
	return f
}

// Add adds to a series, which for a histogram is one observation.
func (f *Family) Add(l Labels, value float64) {
	f.mu.Lock()
	defer f.mu.Unlock()
	s := f.series[l]
	if s == nil && len(f.series) >= MaxSeries {
		l = Labels{Other, Other, Other}
		s = f.series[l]
	}
	if s == nil {
		s = &series{buckets: make([]uint64, len(f.bounds))}
		f.series[l] = s
	}
	s.value += value
	s.count++
	if i, _ := slices.BinarySearch(f.bounds, value); i < len(f.bounds) {
		s.buckets[i]++
	}
}

// Append adds the family's series to all, in the order of their labels.
func (f *Family) Append(all []Metric) []Metric {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, l := range slices.SortedFunc(maps.Keys(f.series), func(a, b Labels) int { return slices.Compare(a[:], b[:]) }) {
		s := f.series[l]
		m := Metric{Name: f.name, Help: f.help, Labels: map[string]string{}, Value: s.value}
		for i, name := range f.labels {
			m.Labels[name] = l[i]
		}
		if f.bounds != nil {
			m.Count, m.Buckets = s.count, map[float64]uint64{}
			var below uint64
			for i, bound := range f.bounds {
				below += s.buckets[i]
				m.Buckets[bound] = below
			}
		}
		all = append(all, m)
	}
	return all
}

// Meter holds what one node has counted since it started.
type Meter struct {
	Started, Ended, JobsCreated, JobsEnded, JobsFailed, Incidents *Family
	Handlers, TimerLag                                            *Family
}

// NewMeter returns a Meter that has counted nothing.
func NewMeter() *Meter {
	return &Meter{
		Started:     NewFamily("instances_started_total", "Instances that were started.", "tenant", "process"),
		Ended:       NewFamily("instances_ended_total", "Instances that were completed or canceled.", "tenant", "process", "state"),
		JobsCreated: NewFamily("jobs_created_total", "Jobs that were created.", "tenant", "type"),
		JobsEnded:   NewFamily("jobs_ended_total", "Jobs that a worker completed, if only by a BPMN error, or that an interruption withdrew.", "tenant", "type", "outcome"),
		JobsFailed:  NewFamily("jobs_failed_total", "Tries of jobs that failed.", "tenant", "type"),
		Incidents:   NewFamily("incidents_raised_total", "Incidents that were raised.", "tenant", "process", "code"),
		Handlers:    newHistogram("handler_duration_seconds", "How long the handlers in this process ran.", "type", "outcome"),
		TimerLag:    newHistogram("timer_lag_seconds", "How long after their time timers fired."),
	}
}

// Append adds all that was counted to all.
func (m *Meter) Append(all []Metric) []Metric {
	for _, f := range []*Family{m.Started, m.Ended, m.JobsCreated, m.JobsEnded, m.JobsFailed, m.Incidents, m.Handlers, m.TimerLag} {
		all = f.Append(all)
	}
	return all
}

// Handled counts one run of a handler. One that never returned has no outcome.
func (m *Meter) Handled(jobType, outcome string, began time.Time) {
	m.Handlers.Add(Labels{jobType, cmp.Or(outcome, "panic")}, time.Since(began).Seconds())
}

// Single returns a metric without labels.
func Single(name, help string, value float64) Metric {
	return Metric{Name: "mortise_" + name, Help: help, Value: value}
}

// Flag returns a gauge that is 1 or 0.
func Flag(name, help string, set bool) Metric {
	if set {
		return Single(name, help, 1)
	}
	return Single(name, help, 0)
}
