package mortise

import (
	"context"

	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/definition"
)

// CheckReport says whether a document can run.
type CheckReport struct {
	File string `json:"file"`
	// Readable means that it parses as BPMN, DMN or a form.
	Readable bool `json:"readable"`
	// Executable means that it has no problems.
	Executable bool      `json:"executable"`
	Problems   []Problem `json:"problems"`
	// Warnings keep nothing from being deployed, but are likely mistakes: a form's
	// broken condition, a call to a process that is not published, an element that no path leads to,
	// a connector that nothing serves, or a webhook that is closed.
	Warnings []Problem `json:"warnings,omitempty"`
}

// Check finds the problems for which [Tenant.Deploy] would refuse a document. It
// needs no engine, and fails only with [ErrLimitExceeded]. A limit that is zero
// has its default. It takes the connectors of mortise serve for served.
func Check(document Document, l Limits) (CheckReport, error) {
	report, err := definition.Check(document.Data, limits.Limits(l).OrDefault())
	report.Warnings = append(report.Warnings, defaultConnectors(limits.Limits(l).OrDefault()).ofDocument(report.BPMN)...)
	return checkReportOf(document, report, err)
}

// Check is the function [Check] with the engine's limits. It also warns of each
// process, decision and form that the document uses and the tenant cannot run.
// A connector counts as served if a worker has lately asked any node for its jobs.
func (t *Tenant) Check(ctx context.Context, document Document) (CheckReport, error) {
	report, err := withModels(ctx, t, func() (definition.Report, error) { return t.definitions().Check(ctx, t.name, document.Data) }, document.Data)
	report.Warnings = append(report.Warnings, t.connectors(ctx).ofDocument(report.BPMN)...)
	return checkReportOf(document, report, err)
}

// DocumentsUsedBy returns the published files that a document needs in order to
// run, and those that they need in turn. It leaves out what is not published.
func (t *Tenant) DocumentsUsedBy(ctx context.Context, document Document) ([]Document, error) {
	used, err := t.definitions().Used(ctx, t.name, definition.Document(document))
	return mapped(used, func(d definition.Document) Document { return Document(d) }), err
}

func checkReportOf(document Document, r definition.Report, err error) (CheckReport, error) {
	return CheckReport{
		File: document.Name, Readable: r.Readable, Executable: err == nil && len(r.Problems) == 0,
		Problems: append([]Problem{}, r.Problems...), Warnings: r.Warnings,
	}, err
}
