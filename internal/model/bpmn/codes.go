package bpmn

// The codes of problems. They never change, and docs/models.md explains each.
const (
	codeNotBPMN       = "not-bpmn"
	codeNotExecutable = "not-executable"

	codeMissingID    = "missing-id"
	codeDuplicateID  = "duplicate-id"
	codeBadReference = "bad-reference"

	codeFlowAcrossScopes = "flow-across-scopes"
	codeFlowNotAllowed   = "flow-not-allowed"
	codeMissingFlow      = "missing-flow"
	codeUnreachable      = "unreachable"
	codeStartEvents      = "start-events"
	codeEventNotAllowed  = "event-not-allowed"
	codeAmbiguousEvent   = "ambiguous-event"
	codeEventGateway     = "event-gateway"
	codeLink             = "link"
	codeCompensation     = "compensation"

	codeMissingImplementation = "missing-implementation"
	codeMissingValue          = "missing-value"
	codeInvalidValue          = "invalid-value"
	codeInvalidTimer          = "invalid-timer"
	codeInvalidFEEL           = "invalid-feel"
	codeNotFEEL               = "not-feel"
	codeUnknownBuiltin        = "unknown-builtin"

	codeEditDropped = "edit-dropped"
	codeEditShared  = "edit-shared"

	codeCamunda7Expression = "camunda7-expression"
	codeCamunda7Attribute  = "camunda7-attribute"
	codeUnsupportedScript  = "unsupported-script"
	codeUnsupported        = "unsupported"
)
