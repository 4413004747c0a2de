package project

import (
	"encoding/json"
	"flag"
	"fmt"
	"go/types"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/mortise-engine/mortise/internal/cli"
	"github.com/mortise-engine/mortise/internal/enginetest"
	"github.com/mortise-engine/mortise/mortisetest"
	"github.com/mortise-engine/mortise/server"
)

const module = "github.com/mortise-engine/mortise"

var update = flag.Bool("update", false, "add to testdata what is new; never removes")

func TestPublicSurfaceOnlyGrows(t *testing.T) {
	const path = "testdata/api.txt"
	now := slices.Concat(goAPI(t), routes(t), cli.Surface())
	promised := strings.FieldsFunc(string(enginetest.Must(os.ReadFile(path))(t)), func(r rune) bool { return r == '\n' })
	for _, line := range promised {
		if !slices.Contains(now, line) {
			t.Errorf("a program may rely on this, and it is gone or changed: %s", line)
		}
	}
	all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(promised, now))))
	if *update {
		enginetest.OK(t, os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o644))
	} else if added := slices.DeleteFunc(all, func(line string) bool { return slices.Contains(promised, line) }); len(added) > 0 {
		t.Errorf("if these are worth keeping for ever, run this test with -update:\n%s", strings.Join(added, "\n"))
	}
}

// goAPI has a line for each exported name, field and method of the public packages.
func goAPI(t *testing.T) (lines []string) {
	names := slices.DeleteFunc(goList(t, "-f", `{{if ne .Name "main"}}{{.ImportPath}}{{end}}`, "./..."), func(path string) bool {
		return strings.Contains(path, "/internal") || strings.Contains(path, "/examples") || strings.Contains(path, "node_modules")
	})
	for _, p := range enginetest.Must(packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes, Dir: root}, names...))(t) {
		if len(p.Errors) > 0 {
			t.Fatal(p.Errors)
		}
		for _, name := range p.Types.Scope().Names() {
			if object := p.Types.Scope().Lookup(name); object.Exported() {
				lines = append(lines, describe("go "+p.Name+"."+name, object)...)
			}
		}
	}
	return lines
}

func describe(name string, object types.Object) []string {
	if constant, ok := object.(*types.Const); ok {
		return []string{fmt.Sprint(name, " ", spell(constant.Type()), " = ", constant.Val().ExactString())}
	}
	if _, isType := object.(*types.TypeName); !isType {
		return []string{name + " " + spell(object.Type())}
	}
	// An interface is one line, since a new method breaks those who implement it.
	lines := []string{name + " " + spell(object.Type().Underlying())}
	if fields, ok := object.Type().Underlying().(*types.Struct); ok {
		lines[0] = name + " struct"
		for i := range fields.NumFields() {
			if f := fields.Field(i); f.Exported() {
				lines = append(lines, strings.TrimSpace(name+"."+f.Name()+" "+spell(f.Type())+" "+fields.Tag(i)))
			}
		}
	}
	for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
		if method.Obj().Exported() {
			lines = append(lines, name+"."+method.Obj().Name()+" "+spell(method.Type()))
		}
	}
	return lines
}

// spell leaves out the names of a function's parameters, which no caller depends on.
func spell(typ types.Type) string {
	if f, ok := typ.(*types.Signature); ok {
		list := func(tuple *types.Tuple) string {
			var parts []string
			for v := range tuple.Variables() {
				parts = append(parts, spell(v.Type()))
			}
			return "(" + strings.Join(parts, ", ") + ")"
		}
		return "func" + list(f.Params()) + map[bool]string{true: "..."}[f.Variadic()] + " " + list(f.Results())
	}
	return types.TypeString(typ, (*types.Package).Name)
}

func routes(t *testing.T) (lines []string) {
	answer := httptest.NewRecorder()
	server.New(mortisetest.New(t).Engine).ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "http://localhost/openapi.json", nil))
	var description struct {
		Paths map[string]map[string]struct{ Parameters []struct{ Name, In string } }
	}
	enginetest.OK(t, json.Unmarshal(answer.Body.Bytes(), &description))
	for path, methods := range description.Paths {
		for method, operation := range methods {
			route := "http " + path + " " + strings.ToUpper(method)
			lines = append(lines, route)
			for _, p := range operation.Parameters {
				if p.In == "query" {
					lines = append(lines, route+" ?"+p.Name)
				}
			}
		}
	}
	return lines
}

func goList(t *testing.T, args ...string) []string {
	cmd := exec.CommandContext(t.Context(), "go", append([]string{"list"}, args...)...)
	cmd.Dir, cmd.Stderr = root, t.Output()
	return strings.Fields(string(enginetest.Must(cmd.Output())(t)))
}

func TestAStoreLinksNoOtherAndNoStudio(t *testing.T) {
	drivers := map[string]string{"sqlite": "modernc.org/sqlite", "postgres": "github.com/jackc/pgx", "mongodb": "go.mongodb.org/"}
	for name, own := range drivers {
		linked := strings.Join(goList(t, "-deps", ".", "./store/"+name), "\n")
		unwanted := []string{module + "/studio", module + "/internal/api", "github.com/prometheus/", "go.opentelemetry.io/otel/sdk", "github.com/spf13/cobra"}
		for _, driver := range drivers {
			unwanted = append(unwanted, driver)
		}
		for _, dependency := range unwanted {
			if strings.Contains(linked, dependency) != (dependency == own) {
				t.Errorf("with store/%s, linking %s is %t", name, dependency, dependency != own)
			}
		}
	}
}
