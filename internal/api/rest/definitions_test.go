package rest_test

import (
	"fmt"
	"maps"
	"strings"
	"sync"
	"testing"

	"github.com/mortise-engine/mortise"
)

const putDocument = "PUT T/definitions/p/document"

func ifMatch(etag string) headers { return headers{"If-Match": etag} }

func ifAbsent() headers { return headers{"If-None-Match": "*"} }

func TestEditsNeedTheLatestETag(t *testing.T) {
	onEachStore(t, func(s *site) {
		untouched := "\ufeff" + strings.ReplaceAll(model("p", "b"), "\n", "\r\n")
		s.run(
			step{do: putDocument, header: ifMatch(`"x"`), body: model("p", "a"), code: mortise.ErrNotFound},
			step{do: putDocument, header: ifAbsent(), body: unfinished("p"), status: 201, gets: headers{"ETag": ">first"}, want: `{"version": 1, "published": false}`},
			step{do: putDocument, header: ifAbsent(), body: model("p", "a"), code: mortise.ErrPreconditionFailed},
			step{do: "POST T/definitions/p/publish", header: ifMatch("$first"), code: mortise.ErrModelInvalid},
			step{do: putDocument, body: model("p", "a"), code: mortise.ErrPreconditionRequired},
			step{do: putDocument, header: ifMatch("*"), body: model("p", "a"), code: mortise.ErrPreconditionRequired},
			step{do: putDocument, header: ifMatch("W/$first"), body: model("p", "a"), code: mortise.ErrPreconditionFailed},
			step{do: putDocument, header: ifMatch("$first"), body: "<definitions", code: mortise.ErrModelInvalid, want: `{"problems": [{"line": 1}]}`},
			step{do: putDocument, header: ifMatch("$first"), body: model("other", "a"), code: mortise.ErrModelInvalid},
			step{do: putDocument, header: ifMatch(`"stale"`), body: "<definitions", code: mortise.ErrPreconditionFailed},
			step{do: putDocument, header: ifMatch("$first"), body: model("p", "a"), gets: headers{"ETag": ">saved"}, want: `{"version": 1}`},
			step{do: putDocument, header: ifMatch("$first"), body: model("p", "lost"), code: mortise.ErrPreconditionFailed},

			step{do: "PATCH T/definitions/p", body: `{"name": "N"}`, code: mortise.ErrPreconditionRequired},
			step{do: "PATCH T/definitions/p", header: ifMatch("$saved"), body: `{"name": "N", "labels": {"team": "a,b=c"}}`, gets: headers{"ETag": ">renamed"}},
			step{do: putDocument, header: ifMatch("$saved"), body: model("p", "lost"), code: mortise.ErrPreconditionFailed},
			step{do: "POST T/definitions/p/publish", header: ifMatch("$renamed"), gets: headers{"ETag": ">published"}, want: `{"published": true}`},
			step{do: putDocument, header: ifMatch("$renamed"), body: model("p", "lost"), code: mortise.ErrPreconditionFailed},
			step{do: putDocument, header: ifMatch("$published"), body: untouched, gets: headers{"ETag": ">second"}},
			step{do: "GET T/definitions/p/document", exactly: untouched, gets: headers{
				"ETag": "$second", "Content-Type": "application/xml", "Content-Security-Policy": "sandbox; default-src 'none'",
			}},
			step{do: "GET T/definitions/p/versions", want: `{"items": [
				{"id": "p", "tenant": "acme", "version": 2, "latest": true, "published": false, "name": "N", "description": "", "labels": {"team": "a,b=c"}},
				{"version": 1, "latest": false, "published": true}]}`},
			step{do: "GET T/definitions?label=team%3Da,b%3Dc", want: `{"items": [{"id": "p"}]}`},
			step{do: "GET T/definitions?label=team%3Da", want: `{"items": []}`},
			step{do: "GET T/definitions/p/versions/1/document", exactly: model("p", "a")},
			step{do: "POST T/definitions/p/revert", header: ifMatch("$second"), body: `{"version": 1}`, gets: headers{"ETag": ">reverted"}},
			step{do: "GET T/definitions/p/document", exactly: model("p", "a")},

			step{do: "POST T/instances", body: `{"process": "p"}`, status: 201, want: `{"key": ">i", "version": 1}`},
			step{do: "POST T/definitions/p/retract", header: ifMatch("$reverted")},
			step{do: "POST T/instances", body: `{"process": "p"}`, code: mortise.ErrNotFound},
			step{do: "DELETE T/definitions/p/versions/1", code: mortise.ErrConflict},
			step{do: "POST T/instances/$i/cancel", status: 204},
			step{do: "DELETE T/definitions/p/versions/1", status: 204},
			step{do: "GET T/definitions/p/versions/1", code: mortise.ErrNotFound},
			step{do: "DELETE T/definitions/p/versions/0", code: mortise.ErrNotFound},
			step{do: "GET T/definitions/p/versions/2", want: `{"latest": true}`, gets: headers{"ETag": ">last"}},

			step{do: "POST T/definitions/p/versions", body: model("p", "c"), code: mortise.ErrPreconditionRequired},
			step{do: "POST T/definitions/p/versions", header: ifMatch("$last"), body: model("p", "c"), status: 201, want: `{"version": 3, "draft": true}`, gets: headers{"ETag": ">added"}},
			step{do: "GET T/definitions/p/versions/2/document", exactly: model("p", "a")},
			step{do: "DELETE T/definitions/p", code: mortise.ErrPreconditionRequired},
			step{do: "DELETE T/definitions/p", header: ifMatch("$last"), code: mortise.ErrPreconditionFailed},
			step{do: "DELETE T/definitions/p", header: ifMatch("$added"), status: 204},
			step{do: "GET T/definitions", want: `{"items": []}`},
		)
	})
}

