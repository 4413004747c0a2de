// Package camunda is Camunda 8's API as a typed service that knows no transport. It
// finds each request's tenant, checks the caller's role, names the audit action and
// calls the engine. What the engine has no counterpart for is refused by name.
//
// A transport, such as rest and grpc below this package, signs the caller in, fills in a
// request, and calls one [Operation] of a [Service]. It maps an error to a status of
// its own by fault.CodeOf, [TimeoutError] and [AlreadyExists]. An error without a code
// may name hosts or tables, and must not be shown to the caller.
//
// The JSON tags are Camunda's names for the fields. In an answer, omitzero marks a field
// that may have no value, which is null for clients of 8.9 and left out for those of 8.8.
package camunda

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/access"
	"github.com/mortise-engine/mortise/internal/search/browse"
)

// Service holds the operations of the API.
type Service struct {
	backend *backend

	Topology Operation[Address, *Topology]

	Deploy                    Operation[DeployRequest, *Deployment]
	DeleteResource            Operation[DeleteResourceRequest, *DeletedResource]
	SearchProcessDefinitions  Search[ProcessDefinition]
	GetProcessDefinition      Get[ProcessDefinition]
	GetProcessXML             Operation[mortise.Key, XML]
	SearchDecisionDefinitions Search[DecisionDefinition]
	GetDecisionDefinition     Get[DecisionDefinition]
	GetDecisionXML            Operation[mortise.Key, XML]
	EvaluateDecision          Operation[EvaluateRequest, *Evaluation]

	StartInstance          Operation[StartRequest, *StartedInstance]
	SearchInstances        Search[ProcessInstance]
	GetInstance            Get[ProcessInstance]
	CancelInstance         Operation[KeyCommand, None]
	ModifyInstance         Operation[ModifyRequest, None]
	MigrateInstance        Operation[MigrateRequest, None]
	SearchElementInstances Search[ElementInstance]
	GetElementInstance     Get[ElementInstance]
	SetVariables           Operation[SetVariablesRequest, None]
	SearchVariables        Operation[VariableSearchRequest, *SearchResult[VariablePreview]]
	GetVariable            Get[Variable]

	ActivateJobs Operation[ActivateJobsRequest, *ActivatedJobs]
	StreamJobs   Operation[StreamJobsRequest, None]
	SearchJobs   Search[Job]
	CompleteJob  Operation[CompleteJobRequest, None]
	FailJob      Operation[FailJobRequest, None]
	ThrowError   Operation[ThrowErrorRequest, None]
	UpdateJob    Operation[UpdateJobRequest, None]

	PublishMessage   Operation[PublishMessageRequest, *PublishedMessage]
	CorrelateMessage Operation[CorrelateMessageRequest, *CorrelatedMessage]
	BroadcastSignal  Operation[BroadcastSignalRequest, *Signal]

	SearchIncidents Search[Incident]
	GetIncident     Get[Incident]
	ResolveIncident Operation[KeyCommand, None]

	SearchTasks Search[UserTask]
	GetTask     Get[UserTask]
	// GetTaskForm answers nil for a task without a form.
	GetTaskForm         Operation[mortise.Key, *TaskForm]
	SearchTaskVariables Operation[TaskVariableSearchRequest, *SearchResult[VariablePreview]]
	UpdateTask          Operation[UpdateTaskRequest, None]
	AssignTask          Operation[AssignTaskRequest, None]
	UnassignTask        Operation[mortise.Key, None]
	CompleteTask        Operation[CompleteTaskRequest, None]

	UploadDocument  Operation[UploadRequest, *DocumentReference]
	UploadDocuments Operation[UploadRequest, *DocumentBatch]
	OpenDocument    Operation[DocumentRequest, *mortise.DocumentContent]
	DeleteDocument  Operation[DocumentRequest, None]
	LinkDocument    Operation[LinkRequest, Link]

	Identity    Operation[None, *Identity]
	GetResource Get[Resource]
	// GetStartForm answers nil for a version without one.
	GetStartForm         Get[TaskForm]
	EvaluateExpression   Operation[ExpressionRequest, *ExpressionResult]
	EvaluateConditionals Operation[ConditionalRequest, *ConditionalResult]

	Instances        InstanceOperations
	Decisions        DecisionOperations
	Subscriptions    SubscriptionOperations
	Batches          BatchOperations
	Statistics       StatisticsOperations
	ClusterVariables ClusterVariableOperations
	Audit            AuditOperations

	// These need a [Sandbox].
	ReadClock    Operation[None, *Clock]
	PinClock     Operation[PinClockRequest, *Clock]
	AdvanceClock Operation[AdvanceClockRequest, *Clock]
	ResetClock   Operation[None, *Clock]
	Purge        Operation[None, *Purged]
}

