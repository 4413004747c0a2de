package postgres

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/mortise-engine/mortise/internal/store"
)

func (d *driver) PlanViews(ctx context.Context, views []store.View) ([]store.Change, error) {
	rows, _ := d.pool.Query(ctx, "SELECT relname::text FROM pg_catalog.pg_class WHERE relkind = 'v' AND relnamespace = to_regnamespace($1)", d.statements.schema) // its error is that of the rows
	existing, err := pgx.CollectRows(rows, pgx.RowTo[string])
	var names []string
	var script string
	for _, view := range views {
		if slices.Contains(existing, view.Name) {
			continue
		}
		parts := make([]string, len(view.Parts))
		for i, part := range view.Parts {
			parts[i] = d.selectPart(part)
		}
		names = append(names, view.Name)
		script += "CREATE OR REPLACE VIEW " + d.statements.schema + "." + quote(view.Name) + " AS\n" + strings.Join(parts, "\nUNION ALL\n") + ";\n"
	}
	if err != nil || names == nil {
		return nil, classify(err)
	}
	return []store.Change{{
		Action: store.CreateViews, Description: store.Describe("create", "view", names...), Script: script, Optional: true,
		Apply: func(ctx context.Context) error { return d.transactDDL(ctx, script) },
	}}, nil
}

func (d *driver) selectPart(part store.ViewPart) string {
	columns := make([]string, len(part.Columns))
	for i, c := range part.Columns {
		columns[i] = viewColumn(c) + " AS " + quote(c.Name)
	}
	text := "SELECT " + strings.Join(columns, ", ") + " FROM " + d.statements.schema + "." + quote(part.Table) + " t"
	if part.Split == "" {
		return text
	}
	return text + fmt.Sprintf(", unnest(string_to_array(t.%s, chr(%d))) item WHERE item <> ''", quote(part.Split), store.ItemMark[0])
}

func viewColumn(c store.ViewColumn) string {
	value := viewValue(c.ViewValue, c.Type)
	switch {
	case c.Since != nil:
		return value + " - " + viewValue(*c.Since, c.Type)
	case c.Type == store.ViewTime:
		return "to_timestamp(0) + " + value + " * interval '1 millisecond'"
	}
	return value
}

func viewValue(v store.ViewValue, typ store.ViewType) string {
	column, field := "t."+quote(v.Column), fmt.Sprintf("nullif(split_part(item, chr(%d), %d), '')", store.FieldMark[0], v.Field)
	switch {
	case v.Field > 0 && typ == store.ViewText:
		return field
	case v.Field > 0 && typ == store.ViewBool:
		return field + "::boolean"
	case v.Field > 0 && v.Column != "":
		return "(" + column + " + " + field + "::bigint)"
	case v.Field > 0:
		return field + "::bigint"
	case v.Column == "" && typ == store.ViewText:
		return "nullif('" + v.Constant + "'::text, '')"
	case v.Column == "":
		return "NULL::bigint"
	case typ == store.ViewText:
		return "nullif(" + column + ", '')"
	case typ == store.ViewKey, typ == store.ViewTime:
		return "nullif(" + column + ", 0)"
	}
	return column
}
