package triggers_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// Each slice of a backfill rewrites the schedule, which a publication and an operator need too.
func TestARunningBackfillKeepsNobodyOut(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		n := NewCluster(t, url).Sharing(1)[0]
		n.Models(scheduled(0, bp.Every("* * * * * *")))
		wantBackfill(n, at(9, 0).Add(-99_999*time.Second), at(9, 0), 100_000)
		for release := range testdb.Size(2, 10) {
			for before := scheduleOfP(n).Waiting; scheduleOfP(n).Waiting > before-64; {
				Must(n.ActivateJobs(t.Context(), mortise.JobRequest{Type: "none", Wait: 10 * time.Millisecond}))(t)
			}
			// The other files make the deployment's transaction outlast a slice.
			files := []mortise.Document{{Data: scheduled(release+1, bp.Every("* * * * * *"))}}
			for i := range 20 {
				files = append(files, mortise.Document{Data: bp.Line(fmt.Sprint("q", i), bp.User(fmt.Sprint("release", release)))})
			}
			ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
			defer cancel()
			Must(n.Deploy(ctx, files...))(t)
		}
		OK(t, n.PauseSchedule(t.Context(), "p", "timer"))
		if waiting := scheduleOfP(n).Waiting; waiting < 50_000 {
			t.Errorf("the changes had to wait until only %d runs were left", waiting)
		}
		OK(t, n.ClearSchedule(t.Context(), "p", "timer"))
		Equal(t, scheduleOfP(n).Waiting, 0)
	})
}
