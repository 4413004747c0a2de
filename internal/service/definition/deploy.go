package definition

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/store"
)

// deploymentModels bounds what one deployment stores, in models of the largest size.
const deploymentModels = 256

// Document is a BPMN, DMN or form file. Its kind is told from its content.
type Document struct {
	Name string
	Data []byte
}

// Deployment is the outcome of Deploy.
type Deployment struct {
	Key int64
	// Definitions are in the order of the documents, and carry no Document.
	// One that is not Published was skipped: it is the earlier version with those bytes.
	Definitions []*Version
	// Warnings name the user tasks at which a person's edit would be lost, and the forms that read cluster variables.
	Warnings []fault.Problem `json:"-"`
}

// deployable is one definition of a deployment.
type deployable struct {
	entry
	Document
	kind Kind
	bpmn *bpmn.Document
}

// Deploy publishes every executable definition in the documents, in one commit.
// It overwrites no draft, and adds no version for bytes that are already the
// published or the latest version. Bytes of a version that was replaced or
// retracted publish nothing, unless ctx comes from WithRollback.
func (s *Service) Deploy(ctx context.Context, tenant string, documents ...Document) (*Deployment, error) {
	if err := s.limits.Tenant(tenant); err != nil {
		return nil, err
	}
	all, err := s.readDeployment(documents)
	if err != nil {
		return nil, err
	}
	key, err := s.conn.Keys(ctx, int64(len(all))+1)
	if err != nil {
		return nil, err
	}
	lost := s.lostEditsOfEach(ctx, tenant, all)
	d, err := commitAgain(ctx, s.conn, tenant, func(b *store.Batch) (*Deployment, error) {
		return s.deploy(ctx, b, tenant, key, all, lost)
	})
	if err == nil {
		d.Warnings = append(slices.Concat(lost...), formWarningsOf(all)...)
	}
	return d, err
}

// readDeployment reports the problems of all documents at once.
func (s *Service) readDeployment(documents []Document) ([]deployable, error) {
	if len(documents) == 0 {
		return nil, fault.New(fault.InvalidRequest, "there is nothing to deploy; give at least one BPMN, DMN or form file")
	}
	var all []deployable
	var problems []fault.Problem
	seen := map[name]Document{}
	for i, doc := range documents {
		if err := checkText("name of a document", doc.Name); err != nil {
			return nil, err
		}
		label := doc.Name
		if label == "" && len(documents) > 1 {
			label = fmt.Sprintf("document %d", i+1)
		}
		found, err := s.readDocument(doc)
		if e, ok := errors.AsType[*fault.Error](err); ok && e.Code == fault.ModelInvalid {
			for _, p := range e.Problems {
				p.File = label
				problems = append(problems, p)
			}
			if len(e.Problems) > 0 {
				continue
			}
		}
		if err != nil {
			return nil, fault.New(fault.CodeOf(err), "%s: %w", cmp.Or(label, "the document"), err)
		}
		for _, d := range found {
			n := name{id: d.id, kind: d.kind}
			if first, twice := seen[n]; !twice {
				seen[n], all = doc, append(all, d)
			} else if !bytes.Equal(first.Data, doc.Data) {
				problems = append(problems, fault.Problem{File: label, Element: d.id, Line: d.line, Code: "duplicate-id",
					Message: fmt.Sprintf("%s is also in %s; deploy only one of them", n, cmp.Or(first.Name, "an earlier document"))})
			}
		}
	}
	if len(problems) > 0 {
		return nil, fault.New(fault.ModelInvalid, "nothing was deployed, because a model cannot run").With(problems...)
	}
	stored := 0
	for _, d := range all {
		stored += len(d.Data)
	}
	if limit := deploymentModels * s.limits.ModelBytes; stored > limit {
		return nil, fault.New(fault.LimitExceeded, "each of the %d definitions holds its whole file, which makes %d bytes, and the limit is %d; split the files", len(all), stored, limit)
	}
	return all, nil
}

func (s *Service) readDocument(doc Document) ([]deployable, error) {
	f, err := read(doc.Data, s.limits)
	if err != nil {
		return nil, err
	}
	return f.deployables(doc, s.limits)
}

// deployables returns the executable definitions of f, which was read from doc.
func (f *file) deployables(doc Document, l limits.Limits) ([]deployable, error) {
	if len(f.problems) > 0 {
		return nil, invalid(f.problems...)
	}
	var found []deployable
	for _, e := range f.entries {
		if !e.executable {
			continue
		}
		if e.id == "" {
			return nil, invalid(fault.Problem{Line: e.line, Code: "missing-id", Message: fmt.Sprintf("the %s has no id; give it one", f.kind)})
		}
		if err := cmp.Or(l.Identifier(string(f.kind)+" id", e.id), f.runnable(e.id)); err != nil {
			return nil, err
		}
		found = append(found, deployable{e, doc, f.kind, f.bpmn})
	}
	if len(found) == 0 {
		return nil, invalid(fault.Problem{Code: "not-executable", Message: `the file has no executable process; set isExecutable="true" on one`})
	}
	return found, nil
}

// deploy decides a deployment. Its versions take the keys after its own.
func (s *Service) deploy(ctx context.Context, b *store.Batch, tenant string, key int64, all []deployable, lost [][]fault.Problem) (*Deployment, error) {
	choices := make([]*choice, len(all))
	for i, d := range all {
		var err error
		if choices[i], err = s.choose(ctx, b, tenant, d); err != nil {
			return nil, err
		}
	}
	if err := refuseLostEdits(choices, lost); err != nil {
		return nil, err
	}
	if err := rebind(ctx, choices); err != nil {
		return nil, err
	}
	idle := !slices.ContainsFunc(choices, (*choice).publishes)
	result := &Deployment{Key: key}
	for i, d := range choices {
		c, v := d.change, d.version
		if v == nil {
			v = c.add(1, key+1+int64(i), d.entry, d.Data)
			if !v.Renamed {
				v.Name = d.title()
			}
		}
		if !v.Sealed {
			v.Deployment, v.Resource = key, cmp.Or(d.Name, v.Resource)
		}
		if d.publishes() {
			if err := c.publish(ctx, v); err != nil {
				return nil, err
			}
			c.write()
		} else if !idle {
			// Unchanged definitions are part of the commit too. Otherwise two concurrent
			// deployments could leave a mixture of both published.
			releases.Check(b, c.release)
		}
		if !idle {
			members.InsertFresh(b, &member{Meta: store.Meta{Tenant: tenant}, Deployment: key, ID: v.ID, Kind: v.Kind, Key: v.Key})
		}
		published := v.Version
		if d.skipped {
			published = c.release.Version
		}
		public, err := v.public(published)
		if err != nil {
			return nil, err
		}
		public.Document = nil
		result.Definitions = append(result.Definitions, public)
	}
	return result, nil
}
