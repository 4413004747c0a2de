package events_test

import (
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// withClusterVariable returns a node on which camunda.vars.env.wanted is "d".
func withClusterVariable(t *testing.T) *Node {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	Must(n.KV().Put(t.Context(), "camunda.vars.wanted", "d", 0))(t)
	return n
}

func TestAFilterSeesClusterVariablesAndOutlastsTheirOutage(t *testing.T) {
	filter := bp.Properties("condition", "=event.id = camunda.vars.env.wanted")
	for name, model := range map[string][]byte{
		"start": bp.Process("p", bp.Start("start", ResourceSaved(), filter)),
		"wait":  bp.Line("p", bp.Catch("wait", ResourceSaved(), filter)),
	} {
		t.Run(name, func(t *testing.T) {
			n := withClusterVariable(t)
			n.Models(model)
			if name == "wait" {
				n.Begin("p", "")
			}
			n.SaveResource("d")
			mend := n.FailQueries("kv")
			Refused(t, n.Engine.Settle(t.Context()), mortise.ErrStoreUnavailable)
			mend()
			n.Advance(time.Minute)
			Equal(t, Must(n.CountInstances(t.Context(), mortise.InstanceFilter{State: mortise.Completed}))(t), 1)
		})
	}
}

func TestAnUnreadableClusterVariableIsNotTakenForNull(t *testing.T) {
	n := withClusterVariable(t)
	n.Models(bp.Line("p", bp.Service("a"), bp.Script("read", "seen", "camunda.vars.env.wanted")))
	key := n.Begin("p", "")
	job := n.Job("a")
	mend := n.FailQueries("kv")
	Refused(t, n.CompleteJob(t.Context(), job.Key, nil), mortise.ErrStoreUnavailable)
	mend()
	n.WantActive(key, "a")
	OK(t, n.CompleteJob(t.Context(), job.Key, nil))
	n.WantVariables(key, `{"seen":"d"}`)
}

func TestAJobsKeySeesClusterVariables(t *testing.T) {
	n := withClusterVariable(t)
	n.Models(bp.Line("p", bp.Service("a")))
	Must(n.PutJobType(t.Context(), "a", mortise.JobTypeSettings{Key: "=camunda.vars.env.wanted + customer", ConcurrencyPerKey: 1}))(t)
	mend := n.FailQueries("kv")
	Refused(t, Err(n.Start(t.Context(), "p", mortise.Variables(`{"customer":"x"}`))), mortise.ErrStoreUnavailable)
	mend()
	for _, customer := range []string{"x", "x", "y"} {
		n.Begin("p", `{"customer":"`+customer+`"}`)
	}
	Equal(t, len(n.Offered("a")), 2)
}
