package gen_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"testing"

	"github.com/mortise-engine/mortise/internal/protocol/gen"
)

// FuzzParse checks that whatever is accepted can be generated.
func FuzzParse(f *testing.F) {
	f.Add("table=a prefix=P", "A B", "Go A->B set=X", "X, Y []int `mortise:\"required\"`")
	f.Add("table=a id=_id", "Étape", "Again Étape -> Étape", "Type *string")
	f.Fuzz(func(t *testing.T, options, states, transition, fields string) {
		fset := token.NewFileSet()
		file, err := parser.ParseFile(fset, "p.go", "package p\n//mortise:protocol "+options+"\n//mortise:states "+states+
			"\n//mortise:transition "+transition+"\ntype e struct{\n"+fields+"\n}", parser.ParseComments)
		if err != nil {
			return
		}
		declarations, _ := gen.Parse(fset, []*ast.File{file})
		for _, d := range declarations {
			if _, err := d.Go(); err != nil {
				t.Error(err)
			}
		}
	})
}

func TestSnakeCase(t *testing.T) {
	for name, want := range map[string]string{"OrderID": "order_id", "URLPath": "url_path", "ItemIDs": "item_ids", "URLs": "urls", "KnownAs": "known_as"} {
		if got := gen.SnakeCase(name); got != want {
			t.Errorf("%s becomes %s, want %s", name, got, want)
		}
	}
}
