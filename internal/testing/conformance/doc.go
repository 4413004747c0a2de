// Package conformance runs public BPMN suites through the whole engine. The data
// is not part of the project: MORTISE_SHARED names the folder that holds it.
package conformance
