package vet

import (
	"regexp"
	"slices"
	"strings"
)

// sqlWrite is a statement's write to one table. Names are in lower case.
type sqlWrite struct {
	// verb completes "SQL ... orders".
	verb, table string
	// columns is set for an update.
	columns []string
}

// sqlToken is a word, a name or one other character.
type sqlToken struct {
	text string
	// quote is the opening quote of a name or a string. A word has none.
	quote byte
}

var sqlLexeme = regexp.MustCompile(`(?s)\A(?:\s+|--[^\n]*|/\*.*?(?:\*/|\z)` +
	`|(?P<token>[eE]'(?:[^'\\]|\\.|'')*'?|'(?:[^']|'')*'?|"(?:[^"]|"")*"?|` + "`[^`]*`?" +
	`|\[[\pL_][\pL\pN_ ]*\]|\$(?:[\pL_][\pL\pN_]*)?\$|[\pL\pN_][\pL\pN_$]*|.))`)

func scanSQL(text string) (tokens []sqlToken) {
	for text != "" {
		match := sqlLexeme.FindStringSubmatch(text)
		lexeme := strings.ToLower(match[1])
		text = text[len(match[0]):]
		switch {
		case lexeme == "":
		case len(lexeme) > 1 && lexeme[0] == '$':
			var body string
			body, text, _ = strings.Cut(text, match[1])
			if n := len(tokens); n > 0 && tokens[n-1].is("do") || n > 2 && tokens[n-3].is("do") { // DO [LANGUAGE x] runs its body
				tokens = append(append(tokens, sqlToken{text: ";"}), scanSQL(body)...)
			} else {
				tokens = append(tokens, sqlToken{quote: '$'})
			}
		case strings.HasPrefix(lexeme, "e'"):
			tokens = append(tokens, sqlToken{quote: '\''})
		case len(lexeme) > 1 && strings.ContainsAny(lexeme[:1], "'\"`["):
			tokens = append(tokens, sqlToken{lexeme[1 : len(lexeme)-1], lexeme[0]})
		default:
			tokens = append(tokens, sqlToken{text: lexeme})
		}
	}
	return tokens
}

func (t sqlToken) is(words ...string) bool { return t.quote == 0 && slices.Contains(words, t.text) }

// sqlCursor reads tokens from the front.
type sqlCursor []sqlToken

func (s *sqlCursor) next() (t sqlToken) {
	if len(*s) == 0 {
		return sqlToken{text: ";"}
	}
	t, *s = (*s)[0], (*s)[1:]
	return t
}

func (s *sqlCursor) accept(words ...string) bool {
	if len(*s) == 0 || !(*s)[0].is(words...) {
		return false
	}
	s.next()
	return true
}

// name reads a name, and drops the schema or the alias before it.
func (s *sqlCursor) name() string {
	name := s.next().text
	for s.accept(".") {
		name = s.next().text
	}
	return name
}

func (s *sqlCursor) table() string {
	s.accept("only")
	parenthesised := s.accept("(")
	name := s.name()
	if parenthesised {
		s.accept(")")
	}
	s.accept("*")
	return name
}

// skipTo reads up to and including the first of words outside any brackets.
// It returns "" at the end of the statement.
func (s *sqlCursor) skipTo(words ...string) string {
	for depth := 0; depth >= 0; {
		t := s.next()
		switch {
		case t.is(";"):
			return ""
		case t.is("distinct"):
			s.accept("from") // of IS DISTINCT FROM, which starts no clause
		case depth == 0 && t.is(words...):
			return t.text
		case t.is("(", "["):
			depth++
		case t.is(")", "]"):
			depth--
		}
	}
	return ""
}

// assigned reads the targets of a SET clause.
func (s *sqlCursor) assigned() (columns []string) {
	for {
		list := s.accept("(")
		columns = append(columns, s.name())
		for list && s.accept(",") {
			columns = append(columns, s.name())
		}
		if list {
			s.accept(")")
		}
		if s.skipTo(",", "from", "where", "returning", "order", "limit") != "," {
			return columns
		}
	}
}

// sqlWrites returns the writes in any number of statements, of either dialect.
func sqlWrites(text string) (writes []sqlWrite) {
	tokens := scanSQL(text)
	// defining is true in CREATE, GRANT and the like, where verbs name events and rights.
	defining, merging := false, ""
	for i, t := range tokens {
		s := sqlCursor(tokens[i+1:])
		if i == 0 || tokens[i-1].is(";") {
			defining, merging = t.is("create", "alter", "grant", "revoke", "comment", "explain"), ""
		}
		if t.is("begin", "analyze") { // a trigger's body, and EXPLAIN ANALYZE, do run
			defining = false
		}
		if defining || t.quote != 0 {
			continue
		}
		add := func(verb, table string, columns ...string) { writes = append(writes, sqlWrite{verb, table, columns}) }
		if t.is("insert", "update") && s.accept("or") {
			s.next()
		}
		switch {
		case t.is("merge") && s.accept("into"):
			merging = s.table()
		case merging != "" && t.is("update") && s.accept("set"):
			add("updates", merging, s.assigned()...)
		case merging != "" && t.is("insert", "delete") && tokens[i-1].is("then"):
			add("merges rows into", merging)
		case t.is("update") && !s.accept("set") && (i == 0 || !tokens[i-1].is("for", "key", "on")):
			if table := s.table(); s.skipTo("set") != "" {
				add("updates", table, s.assigned()...)
			}
		case t.is("insert", "replace") && (i == 0 || !tokens[i-1].is("or")) && s.accept("into"):
			add("inserts into", s.table())
		case t.is("delete") && s.accept("from"):
			add("deletes from", s.table())
		case t.is("copy"):
			if table := s.name(); s.skipTo("from", "to") == "from" {
				add("copies into", table)
			}
		case t.is("truncate") && (i == 0 || tokens[i-1].is(";", "begin", "then")):
			s.accept("table")
			for more := true; more; more = s.accept(",") {
				add("truncates", s.table())
			}
		}
	}
	return writes
}
