package search

import (
	"slices"

	"github.com/mortise-engine/mortise/internal/store"
)

// Views lists the views that docs/views.md describes. Other programs depend on them, so a column
// may be added at the end, and none may change.
func Views() []store.View {
	return []store.View{
		view("instances", viewPart(Instances.Name, "",
			plain("instance", "key"), plain("process", "process"), plain("version", "version"), keyColumn("definition"), textColumn("business_id"), textColumn("state"),
			plain("suspended", "suspended"), keyColumn("parent"), keyColumn("root"), timeColumn("started"), timeColumn("ended"), duration(timeColumn("started"), timeColumn("ended")),
			textColumn("end_event"), timeColumn("compensated"), plain("incidents", "incidents"))),
		view("tags", viewPart(Instances.Name, "tags", plain("instance", "key"), itemField(store.ViewText, "tag", 1, ""))),
		view("variables", viewPart(Instances.Name, "variables", plain("instance", "key"),
			itemField(store.ViewText, "name", 1, ""), itemField(store.ViewText, "value", 2, ""), itemField(store.ViewNumber, "bytes", 3, ""))),
		packView("element_runs", "runs", func(instance string) []store.ViewColumn {
			started, ended := itemField(store.ViewTime, "started", 5, "started"), itemField(store.ViewTime, "ended", 6, "started")
			return []store.ViewColumn{
				itemField(store.ViewKey, "token", 1, instance), itemField(store.ViewText, "element", 2, ""), itemField(store.ViewText, "state", 3, ""),
				itemField(store.ViewBool, "body", 4, ""), started, ended, duration(started, ended),
			}
		}),
		packView("job_tries", "tries", func(instance string) []store.ViewColumn {
			return []store.ViewColumn{
				itemField(store.ViewKey, "job", 2, instance), itemField(store.ViewKey, "token", 3, instance), itemField(store.ViewText, "element", 4, ""), itemField(store.ViewText, "type", 5, ""),
				itemField(store.ViewNumber, "attempt", 7, ""), itemField(store.ViewText, "outcome", 9, ""), itemField(store.ViewText, "worker", 10, ""),
				itemField(store.ViewTime, "created", 11, "started"), itemField(store.ViewTime, "ended", 12, "started"), itemField(store.ViewText, "code", 13, ""), itemField(store.ViewText, "message", 14, ""),
			}
		}),
		packView("variable_changes", "changes", func(instance string) []store.ViewColumn {
			return []store.ViewColumn{
				itemField(store.ViewNumber, "entry", 1, ""), itemField(store.ViewKey, "scope", 2, instance), itemField(store.ViewText, "name", 3, ""), itemField(store.ViewText, "value", 4, ""),
				itemField(store.ViewText, "element", 5, ""), itemField(store.ViewText, "actor", 6, ""), itemField(store.ViewTime, "changed", 7, "started"),
			}
		}),
		view("tasks", taskPart("tasks", constant(store.ViewText, "state", "open"), constant(store.ViewText, "completed_by", "")), taskPart("ended_tasks", textColumn("state"), textColumn("completed_by"))),
		view("incidents",
			incidentPart(store.Prefix+"incidents", constant(store.ViewText, "state", "open"), constant(store.ViewTime, "ended", ""), constant(store.ViewText, "actor", "")),
			incidentPart(Incidents.Name, textColumn("state"), timeColumn("ended"), textColumn("actor"))),
		view("evaluations", viewPart(Evaluations.Name, "",
			plain("evaluation", "key"), textColumn("decision"), plain("version", "decision_version"), keyColumn("instance"), textColumn("process"), textColumn("element"),
			renamed("evaluated", timeColumn("time")), textColumn("inputs"), textColumn("matched"), textColumn("result"), textColumn("failure"), textColumn("actor"))),
	}
}

func view(name string, parts ...store.ViewPart) store.View {
	return store.View{Name: store.Prefix + "report_" + name, Parts: parts}
}

func viewPart(table, split string, columns ...store.ViewColumn) store.ViewPart {
	return store.ViewPart{Table: table, Split: split, Columns: slices.Insert(columns, 0, plain("tenant", "tenant"))}
}

// packView shows one list of the packs, which lie in two tables. The fields' numbers follow [Pack.pack].
func packView(name, split string, columns func(instance string) []store.ViewColumn) store.View {
	in := func(table, instance string) store.ViewPart {
		return viewPart(table, split, slices.Insert(columns(instance), 0, plain("instance", instance))...)
	}
	return view(name, in(Instances.Name, "key"), in(pages.Name, "instance"))
}

func taskPart(table string, state, completedBy store.ViewColumn) store.ViewPart {
	return viewPart(store.Prefix+table, "", plain("task", "key"), keyColumn("instance"), textColumn("process"), textColumn("element"), textColumn("name"), state,
		textColumn("assignee"), completedBy, plain("priority", "priority"), timeColumn("created"), timeColumn("due"), timeColumn("ended"), duration(timeColumn("created"), timeColumn("ended")))
}

func incidentPart(table string, state, ended, actor store.ViewColumn) store.ViewPart {
	return viewPart(table, "", plain("incident", "key"), keyColumn("instance"), textColumn("process"), textColumn("element"), keyColumn("job"),
		textColumn("code"), textColumn("message"), state, timeColumn("created"), ended, actor)
}

func typed(typ store.ViewType, name string) store.ViewColumn {
	return store.ViewColumn{Name: name, Type: typ, ViewValue: store.ViewValue{Column: name}}
}

func textColumn(name string) store.ViewColumn { return typed(store.ViewText, name) }
func keyColumn(name string) store.ViewColumn  { return typed(store.ViewKey, name) }
func timeColumn(name string) store.ViewColumn { return typed(store.ViewTime, name) }

func renamed(name string, c store.ViewColumn) store.ViewColumn {
	c.Name = name
	return c
}

// plain shows a column as it is, so that a condition on it can use an index.
func plain(name, from string) store.ViewColumn {
	return renamed(name, typed(store.ViewPlain, from))
}

// itemField is a field of an item, which counts from the column base unless that is empty.
func itemField(typ store.ViewType, name string, field int, base string) store.ViewColumn {
	return store.ViewColumn{Name: name, Type: typ, ViewValue: store.ViewValue{Field: field, Column: base}}
}

func constant(typ store.ViewType, name, value string) store.ViewColumn {
	return store.ViewColumn{Name: name, Type: typ, ViewValue: store.ViewValue{Constant: value}}
}

func duration(from, to store.ViewColumn) store.ViewColumn {
	to.Name, to.Since = "duration_ms", &from.ViewValue
	return to
}
