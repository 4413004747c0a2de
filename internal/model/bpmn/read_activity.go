package bpmn

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

// builtinPrefix starts the job types and signal names that the engine serves itself.
const builtinPrefix = "mortise:"

func (s elementReader) readActivity(e *Element) {
	e.ForCompensation = s.flag(s.node, "isForCompensation", false)
	for _, attr := range []string{"startQuantity", "completionQuantity"} {
		if text := s.node.Attr(attr); text != "" && s.whole(attr, text, 1, math.MaxInt32) > 1 {
			s.problem(codeUnsupported, "token quantities are not supported, and %s is %s; set it to 1, and split or join with a parallel gateway", attr, text)
		}
	}
	s.readRepetition(e)

	switch e.Kind {
	case KindSubProcess:
		e.TriggeredByEvent = s.flag(s.node, "triggeredByEvent", false)
	case KindAdHocSubProcess:
		e.Job, e.AdHoc = s.job(e), s.adHoc()
		e.AdHoc.Agent = agentOf(e)
	case KindCallActivity:
		e.Call = s.call()
	case KindServiceTask:
		e.Job = s.job(e)
		if e.Job == nil {
			s.unimplemented("a zeebe:taskDefinition with the job type")
		}
	case KindSendTask:
		s.readSend(e, s.node)
	case KindReceiveTask:
		e.Instantiate = s.flag(s.node, "instantiate", false)
		e.Event = s.message(s.node)
	case KindUserTask:
		e.UserTask, e.Form = s.userTask(), s.form()
	case KindScriptTask:
		s.readScript(e)
	case KindBusinessRuleTask:
		s.readDecision(e)
	}
}

func (s elementReader) unimplemented(remedy string) {
	s.problem(codeMissingImplementation, "nothing says what this %s does; add %s", s.node.Name, remedy)
}

// job reads the zeebe:taskDefinition, if there is one.
func (s elementReader) job(e *Element) *Job {
	n := s.zeebe("taskDefinition")
	if n == nil {
		return nil
	}
	job := s.jobOf(n, e.Kind == KindServiceTask)
	return &job
}

// jobOf reads a task definition or a listener.
func (s elementReader) jobOf(n *xmldoc.Node, builtinAllowed bool) Job {
	job := Job{
		Type:    s.name("the job type", n.Attr("type"), "set type on zeebe:"+n.Name),
		Retries: s.integer("the number of retries", cmp.Or(strings.TrimSpace(n.Attr("retries")), "3"), 0, math.MaxInt32),
	}
	job.DefaultRetries = strings.TrimSpace(n.Attr("retries")) == ""
	priority := cmp.Or(s.zeebe("jobPriorityDefinition"), s.processPriority)
	job.Priority = s.integer("the job priority", priority.Attr("priority"), math.MinInt32, math.MaxInt32)

	if jobType, _ := job.Type.Literal(); strings.HasPrefix(jobType, builtinPrefix) && jobType != builtinPrefix+"http" && jobType != builtinPrefix+"email" {
		known := []string{"create", "update", "get", "query", "activate", "deactivate", "promote", "archive"}
		operation, _ := strings.CutPrefix(jobType, builtinPrefix+"resource.")
		if !slices.Contains(known, operation) {
			s.problem(codeUnknownBuiltin, "the job type %q is not built in; use mortise:http, mortise:email, or mortise:resource. with one of %s, or drop the prefix", jobType, strings.Join(known, ", "))
		} else if !builtinAllowed {
			s.problem(codeUnknownBuiltin, "the job type %q runs on a service task only; move it to one", jobType)
		}
	}
	return job
}

