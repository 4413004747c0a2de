// Package mortise is a durable, multi-tenant BPMN 2.0 workflow engine that keeps
// its state in your own database.
//
// Open a store from one of the packages under store/, give it to [New], and work
// through a [Tenant]: deploy models, start instances, publish messages and
// complete tasks. [Handle] registers the Go functions that do a model's jobs.
//
// A call that returns without an error has committed, and survives a crash or a
// power loss. Any number of engines may share one database, with no leader. Each
// decides from a snapshot and commits only if the snapshot still holds, so no
// edit or event is lost and no wait is resumed twice. [Tenant.In] puts the
// engine's writes in a transaction of your own.
//
// Errors that a caller can act on have a [Code], for errors.Is.
package mortise