// race sends n requests at once, and counts the answers by status.
func (s *site) race(n int, request func(i int) step) map[int]int {
	var (
		racers   sync.WaitGroup
		mu       sync.Mutex
		start    = make(chan struct{})
		statuses = map[int]int{}
	)
	for i := range n {
		racers.Go(func() {
			<-start
			got, err := s.send(s.Context(), request(i))
			if err != nil {
				s.Error(err)
			}
			mu.Lock()
			defer mu.Unlock()
			statuses[got.status]++
		})
	}
	close(start)
	racers.Wait()
	return statuses
}

func (s *site) wantStatuses(got, want map[int]int) {
	s.Helper()
	if !maps.Equal(got, want) {
		s.Fatalf("the statuses are %v, want %v", got, want)
	}
}

func TestOneSaveWinsARace(t *testing.T) {
	onEachStore(t, func(s *site) {
		s.wantStatuses(s.race(8, func(i int) step {
			return step{do: putDocument, header: ifAbsent(), body: model("p", fmt.Sprint("first", i))}
		}), map[int]int{201: 1, 412: 7})
		for round := range 6 {
			s.run(step{do: "GET T/definitions/p/document", gets: headers{"ETag": ">e"}})
			if round%2 == 1 {
				s.run(step{do: "POST T/definitions/p/publish", header: ifMatch("$e"), gets: headers{"ETag": ">e"}})
			}
			s.wantStatuses(s.race(8, func(i int) step {
				return step{do: putDocument, header: ifMatch("$e"), body: model("p", fmt.Sprintf("r%d_%d", round, i))}
			}), map[int]int{200: 1, 412: 7})
		}
	})
}

func TestDeployments(t *testing.T) {
	onEachStore(t, func(s *site) {
		cut := deployParts("a.bpmn", model("a", "x"), "b.bpmn", model("b", "x"))
		whole := cut.body
		// However it breaks off, no part of a multipart body is deployed.
		for _, end := range []int{1, 70, strings.Index(whole, "</definitions>") + 14, strings.LastIndex(whole, "Content-Disposition"), len(whole) - 4} {
			cut.body = whole[:end]
			s.run(cut.refused(mortise.ErrInvalidRequest))
		}
		s.run(
			step{do: "POST T/deployments", code: mortise.ErrInvalidRequest},
			step{do: "POST T/deployments", header: headers{"Content-Type": "multipart/form-data"}, body: whole, code: mortise.ErrInvalidRequest},
			deployParts().refused(mortise.ErrInvalidRequest),
			deployParts("a.bpmn", model("a", "x"), "b.bpmn", "\n<broken").refused(mortise.ErrModelInvalid).wanting(`{"problems": [{"file": "b.bpmn", "line": 2}]}`),
			step{do: "POST T/check?name=a.bpmn", body: model("a", "x"), want: `{"file": "a.bpmn", "readable": true, "executable": true, "problems": []}`},
			step{do: "POST T/check", body: unfinished("a"), want: `{"readable": true, "executable": false}`},
			step{do: "POST T/check", body: "\n<broken", want: `{"readable": false, "executable": false, "problems": [{"line": 2}]}`},
			step{do: "GET T/definitions", want: `{"items": []}`},

			// This is what curl sends unless it is told a type.
			step{do: "POST T/deployments", header: headers{"Content-Type": "application/x-www-form-urlencoded"}, body: model("a", "x"), status: 201},
			deployParts("a.bpmn", model("a", "x")).wanting(`{"definitions": [{"id": "a", "version": 1}]}`),
			deployParts("a.bpmn", model("a", "y"), "a.form", `{"id": "a", "components": []}`).wanting(`{"definitions": [{"version": 2}, {"version": 1}]}`),
			step{do: "GET T/definitions/a/document?kind=form", want: `{"id": "a"}`, gets: headers{"Content-Type": "application/json"}},

			// Earlier bytes are published again, unless the caller asks to skip them.
			step{do: "POST T/deployments", body: model("back", "x"), status: 201},
			step{do: "POST T/deployments", body: model("back", "y"), status: 201},
			step{do: "POST T/deployments?skipEarlier=true", body: model("back", "x"), status: 201, want: `{"skipped": [{"version": 1, "publishedVersion": 2}]}`},
			step{do: "POST T/deployments", body: model("back", "x"), status: 201, want: `{"definitions": [{"version": 3, "published": true}]}`},
		)
		archive, err := s.send(s.Context(), step{do: "GET T/definitions/a/export"})
		if err != nil {
			s.Fatal(err)
		}
		s.run(
			step{do: "POST /api/v1/tenants/copy/definitions/import", body: string(archive.body), status: 201, want: `{"tenant": "copy", "version": 2, "published": true}`},
			step{do: "GET /api/v1/tenants/copy/definitions/a/versions/1/document", exactly: model("a", "x")},
			// A definition may have the name of a route.
			step{do: "POST T/deployments", body: model("import", "x"), status: 201},
			step{do: "GET T/definitions/import", want: `{"id": "import"}`},
		)
	})
}
