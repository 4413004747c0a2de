package statistics

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// each visits the rows that make up a range, of which none is for a period longer than longest.
func each(ctx context.Context, r store.Reader, q store.Query, within Range, longest int64, visit func(*row) error) error {
	where := q.Where[:len(q.Where):len(q.Where)]
	for _, run := range within.cover(longest) {
		q.Where = append(where, store.Eq("hours", run.length/hour), store.Ge("start", run.Since), store.Lt("start", run.Until))
		found, err := rows.Find(ctx, r, q)
		if err != nil {
			return err
		}
		for _, rec := range found {
			if err := visit(rec); err != nil {
				return err
			}
		}
	}
	return nil
}

// queryFor selects the rows of a source. An empty process or version stands for all.
func queryFor(of Source) store.Query {
	where := []store.Cond{store.Tenant(of.Tenant)}
	if of.Process != "" {
		where = append(where, store.Eq("process", of.Process))
	}
	if of.Version != 0 {
		where = append(where, store.Eq("version", int64(of.Version)))
	}
	return store.Query{Where: where}
}

// ByVersion returns what happened on each version of a process, or on the one that is named.
func ByVersion(ctx context.Context, r store.Reader, of Source, within Range) (map[int]*Summary, error) {
	versions := map[int]*Summary{}
	return versions, each(ctx, r, queryFor(of), within, block, func(rec *row) error {
		if versions[rec.Version] == nil {
			versions[rec.Version] = &Summary{}
		}
		s := versions[rec.Version]
		s.add(rec.Counts)
		if !s.mergeEncoded(rec.Elements) {
			return fault.New(fault.Internal, "the statistics of process %q for the %d hours from %s are damaged; ask for another range, or delete the record with the part %d from %s",
				rec.Process, rec.Hours, time.UnixMilli(rec.Start).UTC().Format(time.RFC3339), rec.Part, rows.Name)
		}
		return nil
	})
}

// Step is the distance between the points of a [Series].
type Step string

// The steps. A day is one in UTC.
const (
	Hourly Step = "hour"
	Daily  Step = "day"
)

// MaxPoints bounds the length of a [Series].
const MaxPoints = 1000

// Point is what happened in the hour or the day that begins at Start.
type Point struct {
	Start int64
	Counts
}

// Series is the counts of a range, summed up in three ways.
type Series struct {
	Step  Step
	Total Counts
	// Points has every step that the range touches, in order. The first and the last day
	// count only the hours that lie in the range.
	Points    []Point
	Processes map[string]Counts
}

// OverTime returns the counts of a range. Without a step, it takes hours up to eight days.
func OverTime(ctx context.Context, r store.Reader, of Source, within Range, step Step) (*Series, error) {
	length := hour
	switch {
	case step == Daily || step == "" && within.Until-within.Since > 8*day:
		step, length = Daily, day
	case step == Hourly || step == "":
		step = Hourly
	default:
		return nil, fault.New(fault.InvalidRequest, "the step is %.40q; it must be %s or %s", step, Hourly, Daily)
	}
	first := down(within.Since, length)
	n := (up(within.Until, length) - first) / length
	if n > MaxPoints {
		return nil, fault.New(fault.LimitExceeded, "the range has %d %ss, and the limit is %d; ask for a shorter one", n, step, MaxPoints)
	}
	series := &Series{Step: step, Points: make([]Point, n), Processes: map[string]Counts{}}
	for i := range series.Points {
		series.Points[i].Start = first + int64(i)*length
	}
	q := queryFor(of)
	q.Omit = []string{"elements"}
	return series, each(ctx, r, q, within, length, func(rec *row) error {
		ofProcess := series.Processes[rec.Process]
		ofProcess.add(rec.Counts)
		series.Processes[rec.Process] = ofProcess
		series.Points[(rec.Start-first)/length].add(rec.Counts)
		series.Total.add(rec.Counts)
		return nil
	})
}
