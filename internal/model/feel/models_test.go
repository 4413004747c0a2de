package feel_test

import (
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

// expressionsIn returns every attribute and text of an XML file that starts with "=".
func expressionsIn(file io.Reader) (found []string, _ error) {
	add := func(text string) {
		if src, ok := strings.CutPrefix(strings.TrimSpace(text), "="); ok && src != "" {
			found = append(found, src)
		}
	}
	for decoder := xml.NewDecoder(file); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return found, nil
		} else if err != nil {
			return nil, err
		}
		switch token := token.(type) {
		case xml.CharData:
			add(string(token))
		case xml.StartElement:
			for _, a := range token.Attr {
				add(a.Value)
			}
		}
	}
}

func TestPublicModelsCompile(t *testing.T) {
	shared := os.Getenv("MORTISE_SHARED")
	if shared == "" {
		t.Skip("MORTISE_SHARED does not name the folder of public models")
	}
	compiled := 0
	err := filepath.WalkDir(filepath.Join(shared, "public", "camunda8"), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".bpmn" {
			return err
		}
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		sources, err := expressionsIn(file)
		for _, src := range sources {
			if _, err := feel.Compile(src, feel.Options{}); err != nil {
				t.Errorf("%s: %.300s: %v", filepath.Base(path), src, err)
			}
			compiled++
		}
		return errors.Join(err, file.Close())
	})
	if err != nil || compiled == 0 {
		t.Fatalf("compiled %d expressions: %v", compiled, err)
	}
	t.Logf("compiled %d expressions", compiled)
}
