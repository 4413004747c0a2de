package camunda

import (
	"cmp"
	"unicode/utf16"

	"github.com/mortise-engine/mortise"
)

// errorHash names an incident's message. It is the hash that Java gives a string, so a client can compute it.
func errorHash(message string) int {
	var hash int32
	for _, unit := range utf16.Encode([]rune(message)) {
		hash = 31*hash + int32(unit)
	}
	return int(hash)
}

// ErrorStatistics counts the instances that have an open incident with one message.
type ErrorStatistics struct {
	Hash      int    `json:"errorHashCode"`
	Message   string `json:"errorMessage"`
	Instances int    `json:"activeInstancesWithErrorCount"`
}

// eachTroubled visits an open incident for each instance and message, with the message's hash.
func (c *call) eachTroubled(visit func(i *Incident, hash int) error, also ...condition) error {
	seen := map[[2]int64]bool{}
	return incidents().each(c, nil, func(i *Incident) error {
		hash := errorHash(i.Message)
		pair := [2]int64{int64(i.Instance), int64(hash)}
		if i.Instance == 0 || seen[pair] {
			return nil
		}
		seen[pair] = true
		return visit(i, hash)
	}, append(also, isActive())...)
}

func incidentsByError(c *call, req SearchRequest) (*SearchResult[ErrorStatistics], error) {
	byError := recordsOf[ErrorStatistics](collection{
		name: "statistics", keyField: "errorHashCode", order: []SortBy{{Field: "activeInstancesWithErrorCount", Order: descending}},
		fields: map[string]fieldKind{"errorMessage": text, "activeInstancesWithErrorCount": number},
	})
	return byError.searchWith(c, req, false, func(s *scan) error {
		sums := groups[int, ErrorStatistics]{}
		return sums.addTo(s, c.eachTroubled(func(i *Incident, hash int) error {
			sum, err := sums.of(hash)
			if err == nil {
				*sum = ErrorStatistics{Hash: hash, Message: i.Message, Instances: sum.Instances + 1}
			}
			return err
		}))
	})
}

// VersionErrorStatistics counts the instances of one version that have an open incident with some message.
type VersionErrorStatistics struct {
	Definition mortise.Key `json:"processDefinitionKey"`
	Process    string      `json:"processDefinitionId"`
	Name       string      `json:"processDefinitionName"`
	Version    int         `json:"processDefinitionVersion"`
	Instances  int         `json:"activeInstancesWithErrorCount"`
	Tenant     string      `json:"tenantId"`
}

func incidentsByVersion() records[VersionErrorStatistics] {
	return recordsOf[VersionErrorStatistics](collection{
		name: "statistics", keyField: "processDefinitionKey", order: []SortBy{{Field: "activeInstancesWithErrorCount", Order: descending}},
		fields: map[string]fieldKind{"errorHashCode": number, "processDefinitionKey": number, "activeInstancesWithErrorCount": number, "tenantId": text},
		read: func(s *scan, t *mortise.Tenant) error {
			wanted, counts := s.filter.only("errorHashCode"), map[mortise.Key]int{}
			if !wanted.Set {
				return invalid("the filter must have one errorHashCode")
			}
			err := s.eachTroubled(func(i *Incident, hash int) error {
				if int64(hash) == wanted.N {
					counts[i.Definition]++
				}
				return nil
			}, inTenant(t))
			for key, n := range counts {
				if err != nil {
					break
				}
				var d *mortise.Definition
				d, err = t.DefinitionByKey(s.ctx, key)
				if err == nil {
					sum := &VersionErrorStatistics{Definition: key, Process: d.ID, Name: cmp.Or(d.Name, d.ID), Version: d.Version, Instances: n, Tenant: tenantID(t)}
					err = s.add(sum, hiddenFields{"errorHashCode": int(wanted.N)})
				}
				err = ignoreMissing(err)
			}
			return err
		},
	})
}
