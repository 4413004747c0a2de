package e2e_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// partition is a fault of the network between one node and its database.
type partition struct {
	name    string
	network testdb.Network
}

func partitions() []partition {
	return []partition{
		{"black hole", testdb.Network{HoldRequests: true, HoldAnswers: true}},
		{"black hole for answers", testdb.Network{HoldAnswers: true}},
		{"black hole for requests", testdb.Network{HoldRequests: true}},
		{"delay", testdb.Network{Delay: 40 * time.Millisecond}},
	}
}

// TestKillsLoseAndDoubleNothing kills one of three servers again and again. Where the database is a server too, each
// node reaches it through a proxy of its own, and some kills come during or after a partition.
func TestKillsLoseAndDoubleNothing(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		urls := slices.Repeat([]string{url}, 3)
		var proxies []*testdb.Proxy
		for i := 0; i < len(urls) && !strings.HasPrefix(url, "sqlite:"); i++ {
			proxies = append(proxies, testdb.StartProxy(t, url))
			urls[i] = proxies[i].URL
		}
		l, counts := newLoadOn(t, urls), map[string]int{}
		l.paced = true
		l.run()
		for kill, every := 0, testdb.Size(1, 5); kill < testdb.Size(4, 334) && !t.Failed(); kill++ {
			node := kill % len(urls)
			l.progress(12)
			if proxies != nil && kill%every == 0 {
				node = l.partition(node, proxies[node], kill/every, counts)
			}
			l.restart(node)
			counts["kills"]++
		}
		l.verify()
		t.Logf("%v", counts)
	})
}

// partition cuts a node off for a while, and returns which to kill: that one, which is then dead
// already, or another, so that the first has to recover. The round chooses the kind of partition.
func (l *load) partition(node int, proxy *testdb.Proxy, round int, counts map[string]int) (kill int) {
	p, lasts := partitions()[round%4], rand.N(300*time.Millisecond)
	if round%23 == 22 { // the database and the drivers give up on a transaction
		lasts = 17 * time.Second
	} else if round%7 == 6 { // the others take its partitions and its jobs
		lasts = 4 * time.Second
	}
	// Half of the partitions begin as a commit is on its way. The others begin at any moment.
	l.starting.Go(func() { _ = l.start(l.tenants[node].Load(), l.nextID()) }) // the record has its outcome
	if rand.N(2) == 0 && proxy.SetNetworkAt(p.network, time.Second, "COMMIT", "commitTransaction") {
		counts["partitions in mid-commit"]++
	}
	proxy.SetNetwork(p.network)
	l.cutOff.Store(int64(node + 1))
	before := l.answered()
	l.starting.Go(func() { _ = l.start(l.tenants[node].Load(), l.nextID()) })
	time.Sleep(lasts)
	counts[p.name]++
	counts["partitions"]++
	counts["calls acknowledged during partitions"] += l.answered() - before

	kill = (node + 1) % len(l.servers)
	if rand.N(2) == 0 {
		kill = node
		l.servers[node].Kill()
		counts["kills during a partition"]++
	}
	if rand.N(2) == 0 { // otherwise all that was held back arrives, perhaps from a node that is dead
		proxy.Reset()
		counts["partitions that end in a reset"]++
	}
	proxy.SetNetwork(testdb.Network{})
	l.cutOff.Store(0)
	return kill
}

func (l *load) answered() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.acknowledged
}
