package rest_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
)

const (
	startOrder   = `{"process": "order", "variables": {"id": "o-1"}}`
	activateJobs = "POST T/jobs/activate"
	charge       = `{"type": "charge"}`
)

func TestAnOrderRunsToItsEnd(t *testing.T) {
	onEachStore(t, func(s *site) {
		s.run(
			deployParts("order.bpmn", orderModel(s), "packing.form", packingForm).wanting(`{"definitions": [
				{"id": "order", "version": 1, "kind": "process", "file": "order.bpmn"}, {"id": "closing"}, {"id": "chores"}, {"id": "packing", "kind": "form"}]}`),
			step{do: "POST T/instances", body: `{"process": "order", "businessId": "o-1", "variables": {"id": 12345678901234567890123, "total": 0.1000000000000000000001}}`,
				status: 201, want: `{"key": ">i", "process": "order", "version": 1, "state": "active", "active": ["charge"], "incidents": [], "definition": ">v"}`},
			step{do: "POST T/instances", body: `{"process": "order", "businessId": "o-1"}`, code: mortise.ErrDuplicateBusinessID},
			step{do: "GET T/versions/$v/document", exactly: orderModel(s)},
			step{do: "GET T/definitions/order/element-counts", want: `{"waiting": {"charge": 1}, "incidents": {}}`},
			step{do: activateJobs, body: `{"type": "charge", "max": 5, "lease": "PT1M", "wait": "PT10S"}`, want: `{"items": [{"key": ">j", "instance": "$i",
				"element": "charge", "retries": 2, "headers": {"currency": "EUR"}, "variables": {"id": 12345678901234567890123, "total": 0.1000000000000000000001}}]}`},
			step{do: activateJobs, body: charge, exactly: "{\"items\":[]}\n"},
			step{do: "POST T/jobs/$j/complete", body: `{"variables": {"note": "<b> & \u0000"}}`, status: 204},
			step{do: "POST T/jobs/$j/complete", code: mortise.ErrNotFound},

			step{do: "GET T/tasks?instance=$i", want: `{"items": [{"key": ">t", "instance": "$i", "element": "pack", "assignee": ""}]}`},
			step{do: "GET T/tasks/$t/form", want: `{"id": "packing", "version": 1, "schema": {"components": []}}`},
			step{do: "GET T/tasks/$t/variables", want: `{"note": "<b> & \u0000"}`},
			step{do: "POST T/tasks/$t/claim", body: `{"assignee": "ann"}`, status: 204},
			step{do: "POST T/tasks/$t/claim", body: `{"assignee": "bo"}`, code: mortise.ErrConflict},
			step{do: "GET T/tasks?unassigned=true", want: `{"items": []}`},
			step{do: "GET T/tasks?assignee=ann&candidateGroup=packers", want: `{"items": [{"key": "$t"}]}`},
			step{do: "POST T/tasks/$t/release", status: 204},
			step{do: "PATCH T/tasks/$t", body: `{"priority": 80, "due": "2030-01-02T03:04:05Z"}`, status: 204},
			step{do: "GET T/tasks/$t", want: `{"assignee": "", "priority": 80, "due": "2030-01-02T03:04:05Z"}`},
			step{do: "POST T/tasks/$t/complete", status: 204},
			step{do: "POST T/tasks/$t/complete", body: `{"variables": null}`, code: mortise.ErrNotFound},

			step{do: "POST T/messages", body: `{"name": "shipped", "key": 12345678901234567890124}`, status: 202, want: `{"instances": []}`},
			step{do: "POST T/messages", body: `{"name": "shipped", "key": 12345678901234567890123.0}`, status: 202, want: `{"instances": ["$i"]}`},
			step{do: "GET T/instances/$i", want: `{"state": "completed", "active": [], "incidents": [], "businessId": "o-1"}`},
			step{do: "GET T/instances?process=order&state=completed", want: `{"items": [{"key": "$i", "variables": {"total": 0.1000000000000000000001}}]}`},
			step{do: "GET T/instances/count?state=active", want: `{"count": 0}`},
			step{do: "GET T/instances/$i/history?limit=1", want: `{"items": [{"number": 1}], "next": ">next"}`},
			step{do: "GET T/instances/$i/history?limit=1&cursor=$next", want: `{"items": [{"number": 2}]}`},
		)
	})
}

