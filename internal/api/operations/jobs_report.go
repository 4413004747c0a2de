package operations

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
)

// ReportJobs saves a busy worker most of its requests.
var ReportJobs = declare(Operation{ID: "reportJobs", Route: "POST T/jobs/report", Role: Worker, Unaudited: true, Summary: "Complete or fail several jobs, and lease the next"}, reportJobs)

// JobReports is what a worker has done, and what it has room for.
type JobReports struct {
	Reports []JobReport `json:"reports" doc:"At most 100. Each succeeds or fails alone."`
	Next    []NextJobs  `json:"next,omitempty" doc:"The jobs to lease, of at most 16 types. The call does not wait for any."`
}

// JobReport says how one try of a job has ended.
type JobReport struct {
	Job     mortise.Key `json:"job"`
	Result  *JobResult  `json:"result,omitempty" doc:"Completes the job, as does a report with neither a failure nor an error."`
	Failure *JobFailure `json:"failure,omitempty" doc:"Spends one try."`
	Error   *JobError   `json:"error,omitempty" doc:"Ends the job with a BPMN error."`
}

// JobReportOf returns r as it is sent.
func JobReportOf(r mortise.JobReport) JobReport {
	sent := JobReport{Job: r.Job}
	if r.Result != nil {
		sent.Result = new(JobResultOf(r.Result))
	}
	if r.Failure != nil {
		sent.Failure = new(JobFailureOf(*r.Failure))
	}
	if r.Error != nil {
		sent.Error = new(JobErrorOf(r.Error))
	}
	return sent
}

func (r JobReport) report() mortise.JobReport {
	read := mortise.JobReport{Job: r.Job}
	if r.Result != nil {
		read.Result = r.Result.result()
	}
	if r.Failure != nil {
		read.Failure = new(r.Failure.failure())
	}
	if r.Error != nil {
		read.Error = r.Error.thrown()
	}
	return read
}

// NextJobs asks for jobs of one type.
type NextJobs struct {
	Type      string   `json:"type"`
	Max       int      `json:"max,omitempty" doc:"1 if left out. At most 500 jobs are returned."`
	Lease     Duration `json:"lease,omitempty" doc:"PT30S if left out."`
	Worker    string   `json:"worker,omitempty" doc:"Names the caller, as in its long polls."`
	Variables []string `json:"variables,omitempty" doc:"The variables to hand out. All if none is named."`
	OnlyNew   bool     `json:"onlyNew,omitempty" doc:"Asks only for jobs that these reports create, and that would otherwise go to the same worker's long poll."`
}

// NextJobsOf returns n as it is sent.
func NextJobsOf(n mortise.NextJobs) NextJobs {
	return NextJobs{Type: n.Type, Max: n.Max, Lease: Duration(n.Lease), Worker: n.Worker, Variables: n.Variables, OnlyNew: n.OnlyNew}
}

// ReportedJobs answers [JobReports].
type ReportedJobs struct {
	Outcomes []ReportOutcome `json:"outcomes" doc:"One for each report, in their order."`
	Next     []mortise.Job   `json:"next" doc:"The jobs that are now leased to the caller."`
}

// ReportOutcome says what became of one report.
type ReportOutcome struct {
	Job     mortise.Key `json:"job"`
	Problem *Error      `json:"problem,omitempty" doc:"What the route for that job alone would have answered. Left out if the report was stored."`
}

func reportJobs(ctx context.Context, c *Call, _ None, b JobReports) (ReportedJobs, error) {
	if err := jobs.CheckCounts(len(b.Reports), len(b.Next)); err != nil {
		return ReportedJobs{}, err
	}
	// Reports past the caller's limits are refused one by one, or a large batch might never get in.
	admitted, mayPoll, refusal := c.Server.AdmitJobs(len(b.Reports), len(b.Next))
	reports, next := make([]mortise.JobReport, admitted), make([]mortise.NextJobs, mayPoll)
	for i := range reports {
		reports[i] = b.Reports[i].report()
	}
	for i, n := range b.Next[:mayPoll] {
		next[i] = mortise.NextJobs{Type: n.Type, Max: n.Max, Lease: time.Duration(n.Lease), Worker: n.Worker, Variables: n.Variables, OnlyNew: n.OnlyNew}
	}
	done, err := c.Tenant.ReportJobs(ctx, reports, next...)
	if err != nil {
		return ReportedJobs{}, err
	}
	answer := ReportedJobs{Outcomes: make([]ReportOutcome, len(b.Reports)), Next: done.Next}
	for i, r := range b.Reports {
		answer.Outcomes[i].Job = r.Job
		err := refusal
		if i < admitted {
			err = done.Errors[i]
		}
		if err != nil {
			answer.Outcomes[i].Problem = new(c.Server.Problem(err))
		}
	}
	return answer, nil
}
