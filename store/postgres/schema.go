package postgres

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/mortise-engine/mortise/internal/fault"
)

// usersSchema stands, in a search_path, for the schema with the user's name.
const usersSchema = "$user"

// layout is what a connection sees of a database's schemas.
type layout struct {
	user, path string
	// usable lists the path's schemas that exist, and that the user may use.
	usable []string
	// installed lists the schemas that have the engine's tables. Of those, owned
	// are the ones where they are the user's, and personal have a role's name.
	installed, owned, personal []string
}

const layoutQuery = `SELECT current_user::text, current_setting('search_path'), current_schemas(false)::text[],
	array_agg(nspname::text),
	array_agg(nspname::text) FILTER (WHERE pg_has_role(relowner, 'USAGE')),
	array_agg(nspname::text) FILTER (WHERE nspname IN (SELECT rolname FROM pg_catalog.pg_roles))
FROM pg_catalog.pg_class JOIN pg_catalog.pg_namespace n ON n.oid = relnamespace WHERE relname = 'mortise_schema' AND relkind = 'r'`

// findSchema returns the engine's schema. If path is not empty, it replaces the
// connection's search_path.
func findSchema(ctx context.Context, db querier, path string) (string, error) {
	var l layout
	batch := &pgx.Batch{} // one transaction
	if path != "" {
		batch.Queue("SELECT set_config('search_path', $1, true)", path)
	}
	batch.Queue(layoutQuery).QueryRow(func(row pgx.Row) error {
		return row.Scan(&l.user, &l.path, &l.usable, &l.installed, &l.owned, &l.personal)
	})
	if err := db.SendBatch(ctx, batch).Close(); err != nil {
		return "", classify(err)
	}
	return l.choose()
}

// choose takes the path's first schema, unless that would start a new installation
// while an existing one may be meant. A new one has no credentials, so anybody
// could use it.
func (l layout) choose() (string, error) {
	named, usable := slices.DeleteFunc(pathNames(l.path), isSystem), slices.DeleteFunc(l.usable, isSystem)
	if len(usable) == 0 {
		return "", fault.New(fault.InvalidRequest, "no schema in PostgreSQL's search_path exists; create one first")
	}
	first, byUser := usable[0], named[0] == usersSchema
	if !byUser && !slices.Contains(usable, named[0]) {
		return "", fault.New(fault.InvalidRequest, "the schema %q comes first in PostgreSQL's search_path, but does not exist or is closed to the user %q; create it, or take it out of the path", named[0], l.user)
	}
	at := slices.IndexFunc(usable, func(schema string) bool { return slices.Contains(l.installed, schema) })
	var existing string
	switch {
	case at == 0:
		return first, nil
	case at == 1 && byUser && first == l.user && slices.Contains(l.owned, usable[1]):
		return usable[1], nil // the user's own schema was created after Mortise was installed
	case at > 0:
		existing = usable[at]
	case byUser && first != l.user && len(l.personal) > 0: // the path led there for another user
		existing = l.personal[0]
	default:
		return first, nil
	}
	return "", fault.New(fault.InvalidRequest, "PostgreSQL's search_path leads to the schema %[1]q, but Mortise's tables are in %[2]q; "+
		"set search_path=%[2]s in the URL to use them, or search_path=%[1]s to start a separate installation", first, existing)
}

func isSystem(schema string) bool { return strings.HasPrefix(schema, "pg_") }

var pathName = regexp.MustCompile(`"(?:[^"]|"")*"|[^,\s]+`)

// pathNames returns the names in a search_path that the server has accepted.
func pathNames(path string) []string {
	names := pathName.FindAllString(path, -1)
	for i, name := range names {
		if quoted, ok := strings.CutPrefix(name, `"`); ok {
			names[i] = strings.ReplaceAll(strings.TrimSuffix(quoted, `"`), `""`, `"`)
		} else {
			names[i] = strings.Map(lowerASCII, name)
		}
	}
	return names
}

func lowerASCII(r rune) rune {
	if 'A' <= r && r <= 'Z' {
		return r - 'A' + 'a'
	}
	return r
}