func TestAJobFailsAndIsMended(t *testing.T) {
	onEachStore(t, func(s *site) {
		s.deployOrder()
		s.run(
			step{do: "POST T/instances", body: startOrder, status: 201, want: `{"key": ">i"}`},
			step{do: activateJobs, body: charge, want: `{"items": [{"key": ">j", "activation": 1}]}`},
			step{do: "POST T/jobs/$j/renew", body: `{"lease": "PT5M", "activation": 1}`, status: 204},
			step{do: "POST T/jobs/$j/release", status: 204},
			step{do: activateJobs, body: `{"type": "charge", "variables": ["other"], "worker": "w"}`, want: `{"items": [{"retries": 2, "activation": 2, "variables": {}}]}`},
			step{do: "POST T/jobs/$j/renew", body: `{"activation": 1}`, code: mortise.ErrConflict},
			step{do: "POST T/jobs/$j/fail", body: `{"message": "late", "activation": 1}`, status: 204},
			step{do: "GET T/jobs?type=charge", want: `{"items": [{"key": "$j", "retries": 2, "worker": "w"}]}`},
			step{do: "POST T/jobs/$j/fail", body: `{"backoff": "PT0S"}`, status: 204},
			step{do: activateJobs, body: `{"type": "charge", "wait": "PT10S"}`, want: `{"items": [{"retries": 1}]}`},
			step{do: "POST T/jobs/$j/fail", body: `{"message": "no bank", "backoff": "PT0S"}`, status: 204},
			step{do: "GET T/instances/$i", want: `{"state": "active", "incidents": [{"key": ">x", "element": "charge", "code": ">code", "message": "no bank"}]}`},
			step{do: "GET T/incidents?instance=$i&code=$code", want: `{"items": [{"key": "$x", "job": "$j"}]}`},
			step{do: "POST T/instances/$i/variables", body: `{"variables": {"bank": "other"}}`, status: 204},
			step{do: "POST T/jobs/$j/retries", code: mortise.ErrInvalidRequest},
			step{do: "POST T/jobs/$j/retries", body: `{"retries": 7}`, status: 204},
			step{do: "POST T/incidents/$x/resolve", status: 204},
			step{do: "POST T/incidents/$x/resolve", code: mortise.ErrNotFound},
			step{do: activateJobs, body: charge, want: `{"items": [{"retries": 7, "variables": {"bank": "other"}}]}`},
			step{do: "POST T/jobs/$j/error", body: `{"code": "declined", "message": "no funds"}`, status: 204},
			step{do: "GET T/instances/$i", want: `{"state": "completed"}`},
			step{do: "POST T/jobs/$j/fail", code: mortise.ErrNotFound},
			step{do: "POST T/jobs/$j/error", body: `{"code": "declined"}`, code: mortise.ErrNotFound},
		)
	})
}

