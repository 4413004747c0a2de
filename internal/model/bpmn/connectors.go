package bpmn

import (
	"slices"
	"strings"
)

// The job types of the connectors that the engine can run itself.
const (
	JobHTTP         = "mortise:http"
	JobCamundaHTTP  = "io.camunda:http-json:1"
	JobEmail        = "mortise:email"
	JobCamundaEmail = "io.camunda:email:1"

	JobAgentSubProcess = agentJobPrefix + "aiagent-job-worker:1"
	JobAgentTask       = agentJobPrefix + "aiagent:1"
	JobMCP             = agentJobPrefix + "mcpremoteclient:1"
	JobOlderMCP        = agentJobPrefix + "mcpremoteclient:0"
)

// IsConnectorJob reports whether a job type is one of those above.
func IsConnectorJob(jobType string) bool {
	return slices.Contains([]string{JobHTTP, JobCamundaHTTP, JobEmail, JobCamundaEmail, JobAgentSubProcess, JobAgentTask, JobMCP, JobOlderMCP}, jobType)
}

// IsBuiltInJob reports whether a job type is a connector's, or another of the engine's own.
func IsBuiltInJob(jobType string) bool {
	return IsConnectorJob(jobType) || strings.HasPrefix(jobType, "mortise:")
}
