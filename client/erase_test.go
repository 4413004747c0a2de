package client_test

import (
	"encoding/json"
	"io"
	"iter"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
)

func TestErasureAndRetentionAreAsOnTheEmbeddedEngine(t *testing.T) {
	statuses := make(chan int, 10)
	_, remote, local := connect(t, func(next http.Handler) http.Handler {
		return answering(next, func(r *http.Request, answer *httptest.ResponseRecorder) bool {
			if r.Method == http.MethodDelete {
				statuses <- answer.Code
			}
			return true
		})
	})
	ctx := t.Context()
	key := must(remote.Start(ctx, "order", nil)).Key
	wantError(t, remote.Erase(ctx, key), mortise.ErrConflict)
	wantError(t, remote.Cancel(ctx, key), nil)
	wantError(t, remote.Erase(ctx, key), nil)
	wantError(t, remote.Erase(ctx, key), mortise.ErrNotFound)
	same(t, []int{<-statuses, <-statuses, <-statuses}, []int{409, 204, 404})
	same(t, len(must(local.Audit(ctx, mortise.AuditFilter{Action: "eraseInstance"}, mortise.Paging{})).Items), 1)

	must(local.Resources().PutType(ctx, "item", mortise.ResourceSpec{}))
	must(local.Resources().Create(ctx, "item", "a/b", nil))
	must(local.Resources().Delete(ctx, "a/b"))
	wantError(t, remote.Resources().Erase(ctx, "a/b"), nil)
	wantError(t, errorOf(local.Resources().Restore(ctx, "a/b")), mortise.ErrNotFound)

	tenant, process := mortise.RetentionPolicy{Instances: 36 * time.Hour, Events: time.Minute}, mortise.RetentionPolicy{History: mortise.KeepForever}
	wantError(t, remote.SetRetention(ctx, "", tenant), nil)
	wantError(t, remote.SetRetention(ctx, "order", process), nil)
	unset := mortise.RetentionPolicy{}
	for id, p := range map[string]mortise.RetentionPolicy{"": tenant, "order": process} {
		wantError(t, remote.CompareAndSwapRetention(ctx, id, unset.ETag(), unset), mortise.ErrPreconditionFailed)
		wantError(t, remote.CompareAndSwapRetention(ctx, id, "", unset), mortise.ErrPreconditionRequired)
		wantError(t, remote.CompareAndSwapRetention(ctx, id, p.ETag(), unset), nil)
		wantError(t, remote.CompareAndSwapRetention(ctx, id, p.ETag(), p), mortise.ErrPreconditionFailed)
		wantError(t, remote.CompareAndSwapRetention(ctx, id, unset.ETag(), p), nil)
	}
	stored := must(local.Retention(ctx))
	same(t, []mortise.RetentionPolicy{stored.Tenant, stored.Processes["order"]}, []mortise.RetentionPolicy{tenant, process})
	same(t, must(remote.Retention(ctx)), stored)
}

// answering lets change see each answer. If it returns false, the connection breaks after what is left of the body.
func answering(next http.Handler, change func(*http.Request, *httptest.ResponseRecorder) bool) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answer := httptest.NewRecorder()
		next.ServeHTTP(answer, r)
		whole := change(r, answer)
		w.Header().Set("Content-Type", answer.Header().Get("Content-Type"))
		w.WriteHeader(answer.Code)
		_, _ = io.Copy(w, answer.Body)
		if !whole {
			_ = http.NewResponseController(w).Flush()
			panic(http.ErrAbortHandler)
		}
	})
}

func TestAnExportGoesOnWhereItsAnswerBrokeOff(t *testing.T) {
	_, remote, local := connect(t, func(next http.Handler) http.Handler {
		return answering(next, func(r *http.Request, answer *httptest.ResponseRecorder) bool {
			cut := strings.HasSuffix(r.URL.Path, "/history-export") && answer.Body.Len() > 700
			if cut {
				answer.Body.Truncate(700)
			}
			return !cut
		})
	})
	for range 3 {
		must(remote.Start(t.Context(), "order", json.RawMessage(`{"n":12345678901234567890.1,"s":"<&>"}`)))
	}
	lines := func(entries iter.Seq2[mortise.ExportedEntry, error]) (all []string) {
		for entry, err := range entries {
			all = append(all, string(must(json.Marshal(must(entry, err)))))
		}
		return all
	}
	want := lines(local.ExportHistory(t.Context(), mortise.ExportRequest{}))
	same(t, len(want) > 15, true)
	same(t, lines(remote.ExportHistory(t.Context(), mortise.ExportRequest{})), want)
	var refusal error
	for _, refusal = range remote.ExportHistory(t.Context(), mortise.ExportRequest{Cursor: "wrong"}) {
	}
	wantError(t, refusal, mortise.ErrInvalidRequest)
}