// New returns the service for an engine. Each line gives an operation its role, and
// its name in the audit trail, which is the same as in the native API.
func New(engine *mortise.Engine) *Service {
	const viewer, worker, editor, operator = mortise.RoleViewer, mortise.RoleWorker, mortise.RoleEditor, mortise.RoleOperator
	b := newBackend(engine)
	return &Service{
		backend: b,

		Topology: operation(b, viewer, "", topology),

		Deploy:                    operation(b, editor, "deploy", deploy),
		DeleteResource:            operation(b, editor, "deleteDefinitionVersion", deleteResource),
		SearchProcessDefinitions:  operation(b, viewer, "", processDefinitions().search),
		GetProcessDefinition:      operation(b, viewer, "", processDefinitions().get),
		GetProcessXML:             operation(b, viewer, "", documentOf(mortise.KindProcess)),
		SearchDecisionDefinitions: operation(b, viewer, "", decisionDefinitions().search),
		GetDecisionDefinition:     operation(b, viewer, "", decisionDefinitions().get),
		GetDecisionXML:            operation(b, viewer, "", documentOf(mortise.KindDecision)),
		EvaluateDecision:          operation(b, viewer, "", evaluate),

		StartInstance:          operation(b, worker, "start", start),
		SearchInstances:        operation(b, viewer, "", processInstances().search),
		GetInstance:            operation(b, viewer, "", getInstance),
		CancelInstance:         command(b, operator, "cancel", cancel),
		ModifyInstance:         command(b, operator, "modify", modify),
		MigrateInstance:        command(b, operator, "migrate", migrate),
		SearchElementInstances: operation(b, viewer, "", elementInstances().search),
		GetElementInstance:     operation(b, viewer, "", elementInstances().get),
		SetVariables:           command(b, operator, "setVariables", setVariables),
		SearchVariables:        operation(b, viewer, "", searchVariables),
		GetVariable:            operation(b, viewer, "", getVariable),

		ActivateJobs: operation(b, worker, "", activateJobs),
		StreamJobs:   command(b, worker, "", streamJobs),
		SearchJobs:   operation(b, viewer, "", jobs().search),
		CompleteJob:  command(b, worker, "", completeJob),
		FailJob:      command(b, worker, "", failJob),
		ThrowError:   command(b, worker, "", throwError),
		UpdateJob:    command(b, worker, "", updateJob),

		PublishMessage:   operation(b, worker, "publishMessage", publishMessage),
		CorrelateMessage: operation(b, worker, "publishMessage", correlateMessage),
		BroadcastSignal:  operation(b, worker, "broadcastSignal", broadcastSignal),

		SearchIncidents: operation(b, viewer, "", incidents().search),
		GetIncident:     operation(b, viewer, "", incidents().get),
		ResolveIncident: command(b, operator, "resolveIncident", resolveIncident),

		SearchTasks:         operation(b, viewer, "", userTasks().search),
		GetTask:             operation(b, viewer, "", userTasks().get),
		GetTaskForm:         operation(b, viewer, "", taskForm),
		SearchTaskVariables: operation(b, viewer, "", searchTaskVariables),
		UpdateTask:          command(b, worker, "updateTask", updateTask),
		AssignTask:          command(b, worker, "claimTask", assignTask),
		UnassignTask:        command(b, worker, "releaseTask", unassignTask),
		CompleteTask:        command(b, worker, "completeTask", completeTask),

		UploadDocument:  operation(b, worker, "uploadDocument", uploadDocument),
		UploadDocuments: operation(b, worker, "uploadDocument", uploadDocuments),
		OpenDocument:    operation(b, viewer, "", openDocument),
		DeleteDocument:  command(b, worker, "deleteDocument", deleteDocument),
		LinkDocument:    operation(b, worker, "linkDocument", linkDocument),

		Identity:             operation(b, viewer, "", identity),
		GetResource:          operation(b, viewer, "", getResource),
		GetStartForm:         operation(b, viewer, "", startForm),
		EvaluateExpression:   operation(b, viewer, "", evaluateExpression),
		EvaluateConditionals: operation(b, worker, "evaluateConditionals", evaluateConditionals),

		Instances:        instanceOperations(b),
		Decisions:        decisionOperations(b),
		Subscriptions:    subscriptionOperations(b),
		Batches:          batchOperations(b),
		Statistics:       statisticsOperations(b),
		ClusterVariables: clusterVariableOperations(b),
		Audit:            auditOperations(b),

		ReadClock:    operation(b, viewer, "", readClock),
		PinClock:     operation(b, mortise.RoleAdmin, "", pinClock),
		AdvanceClock: operation(b, mortise.RoleAdmin, "", advanceClock),
		ResetClock:   operation(b, mortise.RoleAdmin, "", resetClock),
		Purge:        operation(b, mortise.RoleAdmin, "", purge),
	}
}

