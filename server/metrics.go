package server

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/mortise-engine/mortise"
)

// scrapeTimeout is well within the ten seconds that Prometheus waits by default.
const scrapeTimeout = 5 * time.Second

// Collector returns an engine's metrics, for a Prometheus registry of your own.
// The handler of [New] serves them at /metrics without it.
func Collector(engine *mortise.Engine) prometheus.Collector { return collector{engine} }

type collector struct{ engine *mortise.Engine }

// Describe names nothing, since a series appears when it is first counted.
func (collector) Describe(chan<- *prometheus.Desc) {}

func (c collector) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), scrapeTimeout)
	defer cancel()
	all, _ := c.engine.Metrics(ctx) // mortise_store_up reports the failure
	for _, m := range all {
		var (
			metric prometheus.Metric
			err    error
		)
		desc := prometheus.NewDesc(m.Name, m.Help, nil, m.Labels)
		switch {
		case m.Buckets != nil:
			metric, err = prometheus.NewConstHistogram(desc, m.Count, m.Value, m.Buckets)
		case strings.HasSuffix(m.Name, "_total"):
			metric, err = prometheus.NewConstMetric(desc, prometheus.CounterValue, m.Value)
		default:
			metric, err = prometheus.NewConstMetric(desc, prometheus.GaugeValue, m.Value)
		}
		if err != nil {
			metric = prometheus.NewInvalidMetric(desc, err)
		}
		out <- metric
	}
}

func metricsHandler(engine *mortise.Engine, requests prometheus.Collector) http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(Collector(engine), requests, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return promhttp.HandlerFor(registry, promhttp.HandlerOpts{ErrorHandling: promhttp.ContinueOnError})
}
