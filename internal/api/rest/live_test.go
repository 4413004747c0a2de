package rest_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
)

func TestAnInstanceIsMigratedAndModified(t *testing.T) {
	onEachStore(t, func(s *site) {
		const mapping = `{"mapping": {"a": "b"}}`
		s.run(
			step{do: "POST T/deployments", body: model("p", "a"), status: 201},
			step{do: "POST T/instances", body: `{"process": "p"}`, status: 201, want: `{"key": ">i"}`},
			step{do: "POST T/deployments", body: model("p", "b"), status: 201},
			step{do: "POST T/instances/$i/check-migration", code: mortise.ErrInvalidRequest, want: `{"problems": [{"element": "a"}]}`},
			step{do: "POST T/instances/$i/check-migration", body: mapping, status: 204},
			step{do: "GET T/instances/$i", want: `{"version": 1, "active": ["a"]}`},
			step{do: "POST T/instances/$i/migrate", body: mapping, status: 204},
			step{do: "GET T/instances/$i", want: `{"version": 2, "active": ["b"]}`},

			step{do: "POST T/instances/$i/modify", code: mortise.ErrInvalidRequest},
			step{do: "POST T/instances/$i/modify", body: `{"endElements": ["b"], "start": [{"element": "b", "variables": {"n": 1}, "scopeVariables": {"p": {"m": 2}}}]}`, status: 204},
			step{do: "GET T/tasks", want: `{"items": [{"key": ">t"}]}`},
			step{do: "GET T/tasks/$t/variables", want: `{"n": 1, "m": 2}`},
			step{do: "POST T/instances/$i/modify", body: `{"endElements": ["b"]}`, status: 204},
			step{do: "GET T/instances/$i", want: `{"state": "canceled"}`},
		)
	})
}

func TestAnOperationChangesWhatItSelects(t *testing.T) {
	onEachStore(t, func(s *site) {
		once := step{do: "POST T/operations", header: headers{"Idempotency-Key": "k"}, body: `{"action": "cancel", "filter": {"businessId": "x"}}`, status: 202}
		s.run(
			step{do: "POST T/deployments", body: model("p", "a"), status: 201},
			step{do: "POST T/instances", body: `{"process": "p", "businessId": "x"}`, status: 201, want: `{"key": ">x"}`},
			step{do: "POST T/instances", body: `{"process": "p"}`, status: 201, want: `{"key": ">y"}`},
			step{do: "POST T/operations", body: `{"action": "burn"}`, code: mortise.ErrInvalidRequest},
			step{do: "POST T/operations", body: `{"action": "cancel", "filter": {"model": "q"}}`, code: mortise.ErrInvalidRequest},
			step{do: "POST T/operations", body: `{"action": "cancel", "instances": []}`, status: 202, want: `{"total": 0, "failures": []}`},
			once.wanting(`{"key": ">o", "total": 1}`),
			once.wanting(`{"key": "$o"}`),
			step{do: "GET T/instances/$x?wait=PT20S", want: `{"state": "canceled"}`},
			step{do: "POST T/operations/$o/stop", status: 204},
			step{do: "GET T/operations/$o", want: `{"state": "completed", "done": 1}`},
			step{do: "GET T/operations", want: `{"items": [{"key": "$o"}, {"total": 0}]}`},
			step{do: "GET T/instances/$y", want: `{"state": "active"}`},
			step{do: "GET /api/v1/tenants/other/operations/$o", code: mortise.ErrNotFound},
		)
	})
}
