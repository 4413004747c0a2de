package store

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	// announceEvery spaces out the messages to other processes under load.
	announceEvery = 5 * time.Millisecond
	// maxUnsent topics are replaced by the empty one, which stands for all.
	maxUnsent = 1024
)

// topics routes wake-ups. They are hints: one may be spurious, and one from
// another process may be lost, so a watcher also polls.
type topics struct {
	mu       sync.Mutex
	watchers map[string]map[chan struct{}]struct{}
	follower map[*func(string)]struct{}
	unsent   map[string]struct{}
	signal   chan struct{}
}

func (t *topics) init() {
	t.watchers = map[string]map[chan struct{}]struct{}{}
	t.follower = map[*func(string)]struct{}{}
	t.unsent = map[string]struct{}{}
	t.signal = make(chan struct{}, 1)
}

// Watch returns a channel that receives after a commit which notified the topic.
// A topic that ends in "/" stands for all that start with it. Wake-ups coalesce,
// so call Watch first, then read the store, then wait.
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

// publish wakes this process's watchers of both lists, and queues the second
// for other processes.
func (t *topics) publish(local, everywhere []string) {
	if len(local)+len(everywhere) == 0 {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, topic := range local {
		t.wake(topic)
	}
	for _, topic := range everywhere {
		t.wake(topic)
		if len(t.unsent) >= maxUnsent {
			topic = ""
		}
		t.unsent[topic] = struct{}{}
		signal(t.signal)
	}
}

// Follow calls fn with each topic that is notified, for a watcher that must know
// which. The empty topic stands for all. Fn must be quick, and not use the DB.
func (db *DB) Follow(fn func(topic string)) (stop func()) {
	t := &db.topics
	t.mu.Lock()
	defer t.mu.Unlock()
	t.follower[&fn] = struct{}{}
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.follower, &fn)
	}
}

func (t *topics) wake(topic string) {
	for fn := range t.follower {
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
		db.sleep(announceEvery)
	}
}

func (db *DB) listen() {
	for level := slog.LevelWarn; ; level = slog.LevelDebug { // one warning for each outage
		err := db.driver.Listen(db.ctx, func(topic string) {
			level = slog.LevelWarn
			db.topics.publish([]string{topic}, nil)
		})
		if db.ctx.Err() != nil {
			return
		}
		db.logger().Log(db.ctx, level, "not listening to other nodes for now", "error", err)
		db.sleep(time.Second)
		db.topics.publish([]string{""}, nil)
	}
}

func (db *DB) sleep(d time.Duration) {
	select {
	case <-time.After(d):
	case <-db.ctx.Done():
	}
}
