package search

import (
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// Instance is the row of one instance. Times are in milliseconds, and 0 for never.
type Instance struct {
	store.Meta
	Key int64 `store:"key,key,partition"`
	// Position orders instances by their start. It is Started in microseconds.
	Position   int64  `store:"position"`
	Version    int    `store:"version"`
	Definition int64  `store:"definition"`
	BusinessID string `store:"business_id"`
	Parent     int64  `store:"parent"`
	// ParentToken is the call activity's. It is 0 in an instance of format 1.
	ParentToken int64 `store:"parent_token"`
	Root        int64 `store:"root"`
	Started     int64 `store:"started"`
	// Ended is never before Started, even if two nodes' clocks differ.
	Ended int64 `store:"ended"`
	// Compensated is when its first compensation handler began.
	Compensated int64 `store:"compensated"`
	// Incidents counts the open ones.
	Incidents int `store:"incidents"`
	Traits
	// Shape is the digest of the Traits.
	Shape int64 `store:"shape"`
	Tags  List  `store:"tags"`

	// Projection has the root scope's variables, in the form of package filter. Oversized lists
	// the fields of those for which it had no room, or is anyVariable if they are many.
	Projection string `store:"projection,large"`
	Oversized  List   `store:"oversized"`
	// Values has the same variables as JSON. See [Instance.Variables].
	Values string `store:"variables,large"`
	packed
	// Paged says that it has more packs than its own.
	Paged bool `store:"paged"`

	// Read is the number of the last history entry that the rows reflect. Counted is the last that
	// the hooks were given, which is higher during a rebuild.
	Read    int64 `store:"entries_read"`
	Counted int64 `store:"entries_counted"`
	// Seen is the revision of the instance's record that the rows reflect in full, or 0.
	Seen int64 `store:"seen"`
	// Protections is the instance's count of them. The history is read again after each.
	Protections int `store:"protections"`
	// LastEnd is the end event that the instance reached last.
	LastEnd string `store:"last_end"`
}

// Traits are what many instances have in common, since all of it but the names of steps comes from their model.
type Traits struct {
	Process   string `store:"process"`
	State     string `store:"state"`
	Suspended bool   `store:"suspended"`
	// EndEvent is where the instance ended. A canceled one has none, unless it ended with an error.
	EndEvent       string `store:"end_event"`
	WasCompensated bool   `store:"was_compensated"`
	// Active lists the elements that wait, and Elements all that the instance has reached.
	Active   List `store:"active,large"`
	Elements List `store:"elements,large"`
	// Codes lists those of its open incidents, and Outcomes those of its jobs' tries.
	Codes    List `store:"incident_codes,large"`
	Outcomes List `store:"job_outcomes,large"`
}

// Instances has a row for each instance.
var Instances = store.Declare[Instance]("search_instances",
	store.On("tenant", "position"),
	store.On("tenant", "shape", "position"),
	store.On("tenant", "ended"),
)

// shape is one combination of traits. A filter on traits is first run on these few rows, so
// a single index on the instances serves every trait and each of their combinations.
type shape struct {
	store.Meta
	Shape int64 `store:"shape,key"`
	Traits
}

var shapes = store.Declare[shape]("search_shapes")

// term leads from the start of a variable's value, or of a tag, to an instance. The value
// comes first, so that one can be found without its field, of which a term has only a digest.
type term struct {
	store.Meta
	Value    string `store:"value,key"`
	Field    int64  `store:"field,key"`
	Position int64  `store:"position,key"`
	Key      int64  `store:"key,key,partition"`
}

var terms = store.Declare[term]("search_terms")

// page holds one of a large instance's further packs.
type page struct {
	store.Meta
	Instance int64 `store:"instance,key,partition"`
	Number   int64 `store:"number,key"`
	// Started is the instance's, from which the pack's times count.
	Started int64 `store:"started"`
	// Settled is the time of the newest thing in it, or 0 while one of its runs is active.
	Settled int64 `store:"settled"`
	packed
}

var pages = store.Declare[page]("search_pages", store.On("settled", "partition").Where("settled"))

// Origin says where an incident or an evaluation arose.
type Origin struct {
	// Source is the key of the instance or the [step.Standalone] whose history has it.
	Source int64 `store:"source,partition"`
	// Instance is 0 for a standalone entry.
	Instance   int64  `store:"instance"`
	Root       int64  `store:"root"`
	Process    string `store:"process"`
	Version    int    `store:"version"`
	Definition int64  `store:"definition"`
	Element    string `store:"element"`
	Token      int64  `store:"token"`
	// Actor made the request that resolved the incident, or led to the evaluation.
	Actor string `store:"actor"`
}

// The states of an incident that has ended.
const (
	Resolved = "resolved"
	// Canceled is for an incident, or a job, whose element ended first.
	Canceled = step.Canceled
)

// Incident is an incident that has ended. Package incidents has the open ones.
type Incident struct {
	store.Meta
	Key int64 `store:"key,key"`
	Origin
	Job     int64  `store:"job"`
	Code    string `store:"code"`
	Message string `store:"message"`
	State   string `store:"state"`
	Created int64  `store:"created"`
	Ended   int64  `store:"ended"`
}

// Incidents is the table of the incidents that have ended.
var Incidents = store.Declare[Incident]("search_incidents",
	store.On("tenant", "source"),
	store.On("tenant", "created"),
	store.On("tenant", "state", "ended"),
	store.On("tenant", "process", "state", "ended"),
)

// Evaluation is one evaluation of a decision. One that failed is replaced by its retry.
type Evaluation struct {
	store.Meta
	Key int64 `store:"key,key"`
	Origin
	Decision           string `store:"decision"`
	DecisionVersion    int    `store:"decision_version"`
	DecisionDefinition int64  `store:"decision_definition"`
	Time               int64  `store:"time"`
	Failure            string `store:"failure"`
	// Entry is its number in its source's history, which has the values if they are sensitive.
	Entry int64 `store:"entry"`
	// These are JSON: an object, a value, and lists of step.DecisionRule and step.DecisionStep.
	// They are empty if the history keeps them back as sensitive, or has not kept them.
	Inputs  string `store:"inputs,large"`
	Result  string `store:"result,large"`
	Matched string `store:"matched,large"`
	Steps   string `store:"steps,large"`
}

// Evaluations is the table of evaluations.
var Evaluations = store.Declare[Evaluation]("search_evaluations",
	store.On("tenant", "source"),
	store.On("tenant", "time"),
	store.On("tenant", "decision", "time"),
)

// Kinds lists the package's records.
func Kinds() []*store.Kind {
	return []*store.Kind{Instances.Kind, shapes.Kind, terms.Kind, pages.Kind, Incidents.Kind, Evaluations.Kind, Correlations.Kind, backfills.Kind}
}
