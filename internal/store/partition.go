package store

import (
	"context"
	"crypto/sha256"
	"slices"
)

// Partitions is the number of partitions. It is part of the stored format.
//
// A hot record has a partition, which follows from one of its columns that never
// changes. Nodes share background work by it, and a sharded database places the record
// by it. No primary key needs it, so on one database a wrong value costs only time.
const Partitions = 64

// PartitionColumn is the column that holds a record's partition.
const PartitionColumn = "partition"

// AnyPartition stands where the partition is unknown, or does not matter.
const AnyPartition = -1

// KeyRound is the distance between two runs of KeyAlign keys in one partition.
const KeyRound = Partitions * KeyAlign

// PartitionOfKey returns the partition that a key names.
func PartitionOfKey(key int64) int64 { return int64(uint64(key) / KeyAlign % Partitions) }

// PartitionOfName returns the partition of the records at which writers meet by a name.
// A business id, a correlation key and an idempotency key that are equal share one, and
// the empty name gives the tenant's own.
func PartitionOfName(tenant, name string) int64 {
	// Nodes and shards take ranges, so names that differ little must not get neighbouring partitions.
	return int64(sha256.Sum256([]byte(tenant + "\x00" + name))[0] % Partitions)
}

// Partitioned reports whether the kind has a [PartitionColumn].
func (k *Kind) Partitioned() bool { return k.partition > 0 }

// PartitionOf returns the partition of a record, given its values or only its key. It is
// AnyPartition if the kind has none, or if the key does not tell.
func (k *Kind) PartitionOf(values []any) int64 {
	if !k.Partitioned() || k.partitionFrom >= len(values) {
		return AnyPartition
	}
	return k.partitionFor(values[0].(string), values[k.partitionFrom])
}

func (k *Kind) partitionFor(tenant string, source any) int64 {
	number, isInt := source.(int64)
	switch {
	case k.partitionFrom == k.partition:
		return number
	case isInt:
		return PartitionOfKey(number)
	case k.partitionFrom == 0:
		return PartitionOfName(tenant, "")
	}
	return PartitionOfName(tenant, source.(string))
}

// Partition returns the partition of the write's record, or AnyPartition.
func (w *Write) Partition() int64 {
	if w.partition != nil {
		return *w.partition
	}
	return w.Kind.PartitionOf(w.Row.Values)
}

// Partitions returns the only partitions in which q can find records, as far as it names
// the values from which they follow. It returns nil if it does not.
func (q Query) Partitions() (partitions []int64) {
	k := q.Kind
	if !k.Partitioned() {
		return nil
	}
	sources, tenants := q.valuesOf(k.Columns[k.partitionFrom].Name), q.valuesOf("tenant")
	for _, source := range sources {
		switch {
		case k.partitionFrom == 0: // the source is the tenant
			partitions = append(partitions, k.partitionFor(source.(string), source))
		case k.Columns[k.partitionFrom].Type == Int: // a key names its partition
			partitions = append(partitions, k.partitionFor("", source))
		default:
			for _, tenant := range tenants {
				partitions = append(partitions, k.partitionFor(tenant.(string), source))
			}
		}
	}
	slices.Sort(partitions)
	return slices.Compact(partitions)
}

// valuesOf returns the values to which q restricts a column, or nil.
func (q Query) valuesOf(column string) []any {
	for _, c := range q.Where {
		if c.Column == column && c.Op == OpEq {
			return []any{c.Value}
		} else if c.Column == column && c.Op == OpIn {
			return c.Values
		}
	}
	return nil
}

// Share is the partitions whose background work one node does: those from First on,
// and before End. It is empty if there are more nodes than partitions.
type Share struct {
	First, End int64
	// Silent has a bit for each partition that is left out for now, because its shard does
	// not answer. A query that asked it would fail for the other shards too.
	Silent uint64
	// Others counts the other nodes.
	Others int64
}

// OwnerOf returns the place, from 0, of the node whose share has a partition.
func (s Share) OwnerOf(partition int64) int64 {
	return ((partition+1)*min(s.Others+1, Partitions) - 1) / Partitions
}

// AllPartitions is the share of a node that works alone.
func AllPartitions() Share { return Share{End: Partitions} }

// Has reports whether the share has a partition.
func (s Share) Has(partition int64) bool {
	return partition >= s.First && partition < s.End && s.Silent>>partition&1 == 0
}

// List returns the share's partitions, in order.
func (s Share) List() (partitions []int64) {
	for partition := s.First; partition < s.End; partition++ {
		if s.Has(partition) {
			partitions = append(partitions, partition)
		}
	}
	return partitions
}

// HasTenant reports whether the share has the tenant's own partition, where its log lies.
func (s Share) HasTenant(tenant string) bool { return s.Has(PartitionOfName(tenant, "")) }

// Cond holds for the share's records of a partitioned kind.
func (s Share) Cond() Cond {
	if s == AllPartitions() {
		return And()
	} else if s.Silent != 0 {
		return In(PartitionColumn, s.List()...)
	}
	return And(Ge(PartitionColumn, s.First), Le(PartitionColumn, s.End-1)) // "below End" would reach the next shard
}

// Layout says which shard holds each partition. Shards are numbered from 0.
type Layout [Partitions]int

// Sharded is a driver whose database may be sharded.
type Sharded interface {
	// Layout returns nil if the records are not spread over shards. It may return a
	// guess together with an error.
	Layout(ctx context.Context) (*Layout, error)
	// Distribute lets the database place the kinds' records by their partitions, which
	// must be right in every record by then. It is safe to repeat.
	Distribute(ctx context.Context, kinds []*Kind) error
}

const (
	// NoShard is the shard of a partition whose records lie on several.
	NoShard = -1
	// SilentShard stands for any shard that does not answer.
	SilentShard = -2
)

// Silent has a bit for each partition whose shard does not answer. The layout may be nil.
func (l *Layout) Silent() (bits uint64) {
	for partition := 0; l != nil && partition < Partitions; partition++ {
		if l[partition] == SilentShard {
			bits |= 1 << partition
		}
	}
	return bits
}

// Groups returns the partitions that lie together, in the order of their first ones. It
// leaves out those whose shard does not answer.
func (l *Layout) Groups() (groups [][]int64) {
	place := map[int]int{}
	for partition, shard := range l {
		if shard == SilentShard {
			continue
		}
		if _, known := place[shard]; !known {
			place[shard], groups = len(groups), append(groups, nil)
		}
		groups[place[shard]] = append(groups[place[shard]], int64(partition))
	}
	return groups
}
