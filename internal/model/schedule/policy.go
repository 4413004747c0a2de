package schedule

import (
	"cmp"
	"fmt"
	"slices"
)

// What a timer start event does about the occurrences that it has missed.
const (
	Once = "once"
	Each = "each"
	None = "none"
)

// What it does about an occurrence while its previous run is active.
const (
	Allow = "allow"
	Skip  = "skip"
	Queue = "queue"
)

// Policy has those two choices. An empty one is not made. Its JSON form is stored.
type Policy struct {
	Missed  string `json:"missed,omitempty"`
	Overlap string `json:"overlap,omitempty"`
}

// Check refuses an unknown choice.
func (p Policy) Check() error {
	switch {
	case !slices.Contains([]string{"", Once, Each, None}, p.Missed):
		return fmt.Errorf("missed is %.80q; use once, each or none", p.Missed)
	case !slices.Contains([]string{"", Allow, Skip, Queue}, p.Overlap):
		return fmt.Errorf("overlap is %.80q; use allow, skip or queue", p.Overlap)
	}
	return nil
}

// Or takes from other the choices that p does not make.
func (p Policy) Or(other Policy) Policy {
	return Policy{Missed: cmp.Or(p.Missed, other.Missed), Overlap: cmp.Or(p.Overlap, other.Overlap)}
}
