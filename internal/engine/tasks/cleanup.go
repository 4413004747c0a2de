package tasks

import "github.com/mortise-engine/mortise/internal/engine/step"

// Cleanups deletes an instance's ended tasks and their comments.
func Cleanups() []step.Cleanup {
	return []step.Cleanup{step.DeleteByInstance(ended), step.DeleteByInstance(comments)}
}
