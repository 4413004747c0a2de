package server_test

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/server"
)

// wantReported reports jobs that do not exist, so that 404 says that a report was admitted.
func (c *crowd) wantReported(caller string, admitted, refused int) {
	c.Helper()
	reports := strings.Join(slices.Repeat([]string{`{"job":"65"}`}, admitted+refused), ",")
	w := c.post(caller, "jobs/report", strings.NewReader(`{"reports":[`+reports+`],"next":[{"type":"a"}]}`))
	var answer operations.ReportedJobs
	check(c.T, json.Unmarshal(w.Body.Bytes(), &answer))
	var got []int
	for _, o := range answer.Outcomes {
		got = append(got, o.Problem.Status)
	}
	if want := append(slices.Repeat([]int{http.StatusNotFound}, admitted), slices.Repeat([]int{http.StatusTooManyRequests}, refused)...); !slices.Equal(got, want) {
		c.Errorf("%s got %d with the outcomes %v, want %v", caller, w.Code, got, want)
	}
}

func TestEachReportCountsAsARequestInProgress(t *testing.T) {
	c := newCrowd(t, server.WithCallerLimits(server.RequestLimits{InProgress: 5}))
	c.wantReported("acme/a", 5, 2)
	c.stall("acme/a", "jobs/65/complete", 0)
	c.wantReported("acme/a", 4, 3)
	c.wantReported("acme/b", 5, 0)
}

func TestEachReportCountsTowardsTheRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCrowd(t, server.WithTenantLimits(server.RequestLimits{PerSecond: 10}))
		c.wantReported("acme/a", 6, 0)
		c.wantReported("acme/b", 4, 2)
		time.Sleep(time.Second)
		c.wantReported("acme/a", 10, 1)
		// That call also counted as a poll.
		for i := range 10 {
			if w := c.post("acme/a", "jobs/activate", strings.NewReader(`{"type":"a"}`)); (w.Code == http.StatusOK) != (i < 9) {
				t.Errorf("poll %d got %d %s", i+1, w.Code, w.Body)
			}
		}
	})
}
