package bpmn

// Kind is the type of an element.
type Kind uint8

// The kinds of elements. The order groups them for the Is methods.
const (
	KindProcess Kind = iota
	KindSubProcess
	KindTransaction
	KindAdHocSubProcess
	KindCallActivity
	KindTask
	KindManualTask
	KindServiceTask
	KindSendTask
	KindReceiveTask
	KindUserTask
	KindScriptTask
	KindBusinessRuleTask
	KindStartEvent
	KindIntermediateCatchEvent
	KindBoundaryEvent
	KindIntermediateThrowEvent
	KindEndEvent
	KindExclusiveGateway
	KindParallelGateway
	KindInclusiveGateway
	KindEventBasedGateway
	// KindComplexGateway is always a Problem in an executable process.
	KindComplexGateway
)

// String returns the BPMN tag, such as "serviceTask".
func (k Kind) String() string {
	return nameOf(int(k), "process", "subProcess", "transaction", "adHocSubProcess", "callActivity",
		"task", "manualTask", "serviceTask", "sendTask", "receiveTask", "userTask", "scriptTask", "businessRuleTask",
		"startEvent", "intermediateCatchEvent", "boundaryEvent", "intermediateThrowEvent", "endEvent",
		"exclusiveGateway", "parallelGateway", "inclusiveGateway", "eventBasedGateway", "complexGateway")
}

// IsScope reports whether elements of this kind contain others.
func (k Kind) IsScope() bool { return k <= KindAdHocSubProcess }

// IsActivity reports whether k is a task, a sub-process or a call activity.
func (k Kind) IsActivity() bool { return k >= KindSubProcess && k <= KindBusinessRuleTask }

// IsEvent reports whether k is an event.
func (k Kind) IsEvent() bool { return k >= KindStartEvent && k <= KindEndEvent }

// IsThrow reports whether k is an end event or an intermediate throw event.
func (k Kind) IsThrow() bool { return k == KindIntermediateThrowEvent || k == KindEndEvent }

// IsGateway reports whether k is a gateway.
func (k Kind) IsGateway() bool { return k >= KindExclusiveGateway }

// EventType is what an event waits for or throws.
type EventType uint8

// The types of events. EventNone is only ever the result of Element.EventType.
const (
	EventNone EventType = iota
	EventMessage
	EventTimer
	EventSignal
	EventError
	EventEscalation
	EventCompensation
	EventConditional
	EventLink
	EventCancel
	EventTerminate
)

// String returns the type in lower case, such as "message".
func (t EventType) String() string {
	return nameOf(int(t), "none", "message", "timer", "signal", "error", "escalation",
		"compensation", "conditional", "link", "cancel", "terminate")
}

// EventType returns the type of e's Event, or EventNone if it has none.
func (e *Element) EventType() EventType {
	if e.Event == nil {
		return EventNone
	}
	return e.Event.Type
}

func nameOf(i int, names ...string) string {
	if i >= len(names) {
		return "unknown"
	}
	return names[i]
}
