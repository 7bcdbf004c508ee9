package server

import "net/http"

// metrics counts nothing in a browser, where Prometheus would only add to the download.
type metrics struct{ handler http.Handler }

func newMetrics(*Server) *metrics { return &metrics{http.NotFoundHandler()} }

func (*metrics) refused(int) {}
