package store

import (
	"fmt"
	"testing"
)

// The partition of a name is stored, so it must never change.
func TestThePartitionsOfNames(t *testing.T) {
	if got := fmt.Sprint(PartitionOfName("acme", ""), PartitionOfName("acme", "A-17")); got != "27 31" {
		t.Errorf("the partitions are %s", got)
	}
	var quarters [4]int
	for i := range 10 {
		quarters[PartitionOfName(fmt.Sprint("tenant-", i), "")*4/Partitions]++
	}
	if most := max(quarters[0], quarters[1], quarters[2], quarters[3]); most > 6 {
		t.Errorf("one of four nodes gets %d of ten tenants with similar names", most)
	}
}
