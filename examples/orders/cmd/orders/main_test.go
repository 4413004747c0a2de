package main

import (
	"bufio"
	"database/sql"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"

	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// TestMain lets the test binary stand in for the command.
func TestMain(m *testing.M) {
	if os.Getenv("ORDERS_TEST_MAIN") != "" {
		main()
		return
	}
	m.Run()
}

func command(t *testing.T, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], args...)
	cmd.Env = append(os.Environ(), "ORDERS_TEST_MAIN=1")
	return cmd
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// startServers starts n processes at once, and returns their addresses.
func startServers(t *testing.T, db string, n int) (addresses []string) {
	var outputs []*bufio.Reader
	for range n {
		cmd := command(t, "--db", db, "--listen", "127.0.0.1:0")
		cmd.Stderr = t.Output()
		stdout, err := cmd.StdoutPipe()
		check(t, err)
		check(t, cmd.Start())
		t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it
		outputs = append(outputs, bufio.NewReader(stdout))
	}
	for _, output := range outputs {
		line, err := output.ReadString('\n')
		check(t, err)
		addresses = append(addresses, strings.TrimSpace(strings.TrimPrefix(line, "listening on ")))
	}
	return addresses
}

// call returns an outcome such as "200 Approved" or "409 invalid_transition".
func call(t *testing.T, method, url, body string) (outcome, id string) {
	request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	if err != nil {
		return err.Error(), ""
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err.Error(), ""
	}
	defer response.Body.Close()
	var answer struct {
		ID, Code string
		Status   any
	}
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return err.Error(), ""
	}
	if answer.Code != "" {
		answer.Status = answer.Code
	}
	return fmt.Sprint(response.StatusCode, " ", answer.Status), answer.ID
}

func expect(t *testing.T, want, method, url, body string) (id string) {
	t.Helper()
	got, id := call(t, method, url, body)
	if got != want {
		t.Fatalf("%s %s: got %s, want %s", method, url, got, want)
	}
	return id
}

func newOrder(t *testing.T, server string) (path string) {
	return "/orders/" + expect(t, "201 Draft", "POST", server+"/orders", `{"customer": "Ada", "total": 42}`)
}

func TestTwoProcessesRaceToApprove(t *testing.T) {
	testdb.EachFresh(t, func(t *testing.T, db string) {
		servers := startServers(t, db, 2)
		lost := map[string]int{}
		for round := range 200 {
			order := newOrder(t, servers[round%2])
			expect(t, "200 Submitted", "POST", servers[round%2]+order+"/submit", "")
			var done sync.WaitGroup
			barrier, outcomes := make(chan struct{}), make([]string, 2)
			for i, server := range servers {
				done.Go(func() {
					<-barrier
					outcomes[i], _ = call(t, "POST", server+order+"/approve", "")
				})
			}
			close(barrier)
			done.Wait()
			slices.Sort(outcomes)
			if outcomes[0] != "200 Approved" || outcomes[1] != "409 concurrent_transition" && outcomes[1] != "409 invalid_transition" {
				t.Fatalf("round %d: %q", round, outcomes)
			}
			lost[outcomes[1]]++
		}
		t.Log(lost)
		if out, err := command(t, "--db", db, "--audit").CombinedOutput(); err != nil {
			t.Errorf("the audit: %v\n%s", err, out)
		}
	})
}

func TestRoutes(t *testing.T) {
	testdb.EachFresh(t, func(t *testing.T, db string) {
		server := startServers(t, db, 1)[0]
		shipped, canceled := server+newOrder(t, server), server+newOrder(t, server)
		for _, step := range [][2]string{
			{shipped + "/ship", "409 invalid_transition"}, {shipped + "/submit", "200 Submitted"}, {shipped + "/approve", "200 Approved"},
			{shipped + "/cancel", "409 invalid_transition"}, {shipped + "/ship", "200 Shipped"},
			{canceled + "/cancel", "200 Canceled"}, {server + "/orders/none/submit", "404 not-found"},
		} {
			expect(t, step[1], "POST", step[0], "")
		}
		expect(t, "200 Shipped", "GET", shipped, "")
		for _, body := range []string{``, `{"customer": "Ada"}`, `{"customer": "Ada", "total": 1.5}`, `{"customer": "\u0000", "total": 1}`} {
			expect(t, "400 invalid-request", "POST", server+"/orders", body)
		}

		err := shipEverything(t, db)
		out, auditErr := command(t, "--db", db, "--audit").CombinedOutput()
		if strings.HasPrefix(db, "mongodb") {
			if err != nil || auditErr == nil || strings.Count(string(out), "unlogged_change") != 1 {
				t.Errorf("the write gave %v, and the audit: %v\n%s", err, auditErr, out)
			}
			return
		}
		if !strings.Contains(fmt.Sprint(err), "only through a generated transition") || auditErr != nil {
			t.Errorf("the write gave %v, and the audit: %v\n%s", err, auditErr, out)
		}
		expect(t, "200 Canceled", "GET", canceled, "")
	})
}

// shipEverything goes around the protocol, as a client of its own.
func shipEverything(t *testing.T, db string) error {
	const statement = "UPDATE orders SET status = 'Shipped'"
	ctx := t.Context()
	if path, ok := strings.CutPrefix(db, "sqlite:"); ok {
		pool, err := sql.Open("sqlite", path+"?_pragma=busy_timeout(10000)")
		check(t, err)
		defer func() { check(t, pool.Close()) }()
		_, err = pool.ExecContext(ctx, statement) //mortise:allow the bypass is the test
		return err
	}
	if strings.HasPrefix(db, "postgres") {
		conn, err := pgx.Connect(ctx, db)
		check(t, err)
		defer func() { check(t, conn.Close(ctx)) }()
		_, err = conn.Exec(ctx, statement) //mortise:allow the bypass is the test
		return err
	}
	address, err := url.Parse(db)
	check(t, err)
	client, err := mongo.Connect(options.Client().ApplyURI(db))
	check(t, err)
	defer func() { check(t, client.Disconnect(ctx)) }()
	//mortise:allow the bypass is the test
	_, err = client.Database(address.Path[1:]).Collection("orders").UpdateMany(ctx, bson.M{}, bson.M{"$set": bson.M{"status": "Shipped"}})
	return err
}