// MaxRequestBytes is the size at which a transport stops reading a request. It leaves
// 64 KiB for the fields beside the variables.
func (s *Service) MaxRequestBytes() int { return s.backend.engine.Limits().PayloadBytes + 64<<10 }

// MaxDeploymentBytes is the same for a deployment: eight files of the largest size.
func (s *Service) MaxDeploymentBytes() int { return 8 * s.backend.engine.Limits().ModelBytes }

// backend is what all operations share.
type backend struct {
	engine   *mortise.Engine
	models   modelCache
	streamed streamedJobs
	// maxCounted is how many matches a search counts, before it may stop with a full page.
	maxCounted int
}

func newBackend(engine *mortise.Engine) *backend {
	return &backend{engine: engine, maxCounted: 10_000}
}

func (b *backend) rows() browse.Rows { return browse.Unwrap(b.engine) }

// Operation is one call of the API.
type Operation[Request, Answer any] struct {
	backend *backend
	role    mortise.Role
	action  string
	run     func(*call, Request) (Answer, error)
}

// Search is an operation that lists records.
type Search[T any] = Operation[SearchRequest, *SearchResult[T]]

// Get is an operation that returns the record with a key.
type Get[T any] = Operation[mortise.Key, *T]

// None is the answer of an operation that only succeeds or fails.
type None struct{}

// Role is what a caller needs in the tenant that the request concerns. [Operation.Call]
// checks it. A transport may also check it early, to avoid reading a large request.
func (o Operation[Request, Answer]) Role() mortise.Role { return o.role }

// Call runs the operation for a sender who has signed in.
func (o Operation[Request, Answer]) Call(ctx context.Context, from access.Sender, req Request) (Answer, error) {
	if _, err := from.Require(ctx, access.Need{Role: o.role}); err != nil {
		var none Answer
		return none, err
	}
	if r, ok := any(req).(interface{ auditSuffix() string }); ok {
		from.Target += r.auditSuffix()
	}
	return o.run(&call{backend: o.backend, sender: from, role: o.role, action: o.action, ctx: ctx}, req)
}

func operation[Request, Answer any](b *backend, role mortise.Role, action string, run func(*call, Request) (Answer, error)) Operation[Request, Answer] {
	return Operation[Request, Answer]{backend: b, role: role, action: action, run: run}
}

func command[Request any](b *backend, role mortise.Role, action string, run func(*call, Request) error) Operation[Request, None] {
	return operation(b, role, action, func(c *call, req Request) (None, error) { return None{}, run(c, req) })
}
