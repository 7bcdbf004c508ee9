//go:build !js

package server

import (
	"net/http"
	"strconv"
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// metrics is nil unless switched on. Nothing in it names a table or a player.
type metrics struct {
	handler  http.Handler
	refusals *prometheus.CounterVec
}

func newMetrics(s *Server) *metrics {
	const namespace = "sobremesa"
	counter := func(name, help string, n *atomic.Int64) prometheus.Collector {
		return prometheus.NewCounterFunc(prometheus.CounterOpts{Namespace: namespace, Name: name, Help: help}, func() float64 { return float64(n.Load()) })
	}
	gauge := func(name, help string, read func() int) prometheus.Collector {
		return prometheus.NewGaugeFunc(prometheus.GaugeOpts{Namespace: namespace, Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	refusals := prometheus.NewCounterVec(prometheus.CounterOpts{
		Namespace: namespace, Name: "refusals_total", Help: "HTTP requests that were refused.",
	}, []string{"status"})
	stats, registry := &s.hub.Stats, prometheus.NewRegistry()
	registry.MustRegister(
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}), refusals,
		gauge("tables", "Tables in memory.", s.hub.Loaded),
		gauge("storage_bytes", "Bytes stored, as --max-storage counts them.", func() int { return int(s.config.Store.Used()) }),
		gauge("connections", "Open live connections.", func() int { return int(s.sockets.Load()) }),
		counter("tables_opened_total", "Tables created.", &stats.Opened),
		counter("lines_total", "Moves, races and timeouts played.", &stats.Lines),
		counter("store_failures_total", "Reads and writes of tables that failed.", &stats.StoreFailures),
		counter("crashes_total", "Panics in a game's rules.", &stats.Crashes),
	)
	return &metrics{promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4}), refusals}
}

func (m *metrics) refused(status int) {
	if m != nil {
		m.refusals.WithLabelValues(strconv.Itoa(status)).Inc()
	}
}

// Load counts the live connections, and the moves that were made since the server started.
func (s *Server) Load() (connections, moves int64) { return s.sockets.Load(), s.hub.Stats.Lines.Load() }
