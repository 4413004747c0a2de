package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// embedded is `mortise bench`, as a user runs it.
func (r *run) embedded(empty database, flags ...string) contender {
	return contender{"Mortise", func(ctx context.Context, callers int) (result, error) {
		url, err := empty(ctx)
		if err != nil {
			return result{}, err
		}
		got, _, err := r.bench(ctx, url, callers, flags...)
		return got, err
	}}
}

// bench also returns the process's peak memory in megabytes, where the system says.
func (r *run) bench(ctx context.Context, url string, callers int, flags ...string) (got result, megabytes int, err error) {
	cmd := exec.CommandContext(ctx, r.binary, "bench", "--json", "--db", url, "--callers", fmt.Sprint(callers), "--duration", r.duration.String())
	cmd.Args = append(cmd.Args, flags...)
	output, err := cmd.StdoutPipe()
	var complaint strings.Builder
	cmd.Stderr = &complaint
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return got, 0, err
	}
	peak := watchMemory(cmd.Process.Pid)
	err = json.NewDecoder(output).Decode(&got)
	megabytes = peak()
	if failed := cmd.Wait(); failed != nil {
		err = fmt.Errorf("%w: %s", failed, complaint.String())
	}
	return got, megabytes, err
}

// server is a `mortise serve` that is ready.
type server struct {
	*client.Client
	cmd *exec.Cmd
}

func (r *run) serve(ctx context.Context, url string) (*server, error) {
	s := &server{cmd: exec.CommandContext(ctx, r.binary, "serve", "--db", url, "--listen", "127.0.0.1:0")}
	output, err := s.cmd.StdoutPipe()
	s.cmd.Stderr = s.cmd.Stdout
	if err == nil {
		err = s.cmd.Start()
	}
	if err != nil {
		return nil, err
	}
	listening := regexp.MustCompile(`listening on (\S+)`)
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if match := listening.FindStringSubmatch(lines.Text()); match != nil {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			s.Client, err = client.New(match[1], client.WithHTTPClient(&http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 512}}))
			return s, err
		}
	}
	return nil, errors.Join(errors.New("the server did not start"), s.cmd.Wait())
}

func (s *server) stop() {
	_ = s.cmd.Process.Signal(os.Kill)
	_ = s.cmd.Wait()
}

func nothing(context.Context, struct{}) (any, error) { return nil, nil }

// overHTTP has the callers and the handlers in one process, and the engine in another.
func (r *run) overHTTP(empty database) contender {
	return contender{"Mortise, all over HTTP", func(ctx context.Context, callers int) (result, error) {
		url, err := empty(ctx)
		if err != nil {
			return result{}, err
		}
		s, err := r.serve(ctx, url)
		if err != nil {
			return result{}, err
		}
		defer s.stop()
		tenant := s.Tenant("bench")
		if _, err := tenant.Deploy(ctx, document(bp.Line("p", bp.Service("a"), bp.Service("b"), bp.Service("c")))); err != nil {
			return result{}, err
		}
		for _, jobType := range []string{"a", "b", "c"} {
			worker, err := mortise.Handle(tenant, jobType, nothing)
			if err != nil {
				return result{}, err
			}
			defer worker.Stop(ctx)
		}
		began := time.Now()
		got, err := load(ctx, callers, r.duration, func(ctx context.Context) error {
			return completed(tenant.Run(ctx, "p", nil))
		})
		loaded := time.Since(began)
		if err == nil { // the time runs until search has caught up
			_, err = tenant.QueryInstances(ctx, mortise.InstanceQuery{}, mortise.Paging{Limit: 1})
		}
		got.PerSecond *= loaded.Seconds() / time.Since(began).Seconds()
		return got, err
	}}
}

func document(model []byte) mortise.Document {
	return mortise.Document{Name: "model.bpmn", Data: model}
}
