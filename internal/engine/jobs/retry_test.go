package jobs_test

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"math"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// withTries is a task of type "a" with that many tries, and a retryBackoff header unless that is empty.
func withTries(tries int, retryBackoff string) bp.Part {
	parts := []bp.Part{bp.XML(`<zeebe:taskDefinition type="a" retries="%d"/>`, tries)}
	if retryBackoff != "" {
		parts = append(parts, bp.XML(`<zeebe:taskHeaders><zeebe:header key="retryBackoff" value="%s"/></zeebe:taskHeaders>`, retryBackoff))
	}
	return bp.Element("serviceTask", "a", "", parts...)
}

func TestAFailingHandlerBacksOff(t *testing.T) {
	const s = time.Second
	down := errors.New("down")
	Each(t, func(t *testing.T, n *Node) {
		for name, c := range map[string]struct {
			header  string
			returns []error // the last one is repeated
			waits   []time.Duration
			message string
		}{
			"by default":      {"", []error{down}, []time.Duration{s, 2 * s, 4 * s}, "down"},
			"after a panic":   {"", []error{nil}, []time.Duration{s, 2 * s, 4 * s}, "the handler panicked: oops"},
			"by the header":   {"PT4M", []error{down}, []time.Duration{240 * s, 480 * s, 600 * s}, "down"},
			"by a long one":   {"PT1H", []error{down}, []time.Duration{3600 * s, 3600 * s, 3600 * s}, "down"},
			"in seconds":      {"30", []error{down}, []time.Duration{30 * s, 60 * s, 120 * s}, "down"},
			"not at all":      {"PT0S", []error{down}, []time.Duration{0, 0, 0}, "down"},
			"as it says":      {"PT1H", []error{mortise.RetryAfter(0, down)}, []time.Duration{0, 0, 0}, "down"},
			"despite snoozes": {"", []error{mortise.Snooze(0), mortise.Snooze(0), down}, []time.Duration{0, 0, s, 2 * s, 4 * s}, "down"},
			"despite a typo": {"soon", []error{down}, []time.Duration{s, 2 * s, 4 * s},
				`down (the task header retryBackoff is "soon", which is not a duration such as PT5S, so the default back-off applies)`},
		} {
			n := n.As(name)
			n.Models(bp.Line("p", withTries(4, c.header)))
			var tries []time.Time
			Must(mortise.Handle(n.Tenant, "a", func(context.Context, struct{}) (any, error) {
				tries = append(tries, n.Clock.Now())
				if err := c.returns[min(len(tries), len(c.returns))-1]; err != nil {
					return nil, err
				}
				panic("oops")
			}))(t)
			key := n.Begin("p", "")
			n.Advance(5 * time.Hour)
			Equal(t, n.WantIncident(key, "job-failed").Message, c.message)
			Equal(t, len(tries), len(c.waits)+1)
			for i, least := range c.waits {
				if waited := tries[i+1].Sub(tries[i]); waited < least || waited > least+least/4+time.Millisecond {
					t.Errorf("%s: try %d came after %v, want %v and up to a quarter more", name, i+2, waited, least)
				}
			}
		}
	})
}

func TestAFailureWithoutABackoffWaitsAsAHandlersErrorDoes(t *testing.T) {
	for header, first := range map[string]time.Duration{"": time.Second, "PT1M": time.Minute} {
		n := NewCluster(t, "sqlite::memory:").Node(engine.Manual)
		n.Models(bp.Line("p", withTries(5, header)))
		n.Begin("p", "")
		for i, f := range []mortise.JobFailure{{}, {Retries: new(3)}} {
			OK(t, n.FailJob(t.Context(), n.Job("a").Key, f))
			n.Advance(first<<i - time.Millisecond)
			Equal(t, len(n.Offered("a")), 0)
			n.Advance(first << i / 2)
		}
		OK(t, n.FailJob(t.Context(), n.Job("a").Key, mortise.JobFailure{Backoff: mortise.NoBackoff}))
		// Camunda's workers read the header themselves, and send the back-off that they want.
		OK(t, n.FailJob(jobs.FromCamundaClient(t.Context()), n.Job("a").Key, mortise.JobFailure{Retries: new(1)}))
		Equal(t, len(n.Offered("a")), 1)
	}
}

func TestACheckWarnsOfABackoffThatCannotBeRead(t *testing.T) {
	n := NewCluster(t, "sqlite::memory:").Node()
	for header, want := range map[string][]string{"PT30S": nil, "30": nil, "30s": {"a retry-backoff-invalid"}, "-PT1S": {"a retry-backoff-invalid"}} {
		var got []string
		for _, w := range Must(n.Check(t.Context(), mortise.Document{Data: bp.Line("p", withTries(3, header))}))(t).Warnings {
			got = append(got, w.Element+" "+w.Code)
		}
		Equal(t, got, want)
	}
}

