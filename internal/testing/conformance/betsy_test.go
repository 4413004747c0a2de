package conformance

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
)

func public(t *testing.T, path string) string {
	t.Helper()
	shared := os.Getenv("MORTISE_SHARED")
	if shared == "" {
		t.Skip("MORTISE_SHARED does not name the folder with the public suites")
	}
	return filepath.Join(shared, "public", path)
}

// betsyExceptions names each process that does not pass, and why. The list may only shrink.
func betsyExceptions() map[string]string {
	all := map[string]string{}
	for why, names := range map[string]string{
		"refused: complex gateway": "ComplexGateway WCP06_MultiChoice_ComplexGateway WCP09_Structured_Discriminator_ComplexGateway",
		"refused: token quantity":  "Token_Cardinality_Default Token_Cardinality_Explicit Token_Cardinality_Split_Explicit Token_StartQuantity_Two",
		"refused: multiple event": `Multiple_IntermediateEvent_MissingEvent Multiple_IntermediateEvent_ThrowFirstEventDefinition Multiple_IntermediateThrowEvent
			Multiple_IntermediateEvent_ThrowLastEventDefinition Multiple_Parallel_IntermediateEvent Multiple_Parallel_IntermediateEvent_MissingEvent`,
		"differs: the case expects SCRIPT_task3, which the model does not have": "AdHocSubProcess_Parallel AdHocSubProcess_Sequential",
		"differs: a cycle on an intermediate catch event fires once":            "Timer_IntermediateTimeCycleEvent",
		"differs: an interrupting boundary event ends the multi-instance activity": `MultiInstance_ComplexBehavior MultiInstance_NoneBehavior MultiInstance_OneBehavior
			WCP09_Structured_Discriminator_MultiInstance WCP12_MultipleInstancesWithoutSynchronization`,
	} {
		for _, name := range strings.Fields(names) {
			all[name] = why
		}
	}
	return all
}

func TestBetsy(t *testing.T) {
	table := Must(os.Open(public(t, "betsy/expected.tsv")))(t)
	defer func() { OK(t, table.Close()) }()
	reader := csv.NewReader(table)
	reader.Comma = '\t'
	cluster, failures, processes := NewCluster(t, "sqlite::memory:"), map[string]string{}, map[string]bool{}
	node := cluster.Node(engine.Manual)
	for i, row := range Must(reader.ReadAll())(t)[1:] {
		name := strings.TrimSuffix(filepath.Base(row[0]), ".bpmn")
		processes[name] = true
		run := &betsyRun{Node: node.As(fmt.Sprint("case-", i)), lasting: map[mortise.Key]span{}}
		run.play(translate(Must(os.ReadFile(public(t, "betsy/"+row[0])))(t)), name, row)
		if got, want := run.judge(strings.Fields(strings.Trim(row[6], "-"))); !slices.Equal(got, want) {
			failures[name] = fmt.Sprintf("case %s gives %v, want %v%s", row[1], got, want, run.refusal)
		}
	}
	t.Logf("%d of %d processes pass", len(processes)-len(failures), len(processes))
	for _, name := range slices.Sorted(maps.Keys(processes)) {
		why, excepted := betsyExceptions()[name]
		switch {
		case failures[name] != "" && !excepted:
			t.Errorf("%s: %s", name, failures[name])
		case failures[name] == "" && excepted:
			t.Errorf("%s passes, so it is no exception any more", name)
		case excepted:
			t.Logf("%s: %s", name, why)
		}
	}
}

// translate makes jobs of betsy's placeholder scripts, and FEEL of its conditions.
// It declares the zeebe prefix where it is used, so the file stays plain BPMN.
func translate(model []byte) []byte {
	script := regexp.MustCompile(`(?s)(<(\w+:)?(?:scriptTask|globalScriptTask)\b[^>]*>)(.*?)<(?:\w+:)?script>\s*(\w+)\s*</(?:\w+:)?script>`)
	model = script.ReplaceAll(model, []byte(`$1<${2}extensionElements><z:taskDefinition xmlns:z="http://camunda.org/schema/zeebe/1.0" type="$4"/></${2}extensionElements>$3`))
	expression := regexp.MustCompile(`(?s)(<(?:\w+:)?(?:conditionExpression|condition|loopCondition|completionCondition|loopCardinality)\b[^>]*[^/>]?>)\s*(?:<!\[CDATA\[(.*?)\]\]>|([^<\s][^<]*))`)
	contains := regexp.MustCompile(`(!?)(\w+)\.contains\(("\w*")\)`)
	return expression.ReplaceAllFunc(model, func(match []byte) []byte {
		parts := expression.FindSubmatch(match)
		text := strings.Trim(string(parts[2])+string(parts[3]), " \t\r\n${}>")
		text = contains.ReplaceAllStringFunc(text, func(call string) string {
			feel := contains.ReplaceAllString(call, "contains($2, $3)")
			if call[0] == '!' {
				return "not(" + feel + ")"
			}
			return feel
		})
		text = strings.NewReplacer("<", "&lt;", "==", "=", "&amp;&amp;", " and ", "&&", " and ", "||", " or ").Replace(text)
		return fmt.Appendf(nil, "%s=%s", parts[1], text)
	})
}

type span struct{ from, to time.Time }

// betsyRun is one case. It does the scripts' jobs, and gathers the trace.
type betsyRun struct {
	*Node
	trace   []string
	refusal string
	marker  bool
	// lasting holds the jobs that take ten seconds, and stamps those of them that log their times.
	lasting map[mortise.Key]span
	stamps  []span
	begun   map[mortise.Key]bool
}

