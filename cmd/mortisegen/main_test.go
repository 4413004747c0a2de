package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const door = `package p

//mortise:protocol table=doors
//mortise:states Shut Open
//mortise:transition Push Shut -> Open
type door struct{ Name string }
`

func mortisegen(args ...string) (output string, status int) {
	var out strings.Builder
	status = run(args, &out, &out)
	return out.String(), status
}

func write(t *testing.T, dir, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestGeneratedCodeIsCurrent(t *testing.T) {
	if out, status := mortisegen("-check", "../../examples/orders", "../../protocol/internal/invoices"); status != 0 {
		t.Fatal(out)
	}
}

func TestCheckFollowsTheDeclaration(t *testing.T) {
	dir := t.TempDir()
	for _, source := range []string{door, strings.Replace(door, "Push", "Pull", 1), strings.Replace(door, "type door", "type gate", 1), "package p\n"} {
		write(t, dir, "p.go", source)
		if out, status := mortisegen("-check", dir); status != 1 || !strings.HasSuffix(out, "run go generate\n") {
			t.Errorf("-check before generating: %d, %q", status, out)
		}
		if out, status := mortisegen(dir); status != 0 {
			t.Fatal(out)
		}
		files, _ := filepath.Glob(filepath.Join(dir, "*_mortise.go"))
		if len(files) != strings.Count(source, "mortise:protocol") {
			t.Errorf("generated files: %v", files)
		}
		if out, status := mortisegen("-check", dir); len(files) > 0 && status != 0 {
			t.Errorf("-check after generating: %s", out)
		}
	}
}

func TestKeepsAFileThatItDidNotWrite(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "door_mortise.go", door)
	_, status := mortisegen(dir)
	if kept, _ := os.ReadFile(filepath.Join(dir, "door_mortise.go")); status != 1 || string(kept) != door {
		t.Errorf("status %d, and the file holds:\n%s", status, kept)
	}
}

func TestMermaid(t *testing.T) {
	const want = `stateDiagram-v2
    [*] --> Draft
    Draft --> Submitted: Submit
    Submitted --> Approved: Approve
    Approved --> Shipped: Ship
    Draft --> Canceled: Cancel
    Submitted --> Canceled: Cancel
    Draft --> [*]: Delete
    Canceled --> [*]: Delete
`
	if got, _ := mortisegen("-mermaid", "../../examples/orders"); got != want {
		t.Errorf("got:\n%s", got)
	}
}

func TestBadDeclarations(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"-> Open", "-> Ajar", "5:35: unknown state Ajar; the states are Shut, Open"},
		{"Shut Open", "Shut Open Locked", "4:28: unreachable state Locked: no transitions lead to it from Shut"},
		{"Shut Open", "Shut Open Shut", "4:28: duplicate state Shut"},
		{"type door", "//mortise:delete Gone\ntype door", "6:18: unknown state Gone; the states are Shut, Open"},
		{"type door", "//mortise:transition Push Open -> Shut\ntype door", "6:22: duplicate transition Push"},
		{"type door", "//mortise:transition Slam Open Shut\ntype door", "6:11: write a transition as NAME FROM... -> TO [set=FIELD,...] [guard=METHOD,...]"},
		{"type door", "// mortise:delete Open\ntype door", "6:1: remove the space after //, or this directive is only a comment"},
		{"type door", "//mortise:final Open\ntype door", `6:11: unknown directive "final"; the directives are protocol, states, transition and delete`},
		{"type door", "\ntype door", "3:11: the directive must stand directly above a struct type, with no blank line between"},
		{"-> Open", "-> Open set=Name,Age", `5:49: unknown field "Age" of door`},
		{"-> Open", "-> Open guard=oiled", `5:46: unknown guard "oiled"; declare func (door) oiled() error`},
		{" table=doors", "", "3:11: the protocol needs table=NAME"},
		{"Name string", "ID string `db:\"key\"`", "6:19: the protocol itself provides ID; give the field another name"},
		{"Name string", "Name string `db:\"state\"`", "6:19: the column state holds both the state and the field Name"},
		{"Name string", "Name chan int", `6:24: a channel or a function cannot be stored; leave the field out with db:"-"`},
		{"type door", "type protocol", "6:6: the generated code needs the name protocol; rename this"},
		{"type door", "type db", "6:6: the generated code needs the name db; rename this"},
		{"string }", "string }\nvar context int", "7:5: the generated code needs the name context; rename this"},
		{door, strings.NewReplacer("package p", `package p; import "a.test/protocol"`, "string", "protocol.Kind").Replace(door),
			"6:24: the generated code needs the name protocol; import this package under another"},
		{"Open\ntype door struct{ Name string", "Open set=URL,Url\ntype door struct{ URL int; Url int `db:\"u\"`", "5:48: URL and Url would both be the parameter url; rename one"},
		{"string }", "string }\ntype Open int", "4:23: the protocol needs the name Open, which p.go:7:6 has taken; rename one, or add prefix=NAME to the protocol"},
	} {
		dir := t.TempDir()
		write(t, dir, "p.go", strings.Replace(door, c.old, c.new, 1))
		out, status := mortisegen(dir)
		if got := strings.ReplaceAll(out, dir+string(filepath.Separator), ""); status != 1 || got != "p.go:"+c.want+"\n" {
			t.Errorf("%q: status %d\n got %s\nwant p.go:%s", c.new, status, got, c.want)
		}
		if files, _ := os.ReadDir(dir); len(files) != 1 {
			t.Errorf("%q: it wrote a file", c.new)
		}
	}
}
