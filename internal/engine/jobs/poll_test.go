package jobs_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// stalledPoll asks for three jobs of type "a", and stands still once it has found
// the one that is stored. Finish returns the instances whose jobs it got.
func stalledPoll(ctx context.Context, n *Node) (stored mortise.Key, finish func() []mortise.Key) {
	n.Models(bp.Line("p", bp.Service("a")))
	stored = n.Begin("p", "")
	var got []mortise.Job
	done := n.Stall("instances", func() (err error) {
		got, err = n.ActivateJobs(ctx, mortise.JobRequest{Type: "a", Max: 3, Wait: time.Hour, Worker: "w"})
		return err
	})
	return stored, func() (keys []mortise.Key) {
		if err := done(); ctx.Err() == nil {
			OK(n.T, err)
		}
		for _, job := range got {
			Equal(n.T, job.Activation, 1)
			keys = append(keys, job.Instance)
		}
		return keys
	}
}

func start(n *Node, process string) mortise.Key {
	return Must(n.Start(n.T.Context(), process, nil))(n.T).Key
}

func TestALongPollTakesNewJobsAsTheyAreCreated(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		other := n.As("other")
		other.Models(bp.Line("p", bp.Service("a")))
		n.Models(bp.Process("brief", bp.Start("start"), bp.Parallel("fork"), bp.Service("a"), bp.Script("slow", "x", "1"),
			bp.End("stop", bp.XML("<terminateEventDefinition/>")), bp.Flow("start", "fork", "a"), bp.Flow("fork", "slow", "stop")))
		stored, finish := stalledPoll(t.Context(), n)
		start(other, "p")
		start(n, "brief") // its job ends in the step that makes it
		first, second, beyond := start(n, "p"), start(n, "p"), start(n, "p")
		listed := Must(n.Jobs(t.Context(), mortise.JobFilter{Instance: first}, mortise.Paging{}))(t).Items[0]
		Equal(t, fmt.Sprint(listed.Worker, listed.Activation), "w1")
		Equal(t, finish(), []mortise.Key{stored, first, second})
		Equal(t, n.Job("a").Instance, beyond)
		other.Job("a")
	})
}

func TestALongPollGetsNoNewJobDuringAPause(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("two", bp.Service("first"), bp.Service("a")))
		n.Begin("two", "")
		running := n.Job("first")
		_, finish := stalledPoll(t.Context(), n)
		OK(t, n.Node().Pause(t.Context(), "", ""))
		OK(t, n.CompleteJob(t.Context(), running.Key, nil))
		listed := Must(n.Jobs(t.Context(), mortise.JobFilter{Instance: running.Instance}, mortise.Paging{}))(t).Items[0]
		Equal(t, listed.Activation, 0)
		OK(t, n.Resume(t.Context()))
		finish()
	})
}

func TestAPollWhoseCallerHasLeftGivesItsJobsBack(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx, leave := context.WithCancel(t.Context())
		_, finish := stalledPoll(ctx, n)
		start(n, "p")
		leave()
		Equal(t, len(finish()), 0)
		// The clock stands still, so no lease runs out.
		for range 2 {
			jobs := Must(n.ActivateJobs(t.Context(), mortise.JobRequest{Type: "a", Wait: time.Minute}))(t)
			Equal(t, len(jobs), 1)
			Equal(t, jobs[0].Retries, 3)
		}
	})
}

func TestAPollWithAnIdempotencyKeyRepeatsItsAnswer(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		once := mortise.WithIdempotencyKey(t.Context(), "k")
		stored, finish := stalledPoll(once, n)
		later := start(n, "p")
		Equal(t, finish(), []mortise.Key{stored})
		Equal(t, n.Job("a").Instance, later)
	})
}

// The jobs' variables lie in parts, which a sibling's completion rewrites.
func TestAnActivationOutlastsAChangeOfItsInstance(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a", bp.ForEach("for i in 1..200 return i"))))
		n.Begin("p", "")
		sibling := Must(n.ActivateJobs(t.Context(), mortise.JobRequest{Type: "a", Max: 100}))(t)[99]
		var got []mortise.Job
		finish := n.Stall("instances", func() (err error) {
			got, err = n.ActivateJobs(t.Context(), mortise.JobRequest{Type: "a"})
			return err
		})
		OK(t, n.CompleteJob(t.Context(), sibling.Key, nil))
		OK(t, finish())
		Equal(t, len(got), 1)
	})
}
