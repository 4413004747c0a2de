package bpmn_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// suite reads the models of a public suite, by their path within it.
func suite(t *testing.T, dir string) map[string]*bpmn.Document {
	t.Helper()
	shared := os.Getenv("MORTISE_SHARED")
	if shared == "" {
		t.Skip("MORTISE_SHARED is not set, so the public suites are not at hand")
	}
	files := os.DirFS(filepath.Join(shared, "public", dir))
	docs := map[string]*bpmn.Document{}
	err := fs.WalkDir(files, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".bpmn") {
			return err
		}
		data, err := fs.ReadFile(files, path)
		if err == nil {
			t.Run(path, func(t *testing.T) { docs[path] = read(t, string(data)) })
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return docs
}

func ratchet(t *testing.T, what string, got, of, floor int) {
	t.Helper()
	t.Logf("%s: %d of %d", what, got, of)
	if got < floor {
		t.Errorf("%s fell to %d, from %d", what, got, floor)
	}
}

// clean counts the documents with no problems other than ignored ones. Any other
// must be among the exceptions, by file name, and have exactly the codes given.
func clean(t *testing.T, docs map[string]*bpmn.Document, exceptions map[string]string, ignored ...string) (n int) {
	t.Helper()
	for path, doc := range docs {
		var codes []string
		for _, p := range doc.Problems {
			if !slices.Contains(ignored, p.Code) {
				codes = append(codes, p.Code)
			}
		}
		slices.Sort(codes)
		if len(codes) == 0 {
			n++
		} else if got := strings.Join(slices.Compact(codes), " "); got != exceptions[filepath.Base(path)] {
			t.Errorf("%s has %s: %v", path, got, doc.Problems)
		}
	}
	return n
}

func TestSuiteCamunda8(t *testing.T) {
	const sketch = "missing-implementation missing-value"
	docs := suite(t, "camunda8")
	ratchet(t, "deployable", clean(t, docs, map[string]string{
		"c8-send-newsletter.bpmn":      "invalid-timer",          // PT1D is no duration
		"c8-subscribe-newsletter.bpmn": "missing-implementation", // a service task without a job type
		"order2cash.bpmn":              sketch,                   // a send task and a message event that name nothing
		"trip-booking.bpmn":            "not-feel",               // conditions from before Zeebe had FEEL
		// Illustrations: each has a multi-instance without a collection, and a message end event that names nothing.
		"1. Reasoning & Acting Agent.bpmn":               sketch,
		"2. Modern Tool Use.bpmn":                        sketch,
		"3. Agentic Retrieval-Augmented Generation.bpmn": sketch,
		"4. Agent Self-Reflection.bpmn":                  sketch,
		"5. Multi-Agent Workflow.bpmn":                   sketch,
		"6. Human in the Loop.bpmn":                      sketch,
		"7. Long Running Agentic Orchestration.bpmn":     "invalid-timer " + sketch,
	}), len(docs), 58)
}

func TestSuiteMIWG(t *testing.T) {
	docs, readable := suite(t, "miwg"), 0
	for _, doc := range docs {
		if len(doc.Processes) > 0 && slices.ContainsFunc(doc.Processes, func(p *bpmn.Process) bool { return len(p.Flows) > 0 }) {
			readable++
		}
	}
	ratchet(t, "readable", readable, len(docs), 21)
}

func TestSuiteBetsyValid(t *testing.T) {
	docs := suite(t, "betsy")
	for path := range docs {
		// The second has no test case, so it is not one of betsy's 136.
		if strings.HasPrefix(path, "bpmn_constraints/") || path == "events/Conditional_StartEvent.bpmn" {
			delete(docs, path)
		}
	}
	exceptions := map[string]string{
		// betsy itself expects these four to be refused.
		"LoopTask_NegativeLoopMaximum.bpmn":              "invalid-value",
		"MultiInstanceTask_NegativeLoopCardinality.bpmn": "invalid-value",
		"Token_CompletionQuantity_Zero.bpmn":             "invalid-value",
		"Token_StartQuantity_Zero.bpmn":                  "invalid-value unsupported",
	}
	for name := range strings.FieldsSeq(`
		ComplexGateway WCP06_MultiChoice_ComplexGateway WCP09_Structured_Discriminator_ComplexGateway
		Token_Cardinality_Default Token_Cardinality_Explicit Token_Cardinality_Split_Explicit Token_StartQuantity_Two
		Multiple_IntermediateEvent_MissingEvent Multiple_IntermediateEvent_ThrowFirstEventDefinition
		Multiple_IntermediateEvent_ThrowLastEventDefinition Multiple_IntermediateThrowEvent
		Multiple_Parallel_IntermediateEvent Multiple_Parallel_IntermediateEvent_MissingEvent`) {
		exceptions[name+".bpmn"] = "unsupported"
	}
	// The ignored codes come from betsy's placeholder scripts and Java-like conditions.
	ratchet(t, "structurally sound", clean(t, docs, exceptions, "unsupported-script", "not-feel", "camunda7-expression"), len(docs), 119)
}

func TestSuiteBetsyInvalid(t *testing.T) {
	harmless := map[string]string{
		"-metadata":            "a MIME type, URI, xsi:type or flag that only describes",
		"-gateway-shape":       "gatewayDirection is wrong, or a gateway neither splits nor joins; the flows decide",
		"-redundant-flow-list": "<incoming> or <outgoing> is left out; flows come from sourceRef and targetRef",
		"-collaboration":       "a choreography, conversation or pool, none of which runs",
		"-resource-role":       "a performer, which assigns no task",
		"-no-end-event":        "a path ends without an end event, as it may in Camunda 8",
		"-data-typing":         "item definitions, input and output sets and operations, which the engine does not use",
	}
	docs := suite(t, "betsy/bpmn_constraints")
	table, err := os.ReadFile("testdata/betsy-invalid.tsv")
	if err != nil {
		t.Fatal(err)
	}
	rows, refused := 0, 0
	for line := range strings.Lines(string(table)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Fields(line)
		doc, code, element := docs[fields[0]], fields[1], strings.TrimPrefix(fields[2], "-")
		rows++
		switch {
		case doc == nil:
			t.Errorf("%s is not in the suite", fields[0])
		case harmless[code] != "":
		case slices.ContainsFunc(doc.Problems, func(p fault.Problem) bool { return p.Code == code && p.Element == element }):
			refused++
		default:
			t.Errorf("%s: want %s at %q, got %v", fields[0], code, element, doc.Problems)
		}
	}
	ratchet(t, "classified", rows, len(docs), 301)
	ratchet(t, "refused for their fault", refused, len(docs), 204)
}
