package commit

import (
	"testing"
	"time"

	"github.com/mortise-engine/mortise/internal/store"
)

func TestTheFloorOfKeys(t *testing.T) {
	year := func(y int) time.Time { return time.Date(y, time.January, 1, 0, 0, 0, 0, time.UTC) }
	const in2027 = 730 * 86_400_000 * 1024
	now := year(2027)
	for name, c := range map[string]struct {
		database, node time.Time
		want           int64
	}{
		"both agree":                  {now, now, in2027},
		"the node is slow":            {now, now.Add(-time.Hour), in2027},
		"the node is far ahead":       {now, year(2100), in2027},
		"the node was reset":          {now, year(1970), in2027},
		"the database is far ahead":   {year(2100), now, in2027},
		"the database was reset":      {year(1970), now, in2027},
		"neither can be right":        {year(9999), year(1970), 0},
		"both would use up every key": {year(2400), year(2400), 0},
	} {
		if got := floor(c.database, c.node); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
	if late := floorAt(year(2160)); late == 0 || late > 1<<52 || late%store.KeyAlign != 0 {
		t.Errorf("the floor in 2160 is %d", late)
	}
}
