// Package tck runs test files in the format of the DMN Technology Compatibility Kit.
package tck

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/dmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

const space = "http://www.omg.org/spec/DMN/20160719/testcase"

// Case is the outcome of one test case.
type Case struct {
	Name string
	Line int
	// Failure is empty if the case passed. It has a line for each wrong result.
	Failure string
}

// IsTestFile reports whether data is meant as a TCK test file. A damaged one
// counts, so that [Run] reports it and it is not skipped in silence.
func IsTestFile(data []byte) bool {
	root, err := xmldoc.Parse(data, limits.Default())
	if err != nil {
		return strings.Contains(string(data), space)
	}
	return root.Name == "testCases" && (root.Space == space || root.Child(root.Space, "testCase") != nil)
}

// Run runs the test file at path against the model it names. Imports are found
// by namespace among the .dmn files beside that model. The error is for a test
// file that cannot be read; a model that cannot be read fails every case.
func Run(path string) ([]Case, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	root, err := xmldoc.Parse(data, limits.Default())
	if err != nil {
		return nil, err
	}
	nodes := children(root, "testCase")
	if root.Name != "testCases" || len(nodes) == 0 {
		return nil, fault.New(fault.InvalidRequest, "the file has no <testCase> inside a <testCases>, so it tests nothing")
	}
	models, unreadable := open(filepath.Dir(path), child(root, "modelName").Trimmed())
	cases := make([]Case, len(nodes))
	for i, n := range nodes {
		cases[i] = Case{Name: cmp.Or(n.Attr("id"), n.Attr("name"), strconv.Itoa(i+1)), Line: n.Line}
		err := unreadable
		if err == nil {
			err = models.run(n)
		}
		if err != nil {
			cases[i].Failure = err.Error()
		}
	}
	return cases, nil
}

func child(n *xmldoc.Node, name string) *xmldoc.Node { return n.Child(n.Space, name) }

func children(n *xmldoc.Node, name string) []*xmldoc.Node { return n.All(n.Space, name) }

func (f *folder) run(test *xmldoc.Node) error {
	inputs, err := f.inputs(test)
	if err != nil {
		return err
	}
	results := children(test, "resultNode")
	if len(results) == 0 {
		return errors.New("the case has no <resultNode>, so it tests nothing")
	}
	var failures []error
	for _, n := range results {
		if err := f.check(test, n, inputs); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", n.Attr("name"), err))
		}
	}
	return errors.Join(failures...)
}

func (f *folder) inputs(test *xmldoc.Node) (*feel.Context, error) {
	inputs := feel.NewContext()
	for _, n := range children(test, "inputNode") {
		v, err := readValue(n)
		if err != nil {
			return nil, err
		}
		target := inputs
		if namespace := n.Attr("namespace"); namespace != "" && namespace != f.main.Namespace {
			known, _ := inputs.Get(namespace)
			target, _ = known.(*feel.Context)
			if target == nil {
				target = feel.NewContext()
				inputs.Set(namespace, target)
			}
		}
		target.Set(nameOf(n, "name"), v)
	}
	return inputs, nil
}

func nameOf(n *xmldoc.Node, attribute string) string {
	return strings.Join(strings.Fields(n.Attr(attribute)), " ")
}

// check evaluates one result node, and compares.
func (f *folder) check(test, n *xmldoc.Node, inputs *feel.Context) error {
	want, err := readValue(child(n, "expected"))
	if err != nil {
		return err
	}
	model, decision, member, err := f.target(test, n)
	if err != nil {
		return err
	}
	wantError := isTrue(n.Attr("errorResult"))
	result, err := model.Evaluate(decision.ID, inputs, dmn.Env{Now: time.Now(), Rand: rand.Uint64, Import: f.find})
	if err != nil {
		// In DMN the value of a failed decision is null. Only a failure of the
		// evaluation counts: not a model that cannot be read, nor a limit.
		if result != nil && fault.CodeOf(err) == fault.InvalidRequest && (wantError || want == nil) {
			return nil
		}
		return err
	}
	got := result.Value
	if outputs, ok := got.(*feel.Context); ok && member != "" {
		got, _ = outputs.Get(member)
	}
	switch {
	case wantError && got != nil && len(result.Warnings) == 0:
		return fmt.Errorf("got %s, want an error", feel.Format(got))
	case same(got, want):
		return nil
	case len(result.Warnings) > 0:
		return fmt.Errorf("got %s, want %s (%s)", feel.Format(got), feel.Format(want), result.Warnings[0])
	}
	return fmt.Errorf("got %s, want %s", feel.Format(got), feel.Format(want))
}

// target finds what a result node is about. Member is set if that is one of a
// decision service's several outputs.
func (f *folder) target(test, n *xmldoc.Node) (model *dmn.Model, d *dmn.Decision, member string, err error) {
	name, invocable := nameOf(n, "name"), nameOf(test, "invocableName")
	namespace := cmp.Or(n.Attr("namespace"), test.Attr("namespace"))
	if invocable != "" {
		namespace = test.Attr("namespace")
	}
	model = f.main
	if namespace != "" {
		if model, err = f.find(namespace); err != nil {
			return nil, nil, "", err
		}
	}
	d, ok := model.Named(cmp.Or(invocable, name))
	if !ok {
		return nil, nil, "", fmt.Errorf("the model has no decision named %q", cmp.Or(invocable, name))
	}
	if d.Kind != dmn.KindService || name == d.Name || invocable == "" {
		return model, d, "", nil
	}
	for _, output := range d.Outputs {
		if output == name && len(d.Outputs) > 1 {
			return model, d, name, nil
		} else if output == name {
			return model, d, "", nil
		}
	}
	return nil, nil, "", fmt.Errorf("the decision service %q has no such output; it has %q", d.Name, d.Outputs)
}
