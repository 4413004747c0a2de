package mongodb_test

import (
	"testing"

	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/store/mongodb"
)

func TestNoFirstPageScans(t *testing.T) {
	url := testdb.Fresh(t, testdb.MongoDB)
	pages := PageQueries(t, url)
	s := Must(mongodb.Open(t.Context(), url))(t)
	defer func() { OK(t, s.Close()) }()
	for name, queries := range pages {
		for _, q := range queries {
			read, _, err := s.Explain(t.Context(), q)
			OK(t, err)
			if read > max(q.Limit, ListCrowd/4) {
				t.Errorf("%s: %s reads %d records", name, Describe(q), read)
			}
		}
	}
}
