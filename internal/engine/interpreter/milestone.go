package interpreter

import "github.com/mortise-engine/mortise/internal/model/bpmn"

// milestones returns the boundary events that a multi-instance activity triggers
// because an iteration completes. An event that no boundary catches has no effect.
func (s visibleVariables) milestones(body *token) (events []*bpmn.Element, err error) {
	for _, m := range body.element.MultiInstance.Milestones {
		reached := !m.FirstOnly || body.repeat.completed == 0
		if reached && m.Condition != nil {
			if reached, err = s.holds("behavior's condition", m.Condition); err != nil {
				return nil, err
			}
		}
		if !reached {
			continue
		}
		event, err := s.boundaryFor(body, m.Event)
		if err != nil {
			return nil, err
		}
		if event != nil {
			events = append(events, event)
		}
	}
	return events, nil
}

func (s visibleVariables) boundaryFor(body *token, thrown *bpmn.Event) (*bpmn.Element, error) {
	if thrown.Type == bpmn.EventError || thrown.Type == bpmn.EventEscalation {
		code, err := s.text(thrown.Type.String()+" code", thrown.Code, false)
		return bestMatch(body.element.Boundaries, thrown.Type, code), err
	}
	name, err := s.identifier(thrown.Type.String()+" name", thrown.Name)
	for _, id := range body.waits {
		if w := s.in.wait(id); w.kind != WaitIncident && w.element.EventType() == thrown.Type && w.name == name {
			return w.element, err
		}
	}
	return nil, err
}
