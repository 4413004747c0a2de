package definition

import (
	"context"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// lostEdits judges a document's user tasks by their embedded forms.
func lostEdits(document *bpmn.Document) []fault.Problem {
	return document.LostEdits(func(f *bpmn.Form) []byte { return []byte(document.Forms[f.Embedded]) })
}

// lostEditsOfLinked judges them by the published forms that they link to. It passes over one that it cannot get.
func (s *Service) lostEditsOfLinked(ctx context.Context, tenant string, document *bpmn.Document) []fault.Problem {
	return document.LostEdits(func(f *bpmn.Form) []byte {
		if f.ID == "" || f.Embedded != "" {
			return nil
		}
		found, err := s.Lookup(ctx, tenant, Ref{Kind: Form, ID: f.ID, VersionTag: f.Binding.VersionTag})
		if err != nil {
			return nil
		}
		return found.Form
	})
}

// deploymentWarnings is for definitions that have just been deployed.
func (s *Service) deploymentWarnings(ctx context.Context, tenant string, all []deployable) (warnings []fault.Problem) {
	for i, d := range all {
		var found []fault.Problem
		switch {
		case d.kind == Form:
			found = clusterVariableWarnings(d.Data)
		case d.bpmn != nil && (i == 0 || d.bpmn != all[i-1].bpmn):
			found = append(lostEdits(d.bpmn), s.lostEditsOfLinked(ctx, tenant, d.bpmn)...)
		}
		for _, p := range found {
			p.File = d.Name
			warnings = append(warnings, p)
		}
	}
	return warnings
}
