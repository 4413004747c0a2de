//go:build unix

package e2e_test

import (
	"bytes"
	"errors"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/testing/e2e"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// deployedKey stands for the key for secrets that an operator makes.
const deployedKey = "MDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3ODlhYmNkZWY="

// deployment is how a file in the folder deploy runs a node.
type deployment struct {
	t     *testing.T
	args  []string
	env   []string
	grace time.Duration
}

func (d deployment) command(args ...string) *exec.Cmd {
	cmd := e2e.Command(d.t, args...)
	cmd.Env = append(cmd.Env, d.env...)
	return cmd
}

// duration returns the value of a flag among the arguments, or 0.
func (d deployment) duration(flag string) time.Duration {
	at := slices.Index(d.args, flag)
	if at < 0 {
		return 0
	}
	return must(time.ParseDuration(d.args[at+1]))(d.t)
}

// start makes the first key as the docs say, and starts the node on a free port of loopback.
func (d deployment) start(flags ...string) (*e2e.Process, string, *client.Client) {
	t := d.t
	if drain := d.duration("--drain-delay") + d.duration("--drain-timeout"); d.duration("--drain-timeout") == 0 || d.grace <= drain {
		t.Errorf("the node is killed after %v, and may drain for %v", d.grace, drain)
	}
	// The binary passes over a variable that is no flag.
	help := must(d.command("serve", "--help").Output())(t)
	for _, entry := range d.env {
		name, _, _ := strings.Cut(entry, "=")
		flag, isOurs := strings.CutPrefix(name, "MORTISE_")
		if isOurs && !bytes.Contains(help, []byte("--"+strings.ToLower(strings.ReplaceAll(flag, "_", "-"))+" ")) {
			t.Errorf("%s is no flag of serve", name)
		}
	}
	key := strings.TrimSpace(string(must(d.command("key", "create", "--role", "admin").Output())(t)))
	node := e2e.StartCommand(t, d.command(slices.Concat(d.args, []string{"--listen", "127.0.0.1:0"}, flags)...))
	address := node.Await(`listening on (\S+)\s`)[1]
	if _, err := must(client.New(address))(t).Nodes(t.Context()); !errors.Is(err, mortise.ErrUnauthenticated) {
		t.Errorf("a caller without a key got %v", err)
	}
	return node, address, must(client.New(address, client.WithAPIKey(key)))(t)
}

// readDeployed decodes the first document of a file.
func readDeployed(t *testing.T, name string, into any) {
	check(t, yaml.Unmarshal(must(os.ReadFile("../../../deploy/"+name))(t), into))
}

func TestTheComposeFileRunsANode(t *testing.T) {
	t.Parallel()
	var file struct {
		Services map[string]struct {
			Command     []string
			Environment map[string]string
			Healthcheck struct{ Test []string }
			Grace       time.Duration `yaml:"stop_grace_period"`
		}
	}
	readDeployed(t, "compose.yaml", &file)
	service := file.Services["mortise"]
	named := must(url.Parse(service.Environment["MORTISE_DB"]))(t)
	if database := file.Services[named.Host].Environment; database["POSTGRES_USER"] != named.User.Username() ||
		"/"+database["POSTGRES_USER"] != named.Path || database["POSTGRES_PASSWORD"] != service.Environment["PGPASSWORD"] {
		t.Errorf("%s and its password do not lead to the service with %v", named, database)
	}
	service.Environment["MORTISE_DB"] = testdb.URL(t, testdb.Postgres)
	d := deployment{t: t, args: service.Command, grace: service.Grace}
	for name, value := range service.Environment {
		d.env = append(d.env, name+"="+os.Expand(value, func(variable string) string {
			variable, _, _ = strings.Cut(variable, ":")
			return map[string]string{"POSTGRES_PASSWORD": os.Getenv("PGPASSWORD"), "MORTISE_SECRETS_KEY": deployedKey}[variable]
		}))
	}
	node, address, server := d.start()
	must(server.Nodes(t.Context()))(t)
	healthCheck := append(service.Healthcheck.Test[2:], "--server", address) // after CMD and the program
	must(d.command(healthCheck...).Output())(t)
	node.Signal(syscall.SIGTERM)
	if exit := node.Wait(); exit != 0 || d.command(healthCheck...).Run() == nil {
		t.Errorf("the node exited with %d; want 0, and then a health check that fails", exit)
	}
}

// podContainer is what the tests use of a container in a Kubernetes manifest.
type podContainer struct {
	Args []string
	Env  []struct {
		Name string
		From struct {
			Secret struct{ Key string } `yaml:"secretKeyRef"`
		} `yaml:"valueFrom"`
	}
	Ports []struct {
		Name   string
		Number string `yaml:"containerPort"`
	}
	Startup   probe `yaml:"startupProbe"`
	Liveness  probe `yaml:"livenessProbe"`
	Readiness probe `yaml:"readinessProbe"`
}

type probe struct {
	Get struct{ Path, Port string } `yaml:"httpGet"`
}

func TestTheKubernetesManifestRunsAndDrainsANode(t *testing.T) {
	t.Parallel()
	var manifest struct {
		Spec struct {
			Template struct {
				Spec struct {
					Grace      int `yaml:"terminationGracePeriodSeconds"`
					Containers []podContainer
				}
			}
		}
	}
	readDeployed(t, "kubernetes.yaml", &manifest)
	pod := manifest.Spec.Template.Spec
	c := pod.Containers[0]
	d := deployment{t: t, args: c.Args, grace: time.Duration(pod.Grace) * time.Second}
	secret := map[string]string{"db": testdb.URL(t, testdb.Postgres), "secrets-key": deployedKey}
	for _, variable := range c.Env {
		if secret[variable.From.Secret.Key] == "" {
			t.Fatalf("the Secret of the docs has nothing for %s", variable.Name)
		}
		d.env = append(d.env, variable.Name+"="+secret[variable.From.Secret.Key])
	}
	host, port, err := net.SplitHostPort(c.Args[slices.Index(c.Args, "--listen")+1])
	if err != nil || host != "" || port != c.Ports[0].Number || d.duration("--drain-delay") == 0 {
		t.Errorf("with %q, the node must listen on the port %s of every address, and delay its drain", c.Args, c.Ports[0].Number)
	}

	// However slow the machine is, the drain must last until the probes have run.
	node, address, server := d.start("--drain-delay", "1h")
	wantProbes := func(ready bool) {
		t.Helper()
		for i, p := range []probe{c.Startup, c.Liveness, c.Readiness} {
			answer, err := http.Get(address + p.Get.Path)
			check(t, err)
			check(t, answer.Body.Close())
			// Studio answers a path that is misspelt.
			isPage := strings.HasPrefix(answer.Header.Get("Content-Type"), "text/html")
			if want := ready || i < 2; answer.StatusCode < 300 != want || isPage || p.Get.Port != c.Ports[0].Name {
				t.Errorf("the probe %+v got %s, as %q; want it to pass: %v", p.Get, answer.Status, answer.Header.Get("Content-Type"), want)
			}
		}
	}
	wantProbes(true)
	node.Signal(syscall.SIGTERM)
	// A long poll ends when the drain begins, or is refused after it.
	_, _ = server.Tenant("").ActivateJobs(t.Context(), mortise.JobRequest{Type: "none", Wait: time.Minute})
	wantProbes(false)
}
