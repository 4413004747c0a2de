package jobs

import (
	"cmp"
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/store"
)

// The index for lists holds the jobs of each process, element and type as a group, oldest
// first. A page is merged from the groups that the filter allows. Its cost grows with their
// number, which the models bound, and not with that of the jobs.

const (
	// fewJobs is how many jobs the store sorts faster than their groups can be found.
	fewJobs = 1000
	// maxSeeks ends the search for groups, as when an expression gives each job its own type.
	maxSeeks = 1000
)

var (
	oldestFirst  = store.Asc("arrival", "key")
	groupColumns = []string{"process", "element", "type"}
)

// pageOfGroups returns a page of the jobs that f selects. Wanted has its value for each of
// groupColumns, or is empty there.
func pageOfGroups(ctx context.Context, f *list.Filter, tenant string, wanted []string, limit int, cursor string) (jobs []*Job, next string, err error) {
	all := []store.Cond{store.Tenant(tenant)}
	n, err := Records.Count(ctx, f.Conn, store.Query{Where: all, Limit: fewJobs + 1})
	search := groupSearch{reader: f.Conn, wanted: wanted}
	if err == nil && n > fewJobs {
		err = search.below(ctx, all)
	}
	if err != nil {
		return nil, "", err
	}
	if n <= fewJobs || search.seeks > maxSeeks {
		return Records.Page(ctx, f.Conn, store.Query{Where: f.Where, Order: oldestFirst}, limit, cursor)
	}
	more := false
	for _, where := range search.groups {
		if more && len(jobs) == limit { // a later job would not get on the page
			where = append(where, store.Le("arrival", jobs[limit-1].Arrival))
		}
		found, rest, err := Records.Page(ctx, f.Conn, store.Query{Where: where, Order: oldestFirst}, limit, cursor)
		if err != nil {
			return nil, "", err
		}
		jobs = append(jobs, found...)
		slices.SortFunc(jobs, func(a, b *Job) int { return cmp.Or(cmp.Compare(a.Arrival, b.Arrival), cmp.Compare(a.Key, b.Key)) })
		more = more || rest != "" || len(jobs) > limit
		if rest != "" { // the group's next job may be older than what follows here
			jobs = jobs[:slices.Index(jobs, found[len(found)-1])+1]
		}
		jobs = jobs[:min(limit, len(jobs))]
		if more {
			limit = len(jobs)
		}
	}
	if more {
		next = Records.Cursor(oldestFirst, jobs[len(jobs)-1])
	}
	return jobs, next, nil
}

// groupSearch finds groups by seeking from each value of a column to the next.
type groupSearch struct {
	reader store.Reader
	wanted []string
	groups [][]store.Cond
	seeks  int
}

// below finds the groups that begin with a prefix: the tenant, and the first of groupColumns.
func (s *groupSearch) below(ctx context.Context, prefix []store.Cond) error {
	depth := len(prefix) - 1
	prefix = slices.Clip(prefix)
	if depth == len(groupColumns) {
		s.groups = append(s.groups, prefix)
		return nil
	}
	column := groupColumns[depth]
	if s.wanted[depth] != "" {
		return s.below(ctx, append(prefix, store.Eq(column, s.wanted[depth])))
	}
	for value := ""; s.seeks <= maxSeeks; {
		s.seeks++
		job, err := Records.First(ctx, s.reader, store.Query{
			Where: append(prefix, store.Gt(column, value)),
			Order: store.Asc(append(slices.Clone(groupColumns[depth:]), "arrival")...),
		})
		if job == nil {
			return err
		}
		value = []string{job.Process, job.Element, job.Type}[depth]
		if err := s.below(ctx, append(prefix, store.Eq(column, value))); err != nil {
			return err
		}
	}
	return nil
}
