package commit

import (
	"fmt"
	"slices"
	"testing"
)

func TestWatch(t *testing.T) {
	db := New(nil, Options{})
	names := []string{"jobs", "jobs/", "jobs/a", "jobs/a/", "jobs/ab", "timers"}
	var channels []<-chan struct{}
	for _, name := range names {
		ch, stop := db.Watch(name)
		defer stop()
		channels = append(channels, ch)
	}
	stopped, stop := db.Watch("jobs/")
	stop()
	for topic, want := range map[string][]string{
		"jobs":     {"jobs"},
		"jobs/a":   {"jobs/", "jobs/a"},
		"jobs/a/b": {"jobs/", "jobs/a/"},
		"other":    nil,
		"":         names,
	} {
		for range 2 { // the second must not block
			db.topics.receive(topic)
		}
		var got []string
		for i, ch := range channels {
			if len(ch) > 0 {
				<-ch
				got = append(got, names[i])
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q woke %q, want %q", topic, got, want)
		}
	}
	if unsent := db.topics.drain(); len(stopped) > 0 || len(unsent) > 0 {
		t.Errorf("%d wake-ups after stop, and %q for other nodes", len(stopped), unsent)
	}
}

func TestUnsentTopicsAreBounded(t *testing.T) {
	db := New(nil, Options{})
	for i := range 2 * maxUnsent {
		db.topics.publish([]string{fmt.Sprint(i)})
	}
	if got := db.topics.drain(); !slices.Equal(got, []string{""}) {
		t.Errorf("got %d topics, want the one that stands for all", len(got))
	}
}
