package interpreter

import "github.com/mortise-engine/mortise/internal/model/bpmn"

// FinalVariables returns an ended instance's variables as JSON. It needs no
// model, since such an instance refers to no element but the process.
func FinalVariables(head []byte, env Env) ([]byte, error) {
	in, err := Load(&bpmn.Process{Root: &bpmn.Element{}}, head)
	if err != nil {
		return nil, err
	}
	return in.VariablesJSON(0, nil, env)
}
