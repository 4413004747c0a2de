package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/exec"
	"time"

	"github.com/mortise-engine/mortise/internal/cli/workload"
)

// besideOperaton runs both workloads on Mortise and on a BPMN engine in Java, on one PostgreSQL server.
func (r *run) besideOperaton(ctx context.Context) error {
	peer, err := startOperaton(ctx)
	if err != nil {
		return err
	}
	defer peer.stop()
	return r.withPostgres(ctx, func(empty database) error {
		empty = oneAtATime(empty)
		for _, w := range []workload.Workload{workload.Tasks, workload.Order} {
			fmt.Printf("workload %s\n", w)
			if _, err := peer.run(ctx, empty, w, tunings()[0], r.warmUp, 0); err != nil {
				return err
			}
			// A new engine also fills its caches and prepares its statements before it is timed.
			timed := func(t tuning) (result, error) { return peer.run(ctx, empty, w, t, r.warmUp/20, r.duration) }
			best, err := fastest(timed)
			if err != nil {
				return err
			}
			operaton := contender{"Operaton", func(context.Context, int) (result, error) { return timed(best) }}
			if err := r.compare(ctx, callers, operaton, r.embedded(empty, "--workload", string(w))); err != nil {
				return err
			}
		}
		return nil
	})
}

// tuning has the sizes of Operaton's pool and of its job executor.
type tuning struct {
	Connections        int `json:"connections"`
	Threads            int `json:"threads"`
	JobsPerAcquisition int `json:"jobsPerAcquisition"`
}

func tunings() []tuning {
	return []tuning{{8, 4, 64}, {4, 3, 64}, {16, 8, 64}, {16, 8, 8}, {32, 16, 64}}
}

// fastest tries each tuning, since the best depends on the machine.
func fastest(timed func(tuning) (result, error)) (best tuning, _ error) {
	most := 0.0
	for _, t := range tunings() {
		got, err := timed(t)
		if err != nil {
			return best, err
		}
		fmt.Printf("  Operaton with %+v: %.0f a second\n", t, got.PerSecond)
		if got.PerSecond > most {
			best, most = t, got.PerSecond
		}
	}
	return best, nil
}

// operaton is the program in the folder of that name, which waits for requests.
type operaton struct {
	cmd      *exec.Cmd
	requests io.WriteCloser
	results  *json.Decoder
}

func startOperaton(ctx context.Context) (*operaton, error) {
	build := exec.CommandContext(ctx, "mvn", "--batch-mode", "--quiet", "compile", "dependency:build-classpath")
	build.Dir = "operaton"
	if output, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("cannot build the peer, which needs Java 17 and Maven: %w\n%s", err, output)
	}
	libraries, err := os.ReadFile("operaton/target/classpath")
	if err != nil {
		return nil, err
	}
	o := &operaton{cmd: exec.CommandContext(ctx, "java", "-XX:+UseParallelGC", "-Xms2g", "-Xmx2g", "-Dorg.slf4j.simpleLogger.defaultLogLevel=error",
		"-cp", fmt.Sprintf("operaton/target/classes%c%s", os.PathListSeparator, libraries), "Main")}
	o.cmd.Stderr = os.Stderr
	if o.requests, err = o.cmd.StdinPipe(); err != nil {
		return nil, err
	}
	output, err := o.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	o.results = json.NewDecoder(output)
	return o, o.cmd.Start()
}

func (o *operaton) run(ctx context.Context, empty database, w workload.Workload, t tuning, warmUp, duration time.Duration) (got result, err error) {
	address, err := empty(ctx)
	if err != nil {
		return got, err
	}
	at, err := url.Parse(address)
	if err != nil {
		return got, err
	}
	err = json.NewEncoder(o.requests).Encode(map[string]any{
		"url":      fmt.Sprintf("jdbc:postgresql://%s%s?user=%s&%s", at.Host, at.Path, at.User.Username(), at.RawQuery),
		"workload": w, "tuning": t, "callers": callers, "warmUpMs": warmUp.Milliseconds(), "durationMs": duration.Milliseconds(),
		"decision": workload.Decision, "samples": workload.Samples(), "placeholder": workload.OrderID,
	})
	if err == nil {
		err = o.results.Decode(&got)
	}
	if errors.Is(err, io.EOF) {
		err = errors.New("the peer has stopped, and printed why")
	}
	return got, err
}

func (o *operaton) stop() {
	_ = o.cmd.Process.Kill()
	_ = o.cmd.Wait()
}
