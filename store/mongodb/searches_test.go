package mongodb_test

import (
	"testing"

	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/store/mongodb"
)

func TestNoSearchScans(t *testing.T) {
	url := testdb.Fresh(t, testdb.MongoDB)
	searches := SearchQueries(t, url)
	s := Must(mongodb.Open(t.Context(), url))(t)
	defer func() { OK(t, s.Close()) }()
	for name, queries := range searches {
		sum := 0
		for _, q := range queries {
			read, shards, err := s.Explain(t.Context(), q)
			OK(t, err)
			sum += read / shards
			if sum > MaxSearchReads {
				t.Errorf("%s has read %d records by the end of %.300s", name, sum, Describe(q))
				break
			}
		}
	}
}
