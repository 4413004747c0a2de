package tasks_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

// Each model is also run, so that a warning stands for an answer that is really lost.
func TestAModelThatLosesAnEditIsReported(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	deployForm(t, n, `{"id": "order", "components": [{"type": "textfield", "key": "note"},
		{"type": "textfield", "key": "shown", "readonly": true}, {"type": "textfield", "key": "off", "disabled": true}]}`)
	each := func(item, output string) bp.Part {
		return bp.XML(`<multiInstanceLoopCharacteristics><extensionElements><zeebe:loopCharacteristics inputCollection="=[null, null]" inputElement="%s"
			outputCollection="votes" outputElement="=%s"/></extensionElements></multiInstanceLoopCharacteristics>`, item, output)
	}
	mapped := func(input string, output ...string) bp.Part {
		var text string
		if input != "" {
			text = `<zeebe:input source="=null" target="` + input + `"/>`
		}
		if output != nil {
			text += `<zeebe:output source="=` + output[0] + `" target="` + output[1] + `"/>`
		}
		return bp.XML(`<zeebe:ioMapping>%s</zeebe:ioMapping>`, []byte(text)) // bytes are not escaped
	}
	task := func(parts ...bp.Part) bp.Part { return bp.User("review", append(parts, withOrderForm)...) }
	around := func(parts ...bp.Part) bp.Part {
		return bp.Sub("review", append(parts, bp.Start("begin"), bp.User("vote", withOrderForm), bp.Flow("begin", "vote"))...)
	}
	for name, c := range map[string]struct {
		activity bp.Part
		want     string
	}{
		"plain":                      {task(), ""},
		"an input":                   {task(mapped("note")), "edit-dropped"},
		"an input that is shown":     {task(mapped("shown")), ""},
		"an input and its output":    {task(mapped("note", "note", "kept")), ""},
		"another output":             {task(mapped("", "1", "kept")), "edit-dropped"},
		"the item":                   {task(each("note", "1")), "edit-dropped"},
		"the item, collected":        {task(each("note", "[note]")), ""},
		"not collected":              {task(each("item", "1")), "edit-shared"},
		"the output element":         {task(each("item", "note")), ""},
		"an input, collected":        {task(each("item", "[note]"), mapped("note")), ""},
		"an output, collected":       {task(each("item", "vote"), mapped("", "note", "vote")), ""},
		"an output, not collected":   {task(each("item", "1"), mapped("", "note", "vote")), "edit-shared"},
		"in a sub-process":           {around(each("item", "1")), "edit-shared"},
		"in one that has it locally": {around(each("item", "[note]"), mapped("note")), ""},
	} {
		document := mortise.Document{Data: bp.Process("p", bp.Start("s"), c.activity, bp.Flow("s", "review"))}
		checked, deployed := Must(n.Check(t.Context(), document))(t).Warnings, Must(n.Deploy(t.Context(), document))(t).Warnings
		var got string
		for _, w := range deployed {
			got += w.Code
		}
		Equal(t, name+": "+got, name+": "+c.want)
		Equal(t, checked, deployed)

		instance, answers, lost := n.Begin("p", ""), []string{"Quagga", "Okapi"}, false
		open := Must(n.Tasks(t.Context(), mortise.TaskFilter{Instance: instance}, mortise.Paging{}))(t).Items
		for i, task := range open {
			OK(t, n.CompleteTask(t.Context(), task.Key, map[string]string{"note": answers[i]}))
		}
		for i := range open {
			lost = lost || !teststore.Holds(n.Get(instance).Variables, answers[i])
		}
		Equal(t, []any{name, lost}, []any{name, c.want != ""})
	}
}
