package kv

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/anishathalye/porcupine"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestOneOfTwoNodesWinsEachTryDelete(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		nodes := []*node{n, newNode(t, n.url)}
		for round := range testdb.Size(100, 1000) {
			n.put(acme, "k", "1", 0)
			var won [2]bool
			var errs [2]error
			var ready, done sync.WaitGroup
			ready.Add(2)
			for i, node := range nodes {
				done.Go(func() {
					ready.Done()
					ready.Wait()
					won[i], errs[i] = node.TryDelete(n.ctx, acme, "k")
				})
			}
			done.Wait()
			if err := errors.Join(errs[:]...); err != nil || won[0] == won[1] {
				t.Fatalf("round %d: the nodes got %v, %v", round, won, err)
			}
		}
	})
}

// call is an operation on one of two keys.
type call struct {
	op            string
	key           int
	value, expect string
}

// cell is what a key holds. It is zero if the key is absent.
type cell struct{ value, etag string }

// outcome says whether a call took effect, and what it read or wrote.
type outcome struct {
	cell
	ok bool
}

func twoKeys() porcupine.Model {
	return porcupine.Model{
		Init: func() any { return [2]cell{} },
		Step: func(state, input, output any) (bool, any) {
			before, c, got := state.([2]cell), input.(call), output.(outcome)
			after, old, ok := before, before[c.key], true
			after[c.key] = cell{c.value, got.etag}
			exists := old != (cell{})
			switch c.op {
			case "get":
				return got.cell == old, before
			case "insert":
				ok = !exists
			case "swap":
				ok = exists && old.etag == c.expect
			case "delete":
				ok, after[c.key] = exists, cell{}
			case "move":
				ok, after[c.key], after[1-c.key] = exists && before[1-c.key] == cell{}, cell{}, cell{old.value, got.etag}
			}
			if !ok {
				after = before
			}
			return got.ok == ok, after
		},
	}
}

func TestHistoriesAreLinearizable(t *testing.T) {
	eachStore(t, func(t *testing.T, n *node) {
		nodes := []*node{n, newNode(t, n.url)}
		var clock atomic.Int64
		var mu sync.Mutex
		var history []porcupine.Operation
		var clients sync.WaitGroup
		for client := range 6 {
			clients.Go(func() {
				random := rand.New(rand.NewPCG(1, uint64(client)))
				var seen [2]string // the last ETag under each key
				for i := range testdb.Size(60, 600) {
					c := call{op: []string{"get", "get", "put", "insert", "swap", "swap", "delete", "move"}[random.IntN(8)], key: random.IntN(2), value: fmt.Sprint(client*10000 + i)}
					c.expect = seen[c.key]
					begin := clock.Add(1)
					got, err := nodes[client%2].do(c)
					if err != nil && !errors.Is(err, fault.NotFound) && !errors.Is(err, fault.PreconditionFailed) && !errors.Is(err, fault.PreconditionRequired) {
						t.Errorf("%+v: %v", c, err)
						return
					}
					end := clock.Add(1)
					seen[c.key] = cmp.Or(got.etag, seen[c.key])
					mu.Lock()
					history = append(history, porcupine.Operation{ClientId: client, Input: c, Output: got, Call: begin, Return: end})
					mu.Unlock()
				}
			})
		}
		clients.Wait()
		if !porcupine.CheckOperations(twoKeys(), history) {
			t.Errorf("the history is not linearizable: %+v", history)
		}
	})
}

func (n *node) do(c call) (outcome, error) {
	key, value := fmt.Sprint(c.key), []byte(c.value)
	var e *Entry
	var err error
	switch c.op {
	case "get":
		e, err = n.Get(n.ctx, acme, key)
	case "put":
		e, err = n.Put(n.ctx, acme, key, value, 0)
	case "insert":
		e, err = n.Insert(n.ctx, acme, key, value, 0)
	case "swap":
		e, err = n.CompareAndSwap(n.ctx, acme, key, c.expect, value, 0)
	case "move":
		e, err = n.Move(n.ctx, acme, key, fmt.Sprint(1-c.key))
	case "delete":
		ok, err := n.TryDelete(n.ctx, acme, key)
		return outcome{ok: ok}, err
	}
	if err != nil {
		return outcome{}, err
	}
	return outcome{cell{string(e.Value), e.ETag}, true}, nil
}
