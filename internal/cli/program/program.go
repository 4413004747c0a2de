// Package program has any program do a job: variables go to its standard input,
// and its standard output is the result. Nothing of a job ever becomes part of
// a command line.
package program

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Program is a command that is started once for each job.
type Program struct {
	Args []string
	// Stderr gets a copy of the program's standard error. It must be safe for
	// as many writers as there are jobs at once.
	Stderr io.Writer
	// MaxOutput bounds the result, in bytes.
	MaxOutput int
	// Timeout, if set, is how long the program may run.
	Timeout time.Duration
}

// Do runs the program, and returns what a handler would. When ctx ends, it kills
// the program together with those that it started.
func (p Program) Do(ctx context.Context, job *mortise.Job) (any, error) {
	if p.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, p.Timeout, fmt.Errorf("the program was killed after %s", p.Timeout))
		defer cancel()
	}
	const reasonBytes = 1000
	stdout, stderr := &tail{max: p.MaxOutput}, &tail{max: reasonBytes}
	headers, _ := json.Marshal(job.Headers) // a map of strings

	cmd := exec.CommandContext(ctx, p.Args[0], p.Args[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(job.Variables.String()+"\n"), stdout, io.MultiWriter(stderr, p.Stderr)
	cmd.Env = append(os.Environ(),
		"MORTISE_JOB_KEY="+job.Key.String(), "MORTISE_JOB_TYPE="+job.Type, "MORTISE_JOB_TENANT="+job.Tenant,
		"MORTISE_JOB_INSTANCE="+job.Instance.String(), "MORTISE_JOB_ELEMENT="+job.Element,
		"MORTISE_JOB_RETRIES="+strconv.Itoa(job.Retries), "MORTISE_JOB_ATTEMPT="+strconv.Itoa(job.Attempt), "MORTISE_JOB_HEADERS="+string(headers))
	// A child that outlives the program may keep its output open for ever.
	cmd.WaitDelay = 2 * time.Second
	isolate(cmd)

	err := cmd.Run()
	output, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), stdout.bytes()) // it replaces what it cannot decode
	output = bytes.TrimSpace(output)
	switch {
	case err == nil || errors.Is(err, exec.ErrWaitDelay):
		if stdout.total > p.MaxOutput {
			return nil, fmt.Errorf("the program printed %d bytes, and the limit is %d", stdout.total, p.MaxOutput)
		}
		return result(output)
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	}
	var thrown struct {
		Code      string            `json:"bpmnError"`
		Message   string            `json:"message"`
		Variables mortise.Variables `json:"variables"`
	}
	if json.Unmarshal(output, &thrown) == nil && thrown.Code != "" {
		return nil, &mortise.BPMNError{Code: thrown.Code, Message: thrown.Message, Variables: thrown.Variables}
	}
	if reason := strings.TrimSpace(strings.ToValidUTF8(string(stderr.bytes()), "")); reason != "" {
		return nil, fmt.Errorf("%w: %s", err, reason)
	}
	return nil, err
}

func result(output []byte) (any, error) {
	if len(output) == 0 {
		return nil, nil
	}
	value, err := feel.FromJSON(output, 0)
	if err != nil {
		return nil, fmt.Errorf("the program's output is not valid JSON: %w; print all else to standard error", err)
	}
	if _, isObject := value.(*feel.Context); !isObject && value != nil {
		return nil, fmt.Errorf("the program printed a %s; print a JSON object, or nothing", feel.TypeName(value))
	}
	return mortise.Variables(output), nil
}

// tail keeps the last max bytes that were written to it.
type tail struct {
	max, total int
	kept       []byte
}

func (t *tail) Write(p []byte) (int, error) {
	t.total += len(p)
	t.kept = append(t.kept, p...)
	if len(t.kept) > 2*t.max {
		t.kept = append(t.kept[:0], t.bytes()...)
	}
	return len(p), nil
}

func (t *tail) bytes() []byte { return t.kept[max(len(t.kept)-t.max, 0):] }