func (s elementReader) readScript(e *Element) {
	n := s.zeebe("script")
	if n != nil {
		e.Script = &Script{
			Expression:     s.required("the script", n.Attr("expression"), "set expression on zeebe:script"),
			ResultVariable: s.resultVariable(n),
		}
	}
	e.Job = s.job(e)
	task := cmp.Or(s.global, s.node)
	switch {
	case n != nil && e.Job != nil:
		s.problem(codeInvalidValue, "it has both a zeebe:script and a zeebe:taskDefinition; remove one")
	case n != nil || e.Job != nil:
	case task.Child(nsBPMN, "script").Trimmed() != "":
		s.problem(codeUnsupportedScript, "a <script> in the language %q cannot run; write it in FEEL as a zeebe:script, or hand it to a worker with a zeebe:taskDefinition",
			cmp.Or(task.Attr("scriptFormat"), task.Attr("scriptLanguage"), "unknown"))
	default:
		s.unimplemented("a zeebe:script, or a zeebe:taskDefinition with a job type")
	}
}

func (s elementReader) readDecision(e *Element) {
	n := s.zeebe("calledDecision")
	if n != nil {
		e.Decision = &Decision{
			ID:             s.name("the decision id", n.Attr("decisionId"), "set decisionId on zeebe:calledDecision"),
			ResultVariable: s.resultVariable(n),
			Binding:        s.binding(n),
		}
	}
	e.Job = s.job(e)
	switch {
	case n != nil && e.Job != nil:
		s.problem(codeInvalidValue, "it has both a zeebe:calledDecision and a zeebe:taskDefinition; remove one")
	case n == nil && e.Job == nil:
		s.unimplemented("a zeebe:calledDecision, or a zeebe:taskDefinition with a job type")
	}
}

func (s elementReader) resultVariable(n *xmldoc.Node) string {
	name := strings.TrimSpace(n.Attr("resultVariable"))
	if name == "" {
		s.problem(codeMissingValue, "the result variable is missing; set resultVariable on zeebe:%s", n.Name)
	}
	return name
}

func (s elementReader) call() *Call {
	n := s.zeebe("calledElement")
	id := s.node.Attr("calledElement")
	if !isCamunda7Expression(id) && !strings.HasPrefix(id, "=") {
		id = localName(id)
	}
	return &Call{
		ProcessID:          s.name("the called process's id", cmp.Or(n.Attr("processId"), id), "set processId on zeebe:calledElement"),
		PropagateAllParent: s.flag(n, "propagateAllParentVariables", true),
		PropagateAllChild:  s.flag(n, "propagateAllChildVariables", true),
		Binding:            s.binding(n),
	}
}

// globalTask returns the global task that a call activity calls and the kind of
// task that it is, or nil and KindCallActivity.
func (r *reader) globalTask(call *xmldoc.Node) (*xmldoc.Node, Kind) {
	if n := r.find(call.Attr("calledElement")); n != nil {
		for _, kind := range []Kind{KindTask, KindManualTask, KindUserTask, KindScriptTask, KindBusinessRuleTask} {
			if strings.EqualFold(n.Name, "global"+kind.String()) {
				return n, kind
			}
		}
	}
	return nil, KindCallActivity
}

func (s elementReader) adHoc() *AdHoc {
	n := s.zeebe("adHoc")
	return &AdHoc{
		ActiveElements:      s.formula("the collection of active elements", n.Attr("activeElementsCollection")),
		CompletionCondition: s.condition("the completion condition", s.node.Child(nsBPMN, "completionCondition")),
		CancelRemaining:     s.flag(s.node, "cancelRemainingInstances", true),
		Sequential:          s.choice(s.node, "ordering", "Parallel", "Sequential") == "Sequential",
		Output:              s.output(n),
	}
}

func (s elementReader) readExecutionListeners(e *Element) {
	for _, n := range s.zeebe("executionListeners").All(nsZeebe, "executionListener") {
		if l := s.listener(n, "start", "end"); l.Event == "start" {
			e.StartListeners = append(e.StartListeners, l)
		} else {
			e.EndListeners = append(e.EndListeners, l)
		}
	}
}

func (s elementReader) listener(n *xmldoc.Node, events ...string) *Listener {
	return &Listener{
		Job:     s.jobOf(n, false),
		Event:   s.choice(n, "eventType", events...),
		Headers: entries(n.Child(nsZeebe, "taskHeaders"), "header", "key"),
	}
}
