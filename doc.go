// Package mortise is a durable, multi-tenant BPMN 2.0 workflow engine that keeps
// its state in your own database.
//
// Open a store from one of the packages under store/, give it to [New], and work
// through a [Tenant]. [Handle] registers the Go functions that do a model's jobs.
// [Workflow] registers a whole workflow that is a Go function, made of calls such
// as [Step] and [Sleep]. The package's example is a whole program.
//
// A call that returns without an error has committed, and survives a crash or a
// power loss. Any number of engines may share one database, with no leader. Each
// decides from a snapshot and commits only if the snapshot still holds, so no
// edit or event is lost and no wait is resumed twice. [Tenant.In] puts the
// engine's writes in a transaction of your own.
//
// # Running processes
//
//   - A definition is a versioned process, decision or form. [Tenant.DeployFS]
//     publishes some, and [Tenant.SaveDraft] and [Tenant.UpdateLatest] edit one.
//   - An instance is one run of a process: [Tenant.Start], [Tenant.Run],
//     [Tenant.Instances], [Tenant.Cancel].
//   - A job is work for a program, which [Handle] does. A task is work for a
//     person: [Tenant.Tasks], [Tenant.CompleteTask].
//   - Messages and signals start and resume instances: [Tenant.PublishMessage],
//     [Tenant.BroadcastSignal].
//   - An incident is an element that cannot go on: [Tenant.Incidents],
//     [Tenant.ResolveIncident].
//
// # Data
//
// [Resources] are versioned documents, and [Tenant.Entities] are rows of your own
// under a state protocol. A change to either commits with an [Event], which starts
// and resumes instances exactly once. [KV] is a small atomic store.
//
// # Operating
//
// [Engine.Pause] stops the cluster's work, and [Engine.Drain] one node's.
// [Tenant.Migrate] and [Tenant.Modify] change a live instance, and
// [Tenant.StartOperation] many. See also [WithRetention], [Engine.Metrics] and [Copy].
//
// # Conventions
//
// Errors that a caller can act on have a [Code], for errors.Is. Lists take a
// [Paging] and return a [Page]. Variables are anything that encoding/json writes as
// an object. Later versions add fields to structs, so name the fields in a literal.
//
// Package [github.com/mortise-engine/mortise/server] serves an engine over HTTP,
// [github.com/mortise-engine/mortise/client] calls one, and
// [github.com/mortise-engine/mortise/mortisetest] gives a test one on a virtual clock.
package mortise
