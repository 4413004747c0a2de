package mortise_test

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func TestDeployFromFiles(t *testing.T) {
	engine, stop := scratchEngine()
	defer stop()
	ctx, tenant, dir := t.Context(), engine.Tenant(""), t.TempDir()
	file := filepath.Join(dir, "refund.bpmn")
	if err := os.WriteFile(file, []byte(refundModel), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := tenant.DeployFile(ctx, file, file+".missing"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gave %v", err)
	}
	if _, err := tenant.DeployFS(ctx, os.DirFS(dir), "*.bpmn", "*.dmn"); !errors.Is(err, mortise.ErrInvalidRequest) {
		t.Errorf("a pattern without a match gave %v", err)
	}
	if _, err := tenant.Definition(ctx, "refund"); !errors.Is(err, mortise.ErrNotFound) {
		t.Errorf("after the failed deployments: %v", err)
	}
	d, err := tenant.DeployFile(ctx, file)
	if err != nil {
		t.Fatal(err)
	}
	data, err := json.Marshal(d.Definitions[0])
	var fields map[string]json.RawMessage
	if err := errors.Join(err, json.Unmarshal(data, &fields)); err != nil {
		t.Fatal(err)
	}
	for field, want := range map[string]string{
		"id": `"refund"`, "tenant": `"default"`, "kind": `"process"`, "version": "1", "latest": "true", "published": "true",
		"name": `"Refund"`, "description": `""`, "labels": "{}", "file": `"refund.bpmn"`,
	} {
		if got := string(fields[field]); got != want {
			t.Errorf("%s is %s, want %s", field, got, want)
		}
	}
}

func TestARunningInstanceKeepsItsVersion(t *testing.T) {
	engine, stop := scratchEngine()
	defer stop()
	ctx, shared, acme := t.Context(), engine.Tenant(mortise.SharedTenant), engine.Tenant("acme")
	if _, err := shared.Deploy(ctx, mortise.Document{Data: []byte(refundModel)}); err != nil {
		t.Fatal(err)
	}
	instance, err := acme.Start(ctx, "refund", nil)
	if err != nil {
		t.Fatal(err)
	}
	renamed, err := engine.UpdateLatest(ctx, mortise.DefinitionFilter{ID: "refund"}, nil, func(d *mortise.Definition) error {
		d.Name = "Refunds"
		return nil
	})
	if err != nil || renamed.Tenant != mortise.SharedTenant {
		t.Fatalf("UpdateLatest across tenants = %+v, %v", renamed, err)
	}
	if _, err := shared.RetractDefinition(ctx, "refund", renamed.ETag); err != nil {
		t.Fatal(err)
	}
	if _, err := acme.Start(ctx, "refund", nil); !errors.Is(err, mortise.ErrNotFound) {
		t.Errorf("a start after the retraction gave %v", err)
	}
	if err := shared.DeleteDefinitionVersion(ctx, "refund", 1); !errors.Is(err, mortise.ErrConflict) {
		t.Errorf("deleting a version in use gave %v", err)
	}
	if d, err := acme.DefinitionByKey(ctx, instance.Definition); err != nil || string(d.Document) != refundModel {
		t.Errorf("the instance's version is %+v, %v", d, err)
	}
	if err := errors.Join(acme.Cancel(ctx, instance.Key), shared.DeleteDefinitionVersion(ctx, "refund", 1)); err != nil {
		t.Errorf("deleting the version after its instance ended: %v", err)
	}
}

const refundModel = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" id="refunds" targetNamespace="example">
  <process id="refund" name="Refund" isExecutable="true">
    <startEvent id="requested"/>
    <sequenceFlow id="flow" sourceRef="requested" targetRef="approve"/>
    <userTask id="approve" name="Approve"/>
  </process>
</definitions>`

// scratchEngine returns an engine on an empty database, which stop removes.
func scratchEngine() (engine *mortise.Engine, stop func()) {
	ctx := context.Background()
	dir, err := os.MkdirTemp("", "mortise-example-")
	if err != nil {
		log.Fatal(err)
	}
	db, err := sqlite.Open(ctx, filepath.Join(dir, "mortise.db"))
	if err != nil {
		log.Fatal(err)
	}
	if engine, err = mortise.New(ctx, db); err != nil {
		log.Fatal(err)
	}
	return engine, func() {
		if err := errors.Join(engine.Close(), db.Close(), os.RemoveAll(dir)); err != nil {
			log.Fatal(err)
		}
	}
}
