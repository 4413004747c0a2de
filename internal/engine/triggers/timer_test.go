package triggers_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestMain(m *testing.M) { Main(m) }

func TestANodeThatCannotReadAVersionStillRetractsItsStartEvents(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Process("p", bp.Start("signal", bp.Signal("s")), bp.Start("timer", bp.After("PT1M"))))
		strict := n.Node(engine.Manual, mortise.WithLimits(mortise.Limits{Nesting: 2}))
		Must(strict.RetractDefinition(t.Context(), "p", Must(n.Definition(t.Context(), "p"))(t).ETag))(t)
		n.Signal("s", "")
		n.Advance(time.Hour)
		Equal(t, len(n.All("p")), 0)
	})
}

const (
	day     = 24 * time.Hour
	hourly  = "0 * * * *"
	monthly = "R/2026-02-01T00:00:00Z/P1M"
)

// onDate defines a timer event with a date.
func onDate(date string) bp.Part {
	return bp.XML(`<timerEventDefinition><timeDate>%s</timeDate></timerEventDefinition>`, date)
}

// scheduled is the process "p" with a timer start. Its release makes its bytes differ.
func scheduled(release int, timer bp.Part) []byte {
	end := fmt.Sprint("release", release)
	return bp.Process("p", bp.Start("timer", timer), bp.End(end), bp.Flow("timer", end))
}

// wantRuns settles, and checks when "p" has started and on which version, written as in "03-02 10:00 v2".
func wantRuns(n *Node, want ...string) {
	n.T.Helper()
	n.Advance(0)
	var got []string
	for _, in := range n.All("p") {
		got = append(got, fmt.Sprintf("%s v%d", in.Started.UTC().Format("01-02 15:04"), in.Version))
	}
	Equal(n.T, got, want)
}

// sleepThrough moves the clock while no node works.
func sleepThrough(n *Node, d time.Duration) { n.Clock.Set(n.Clock.Now().Add(d)) }

func etagOfP(n *Node) string { return Must(n.Definition(n.T.Context(), "p"))(n.T).ETag }

func retractP(n *Node) { Must(n.RetractDefinition(n.T.Context(), "p", etagOfP(n)))(n.T) }

func publishP(n *Node) { Must(n.PublishDefinition(n.T.Context(), "p", etagOfP(n)))(n.T) }

// eachCase runs each case on each store, in a tenant of its own and from the same time on.
func eachCase(t *testing.T, cases map[string]func(n *Node)) {
	Each(t, func(t *testing.T, n *Node) {
		began := n.Clock.Now()
		for name, run := range cases {
			t.Run(name, func(t *testing.T) {
				own := n.As(name)
				own.Cluster = &Cluster{T: t, URL: n.URL, Clock: n.Clock}
				own.Clock.Set(began)
				defer func() { OK(t, own.Pause(t.Context(), "its case has ended", "test")) }()
				run(own)
			})
		}
	})
}

