package commit

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/mortise-engine/mortise/internal/sleep"
)

const (
	// announceEvery spaces out the messages to other processes under load.
	announceEvery = 5 * time.Millisecond
	// Past maxUnsent queued topics, only the empty one is sent, which stands for all.
	maxUnsent = 1024
)

// topics routes wake-ups. They are hints: one may be spurious, and one from
// another process may be lost, so a watcher also polls.
type topics struct {
	mu        sync.Mutex
	watchers  map[string]map[chan struct{}]struct{}
	followers map[*func(string)]struct{}
	unsent    map[string]struct{}
	signal    chan struct{}
}

func (t *topics) init() {
	t.watchers = map[string]map[chan struct{}]struct{}{}
	t.followers = map[*func(string)]struct{}{}
	t.unsent = map[string]struct{}{}
	t.signal = make(chan struct{}, 1)
}

// Watch implements store.DB.
func (db *DB) Watch(topic string) (ch <-chan struct{}, stop func()) {
	t := &db.topics
	wake := make(chan struct{}, 1)
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.watchers[topic] == nil {
		t.watchers[topic] = map[chan struct{}]struct{}{}
	}
	t.watchers[topic][wake] = struct{}{}
	return wake, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.watchers[topic], wake)
		if len(t.watchers[topic]) == 0 {
			delete(t.watchers, topic)
		}
	}
}

// publish wakes this process's watchers, and queues the topics for other processes.
func (t *topics) publish(names []string) {
	if len(names) == 0 {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, topic := range names {
		t.wake(topic)
		if len(t.unsent) >= maxUnsent {
			topic = ""
		}
		t.unsent[topic] = struct{}{}
		signal(t.signal)
	}
}

// receive wakes this process's watchers of a topic that another process announced.
func (t *topics) receive(topic string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.wake(topic)
}

// Follow implements store.DB.
func (db *DB) Follow(fn func(topic string)) (stop func()) {
	t := &db.topics
	t.mu.Lock()
	defer t.mu.Unlock()
	t.followers[&fn] = struct{}{}
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.followers, &fn)
	}
}

func (t *topics) wake(topic string) {
	for fn := range t.followers {
		(*fn)(topic)
	}
	wake := func(name string) {
		for ch := range t.watchers[name] {
			signal(ch)
		}
	}
	if topic == "" {
		for name := range t.watchers {
			wake(name)
		}
	}
	for name := topic; name != ""; name = name[:strings.LastIndexByte(name[:len(name)-1], '/')+1] {
		wake(name)
	}
}

func (t *topics) drain() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	defer clear(t.unsent)
	if _, all := t.unsent[""]; all {
		return []string{""}
	}
	return slices.Sorted(maps.Keys(t.unsent))
}

// announce tells other processes of topics, off the path of any commit.
func (db *DB) announce() {
	for {
		select {
		case <-db.topics.signal:
		case <-db.ctx.Done():
			return
		}
		if unsent := db.topics.drain(); len(unsent) > 0 {
			ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
			if err := db.driver.Notify(ctx, unsent); err != nil {
				db.logger().Debug("could not wake other nodes", "error", err)
			}
			cancel()
		}
		_ = sleep.For(db.ctx, announceEvery)
	}
}

func (db *DB) listen() {
	for level := slog.LevelWarn; ; level = slog.LevelDebug { // one warning for each outage
		err := db.driver.Listen(db.ctx, func(topic string) {
			level = slog.LevelWarn
			db.topics.receive(topic)
		})
		if db.ctx.Err() != nil {
			return
		}
		db.logger().Log(db.ctx, level, "not listening to other nodes for now", "error", err)
		_ = sleep.For(db.ctx, time.Second)
		db.topics.receive("")
	}
}
