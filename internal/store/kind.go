// Package store is the contract between the services and the three databases.
//
// A service declares each kind of record once, as a [Table]. It reads a
// snapshot, decides in memory, and hands over a [Batch] of conditional writes,
// which commits whole or not at all. A [Driver] translates reads and writes for
// one database and knows nothing of workflows.
//
// Services import only this package. Package commit implements [DB] and [Conn]
// on a driver, and package upgrade creates and migrates the tables.
package store

import "slices"

// Prefix starts the name of every table, collection and index, because the
// database is the user's.
const Prefix = "mortise_"

// Cluster is the tenant of records that belong to no tenant, such as a node's.
// No caller can name it, because it is blank.
const Cluster = ""

// Type is the type of a column. No column holds null.
type Type uint8

// The Go type of a column's values is string, int64, bool or []byte.
const (
	Text Type = iota + 1 // UTF-8 without NUL, compared byte by byte
	Int
	Bool
	Bytes // opaque: never part of a key, an index or a condition
)

// Column is a named, typed field of a record.
type Column struct {
	Name string
	Type Type
}

// Columns is a set of a kind's first 64 columns, by position.
type Columns uint64

// Has reports whether the column at position i is in the set.
func (c Columns) Has(i int) bool { return c>>i&1 != 0 }

// Index is a secondary index.
type Index struct {
	Columns []string
	// Sparse names a Text or Int column. Only records in which it is above its
	// zero value are indexed, and only a query with [Set] on it can use the index.
	Sparse string
}

// On returns an index on the given columns.
func On(columns ...string) Index { return Index{Columns: columns} }

// Where returns i restricted to the records in which column is set.
func (i Index) Where(column string) Index {
	i.Sparse = column
	return i
}

// Kind describes one table or collection. Besides its columns, every record
// has a revision, which drivers store as "revision".
type Kind struct {
	// Name includes Prefix.
	Name string
	// Columns starts with "tenant" and the rest of the primary key.
	Columns []Column
	KeyLen  int
	Indexes []Index
	// Large holds the Text columns that may be long. Like Bytes, a query can omit them.
	Large Columns
	// Rewritten says that most records are replaced several times soon after their insert.
	Rewritten bool

	// partition is the position of PartitionColumn, or 0 if there is none, and
	// partitionFrom that of the column from which it follows.
	partition, partitionFrom int
}

// Column returns the position of the named column, or -1.
func (k *Kind) Column(name string) int {
	return slices.IndexFunc(k.Columns, func(c Column) bool { return c.Name == name })
}

// FirstCount returns the values of the record that [Tx.Add] creates.
func (k *Kind) FirstCount(key []any, count int64) []any {
	values := slices.Clone(key)
	for _, c := range k.Columns[k.KeyLen:] {
		values = append(values, [...]any{Text: "", Int: int64(0), Bool: false, Bytes: []byte{}}[c.Type])
	}
	if k.Partitioned() {
		values[k.partition] = k.PartitionOf(key)
	}
	values[len(values)-1] = count
	return values
}

// Row is a record as a driver sees it.
type Row struct {
	// Values has one value for each of the kind's columns.
	Values []any
	Rev    int64
	// Snapshot is the driver's own copy of every stored field, including those
	// that the kind does not declare. It is set if the query asked for it.
	Snapshot any
}

// IsLarge reports whether the column at position i holds Bytes, or text that may be long.
func (k *Kind) IsLarge(i int) bool { return k.Columns[i].Type == Bytes || k.Large.Has(i) }

// LargeColumns names all the columns that a query can omit.
func (k *Kind) LargeColumns() (names []string) {
	for i, c := range k.Columns {
		if k.IsLarge(i) {
			names = append(names, c.Name)
		}
	}
	return names
}
