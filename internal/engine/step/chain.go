package step

import (
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
)

// Instances that start each other by messages are no family, and have no root that could
// count them. So each one hands those that it starts a part of its own allowance. One that has
// used it up may start no more, which bounds the whole tree with no shared record. Waiting
// for anything outside renews the allowance, as it renews the loop limit.

// Chain is an instance's place among instances that start each other without waiting.
type Chain struct {
	// Allowance is one more than the number of instances that may yet follow from this
	// one. It is 0 outside a chain, which stands for Limits.FamilySize.
	Allowance int `json:"allowance,omitempty"`
	// Sent counts the messages, and within a chain the calls, that share it.
	Sent int `json:"sent,omitempty"`
}

// IsSpent reports whether the instance may start no other.
func (c Chain) IsSpent() bool { return c.Allowance == 1 }

// PassOn returns the allowance for an instance that in starts. While in is active it may
// start more, so it keeps half.
func (s *Step) PassOn(in *Instance) int {
	left, shares := s.Limits.FamilySize, max(in.Chain.Sent, 1)
	if in.Chain.Allowance != 0 {
		left = in.Chain.Allowance - 1
	}
	if in.State == Active {
		shares *= 2
	}
	return max(left/shares, 1)
}

// refuseStart refuses a message that would start an instance beyond in's allowance.
func (s *Step) refuseStart(in *Instance, message string) (*fault.Error, error) {
	starts, err := s.Wiring.StartsProcess(s, message)
	if !starts || !in.Chain.IsSpent() {
		return nil, err
	}
	return fault.New(eventlog.CausationLimit, "the message %q would start one more of too many instances that start each other without waiting; "+
		"look for a process that sends its own start message", message), nil
}