func TestAnOperatorSteersInstances(t *testing.T) {
	onEachStore(t, func(s *site) {
		s.deployOrder()
		s.run(
			step{do: "POST T/instances", body: `{"process": "order", "wait": "PT0.01S"}`, status: 201, want: `{"key": ">i", "state": "active", "variables": {}}`},
			step{do: "POST T/instances/$i/suspend", status: 204},
			step{do: activateJobs, body: charge, want: `{"items": []}`},
			step{do: "POST T/instances/$i/resume", body: "{}", status: 204},
			step{do: activateJobs, body: charge, want: `{"items": [{"token": ">k"}]}`},
			step{do: "POST T/tokens/$k/variables", body: `{"variables": {"mine": 1}, "local": true}`, status: 204},
			step{do: "GET T/tokens/$k/variables?local=true", want: `{"mine": 1}`},
			step{do: "GET T/instances/$i/variables", want: `{}`},
			step{do: "POST T/instances/$i/cancel", status: 204},
			step{do: "GET T/instances/$i?wait=PT10S", want: `{"state": "canceled"}`},

			step{do: "POST T/instances", body: `{"process": "closing"}`, status: 201, want: `{"key": ">i"}`},
			step{do: "GET T/instances/$i?wait=PT0.01S", want: `{"state": "active"}`},
			step{do: "POST T/signals", body: `{"name": "close", "variables": {"why": "night"}}`, status: 202},
			step{do: "GET T/instances/$i?wait=PT20S", want: `{"state": "completed", "variables": {"why": "night"}}`},

			step{do: "POST T/instances", body: `{"process": "chores"}`, status: 201, want: `{"key": ">i"}`},
			step{do: "GET T/instances/$i/tokens", want: `{"items": [{"key": ">k", "element": "any", "parent": "$i"}]}`},
			step{do: "POST T/tokens/$k/activate", body: `{"activate": [{"element": "dust"}]}`, status: 204},
			step{do: "GET T/instances?element=dust&startedAfter=2000-01-01T00:00:00Z", want: `{"items": [{"key": "$i"}]}`},
			step{do: "GET T/instances?startedBefore=2000-01-01T00:00:00.5%2B01:00", want: `{"items": []}`},
		)
	})
}

func TestATenantSeesNoOtherTenantsRecords(t *testing.T) {
	onEachStore(t, func(s *site) {
		s.deployOrder()
		const other = " /api/v1/tenants/Acme/"
		s.run(
			step{do: "POST T/instances", body: startOrder, status: 201, want: `{"key": ">i", "definition": ">v"}`},
			step{do: activateJobs, body: charge, want: `{"items": [{"key": ">j"}]}`},
			step{do: "GET" + other + "instances", want: `{"items": []}`},
			step{do: "GET" + other + "instances/$i", code: mortise.ErrNotFound},
			step{do: "GET" + other + "instances/$i/history", code: mortise.ErrNotFound},
			step{do: "GET" + other + "versions/$v/document", code: mortise.ErrNotFound},
			step{do: "POST" + other + "instances/$i/cancel", code: mortise.ErrNotFound},
			step{do: "POST" + other + "jobs/$j/complete", code: mortise.ErrNotFound},
			step{do: "POST" + other + "instances", body: startOrder, code: mortise.ErrNotFound},
			step{do: "GET T/instances/$i", want: `{"active": ["charge"]}`},

			step{do: "POST /api/v1/tenants/*/deployments", body: model("shared", "a"), status: 201},
			step{do: "POST /api/v1/tenants/%2A/instances", body: `{"process": "shared"}`, code: mortise.ErrTenantScopeInvalid},
			step{do: "POST /api/v1/tenants/a%2Fb%20%C3%BC/instances", body: `{"process": "shared"}`, status: 201, want: `{"tenant": "a/b ü"}`},
			step{do: "GET T/definitions/shared", want: `{"tenant": "*"}`, gets: headers{"ETag": ">e"}},
			step{do: "POST T/definitions/shared/retract", header: headers{"If-Match": "$e"}, code: mortise.ErrForbidden},
			step{do: "GET /api/v1/definitions?owner=*", want: `{"items": [{"id": "shared"}]}`},
		)
	})
}

func TestADecisionIsEvaluated(t *testing.T) {
	onEachStore(t, func(s *site) {
		s.run(
			step{do: "POST T/decisions/fee/evaluate", code: mortise.ErrNotFound},
			step{do: "POST T/deployments", body: testFile(s, "fee.dmn"), status: 201, want: `{"definitions": [{"id": "fee", "kind": "decision"}]}`},
			step{do: "POST T/decisions/fee/evaluate", body: `{"variables": {"total": 0.3}}`, want: `{"version": 1, "result": 0.03, "steps": [{"rules": [{"id": "small"}]}]}`},
			step{do: "POST T/decisions/fee/evaluate", body: `{"version": 2}`, code: mortise.ErrNotFound},
		)
	})
}
