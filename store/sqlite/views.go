package sqlite

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/store"
)

func (f *file) PlanViews(ctx context.Context, views []store.View) ([]store.Change, error) {
	existing, err := f.names(ctx, "SELECT name FROM sqlite_schema WHERE type = 'view'")
	var names, statements []string
	for _, view := range views {
		if slices.Contains(existing, view.Name) {
			continue
		}
		parts := make([]string, len(view.Parts))
		for i, part := range view.Parts {
			parts[i] = selectPart(part)
		}
		names = append(names, view.Name)
		statements = append(statements, "CREATE VIEW IF NOT EXISTS "+quote(view.Name)+" AS\n"+strings.Join(parts, "\nUNION ALL\n"))
	}
	if err != nil || names == nil {
		return nil, err
	}
	return []store.Change{f.change(store.CreateViews, store.Describe("create", "view", names...), statements...)}, nil
}

func selectPart(part store.ViewPart) string {
	columns := make([]string, len(part.Columns))
	for i, c := range part.Columns {
		columns[i] = viewColumn(c) + " AS " + quote(c.Name)
	}
	text := "SELECT " + strings.Join(columns, ", ") + " FROM " + quote(part.Table) + " t"
	if part.Split == "" {
		return text
	}
	// SQLite splits only JSON, so the text becomes a list of lists. Its own backslashes are
	// respelled first, or a value could imitate the escape of a mark.
	return text + fmt.Sprintf(`, json_each('[[' || replace(replace(replace(json_quote(t.%s), '\\', '\u005c'), '\u%04x', '","'), '\u%04x', '"],["') || ']]') item WHERE item.value <> '[""]'`,
		quote(part.Split), store.FieldMark[0], store.ItemMark[0])
}

func viewColumn(c store.ViewColumn) string {
	value := viewValue(c.ViewValue, c.Type)
	switch {
	case c.Since != nil:
		return value + " - " + viewValue(*c.Since, c.Type)
	case c.Type == store.ViewTime:
		return "strftime('%Y-%m-%dT%H:%M:%fZ', " + value + " / 1000.0, 'unixepoch')"
	}
	return value
}

func viewValue(v store.ViewValue, typ store.ViewType) string {
	column, field := "t."+quote(v.Column), fmt.Sprintf("nullif(json_extract(item.value, '$[%d]'), '')", v.Field-1)
	switch {
	case v.Field > 0 && typ == store.ViewText:
		return field
	case v.Field > 0 && v.Column != "":
		return "(" + column + " + CAST(" + field + " AS INTEGER))"
	case v.Field > 0:
		return "CAST(" + field + " AS INTEGER)"
	case v.Column == "" && v.Constant == "":
		return "NULL"
	case v.Column == "":
		return "'" + v.Constant + "'"
	case typ == store.ViewText:
		return "nullif(" + column + ", '')"
	case typ == store.ViewKey, typ == store.ViewTime:
		return "nullif(" + column + ", 0)"
	}
	return column
}