func TestAnOccurrenceThatIsDueRunsOnceOnTheNextVersion(t *testing.T) {
	second := scheduled(2, bp.Every(hourly))
	// survives lets 10:00 fall due in downtime, and expects it to run after the change.
	survives := func(version string, change func(n *Node)) func(*Node) {
		return func(n *Node) {
			n.Models(scheduled(1, bp.Every(hourly)))
			sleepThrough(n, 90*time.Minute)
			change(n)
			n.Advance(45 * time.Minute)
			wantRuns(n, "03-02 10:30 "+version, "03-02 11:00 "+version)
		}
	}
	eachCase(t, map[string]func(*Node){
		"deploy":       survives("v2", func(n *Node) { n.Models(second) }),
		"deploy twice": survives("v3", func(n *Node) { n.Models(second, scheduled(3, bp.Every(hourly))) }),
		"pause": survives("v2", func(n *Node) {
			OK(n.T, n.Pause(n.T.Context(), "upgrade", "test"))
			n.Models(second)
			wantRuns(n)
			OK(n.T, n.Resume(n.T.Context()))
		}),
		"publish": survives("v2", func(n *Node) {
			Must(n.SaveDraft(n.T.Context(), "p", etagOfP(n), second))(n.T)
			publishP(n)
		}),
		"revert": survives("v3", func(n *Node) {
			n.Models(second)
			Must(n.RevertDefinition(n.T.Context(), "p", etagOfP(n), 1))(n.T)
			publishP(n)
		}),
		"import": survives("v2", func(n *Node) {
			staging := n.As("staging")
			staging.Models(second)
			Must(n.ImportDefinition(n.T.Context(), Must(staging.ExportDefinition(n.T.Context(), "p"))(n.T)))(n.T)
			retractP(staging)
		}),
		"retract": survives("v2", func(n *Node) {
			retractP(n)
			wantRuns(n)
			n.Models(second)
		}),
		"renamed event":       survives("v2", func(n *Node) { n.Models(bp.Process("p", bp.Start("renamed", bp.Every(hourly)))) }),
		"changed cron":        survives("v2", func(n *Node) { n.Models(scheduled(2, bp.Every("0 11 * * *"))) }),
		"renamed and changed": survives("v2", func(n *Node) { n.Models(bp.Process("p", bp.Start("renamed", bp.Every("0 11 * * *")))) }),
		"changed twice": survives("v3", func(n *Node) {
			n.Models(scheduled(2, bp.Every("0 12 * * *")), scheduled(3, onDate("2026-03-02T11:00:00Z")))
		}),
	})
}

func TestAnUnchangedTimerGoesOnWhereItWas(t *testing.T) {
	// goesOn deploys a version every 40 minutes, with the last spelling of the timer that is given.
	goesOn := func(runs string, spellings ...bp.Part) func(*Node) {
		return func(n *Node) {
			for i := range 6 {
				n.Models(scheduled(i, spellings[min(i, len(spellings)-1)]))
				n.Advance(40 * time.Minute)
			}
			wantRuns(n, strings.Split(runs, ", ")...)
		}
	}
	const twice = "03-02 10:00 v2, 03-02 11:00 v3"
	eachCase(t, map[string]func(*Node){
		"past start":    goesOn("03-02 09:00 v1", bp.Every(monthly)),
		"start, count":  goesOn("03-02 09:00 v1, 03-02 10:00 v2", bp.Every("R3/2026-03-02T08:00:00Z/PT1H")),
		"no start":      goesOn(twice, bp.Every("R2/PT1H")),
		"respelled":     goesOn(twice, bp.Every("R2/PT1H"), bp.Every("R2/PT60M")),
		"rewritten":     goesOn(twice, bp.Every("R2/PT1H"), bp.Every(`=cycle(2, duration("PT1H"))`)),
		"date":          goesOn("03-02 10:00 v2", onDate("2026-03-02T10:00:00Z"), onDate("2026-03-02T11:00:00+01:00")),
		"duration":      goesOn("03-02 10:00 v2", bp.After("PT1H")),
		"date from now": goesOn("03-02 10:00 v2", onDate(`=now() + duration("PT1H")`)),
		"cycle from now": goesOn("03-02 09:00 v1, 03-02 10:00 v2",
			bp.Every(`="R2/" + substring(string(now()), 1, 19) + "Z/PT1H"`)),
		"renamed event": func(n *Node) {
			for i := range 6 {
				n.Models(bp.Process("p", bp.Start(fmt.Sprint("timer", i), bp.Every("R2/PT1H"))))
				n.Advance(40 * time.Minute)
			}
			wantRuns(n, strings.Split(twice, ", ")...)
		},
		"a second event": func(n *Node) {
			n.Models(scheduled(1, bp.Every("R1/PT1H")))
			n.Advance(30 * time.Minute)
			n.Models(bp.Process("p", bp.Start("added", bp.Every("R1/PT1H")), bp.Start("timer", bp.Every("R1/PT1H"))))
			n.Advance(day)
			wantRuns(n, "03-02 10:00 v2", "03-02 10:30 v2")
		},
	})
}

