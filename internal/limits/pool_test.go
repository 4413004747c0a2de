package limits

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
)

const mebibyte = 1 << 20

func reserve(t *testing.T, p *Pool, tenant string, bytes int) *Account {
	t.Helper()
	a, err := p.Reserve(t.Context(), tenant, bytes)
	if err != nil {
		t.Error(err)
	}
	return a
}

func TestTenantsTakeTurnsAndSmallWorkPasses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPool(40*mebibyte, 50*mebibyte, 1)
		first := reserve(t, p, "a", 30*mebibyte)
		var order []string
		for _, tenant := range strings.Fields("a a a b c") {
			go func() {
				defer reserve(t, p, tenant, 20*mebibyte).Close()
				order = append(order, tenant)
			}()
			synctest.Wait()
		}
		reserve(t, p, "d", mebibyte).Close()
		first.Close()
		synctest.Wait()
		if got := strings.Join(order, " "); got != "a b c a a" {
			t.Errorf("the order was %s", got)
		}
	})
}

func TestWorkThatNeedsOnlyMemoryPassesCostlyWorkButNotForEver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPool(40*mebibyte, 50*mebibyte, 1)
		first := reserve(t, p, "a", 30*mebibyte)
		order := ""
		submit := func(name string, steps int) {
			go func() {
				err := p.Do(t.Context(), "a", func(a *Account) error {
					if err := a.Spend(steps); err != nil {
						return err
					}
					err := a.Take(10 * mebibyte)
					if err == nil {
						order += name
					}
					return err
				})
				if err != nil {
					t.Error(err)
				}
			}()
			synctest.Wait()
		}
		submit("c", 2*cheapSteps)
		for range maxPassed + 1 {
			submit("m", 0)
		}
		first.Close()
		synctest.Wait()
		if want := strings.Repeat("m", maxPassed) + "cm"; order != want {
			t.Errorf("the order was %s, want %s", order, want)
		}
	})
}

func TestWorkThatLeavesTheLineHoldsUpNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPool(40*mebibyte, 50*mebibyte, 1)
		defer reserve(t, p, "a", 20*mebibyte).Close()
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		go func() {
			if _, err := p.Reserve(ctx, "b", 30*mebibyte); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("got %v, want the deadline", err)
			}
		}()
		synctest.Wait()
		began := time.Now()
		reserve(t, p, "c", 5*mebibyte).Close()
		if waited := time.Since(began); waited != time.Second {
			t.Errorf("the next in line waited %v, want until the first left", waited)
		}
		if _, err := p.Reserve(t.Context(), "a", 51*mebibyte); !errors.Is(err, fault.LimitExceeded) {
			t.Errorf("more than the ceiling gave %v", err)
		}
	})
}

// A deadlock fails the test too, because synctest notices one.
func TestWorkThatGrowsAllEndsAndStaysWithinThePool(t *testing.T) {
	const room, turns = 64 * mebibyte, 2
	for seed := range uint64(30) {
		synctest.Test(t, func(t *testing.T) {
			p := NewPool(room, room*3/4, turns)
			var inUse, costly atomic.Int64
			var all sync.WaitGroup
			for i := range uint64(40) {
				random := rand.New(rand.NewPCG(seed, i))
				pieces, bytes, steps := 1+random.IntN(20), 64<<10<<random.IntN(6), random.IntN(50_000)
				attempt := func(a *Account) error {
					for piece := 1; piece <= pieces; piece++ {
						if err := errors.Join(a.Take(bytes), a.Spend(steps)); err != nil {
							return err
						}
						defer inUse.Add(-int64(bytes))
						if used := inUse.Add(int64(bytes)); used > room {
							t.Errorf("seed %d: %d bytes are in use", seed, used)
						}
						if piece*steps > cheapSteps && (piece-1)*steps <= cheapSteps {
							defer costly.Add(-1)
							if running := costly.Add(1); running > turns {
								t.Errorf("seed %d: %d costly pieces run at once", seed, running)
							}
						}
						time.Sleep(time.Duration(random.IntN(1000)))
					}
					return nil
				}
				all.Go(func() {
					if err := p.Do(t.Context(), fmt.Sprint(i%5), attempt); err != nil {
						t.Errorf("seed %d: %v", seed, err)
					}
				})
			}
			all.Wait()
			if left := [...]int{p.small, p.large, p.taken, len(p.line), len(p.waiting)}; left != [5]int{} {
				t.Errorf("seed %d: the pool is left with %v", seed, left)
			}
		})
	}
}
