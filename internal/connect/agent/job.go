package agent

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/mortise-engine/mortise/agent/llm"
	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// The variables of an agent's sub-process. The interpreter keeps the context local.
const (
	contextVariable = bpmn.AgentContext
	resultVariable  = "agent"
	callVariable    = "toolCall"
)

// job is one try of an agent's job.
type job struct {
	Loop
	config Config
	rules  outbound.Rules
	inputs *inputs

	// storedPrompt is userPrompt without its secrets.
	userPrompt, storedPrompt string
	promptHasSecret          bool

	inDocument, interrupts, parsesJSON, withMessage, withContext bool

	// idle says that no further result will come.
	idle bool
	// blobs counts the files of MCP servers that this try has stored.
	blobs int

	memory       memory
	conversation Conversation
	targets      map[string]target
}

// move is what a job has come to.
type move struct {
	// missing names a tool whose result has not come yet. Nothing else is set then.
	missing string
	state   string
	// calls holds the variable toolCall for each tool that is to run.
	calls []feel.Value
	// cancel says that an event has overtaken tools that still run.
	cancel bool
}

func (j *job) readSettings(ctx context.Context) (err error) {
	if j.inputs, err = readInputs(ctx, j.Try, "provider"); err != nil {
		return err
	}
	in := j.inputs
	j.Request.System, j.userPrompt = in.text("data.systemPrompt.prompt"), in.text("data.userPrompt.prompt")
	j.storedPrompt = j.Redactor.Text(j.userPrompt)
	j.promptHasSecret = outbound.Text(outbound.At(in.marked, "data.userPrompt.prompt")) != outbound.Text(in.value("data.userPrompt.prompt"))
	for _, path := range []string{"data.systemPrompt.parameters", "data.userPrompt.parameters"} {
		if in.context(path).Len() > 0 {
			in.invalid(path, "is not supported; build the prompt with FEEL")
		}
	}
	j.Window, j.MaxCalls = cmp.Or(in.count("data.memory.contextWindowSize"), in.count("data.memory.maxMessages")), in.count("data.limits.maxModelCalls")
	j.inDocument = in.choice("data.memory.storage.type") == storeDocument
	for _, path := range []string{"data.memory.storage.timeToLive", "data.memory.storage.customProperties"} {
		if in.value(path) != nil {
			in.invalid(path, "is not supported; a conversation's documents are deleted with its instance")
		}
	}
	j.interrupts = in.oneOf("data.events.behavior", "WAIT_FOR_TOOL_CALL_RESULTS", "INTERRUPT_TOOL_CALLS") == "INTERRUPT_TOOL_CALLS"
	j.Request.JSON = in.oneOf("data.response.format.type", "text", "json") == "json"
	if schema := in.context("data.response.format.schema"); schema != nil && j.Request.JSON {
		j.Request.Schema, j.Request.SchemaName = feel.AppendJSON(nil, schema), in.text("data.response.format.schemaName")
	} else if schema.Len() > 0 {
		in.invalid("data.response.format.schema", "needs data.response.format.type to be json")
	}
	j.parsesJSON = j.Request.JSON || in.flag("data.response.format.parseJson")
	j.withMessage, j.withContext = in.flag("data.response.includeAssistantMessage"), in.flag("data.response.includeAgentContext")
	j.Prepare = j.prepare
	j.readProvider()
	return cmp.Or(in.err, j.Check())
}

