package instances

import "github.com/mortise-engine/mortise/internal/engine/step"

// PassBusinessID gives the business id of an instance that ends in this step to the one that takes its place.
func PassBusinessID(s *step.Step, from, to *step.Instance) {
	to.BusinessID = from.BusinessID
	if to.BusinessID != "" { // the record names from, whose revision guards it
		businessIDs.Put(s.Batch, &businessID{Meta: s.Meta(), Process: to.Process, ID: to.BusinessID, Instance: to.Key})
	}
}