func (r *betsyRun) play(model []byte, process string, row []string) {
	ctx := r.T.Context()
	if _, err := r.Deploy(ctx, mortise.Document{Name: process + ".bpmn", Data: model}); err != nil {
		r.trace, r.refusal = []string{"ERROR_deployment"}, ": "+err.Error()
		return
	}
	variables := map[string]any{"testCaseNumber": Must(strconv.Atoi(row[1]))(r.T), "integerVariable": Must(strconv.Atoi(row[3]))(r.T)}
	if row[2] != "-" {
		variables["test"] = row[2]
	}
	document := Must(bpmn.Read(model, limits.Default()))(r.T)
	r.begun = map[mortise.Key]bool{}
	for _, id := range []string{row[4], process} {
		if id != "-" {
			if _, err := r.Start(ctx, id, variables); err != nil {
				r.trace, r.refusal = append(r.trace, "ERROR_runtime"), ": "+err.Error()
			}
			r.work(ctx, document)
		}
	}
	// A script takes real time in betsy and none here, so a short timer gets a few seconds more.
	for wait := Must(strconv.Atoi(row[5]))(r.T) + 5000; wait > 0; wait -= 1000 {
		r.Advance(time.Second)
		r.work(ctx, document)
	}
	for _, in := range r.All("") {
		for _, incident := range in.Incidents {
			r.trace = append(r.trace, map[bool]string{true: "ERROR_thrownErrorEvent", false: "ERROR_runtime"}[incident.Code == "unhandled-error"])
		}
		if in.State == mortise.Active && in.Parent == 0 {
			OK(r.T, r.Cancel(ctx, in.Key))
		}
	}
}

// work does jobs, oldest first, until none is ready.
func (r *betsyRun) work(ctx context.Context, document *bpmn.Document) {
	for range 1000 {
		r.Advance(0)
		r.steerAdHoc(ctx, document)
		jobs := Must(r.Jobs(ctx, mortise.JobFilter{}, mortise.Paging{Limit: 500}))(r.T).Items
		i := slices.IndexFunc(jobs, r.ready)
		if i < 0 {
			return
		}
		OK(r.T, r.do(ctx, jobs[i]))
	}
	r.trace = append(r.trace, "ENDLESS")
}

// steerAdHoc plays the person who, in BPMN, picks an ad-hoc sub-process's
// activities: it picks each once.
func (r *betsyRun) steerAdHoc(ctx context.Context, document *bpmn.Document) {
	for _, p := range document.Processes {
		if !slices.ContainsFunc(p.Elements, func(e *bpmn.Element) bool { return e.AdHoc != nil }) {
			continue
		}
		for _, in := range r.All(p.ID) {
			for _, token := range Must(r.Tokens(ctx, in.Key))(r.T) {
				if adHoc := p.Element(token.Element).AdHoc; adHoc != nil && !token.Body && !r.begun[token.Key] {
					var step mortise.AdHocStep
					for _, e := range adHoc.Activatable {
						step.Activate = append(step.Activate, mortise.AdHocElement{Element: e.ID})
					}
					r.begun[token.Key] = true
					OK(r.T, r.ActivateElements(ctx, token.Key, step))
				}
			}
		}
	}
}

func (r *betsyRun) ready(job mortise.Job) bool {
	if job.Type != "WAIT_TEN_SECONDS" && !strings.HasPrefix(job.Type, "CREATE_TIMESTAMP_LOG") {
		return job.Incident == 0
	}
	if _, known := r.lasting[job.Key]; !known {
		r.lasting[job.Key] = span{r.Clock.Now(), r.Clock.Now().Add(10 * time.Second)}
	}
	return !r.Clock.Now().Before(r.lasting[job.Key].to)
}

func (r *betsyRun) do(ctx context.Context, job mortise.Job) error {
	var sees struct {
		IntegerVariable int
		Data            string
	}
	OK(r.T, Must(r.Variables(ctx, job.Key))(r.T).Decode(&sees))
	result := map[string]any{}
	word := job.Type
	switch {
	case strings.HasPrefix(word, "SCRIPT_task"):
		r.trace = append(r.trace, word)
	case strings.HasPrefix(word, "INCREMENT_INTEGER_VARIABLE"):
		result["integerVariable"] = sees.IntegerVariable + 1
		if strings.HasSuffix(word, "_AND_LOG") {
			r.trace = append(r.trace, "INCREMENT_correct")
		}
	case strings.HasPrefix(word, "CREATE_TIMESTAMP_LOG"):
		r.stamps = append(r.stamps, r.lasting[job.Key])
	case word == "CREATE_MARKER_FILE":
		r.marker = true
	case word == "SET_STRING_DATA":
		result["data"] = "String"
	case word == "LOG_DATA" && sees.Data == "String":
		r.trace = append(r.trace, "DATA_correct")
	case word == "THROW_ERROR":
		return r.ThrowError(ctx, job.Key, &mortise.BPMNError{Code: "ERR_CODE"})
	case word != "LOG_DATA" && word != "CREATE_LOG_FILE" && word != "WAIT_TEN_SECONDS":
		return errors.New("unknown script " + word)
	}
	return r.CompleteJob(ctx, job.Key, result)
}

// judge returns the trace and what was expected, both sorted.
func (r *betsyRun) judge(want []string) (_, _ []string) {
	got := r.trace
	if r.marker && slices.Contains(want, "MARKER_exists") {
		got = append(got, "MARKER_exists")
	}
	if s := r.stamps; len(s) == 2 && s[0].from.Before(s[1].to) && s[1].from.Before(s[0].to) {
		got = append(got, "EXECUTION_parallel")
	}
	for i, token := range got {
		if slices.Contains(want, "ERROR") && (token == "ERROR_deployment" || token == "ERROR_runtime") {
			got[i] = "ERROR"
		}
	}
	return slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))
}
