// Package simulation tests the engine's promise with seeded runs, which docs/guarantees.md describes.
//
// Several real engines share one database and a virtual clock, from which each is skewed.
// Callers record what they were told, and at the end the stored state must agree. There are
// two ways to drive the engines:
//
//   - A cluster runs them with all their background loops, in a bubble of testing/synctest. Each
//     call to the store waits at a gate, where the seed picks the next one and its fault. The engine
//     must therefore hold no mutex during a call to the store, or the virtual clock would stop.
//   - A world has one goroutine make every call. It may stop a call after any read and run
//     other calls there, so that the first decides from a stale snapshot. Such a run repeats exactly.
//
// MORTISE_SEEDS=FIRST-LAST chooses the seeds, and MORTISE_SEEDS=N runs one again.
package simulation
