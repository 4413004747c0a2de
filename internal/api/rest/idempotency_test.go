package rest_test

import (
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
)

func once(key string) headers { return headers{"Idempotency-Key": key} }

func TestAnIdempotencyKeyTakesEffectOnce(t *testing.T) {
	onEachStore(t, func(s *site) {
		start := step{do: "POST T/instances", header: once("start"), body: startOrder, status: 201}
		// A refusal does not use the key up.
		s.run(start.refused(mortise.ErrNotFound))
		s.deployOrder()
		s.wantStatuses(s.race(8, func(int) step { return start }), map[int]int{201: 8})
		activate := step{do: activateJobs, header: once("activate"), body: charge}
		complete := step{do: "POST T/jobs/$j/complete", header: once("complete"), status: 204}
		signal := step{do: "POST T/signals", header: once("signal"), body: `{"name": "close"}`, status: 202}
		s.run(
			step{do: "GET T/instances", want: `{"items": [{"key": ">i"}]}`},
			start.wanting(`{"key": "$i"}`),
			step{do: "POST T/instances", header: once("start"), body: `{"process": "closing"}`, code: mortise.ErrInvalidRequest},
			step{do: "POST T/instances/$i/cancel", header: once("start"), code: mortise.ErrInvalidRequest},
			step{do: "POST T/instances", header: once(""), body: startOrder, code: mortise.ErrIdentifierWhitespace},
			step{do: "POST T/instances", header: once(strings.Repeat("k", 257)), body: startOrder, code: mortise.ErrLimitExceeded},
			activate.wanting(`{"items": [{"key": ">j"}]}`),
			activate.wanting(`{"items": [{"key": "$j", "activation": 1, "variables": {"id": "o-1"}, "headers": {"currency": "EUR"}}]}`),
			complete, complete,
			signal.wanting(`{"position": 1}`), signal.wanting(`{"position": 1}`),
			step{do: signal.do, body: signal.body, status: 202, want: `{"position": 2}`},
			step{do: "GET T/instances/count", want: `{"count": 1}`},
			// Each tenant has its own keys.
			step{do: "POST /api/v1/tenants/other/instances", header: once("start"), body: startOrder, code: mortise.ErrNotFound},
		)

		// Each of these has a boundary of its own.
		first, again := deployParts("p.bpmn", model("p", "a")), deployParts("p.bpmn", model("p", "a"))
		first.header["Idempotency-Key"], again.header["Idempotency-Key"] = "deploy", "deploy"
		retract := step{do: "POST T/definitions/p/retract", header: headers{"If-Match": "$e", "Idempotency-Key": "retract"}}
		s.run(
			first, deployParts("p.bpmn", model("p", "b")), again.wanting(`{"definitions": [{"version": 1}]}`),
			step{do: "GET T/definitions/p", want: `{"version": 2}`, gets: headers{"ETag": ">e"}},
			retract, retract,
		)

		// A late repeat must not undo what an operator did since.
		for _, scope := range []string{"/api/v1/runtime", "T/runtime"} {
			pause := step{do: "POST " + scope + "/pause", header: once("pause")}
			resume := step{do: "POST " + scope + "/resume", header: once("resume")}
			s.run(
				pause, resume, pause, step{do: "GET " + scope, want: `{"paused": false}`},
				step{do: pause.do}, resume, step{do: "GET " + scope, want: `{"paused": true}`}, step{do: resume.do},
			)
		}
	})
}