func (j *job) doSubProcess(ctx context.Context) (outbound.Outcome, error) {
	adHoc := j.Element.AdHoc
	if adHoc == nil {
		return outbound.Outcome{}, outbound.Invalid("the job type %s is for an ad-hoc sub-process; on a task, use %s", SubProcessType, TaskType)
	}
	if len(adHoc.Activatable) > 0 && !slices.Contains(adHoc.OutputElement.Reads(), callVariable) {
		return outbound.Outcome{}, outbound.Invalid("the agent would never get its tools' results; give the sub-process the output collection toolCallResults, " +
			"and the output element ={id: toolCall._meta.id, name: toolCall._meta.name, content: toolCallResult}")
	}
	var next move
	err := j.readSettings(ctx)
	if err == nil {
		next, err = j.advanceSubProcess(ctx)
	}
	switch {
	case err != nil:
		return j.rules.Outcome(ctx, j.Try, nil, err)
	case next.missing != "": // the next tool that ends brings another job
		return outbound.Outcome{Result: j.config.Steer(Plan{})}, nil
	case next.state == stateReady:
		return j.finishSubProcess(ctx, next)
	}
	saved, err := j.saveContext(ctx, next.state)
	if err != nil {
		return outbound.Outcome{}, err
	}
	// One commit forgets the old results, notes the new calls, and starts their tools.
	plan := Plan{Variables: object(contextVariable, saved, adHoc.OutputCollection, []feel.Value{}), Cancel: next.cancel}
	for _, call := range next.calls {
		plan.Activate = append(plan.Activate, Activation{outbound.Text(outbound.At(call, "_meta.name")), object(callVariable, call)})
	}
	return outbound.Outcome{Variables: plan.Variables, Result: j.config.Steer(plan)}, nil
}

func (j *job) advanceSubProcess(ctx context.Context) (move, error) {
	saved, results := outbound.At(j.Variables, contextVariable), outbound.Items(outbound.Member(j.Variables, j.Element.AdHoc.OutputCollection))
	next, err := j.advance(ctx, j.Element, saved, results)
	if err != nil || next.missing == "" {
		return next, err
	}
	// A tool that an operator has ended gives no result, and the agent would wait for ever.
	j.idle, err = j.config.IsIdle(ctx)
	if err != nil || !j.idle {
		return next, err
	}
	return j.advance(ctx, j.Element, saved, results)
}

func (j *job) finishSubProcess(ctx context.Context, last move) (outbound.Outcome, error) {
	response, err := j.response(ctx, last, j.withContext)
	outcome, err := j.rules.Outcome(ctx, j.Try, response, err)
	if err != nil || outcome.Failure || outcome.Throw != "" {
		return outcome, err
	}
	if outcome.Variables.Len() == 0 && j.Header("resultExpression") == "" {
		outcome.Variables = object(resultVariable, response)
	}
	outcome.Result = j.config.Steer(Plan{Variables: outcome.Variables, Done: true, Cancel: last.cancel})
	return outcome, nil
}

func (j *job) doTask(ctx context.Context) (*feel.Context, error) {
	if j.Element.AdHoc != nil {
		return nil, outbound.Invalid("the job type %s is for a task; on an ad-hoc sub-process, use %s", TaskType, SubProcessType)
	}
	if err := j.readSettings(ctx); err != nil {
		return nil, err
	}
	id := j.inputs.text("data.tools.containerElementId")
	container := j.Process.Element(id)
	if id == "" {
		container = nil
	} else if container == nil || container.AdHoc == nil {
		return nil, &outbound.Failure{Code: codeNoContainer, Message: fmt.Sprintf("the input data.tools.containerElementId names %.80q, which is no ad-hoc sub-process of this process", id)}
	}
	next, err := j.advance(ctx, container, j.inputs.value("data.context"), outbound.Items(j.inputs.value("data.tools.toolCallResults")))
	if err != nil {
		return nil, err
	}
	if next.missing != "" {
		return nil, outbound.Invalid("the input data.tools.toolCallResults has no result for the call of %q; each needs {id: toolCall._meta.id, content: toolCallResult}", next.missing)
	}
	response, err := j.response(ctx, next, true)
	if err == nil {
		response.Set("toolCalls", append([]feel.Value{}, next.calls...))
	}
	return response, err
}

