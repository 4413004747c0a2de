package conformance

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/testing/enginetest"
)

// eachModel calls fn for each BPMN file of a suite, in a tenant of its own, and counts them.
func eachModel(t *testing.T, suite string, fn func(*mortise.Tenant, mortise.Document)) (n int) {
	folder := public(t, suite)
	node := enginetest.NewCluster(t, "sqlite::memory:").Node(engine.Manual)
	enginetest.OK(t, filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".bpmn") {
			return err
		}
		data, err := os.ReadFile(path)
		n++
		if err == nil {
			fn(node.Engine.Tenant(fmt.Sprint("model-", n)), mortise.Document{Name: filepath.Base(path), Data: data})
		}
		return err
	}))
	return n
}

func TestMIWGModelsComeBackByteForByte(t *testing.T) {
	n := eachModel(t, "miwg", func(tenant *mortise.Tenant, model mortise.Document) {
		id := enginetest.Must(bpmn.Read(model.Data, limits.Default()))(t).Processes[0].ID
		enginetest.Must(tenant.CreateDraft(t.Context(), id, model.Data))(t)
		if stored := enginetest.Must(tenant.Definition(t.Context(), id))(t); !bytes.Equal(stored.Document, model.Data) {
			t.Errorf("%s came back changed", model.Name)
		}
	})
	t.Logf("%d models", n)
	if n < 21 {
		t.Error("some models are missing")
	}
}

// The reader's own test says why each of the others is broken.
func TestCamundaModelsDeploy(t *testing.T) {
	deployed := 0
	n := eachModel(t, "camunda8", func(tenant *mortise.Tenant, model mortise.Document) {
		if _, err := tenant.Deploy(t.Context(), model); err == nil {
			deployed++
		} else if enginetest.Must(mortise.Check(model, mortise.Limits{}))(t).Executable {
			t.Errorf("%s passes the check, and is refused: %v", model.Name, err)
		}
	})
	t.Logf("%d of %d models deploy", deployed, n)
	if deployed < 58 {
		t.Error("fewer models deploy than before")
	}
}
