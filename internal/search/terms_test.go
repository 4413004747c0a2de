package search_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestAListsPricesAndDescriptionsHaveNoTermsAndAreStillFound(t *testing.T) {
	const prose, link = "A shelf of oak, in a box with all of its fittings", "https://shop.example.com/products/shelves/oak/247"
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p"))
		listed := n.Begin("p", fmt.Sprintf(`{"lines":[{"price":9.7,"text":%q},{"price":-0.05,"text":%q},{"price":1200.0,"text":"Oak shelf"},{"price":-30}]}`, prose, link))
		plain := n.Begin("p", fmt.Sprintf(`{"price":9.7,"text":%q}`, prose))
		for _, price := range []any{9.7, -0.05, 1200, -30} {
			Equal(t, found(n, field("variables.lines.price").Contains(price)), keys(listed))
		}
		Equal(t, found(n, field("variables.lines.text").Contains(prose)), keys(listed))
		Equal(t, n.Rows(search.Kinds(), "search_terms"), 4+2)
		for text, want := range map[string]mortise.Key{"9.7": plain, prose: plain, link: listed, "Oak shelf": listed, "1200": listed, "-30": listed} {
			matches := Must(n.FindInstances(t.Context(), text, 0))(t)
			if len(matches) != 1 || matches[0].Instance.Key != want {
				t.Errorf("%q finds %+v, and should find only %v", text, matches, want)
			}
		}
	})
}

func TestTermsWhoseRowWasDeletedStopNoRebuild(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p"))
		key, byID := n.Begin("p", `{"id":"a"}`), field("variables.id").Equals("a")
		Equal(t, found(n, byID), keys(key))
		b := n.DB.Begin()
		search.Instances.Remove(b, n.Name(), int64(key))
		OK(t, n.DB.Commit(t.Context(), b))
		Equal(t, found(n, byID), keys())

		Must(n.RebuildSearch(t.Context(), ""))(t)
		Equal(t, found(n, byID), keys(key))
	})
}

func TestTheProjectorReadsLargeInstancesOnceAndTheirHistoriesTogether(t *testing.T) {
	const count = 200
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p"))
		var members []string
		for i := range 80 {
			members = append(members, fmt.Sprintf(`"member%d":"a value of some length, %d"`, i, i))
		}
		variables := "{" + strings.Join(members, ",") + "}" // its history leaves the record
		n.Begin("p", variables)
		all := field("variables.member7").Exists()
		Equal(t, len(found(n, all)), 1)
		starts := make([]func() error, count)
		for i := range starts {
			starts[i] = func() error { return Err(n.Start(t.Context(), "p", mortise.Variables(variables))) }
		}
		for _, err := range Race(starts...) {
			OK(t, err)
		}
		records, historyQueries := 0, 0
		stop := n.AfterEachFind(func(q store.Query, rows []store.Row) {
			switch q.Kind.Name {
			case "mortise_instances":
				records += len(rows)
			case "mortise_history":
				historyQueries++
			}
		})
		Equal(t, *Must(n.QueryInstances(t.Context(), mortise.InstanceQuery{Where: all, Count: true}, mortise.Paging{Limit: 1}))(t).Total, 1+count)
		stop()
		if records > count*5/4 || historyQueries == 0 || historyQueries > count/10 {
			t.Errorf("%d instances took %d reads of their records, and %d queries for their histories", count, records, historyQueries)
		}
	})
}
