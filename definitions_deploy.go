package mortise

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// Document is a BPMN, DMN or form file. Its kind is told from its content.
type Document struct {
	// Name is optional. It appears in problems, and as [Definition.File].
	Name string
	Data []byte
}

// Deployment is a set of versions that were published together.
type Deployment struct {
	Key Key `json:"key"`
	// Definitions are in the order of the documents.
	Definitions []Definition `json:"definitions"`
	// Skipped are those of Definitions that were not published, because an earlier
	// version has their bytes. Each is that version. Its PublishedVersion is the one
	// that stays published, or 0 if the definition stays retracted.
	Skipped []Definition `json:"skipped,omitempty"`
	// Warnings name the user tasks at which something that a person enters into the form
	// would be lost, and the forms that read cluster variables, which the engine also logs. They
	// also name each connector that nothing serves yet, and each webhook that is closed.
	Warnings []Problem `json:"warnings,omitempty"`
}

// WithRollback returns a context in which [Tenant.Deploy] and its twins publish
// every document, even one that an earlier version has. It is for a deployment
// that somebody asked for, and not for one that runs at each start.
func WithRollback(ctx context.Context) context.Context { return definition.WithRollback(ctx) }

// Deploy publishes each executable process, decision and form in the documents
// as a definition of its own, all in one commit. If any cannot run, it deploys
// nothing, and fails with [ErrModelInvalid] and the problems of every document.
//
// It overwrites no draft, and the same bytes again add no version. Bytes of a
// version that has since been replaced or retracted publish nothing, and are
// logged and listed in [Deployment.Skipped]. So every node of an application may
// deploy its models each time it starts, even one that runs an old release. To go
// back on purpose, use [WithRollback] or [Tenant.RevertDefinition].
func (t *Tenant) Deploy(ctx context.Context, documents ...Document) (*Deployment, error) {
	data := mapped(documents, func(d Document) []byte { return d.Data })
	return withModels(ctx, t, func() (*Deployment, error) { return t.deploy(ctx, documents) }, data...)
}

func (t *Tenant) deploy(ctx context.Context, documents []Document) (*Deployment, error) {
	d, err := t.definitions().Deploy(idempotency.For(ctx, "definition.deploy", idempotency.Values{documents}), t.name, mapped(documents, func(d Document) definition.Document { return definition.Document(d) })...)
	if err != nil {
		return nil, err
	}
	deployment := &Deployment{Key: Key(d.Key), Definitions: mapped(d.Definitions, definitionOf), Warnings: d.Warnings}
	for _, p := range d.Warnings {
		t.engine.settings.Logger.Warn("a model that was deployed can lose or misjudge what a person enters", "tenant", t.name, "problem", p.String(), "code", p.Code)
	}
	for _, v := range deployment.Definitions {
		if !v.Published {
			deployment.Skipped = append(deployment.Skipped, v)
			t.engine.settings.Logger.Warn("a definition was not published, because an earlier version has its bytes; to go back to them, revert it or deploy with WithRollback",
				"tenant", t.name, "kind", v.Kind, "id", v.ID, "version", v.Version, "published", v.PublishedVersion)
		}
	}
	deployment.Warnings = append(deployment.Warnings, t.connectorWarnings(ctx, deployment.Definitions)...)
	return deployment, nil
}

// DeployFile is [Tenant.Deploy] for files on disk.
func (t *Tenant) DeployFile(ctx context.Context, paths ...string) (*Deployment, error) {
	return t.deployFiles(ctx, paths, func(name string) (fs.File, error) { return os.Open(name) })
}

// DeployFS is [Tenant.Deploy] for the files of fsys, such as an embed.FS, that
// match the patterns of [fs.Glob]. Each pattern must match something. Without
// any, it takes every .bpmn, .dmn and .form file at any depth.
func (t *Tenant) DeployFS(ctx context.Context, fsys fs.FS, patterns ...string) (*Deployment, error) {
	var names []string
	for _, pattern := range patterns {
		matches, err := fs.Glob(fsys, pattern)
		if err != nil {
			return nil, fault.New(fault.InvalidRequest, "the pattern %q: %w", pattern, err)
		}
		if len(matches) == 0 {
			return nil, fault.New(fault.InvalidRequest, "the pattern %q matches no file", pattern)
		}
		names = append(names, matches...)
	}
	if len(patterns) == 0 {
		err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && slices.Contains([]string{".bpmn", ".dmn", ".form"}, strings.ToLower(path.Ext(name))) {
				names = append(names, name)
			}
			return err
		})
		if err != nil {
			return nil, fault.New(fault.InvalidRequest, "nothing was deployed: %w", err)
		}
	}
	return t.deployFiles(ctx, names, fsys.Open)
}

func (t *Tenant) deployFiles(ctx context.Context, names []string, open func(string) (fs.File, error)) (*Deployment, error) {
	documents := make([]Document, len(names))
	limit := t.engine.settings.Limits.ModelBytes
	for i, name := range names {
		file, err := open(name)
		if err == nil {
			documents[i].Name = filepath.Base(name)
			documents[i].Data, err = io.ReadAll(io.LimitReader(file, int64(limit)+1))
			_ = file.Close() // it was only read
		}
		if err != nil {
			return nil, fault.New(fault.InvalidRequest, "nothing was deployed: %w", err)
		}
		if len(documents[i].Data) > limit {
			return nil, fault.New(fault.LimitExceeded, "%s is larger than the limit of %d bytes", name, limit)
		}
	}
	return t.Deploy(ctx, documents...)
}

// ExportDefinition returns a definition with its whole history, as JSON for
// [Tenant.ImportDefinition].
func (t *Tenant) ExportDefinition(ctx context.Context, id string, options ...DefinitionOption) ([]byte, error) {
	return t.definitions().Export(ctx, t.definitionNamed(id, options))
}

// ImportDefinition adds an exported history in one commit, and returns the latest
// version. It overwrites nothing: a version that is there already is skipped, and
// any other keeps its number unless that was used before. The version that was
// published at the export becomes the published one.
func (t *Tenant) ImportDefinition(ctx context.Context, archive []byte) (*Definition, error) {
	return withModels(ctx, t, func() (*Definition, error) {
		return oneDefinition(t.definitions().Import(idempotency.For(ctx, "definition.import", idempotency.Values{archive}), t.name, archive))
	}, archive)
}
