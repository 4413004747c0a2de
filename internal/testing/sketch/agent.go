package sketch

// Agent is an AI agent on an ad-hoc sub-process. Its content has its inputs and its tools.
func Agent(id string, content ...Part) Part {
	return Element("adHocSubProcess", id, "", append(content,
		XML(`<zeebe:taskDefinition type="io.camunda.agenticai:aiagent-job-worker:1"/>`),
		XML(`<zeebe:adHoc outputCollection="toolCallResults" outputElement="={id: toolCall._meta.id, name: toolCall._meta.name, content: toolCallResult}"/>`))...)
}

// TaskHeaders holds task headers, as names and values in turn.
func TaskHeaders(pairs ...string) Part {
	return entries("zeebe:taskHeaders", `<zeebe:header key="%s" value="%s"/>`, pairs)
}
