package erase_test

import (
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// withoutCleanup lists the tables that need no step.Cleanup, by the reason.
func withoutCleanup() map[string][]string {
	return map[string][]string{
		"a record goes when its wait or its instance ends": {
			"deferred_messages",
			"incidents",
			"jobs",
			"laggards",
			"start_locks",
			"subscriptions",
			"task_inboxes",
			"tasks",
			"timers",
			"watches",
		},
		"it has keys, names from models, counts and digests, and no value of an instance": {
			"audit",
			"data_keys",
			"erasures",
			"event_effects",
			"event_erasures",
			"job_keys",
			"near_receipts",
			"operation_members",
			"outbox",
			"sensitive_names",
			"receipts",
			"search_backfill",
			"search_shapes",
			"statistics",
		},
		"it belongs to no instance": {
			"api_keys", "sessions", "secrets", "kv", "retention_policies",
			"definitions", "definition_releases", "definition_pins", "definition_deployments", "triggers",
			"resources", "resource_versions", "resource_types", "resource_singletons",
			"control", "pause_marks", "cursors", "message_holds",
			"schema", "upgrade_steps", "nodes", "lanes", "leases", "counters", "transaction_slots",
			"standalone_history",
			"job_types", "job_gates", "job_workers",
		},
	}
}

func TestEveryTableIsCleanedUp(t *testing.T) {
	n := NewCluster(t, testdb.Fresh(t, testdb.SQLite)).Node(engine.Manual)
	named := map[string]int{}
	for _, cleanup := range n.Engine.Core.Wiring.Cleanups {
		for _, kind := range cleanup.Kinds {
			named[strings.TrimPrefix(kind.Name, store.Prefix)]++
		}
	}
	for _, tables := range withoutCleanup() {
		for _, table := range tables {
			named[table]++
		}
	}
	for table := range dump(n) {
		if named[table] != 1 {
			t.Errorf("the table %s is named %d times; give it either a step.Cleanup in internal/engine/cleanup.go, or a reason in withoutCleanup", table, named[table])
		}
		delete(named, table)
	}
	for table := range named {
		t.Errorf("there is no table %s any more", table)
	}
}
