package store

// A node of format 1 checks the schema's version only as it starts. To stop one that is
// running, [Driver.PlanSeal] has the database refuse what only such a node does:
//
//   - Each flush writes to Format1Lanes.
//   - A lent transaction that verifies a record locks a row of Format1Slots.
//   - An edit and a heartbeat write one of [Format1Guarded], with a revision below FirstRevision.
//   - The readiness probe reads the column "shape" of the schema's record. A node of format 1
//     that starts puts a missing column back, so it still gets to see the version and refuse it.
//     This does not work on SQLite, which takes the name of a missing column for text.
const (
	Format1Lanes = Prefix + "node_lanes"
	Format1Slots = Prefix + "slots"

	// Format1Refusal is the error that such a node gets. It has no quotation marks.
	Format1Refusal = "this database has been upgraded to a newer storage format, so this node may no longer write; replace it with a newer release of Mortise"
	// Format1Sealing describes the change in a plan.
	Format1Sealing = "stop the nodes of format 1 from writing"

	// FirstRevision is below the revision of every batch, and above those that format 1 gave.
	FirstRevision = 5 << 60
)

// Format1Guarded names the tables that refuse a new revision of format 1. No step
// of an instance writes them, so the check costs the hot path nothing.
func Format1Guarded() []string {
	return []string{Prefix + "definitions", Prefix + "definition_releases", Prefix + "nodes"}
}