func TestJobsThatFailTogetherReturnApart(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", withTries(2, "PT1H")))
		returned := map[time.Time]bool{}
		Must(mortise.Handle(n.Tenant, "a", func(ctx context.Context, _ struct{}) (any, error) {
			if mortise.JobFrom(ctx).Retries == 1 {
				returned[n.Clock.Now()] = true
			}
			return nil, errors.New("down")
		}, mortise.WithConcurrency(1)))(t)
		for range 6 {
			n.Begin("p", "")
		}
		n.Advance(2 * time.Hour)
		if len(returned) < 5 {
			t.Errorf("6 jobs came back at %d different times", len(returned))
		}
	})
}

func TestAResultThatCannotBeStoredRaisesItsIncidentAtOnce(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		for name, c := range map[string]struct {
			result any
			err    error
		}{
			"no JSON":       {result: map[string]any{"x": math.NaN()}},
			"no object":     {result: 7},
			"too large":     {result: map[string]string{"x": strings.Repeat("x", 4<<20)}},
			"no error code": {err: mortise.Throw("", "")},
		} {
			n, tries := n.As(name), 0
			n.Models(bp.Line("p", withTries(3, "")))
			Must(mortise.Handle(n.Tenant, "a", func(context.Context, struct{}) (any, error) {
				tries++
				return c.result, c.err
			}))(t)
			key := n.Begin("p", "")
			n.Advance(0)
			n.WantIncident(key, "job-failed")
			if tries != 1 {
				t.Errorf("%s: the handler ran %d times", name, tries)
			}
		}
	})
}

// A worker reads a conflict as "this job is no longer mine", and would drop its result.
func TestAJobThatLosesEveryRaceIsNotReportedAsGone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cluster := NewCluster(t, "sqlite:"+filepath.Join(t.TempDir(), "db"))
		n, rival, ctx := cluster.Node(engine.Manual), cluster.Node(engine.Manual), t.Context()
		rival.Models(bp.Line("p", bp.Service("a")))
		key := rival.Begin("p", "")
		job := rival.Job("a")
		stop := n.AfterEachRead("instances", func() { OK(t, rival.SetVariables(ctx, key, map[string]int{"x": 1})) })
		Refused(t, n.CompleteJob(ctx, job.Key, nil), mortise.ErrStoreUnavailable)
		stop()
		OK(t, n.CompleteJob(ctx, job.Key, nil))
	})
}

func TestALongPollLooksOnceMoreAsItEnds(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", withTries(3, "")))
		key := n.Begin("p", "")
		OK(t, n.FailJob(t.Context(), n.Job("a").Key, mortise.JobFailure{Backoff: time.Hour}))
		var got []mortise.Job
		finish := n.Stall("jobs", func() (err error) {
			got, err = n.ActivateJobs(t.Context(), mortise.JobRequest{Type: "a", Wait: time.Nanosecond})
			return err
		})
		n.Clock.Set(n.Clock.Now().Add(time.Hour)) // nothing announces that the job is due
		OK(t, finish())
		if len(got) != 1 || got[0].Instance != key {
			t.Errorf("the poll got %v, want the job of instance %d", got, key)
		}
	})
}

func TestAHandlerIsToldOfAFieldThatNearlyMatches(t *testing.T) {
	type line struct{ UnitPrice int }
	type common struct{ OrderDate string }
	type order struct {
		common
		CustomerID string
		Total      int
		Note       string `json:"note_text"`
		Missing    string
		Ignored    string `json:"-"`
		Lines      []line
	}
	var log bytes.Buffer
	n := NewCluster(t, "sqlite:"+filepath.Join(t.TempDir(), "db")).Node(engine.Manual, mortise.WithLogger(slog.New(slog.NewTextHandler(&log, nil))))
	n.Models(bp.Line("p", bp.Service("a")))
	Must(mortise.Handle(n.Tenant, "a", func(context.Context, order) (any, error) { return nil, nil }))(t)
	for range 2 {
		n.Begin("p", `{"customer_id": "c", "TOTAL": 1, "to_tal": 2, "noteText": "n", "ig_nored": "", "order-date": "d", "lines": [{"unit_price": 1}]}`)
		n.Advance(0)
	}
	var hints []string
	for entry := range strings.Lines(log.String()) {
		if _, hint, found := strings.Cut(entry, " field="); found {
			hints = append(hints, strings.TrimSpace(hint))
		}
	}
	Equal(t, hints, []string{
		"OrderDate variable=order-date", "CustomerID variable=customer_id", "Note variable=noteText", "Lines.UnitPrice variable=unit_price",
	})
}