func TestAChangedTimerRepeatsNoRun(t *testing.T) {
	// changes lets each timer be published for a day.
	changes := func(runs string, timers ...bp.Part) func(*Node) {
		return func(n *Node) {
			for i, timer := range timers {
				n.Models(scheduled(i, timer))
				n.Advance(day)
			}
			wantRuns(n, strings.Split(runs, ", ")...)
		}
	}
	first, second := onDate("2026-03-02T10:00:00Z"), onDate("2026-03-02T12:00:00Z")
	eachCase(t, map[string]func(*Node){
		"hour": changes("03-02 09:00 v1, 03-03 07:00 v1, 03-04 08:00 v2",
			bp.Every("R/2026-02-01T07:00:00Z/P1D"), bp.Every("R/2026-02-01T08:00:00Z/P1D")),
		"count":           changes("03-02 09:00 v1", bp.Every(monthly), bp.Every("R2/2026-02-01T00:00:00Z/P1M")),
		"no start":        changes("03-02 10:00 v1, 03-03 11:00 v2", bp.Every("R1/PT1H"), bp.Every("R1/PT2H")),
		"before any run":  changes("03-03 09:00 v2", bp.Every("R/2027-01-01T00:00:00Z/P1M"), bp.Every(monthly)),
		"a date and back": changes("03-02 10:00 v1, 03-03 09:00 v2", first, second, first),
		"renamed too": func(n *Node) {
			n.Models(scheduled(1, bp.Every("R/2026-03-02T09:00:00Z/P1D")))
			n.Advance(time.Hour)
			n.Models(bp.Process("p", bp.Start("renamed", bp.Every("R/2026-03-02T08:00:00Z/P1D"))))
			n.Advance(day)
			wantRuns(n, "03-02 09:00 v1", "03-03 08:00 v2")
		},
		"a slow clock": func(n *Node) {
			n.Models(scheduled(1, bp.Every(hourly)))
			n.Advance(time.Hour)
			sleepThrough(n, -time.Second)
			n.Models(scheduled(2, bp.Every("0,30 * * * *")))
			n.Advance(45 * time.Minute)
			wantRuns(n, "03-02 10:00 v1", "03-02 10:30 v2")
		},
	})
}

func TestATimerStartIsRememberedWhileItIsNotPublished(t *testing.T) {
	// rests takes the timer away from 10:30 to 12:30, and the times between are skipped.
	rests := func(version string, takeAway func(*Node)) func(*Node) {
		return func(n *Node) {
			n.Models(scheduled(1, bp.Every("R4/PT1H")))
			n.Advance(90 * time.Minute)
			takeAway(n)
			n.Advance(2 * time.Hour)
			n.Models(scheduled(2, bp.Every("R4/PT1H")))
			n.Advance(day)
			wantRuns(n, "03-02 10:00 v1", "03-02 13:00 "+version)
		}
	}
	eachCase(t, map[string]func(*Node){
		"retracted":     rests("v2", retractP),
		"removed":       rests("v3", func(n *Node) { n.Models(bp.Process("p", bp.Start("timer"))) }),
		"made a signal": rests("v3", func(n *Node) { n.Models(scheduled(1, bp.Signal("s"))) }),
		"version deleted": rests("v3", func(n *Node) {
			n.Models(scheduled(3, bp.Every("R4/PT1H")))
			OK(n.T, n.DeleteDefinitionVersion(n.T.Context(), "p", 2))
		}),
		"a date": func(n *Node) {
			n.Models(scheduled(1, onDate("2026-03-02T10:00:00Z")))
			for range 2 {
				retractP(n)
				n.Advance(2 * time.Hour)
				publishP(n)
				wantRuns(n, "03-02 11:00 v1")
			}
		},
		"all deleted": func(n *Node) {
			n.Models(scheduled(1, bp.Every("R1/PT1H")))
			n.Advance(day)
			OK(n.T, n.DeleteDefinitionVersion(n.T.Context(), "p", 1))
			n.Models(scheduled(1, bp.Every("R1/PT1H")))
			n.Advance(day)
			wantRuns(n, "03-02 10:00 v1", "03-03 10:00 v2")
		},
	})
}

