package definition

import (
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// lostEdits judges a document's user tasks by their embedded forms.
func lostEdits(document *bpmn.Document) []fault.Problem {
	return document.LostEdits(func(f *bpmn.Form) []byte { return []byte(document.Forms[f.Embedded]) })
}

// lostEditsOfLinked judges them by the forms that they link to: those that are deployed with
// them, or else the published ones. It passes over one that it cannot get.
func (s *Service) lostEditsOfLinked(ctx context.Context, tenant string, document *bpmn.Document, with []deployable) []fault.Problem {
	return document.LostEdits(func(f *bpmn.Form) []byte {
		if f.ID == "" || f.Embedded != "" {
			return nil
		}
		if i := slices.IndexFunc(with, func(d deployable) bool { return d.kind == Form && d.id == f.ID }); i >= 0 && f.Binding.VersionTag == "" {
			return with[i].Data
		}
		found, err := s.Lookup(ctx, tenant, Ref{Kind: Form, ID: f.ID, VersionTag: f.Binding.VersionTag})
		if err != nil {
			return nil
		}
		return found.Form
	})
}

// lostEditsOfEach returns what each definition of a deployment would lose. The first one in a file stands for the file.
func (s *Service) lostEditsOfEach(ctx context.Context, tenant string, all []deployable) [][]fault.Problem {
	lost := make([][]fault.Problem, len(all))
	for i, d := range all {
		if d.bpmn != nil && (i == 0 || d.bpmn != all[i-1].bpmn) {
			lost[i] = inFile(d.Name, append(lostEdits(d.bpmn), s.lostEditsOfLinked(ctx, tenant, d.bpmn, all)...))
		}
	}
	return lost
}

// refuseLostEdits lets a file pass that has been published before, so that a program which
// deploys its models at each start keeps starting.
func refuseLostEdits(choices []*choice, lost [][]fault.Problem) error {
	var problems []fault.Problem
	for i, c := range choices {
		if c.version == nil || !c.version.Sealed {
			problems = append(problems, lost[i]...)
		}
	}
	if len(problems) > 0 {
		return fault.New(fault.ModelInvalid, "nothing was deployed, because a user task would lose what a person enters").With(problems...)
	}
	return nil
}

// lostEditsOfDraft returns what the latest version would lose, unless it has been published before.
// It leaves it to the publication to report a version that cannot be read.
func (s *Service) lostEditsOfDraft(ctx context.Context, f Filter) (document []byte, lost []fault.Problem) {
	latest, err := f.latest(ctx, s.conn)
	if err != nil || latest.Sealed {
		return nil, nil
	}
	file, err := s.parse(latest)
	if err != nil || file.bpmn == nil || len(file.problems) > 0 {
		return nil, nil
	}
	return latest.Document, append(lostEdits(file.bpmn), s.lostEditsOfLinked(ctx, f.Tenant, file.bpmn, nil)...)
}

// formWarningsOf is for definitions that have just been deployed.
func formWarningsOf(all []deployable) (warnings []fault.Problem) {
	for _, d := range all {
		if d.kind == Form {
			warnings = append(warnings, inFile(d.Name, clusterVariableWarnings(d.Data))...)
		}
	}
	return warnings
}

func inFile(name string, problems []fault.Problem) []fault.Problem {
	for i := range problems {
		problems[i].File = name
	}
	return problems
}