// advance takes a conversation as far as it gets without running a tool.
func (j *job) advance(ctx context.Context, container *bpmn.Element, saved feel.Value, results []feel.Value) (next move, err error) {
	if saved == nil && slices.ContainsFunc(results, func(r feel.Value) bool { return outbound.At(r, "id") != nil }) {
		return next, &outbound.Failure{Code: codeNoContext, Message: "there are results of tools, and no context; map the context of the agent's last result to its input"}
	}
	if err := j.readContext(saved); err != nil {
		return next, err
	}
	contents, events := map[string]feel.Value{}, []llm.Message(nil)
	for _, result := range results {
		if id := outbound.Text(outbound.At(result, "id")); id != "" {
			contents[id] = outbound.At(result, "content")
		} else if j.Element.AdHoc != nil {
			events = append(events, llm.Message{Role: llm.Event, Text: cmp.Or(outbound.Text(outbound.At(result, "content")), "An event has occurred.")})
		}
	}
	unlisted, err := j.readTools(container)
	if err == nil && j.memory.State == stateListing {
		next.missing, err = j.takeListings(unlisted, contents)
		if next.missing != "" || err != nil {
			return next, err
		}
		unlisted, err = j.readTools(container)
	}
	if err == nil {
		err = j.loadConversation(ctx)
	}
	if err != nil {
		return next, err
	}

	var added []llm.Message
	if pending := j.conversation.Pending(); len(pending) > 0 {
		outputs, missing := j.outputsOf(pending, contents)
		next.cancel = missing != ""
		if next.cancel && !j.idle && (!j.interrupts || len(events) == 0) {
			return move{missing: missing}, nil
		}
		if added, err = j.withFiles(ctx, pending, outputs, contents); err != nil {
			return next, err
		}
	} else {
		prompt, err := j.prompt(ctx)
		if err != nil {
			return next, err
		}
		if len(unlisted) > 0 {
			for _, gateway := range unlisted {
				next.calls = append(next.calls, listingCall(gateway))
			}
			next.state, j.memory.Events = stateListing, append(j.memory.Events, events...)
			return next, nil
		}
		added = append(append(added, prompt), j.memory.Events...)
		j.memory.Events = nil
	}
	if err := j.Advance(ctx, &j.conversation, append(added, events...)...); err != nil {
		return next, err
	}
	next.state = stateReady
	for _, call := range j.conversation.Pending() {
		if !Runs(call) {
			continue
		}
		variable, err := j.toolCall(call)
		if err != nil {
			return next, err
		}
		next.state, next.calls = stateWaiting, append(next.calls, variable)
	}
	return next, nil
}

// takeListings notes the tools of the gateways, or names one that has not answered.
func (j *job) takeListings(gateways []string, contents map[string]feel.Value) (missing string, err error) {
	if j.memory.Gateways == nil {
		j.memory.Gateways = map[string][]llm.Tool{}
	}
	for _, gateway := range gateways {
		content, came := contents[listingID(gateway)]
		if !came && !j.idle {
			return gateway, nil
		}
		if j.memory.Gateways[gateway], err = readListing(gateway, content); err != nil {
			return "", err
		}
	}
	return "", nil
}

// outputsOf also names a tool that has not ended. Its output is for the case that it is canceled.
func (j *job) outputsOf(calls []llm.ToolCall, contents map[string]feel.Value) (outputs map[string]llm.ToolResult, missing string) {
	outputs = map[string]llm.ToolResult{}
	for _, call := range calls {
		if content, came := contents[call.ID]; came {
			outputs[call.ID] = j.resultOf(call, content)
		} else if Runs(call) {
			outputs[call.ID], missing = llm.ToolResult{Content: "The tool was canceled before it ended.", IsError: true}, call.Name
		}
	}
	return outputs, missing
}

// response is what the process gets of the latest answer.
func (j *job) response(ctx context.Context, m move, withContext bool) (*feel.Context, error) {
	response := feel.NewContext()
	if withContext {
		saved, err := j.saveContext(ctx, m.state)
		if err != nil {
			return nil, err
		}
		response.Set("context", saved)
	}
	if m.state == stateListing {
		return response, nil
	}
	answer := j.conversation.Last()
	response.Set("responseText", answer.Text)
	if j.parsesJSON && m.state == stateReady {
		if value, err := j.ParseAnswer(answer.Text); err == nil {
			response.Set("responseJson", value)
		} else if j.Request.JSON { // the schema has changed since the answer was stored
			return nil, &outbound.Failure{Code: CodeNotJSON, Message: "the model's stored answer cannot be used: " + err.Error()}
		}
	}
	if j.withMessage {
		answer.Reasoning = nil
		message, err := j.valueOf(storedOf(answer))
		if err != nil {
			return nil, err
		}
		response.Set("responseMessage", message)
	}
	return response, nil
}
