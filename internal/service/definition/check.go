package definition

import (
	"context"
	"errors"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// Report is what a check finds in a document.
type Report struct {
	// Readable says that the document parses at all.
	Readable bool
	// Problems make Deploy refuse the document. Warnings do not, but will fail later, or never run.
	Problems, Warnings []fault.Problem
	// BPMN is the document, if it is that.
	BPMN *bpmn.Document
}

// Check judges a document alone. It fails only past a limit.
func Check(data []byte, l limits.Limits) (Report, error) {
	_, report, err := check(data, l)
	return report, err
}

// Check is the function [Check], and also warns of each process, decision and form
// that the document uses and that tenant could not run now.
func (s *Service) Check(ctx context.Context, tenant string, data []byte) (Report, error) {
	f, report, err := check(data, s.limits)
	if f == nil || err != nil {
		return report, err
	}
	refusals := map[Ref]error{}
	for _, use := range f.uses() {
		refusal, asked := refusals[use.Ref]
		if !asked {
			_, refusal = s.Lookup(ctx, tenant, use.Ref)
			refusals[use.Ref] = refusal
		}
		switch {
		case refusal == nil:
		case cannotRun(refusal):
			report.Warnings = append(report.Warnings, fault.Problem{Element: use.element, Line: use.line, Code: "missing-" + string(use.Kind), Message: refusal.Error()})
		default:
			return report, refusal
		}
	}
	if f.bpmn != nil && len(f.problems) == 0 {
		report.Problems = append(report.Problems, s.lostEditsOfLinked(ctx, tenant, f.bpmn, nil)...)
	}
	return report, nil
}

func check(data []byte, l limits.Limits) (f *file, report Report, err error) {
	f, err = read(data, l)
	if err == nil {
		report.Readable, report.Warnings = true, append(formWarnings(f.form, l), backoffWarnings(f.bpmn)...)
		if f.bpmn != nil {
			report.BPMN = f.bpmn
			report.Warnings = append(report.Warnings, f.bpmn.Unreachable()...)
		}
		_, err = f.deployables(Document{Data: data}, l)
		if err == nil && f.bpmn != nil {
			report.Problems = lostEdits(f.bpmn)
		}
	}
	e, refused := errors.AsType[*fault.Error](err)
	switch {
	case !refused || e.Code == fault.LimitExceeded:
		return f, report, err
	case len(e.Problems) == 0:
		report.Problems = []fault.Problem{{Code: string(e.Code), Message: e.Message}}
	default:
		report.Problems = e.Problems
	}
	return f, report, nil
}
