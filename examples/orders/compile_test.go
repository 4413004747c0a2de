package orders_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

type importer map[string]*types.Package

func (i importer) Import(path string) (*types.Package, error) { return i[path], nil }

// compiler returns a function that type-checks statements against package orders.
func compiler(t *testing.T) func(statements string) error {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, ".", "context", "../../protocol")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal(err)
	}
	imports := importer{}
	for _, pkg := range loaded {
		imports[pkg.Name] = pkg.Types
	}
	return func(statements string) error {
		fset := token.NewFileSet()
		file, err := parser.ParseFile(fset, "use.go", `package use; import ("context"; "orders"; "protocol")
			func _(ctx context.Context, db protocol.DB, draft orders.Draft) {`+statements+`}`, 0)
		if err != nil {
			t.Fatal(err)
		}
		_, err = (&types.Config{Importer: imports}).Check("use", fset, []*ast.File{file}, nil)
		return err
	}
}

func TestOnlyLegalUsesCompile(t *testing.T) {
	compile := compiler(t)
	expect := func(statements string, legal bool, reason string) {
		t.Helper()
		if err := compile(statements); legal != (err == nil) || err != nil && !strings.Contains(err.Error(), reason) {
			t.Errorf("%s\nlegal: %t, but the compiler says: %v", statements, legal, err)
		}
	}
	allowed := map[string]string{
		"Draft": "Submit Cancel Delete", "Submitted": "Approve Cancel", "Approved": "Ship", "Shipped": "", "Canceled": "Delete",
	}
	for state, methods := range allowed {
		for _, method := range []string{"Submit", "Approve", "Ship", "Cancel", "Delete"} {
			expect(fmt.Sprintf("var s orders.%s; s.%s(ctx, db)", state, method), strings.Contains(methods, method), "has no field or method "+method)
		}
		for other := range allowed {
			expect(fmt.Sprintf("var s orders.%s; _ = orders.%s(s)", state, other), state == other, "cannot convert")
		}
	}
	expect(`orders.New().Customer("a").Total(1).Create(ctx, db)`, true, "")
	for statements, reason := range map[string]string{
		`orders.New().Create(ctx, db)`:                         "has no field or method Create",
		`orders.New().Customer("a").Create(ctx, db)`:           "has no field or method Create",
		`orders.New().Total(1).Create(ctx, db)`:                "has no field or method Total",
		`orders.NeedsTotal(orders.New()).Total(1)`:             "cannot convert",
		`draft.State = "Shipped"`:                              "cannot assign",
		`draft.Revision++`:                                     "non-numeric type",
		`draft.Total = 0`:                                      "cannot assign",
		`_ = draft.snapshot`:                                   "unexported",
		`_ = orders.Shipped{orderView: draft.orderView}`:       "unexported",
		`o, _ := orders.Load(ctx, db, "a"); o.Submit(ctx, db)`: "has no field or method Submit",
		`var _ orders.CanCancel = orders.Approved{}`:           "missing method Cancel",
		`var o interface{ ID() string; Tenant() string; State() string; Revision() int64; Customer() string; Total() int64; isOrder() }
		 var _ orders.Order = o`: "does not implement",
	} {
		expect(statements, false, reason)
	}
}
