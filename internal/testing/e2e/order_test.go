package e2e_test

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/scenario"
	"github.com/mortise-engine/mortise/internal/testing/e2e"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

const example = "../../../examples/order/order.bpmn"

// journey is one path of a process.
type journey struct {
	name, variables string
	waits           []wait
	// completed lists the elements in the order in which they complete, and ends
	// is the variables at the end.
	completed, ends string
}

// wait is where an instance stands, and what moves it on. Resume returns a repeat
// of the call, if that has to be refused.
type wait struct {
	at     string
	resume func(*testing.T, *client.Tenant, mortise.Key) (repeat func(*client.Tenant) error)
}

func task(at, variables string) wait {
	return wait{at, func(t *testing.T, tenant *client.Tenant, instance mortise.Key) func(*client.Tenant) error {
		open := only(t, must(tenant.Tasks(t.Context(), mortise.TaskFilter{Instance: instance}, mortise.Paging{}))(t).Items)
		return once(t, tenant, func(c *client.Tenant) error { return c.CompleteTask(t.Context(), open.Key, json.RawMessage(variables)) })
	}}
}

// job completes a job, or throws an error from it if it is given a code.
func job(at, jobType, code string) wait {
	return wait{at, func(t *testing.T, tenant *client.Tenant, _ mortise.Key) func(*client.Tenant) error {
		open := only(t, must(tenant.ActivateJobs(t.Context(), mortise.JobRequest{Type: jobType, Max: 10}))(t))
		return once(t, tenant, func(c *client.Tenant) error {
			if code != "" {
				return c.ThrowError(t.Context(), open.Key, &mortise.BPMNError{Code: code})
			}
			return c.CompleteJob(t.Context(), open.Key, nil)
		})
	}}
}

func message(at, name, key, variables string) wait {
	return wait{at, func(t *testing.T, tenant *client.Tenant, _ mortise.Key) func(*client.Tenant) error {
		must(tenant.PublishMessage(t.Context(), mortise.Message{Name: name, Key: key, Variables: json.RawMessage(variables)}))(t)
		return nil
	}}
}

func once(t *testing.T, tenant *client.Tenant, call func(*client.Tenant) error) func(*client.Tenant) error {
	t.Helper()
	check(t, call(tenant))
	return call
}

func only[T any](t *testing.T, items []T) T {
	t.Helper()
	if len(items) != 1 {
		t.Fatalf("got %+v, want exactly one", items)
	}
	return items[0]
}

// travel takes each journey, with kill -9 and a restart after every call that was
// acknowledged.
func travel(t *testing.T, database, model, process string, journeys ...journey) {
	server := e2e.Serve(t, database)
	must(server.Client.Tenant("").Deploy(t.Context(), mortise.Document{Data: must(os.ReadFile(model))(t)}))(t)
	crash := func() *client.Tenant {
		server.Restart()
		return server.Client.Tenant("")
	}
	tenant := crash()
	for _, j := range journeys {
		key := must(tenant.Start(t.Context(), process, json.RawMessage(j.variables)))(t).Key
		tenant = crash()
		for _, w := range j.waits {
			if active := must(tenant.Instance(t.Context(), key))(t).Active; !slices.Equal(active, []string{w.at}) {
				t.Fatalf("%s: the instance is at %v, want %s", j.name, active, w.at)
			}
			repeat := w.resume(t, tenant, key)
			tenant = crash()
			if repeat != nil {
				if err := repeat(tenant); !errors.Is(err, mortise.ErrNotFound) {
					t.Fatalf("%s: resuming %s again gave %v, want not-found", j.name, w.at, err)
				}
			}
		}
		var completed []string
		for _, entry := range must(scenario.AllPages(t.Context(), tenant.History, key))(t) {
			if entry.Type == "completed" && entry.Element != process {
				completed = append(completed, entry.Element)
			}
		}
		in := must(tenant.Instance(t.Context(), key))(t)
		var variables map[string]any
		check(t, in.Variables.Decode(&variables))
		got := []string{string(in.State), strings.Join(completed, " "), string(must(json.Marshal(variables))(t))}
		if want := []string{"completed", j.completed, j.ends}; !slices.Equal(got, want) {
			t.Errorf("%s:\n got %q\nwant %q", j.name, got, want)
		}
	}
}

func TestExampleSurvivesAKillAtEveryWait(t *testing.T) {
	t.Parallel()
	testdb.Each(t, func(t *testing.T, database string) {
		travel(t, database, example, "order",
			journey{
				"shipped", `{"total": 2000}`,
				[]wait{task("approve", `{"approved": true}`), job("charge", "charge-card", ""), job("ship", "ship-order", "")},
				"placed large approve approved accepted charge ship shipped", `{"approved":true,"total":2000}`,
			},
			journey{
				"declined", `{"total": 40}`,
				[]wait{job("charge", "charge-card", "card-declined"), job("notify", "notify-customer", "")},
				"placed large accepted declined stopped notify canceled", `{"total":40}`,
			},
			journey{
				"rejected", `{"total": 2000}`,
				[]wait{task("approve", `{"approved": false}`), job("notify", "notify-customer", "")},
				"placed large approve approved stopped notify canceled", `{"approved":false,"total":2000}`,
			},
		)
	})
}

func TestMiragonOrderSurvivesAKillAtEveryWait(t *testing.T) {
	t.Parallel()
	model := e2e.Shared(t, "public/camunda8/Miragon-consulting/taskmanagement/processes/order/src/main/resources/bpmn/order.bpmn")
	valid, request := task("CheckOrder", `{"isOrderValid": true}`), job("RequestPayment", "receive-payment-request", "")
	travel(t, e2e.SQLite(t), model, "orderProcess",
		journey{
			"paid", `{"orderId": "o-1"}`,
			[]wait{valid, request, message("PaymentReceivedEvent", "PaymentReceivedEvent", "o-1", `{"invoiceId": "i-1"}`), task("PrepareDelivery", `{}`)},
			"StartEvent_1 CheckOrder Gateway_1oqjd57 RequestPayment PaymentReceivedEvent PrepareDelivery Event_1t3yd4l",
			`{"invoiceId":"i-1","isOrderValid":true,"orderId":"o-1"}`,
		},
		journey{
			"declined", `{"orderId": "o-2"}`,
			[]wait{task("CheckOrder", `{"isOrderValid": false}`), job("SendCancellation", "decline-order-request", ""), job("Activity_1gpqwhc", "cancel-order", "")},
			"StartEvent_1 CheckOrder Gateway_1oqjd57 SendCancellation Activity_1gpqwhc Event_0hxie89",
			`{"isOrderValid":false,"orderId":"o-2"}`,
		},
		journey{
			"canceled", `{"orderId": "o-3"}`,
			[]wait{valid, request, message("PaymentReceivedEvent", "CancelOrderEvent", "o-3", `{}`), job("Activity_06515pm", "cancel-order", "")},
			"StartEvent_1 CheckOrder Gateway_1oqjd57 RequestPayment Event_0pbsgu2 Activity_06515pm Event_113fxix Activity_1mfg3yg",
			`{"isOrderValid":true,"orderId":"o-3"}`,
		},
	)
}
