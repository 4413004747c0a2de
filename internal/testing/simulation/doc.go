// Package simulation tests the engine's promise with seeded, repeatable runs.
//
// Several real engines share one SQLite database and a virtual clock, from which
// each is skewed. One goroutine drives them. It may stop a call after any read and
// run other calls there, so that the first decides from a stale snapshot. Commits
// fail, lose their answers, and take their node down with them. A client records
// what it was told, and at the end the stored state must agree.
//
// A second story gives a job type limits, changes them, and checks them after each commit.
//
// MORTISE_SEEDS=FIRST-LAST chooses the seeds, and MORTISE_SEEDS=N replays one.
package simulation