// keepOnlyFormat1 leaves in the stored timer only the members that the first release wrote.
func keepOnlyFormat1(n *Node) {
	ctx, kinds := n.T.Context(), engine.Kinds()
	kind := kinds[slices.IndexFunc(kinds, func(k *store.Kind) bool { return k.Name == store.Prefix+"triggers" })]
	row := Must(n.DB.Find(ctx, store.Query{Kind: kind, Where: []store.Cond{store.Tenant(n.Name())}}))(n.T)[0]
	var members map[string]any
	OK(n.T, json.Unmarshal(row.Values[kind.Column("schedule")].([]byte), &members))
	maps.DeleteFunc(members, func(name string, _ any) bool {
		return !slices.Contains([]string{"due", "cron", "period", "start", "zone", "end"}, name)
	})
	row.Values[kind.Column("schedule")] = Must(json.Marshal(members))(n.T)
	tx := Must(n.DB.Driver().Begin(ctx, store.Edit))(n.T)
	OK(n.T, tx.Apply(ctx, []*store.Write{{Op: store.Put, Kind: kind, Row: row}}))
	OK(n.T, tx.Commit(ctx))
}

func TestATimerStartOfTheFirstReleaseGoesOn(t *testing.T) {
	upgraded := func(before, after bp.Part, runs ...string) func(*Node) {
		return func(n *Node) {
			n.Models(scheduled(1, before))
			n.Advance(90 * time.Minute)
			keepOnlyFormat1(n)
			n.Models(scheduled(2, after))
			n.Advance(day)
			wantRuns(n, runs...)
		}
	}
	eachCase(t, map[string]func(*Node){
		"past start":    upgraded(bp.Every(monthly), bp.Every(monthly), "03-02 09:00 v1"),
		"count":         upgraded(bp.Every("R2/PT1H"), bp.Every("R2/PT1H"), "03-02 10:00 v1", "03-02 11:00 v2"),
		"duration":      upgraded(bp.After("PT1H"), bp.After("PT1H"), "03-02 10:00 v1"),
		"changed":       upgraded(bp.Every(monthly), bp.Every("R/2026-02-01T00:00:00Z/P2M"), "03-02 09:00 v1"),
		"changed, over": upgraded(bp.Every("R1/PT1H"), bp.Every(monthly), "03-02 10:00 v1"),
	})
}

func TestAPublicationAndAFiringThatRaceStartOnce(t *testing.T) {
	second := scheduled(2, bp.Every(hourly))
	// racing fires the timer on another node, after a publication has read it.
	racing := func(publish func(n *Node, etag string) error) func(*testing.T, *Node) {
		return func(t *testing.T, n *Node) {
			n.Models(scheduled(1, bp.Every(hourly)))
			etag := Must(n.SaveDraft(t.Context(), "p", etagOfP(n), second))(t).ETag
			other := n.Node(engine.Manual)
			sleepThrough(n, time.Hour)
			finish := n.Stall("triggers", func() error { return publish(n, etag) })
			wantRuns(other, "03-02 10:00 v1")
			OK(t, finish())
			n.Advance(time.Hour)
			wantRuns(n, "03-02 10:00 v1", "03-02 11:00 v2")
		}
	}
	t.Run("deploy", func(t *testing.T) {
		Each(t, racing(func(n *Node, _ string) error { return Err(n.Deploy(n.T.Context(), mortise.Document{Data: second})) }))
	})
	t.Run("publish", func(t *testing.T) {
		Each(t, racing(func(n *Node, etag string) error { return Err(n.PublishDefinition(n.T.Context(), "p", etag)) }))
	})
}

func TestARetractionThatRacesWithAFiringSucceeds(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(scheduled(1, bp.Every(hourly)))
		etag, other := etagOfP(n), n.Node(engine.Manual)
		sleepThrough(n, time.Hour)
		finish := n.Stall("triggers", func() error { return Err(n.RetractDefinition(t.Context(), "p", etag)) })
		wantRuns(other, "03-02 10:00 v1")
		OK(t, finish())
		publishP(n)
		wantRuns(n, "03-02 10:00 v1")
	})
}
