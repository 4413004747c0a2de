// Package tool reads the properties by which a process offers itself as a tool to assistants.
package tool

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/schedule"
	"github.com/mortise-engine/mortise/internal/model/schema"
)

const (
	prefix  = "mcp."
	maxWait = 5 * time.Minute
	// noInput is the default schema, so that a caller sets no variable that the author has not thought of.
	noInput = `{"type": "object", "additionalProperties": false}`
)

// processID matches the ids that fit in the name of a tool.
var processID = regexp.MustCompile(`^[A-Za-z0-9_.-]{1,120}$`)

// Tool is what a start event's "mcp." properties say.
type Tool struct {
	Description string
	Input       json.RawMessage
	// Outputs names the variables of the answer. Nil means all.
	Outputs []string
	Wait    time.Duration

	schema *schema.Schema
}

// Read returns nil for an element that does not opt in. An error says why one that does is no tool.
func Read(process *bpmn.Process, e *bpmn.Element, l limits.Limits) (*Tool, error) {
	left := maps.Clone(e.Properties)
	maps.DeleteFunc(left, func(name, _ string) bool { return !strings.HasPrefix(name, prefix) })
	if len(left) == 0 {
		return nil, nil
	}
	take := func(name string) string {
		defer delete(left, prefix+name)
		return strings.TrimSpace(left[prefix+name])
	}
	t := &Tool{Description: take("description"), Input: json.RawMessage(cmp.Or(take("input"), noInput))}
	for name := range strings.SplitSeq(take("outputs"), ",") {
		if name := strings.TrimSpace(name); name != "" {
			t.Outputs = append(t.Outputs, name)
		}
	}
	var badWait error
	t.Wait, badWait = schedule.ParseDuration(cmp.Or(take("wait"), "PT30S"))
	switch {
	case e.Kind != bpmn.KindStartEvent || e.Parent.Parent != nil || e.Event != nil:
		return nil, errors.New(`only a process's none start event can have the properties that start with "mcp."`)
	case len(left) > 0:
		return nil, fmt.Errorf("the property %.80s is unknown", slices.Min(slices.Collect(maps.Keys(left))))
	case t.Description == "":
		return nil, errors.New("mcp.description is missing, which tells an assistant what the process does")
	case badWait != nil || t.Wait < 0 || t.Wait > maxWait:
		return nil, errors.New("mcp.wait must be a duration of up to PT5M")
	case !processID.MatchString(process.ID):
		return nil, errors.New(`the process's id must have at most 120 of the letters A to Z and a to z, digits, "_", "-" and "."`)
	}
	if err := t.compile(l); err != nil {
		return nil, fmt.Errorf("mcp.input is not the JSON Schema of an object: %.300s", err.Error())
	}
	return t, nil
}

func (t *Tool) compile(l limits.Limits) error {
	document, err := feel.FromJSON(t.Input, l.Nesting)
	if err != nil {
		return err
	}
	members, _ := document.(*feel.Context)
	if kind, _ := members.Get("type"); kind != "object" {
		return errors.New(`it lacks "type": "object"`)
	}
	t.schema, err = schema.Compile(t.Input, schema.Options{})
	return err
}

// Check refuses arguments that do not fit the tool's schema.
func (t *Tool) Check(arguments []byte) error {
	err := t.schema.Check(arguments)
	if err == nil || errors.Is(err, fault.LimitExceeded) {
		return err
	}
	return fault.New(fault.InvalidRequest, "the arguments do not fit the tool's schema: %.1000s", err.Error())
}
