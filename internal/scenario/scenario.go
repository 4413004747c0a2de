// Package scenario runs scenario files: tests of a model that are written in
// YAML, and run on the real engine with a virtual clock.
package scenario

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/mortise-engine/mortise"
)

const maxFileBytes = 16 << 20

// Failure says where and why a scenario file failed.
type Failure struct {
	File string
	// Line is 0 if the failure has no place in the file.
	Line int
	Err  error
}

func (f *Failure) Error() string {
	if f.Line == 0 {
		return fmt.Sprintf("%s: %v", f.File, f.Err)
	}
	return fmt.Sprintf("%s:%d: %v", f.File, f.Line, f.Err)
}

func (f *Failure) Unwrap() error { return f.Err }

// at gives an error a line, unless it has one.
func at(line int, err error) error {
	if _, placed := errors.AsType[*Failure](err); placed || err == nil {
		return err
	}
	return &Failure{Line: line, Err: err}
}

// Run runs the file at path, and returns a *Failure unless it passes. It works in
// a new tenant and touches no other, so what the store holds makes no difference.
func Run(ctx context.Context, store mortise.Store, path string, options ...mortise.Option) error {
	data, err := readFile(path, maxFileBytes)
	var s *script
	if err == nil {
		s, err = parse(data)
	}
	if err == nil {
		err = s.run(ctx, store, path, options)
	}
	if failure, ok := errors.AsType[*Failure](at(0, err)); ok {
		failure.File = path
		return failure
	}
	return nil
}

func readFile(path string, limit int) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > int64(limit) {
		return nil, fmt.Errorf("%s has %d bytes, and the limit is %d", path, info.Size(), limit)
	}
	return os.ReadFile(path)
}

// script is a file that was read in full, so that a mistake in its last step is
// found before the first is done.
type script struct {
	models     []string
	modelsLine int
	clock      time.Time
	steps      []step
}

type step struct {
	line int
	do   action
}

func defaultClock() time.Time { return time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC) }

func parse(data []byte) (*script, error) {
	root, err := parseYAML(data)
	if err != nil {
		return nil, err
	}
	r := &reader{budget: maxValues}
	f := r.fields(root, "a scenario")
	s := &script{clock: defaultClock()}
	s.models, s.modelsLine = f.texts("models"), f.line("models")
	if f.has("clock") {
		s.clock, err = time.Parse(time.RFC3339, f.text("clock"))
		if err != nil || s.clock.Year() < 1971 {
			r.fail(f.line("clock"), "the clock must be a time after 1970 with its zone, such as 2026-01-05T08:30:00Z")
		}
	}
	steps := f.list("steps")
	f.done()
	if len(steps) == 0 {
		r.fail(f.line("steps"), "the scenario has no steps")
	}
	for _, node := range steps {
		s.steps = append(s.steps, step{node.Line, r.step(node)})
	}
	return s, r.err
}

func parseYAML(data []byte) (*yaml.Node, error) {
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	var first, next yaml.Node
	err := decoder.Decode(&first)
	if errors.Is(err, io.EOF) {
		return nil, errors.New("the file is empty")
	}
	for err == nil {
		err = decoder.Decode(&next)
		if err == nil && !isNull(next.Content[0]) {
			return nil, at(next.Line, errors.New("a second YAML document starts here; give each scenario a file of its own"))
		}
	}
	if errors.Is(err, io.EOF) {
		return first.Content[0], nil
	}
	// The library has the line only in its message.
	parts := regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`).FindStringSubmatch(err.Error())
	line, _ := strconv.Atoi(parts[1])
	if line == 0 && !strings.Contains(parts[2], "anchor") {
		// It leaves out line 1, and the place of a character that no YAML may hold.
		bad := bytes.IndexFunc(data, func(r rune) bool { return r == utf8.RuneError || unicode.IsControl(r) && !unicode.IsSpace(r) })
		line = 1 + bytes.Count(data[:max(bad, 0)], []byte("\n"))
	}
	return nil, at(line, fmt.Errorf("not valid YAML: %s", parts[2]))
}

// step reads a step, whose kind is the first of its fields that names one.
func (r *reader) step(node *yaml.Node) action {
	f, table := r.fields(node, "a step"), kinds()
	for _, e := range f.entries {
		if i := slices.IndexFunc(table, func(k kind) bool { return k.name == e.name }); i >= 0 {
			f.what = "the step " + e.name
			do := table[i].read(f)
			f.done()
			return do
		}
	}
	names, hint := make([]string, len(table)), ""
	for i, k := range table {
		names[i] = k.name
	}
	if len(f.entries) > 0 {
		hint = fmt.Sprintf("there is no step %q%s; ", f.entries[0].name, suggest(f.entries[0].name, names))
	}
	r.fail(node.Line, "%sa step is one of %s", hint, strings.Join(names, ", "))
	return nil
}
