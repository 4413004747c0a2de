package dmn

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/xmldoc"
)

// The hit policies and aggregations, as the XML spells them.
const (
	unique      = "UNIQUE"
	first       = "FIRST"
	priority    = "PRIORITY"
	anyHit      = "ANY"
	collect     = "COLLECT"
	ruleOrder   = "RULE ORDER"
	outputOrder = "OUTPUT ORDER"

	sum     = "SUM"
	count   = "COUNT"
	minimum = "MIN"
	maximum = "MAX"
)

func (c *compiler) checkPolicy(t *table, n *xmldoc.Node) {
	policies := []string{unique, first, priority, anyHit, collect, ruleOrder, outputOrder}
	aggregations := []string{sum, count, minimum, maximum}
	switch {
	case !slices.Contains(policies, t.policy):
		c.report(n, CodeStructure, "%q is not a hit policy; use one of %s", t.policy, strings.Join(policies, ", "))
	case t.aggregation == "":
	case !slices.Contains(aggregations, t.aggregation):
		c.report(n, CodeStructure, "%q is not an aggregation; use one of %s", t.aggregation, strings.Join(aggregations, ", "))
	case t.policy != collect:
		c.report(n, CodeStructure, "the aggregation %s needs the hit policy COLLECT; change the policy, or remove the aggregation", t.aggregation)
	case len(t.outputs) > 1 && t.aggregation != count:
		c.report(n, CodeStructure, "the aggregation %s needs a table with one output, and this one has %d", t.aggregation, len(t.outputs))
	}
}

// combine applies the hit policy to the rules that matched.
func (t *table) combine(e *evaluation, s *scope, hits []Rule) (feel.Value, error) {
	switch t.policy {
	case unique:
		if len(hits) > 1 {
			return nil, fmt.Errorf("the hit policy UNIQUE allows one match, and the rules %s match", places(hits))
		}
	case anyHit:
		for _, hit := range hits {
			if !feel.Equal(hit.value(), hits[0].value()) {
				return nil, fmt.Errorf("the hit policy ANY needs equal outputs, and the rules %s give %s and %s",
					places([]Rule{hits[0], hit}), brief(hits[0].value()), brief(hit.value()))
			}
		}
	case priority, outputOrder:
		var err error
		if hits, err = t.byPriority(e, s, hits); err != nil {
			return nil, err
		}
	}
	switch {
	case len(hits) == 0 && t.nullIfNone:
		return nil, nil
	case t.aggregation != "":
		return aggregate(t.aggregation, hits)
	case t.policy == collect, t.policy == ruleOrder, t.policy == outputOrder:
		values := make([]feel.Value, len(hits))
		for i, hit := range hits {
			values[i] = hit.value()
		}
		return values, nil
	case len(hits) == 0:
		return nil, nil
	}
	return hits[0].value(), nil
}

// byPriority sorts a copy of hits by the ranks of their outputs, left to right.
// A value that is not listed comes last, and ties keep the table's order.
func (t *table) byPriority(e *evaluation, s *scope, hits []Rule) ([]Rule, error) {
	keys := make(map[int][]int, len(hits))
	for _, hit := range hits {
		for i, out := range t.outputs {
			if out.ranks == nil {
				continue
			}
			rank, err := out.ranks.Index(hit.Outputs[i].Value, e.in(s))
			if err != nil {
				return nil, err
			}
			if rank < 0 {
				rank = math.MaxInt
			}
			keys[hit.Index] = append(keys[hit.Index], rank)
		}
	}
	return slices.SortedStableFunc(slices.Values(hits), func(a, b Rule) int { return slices.Compare(keys[a.Index], keys[b.Index]) }), nil
}

// aggregate leaves empty outputs out of a sum, minimum or maximum.
func aggregate(how string, hits []Rule) (feel.Value, error) {
	if how == count {
		return feel.Int(int64(len(hits))), nil
	}
	var total feel.Value
	for _, hit := range hits {
		v := hit.value()
		if v == nil {
			continue
		}
		var ok bool
		total, ok = fold(how, total, v)
		if !ok {
			return nil, fmt.Errorf("rule %s gives %s, which cannot be part of the %s", hit.place(), brief(v), how)
		}
	}
	return total, nil
}

func fold(how string, total, v feel.Value) (feel.Value, bool) {
	if how == sum {
		n, ok := v.(feel.Number)
		if !ok {
			return nil, false
		}
		before, _ := total.(feel.Number)
		return before.Add(n)
	}
	if total == nil {
		total = v
	}
	order, ok := feel.Compare(v, total)
	if how == minimum && order < 0 || how == maximum && order > 0 {
		return v, ok
	}
	return total, ok
}

// value is the rule's one output, or a context of several.
func (r Rule) value() feel.Value {
	if len(r.Outputs) == 1 {
		return r.Outputs[0].Value
	}
	context := feel.NewContext()
	for _, out := range r.Outputs {
		context.Set(out.Name, out.Value)
	}
	return context
}

func (r Rule) place() string {
	if r.ID == "" {
		return strconv.Itoa(r.Index)
	}
	return fmt.Sprintf("%d (%s)", r.Index, r.ID)
}

// places lists two or more rules for a message.
func places(rules []Rule) string {
	const most = 10
	var list []string
	for _, r := range rules[:min(len(rules), most)] {
		list = append(list, r.place())
	}
	if len(rules) > most {
		list = append(list, fmt.Sprintf("%d more", len(rules)-most))
	}
	return strings.Join(list[:len(list)-1], ", ") + " and " + list[len(list)-1]
}
