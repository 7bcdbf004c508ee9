//go:build !linux

package main

import (
	"errors"
	"fmt"
	"math"
	"runtime"
)

func cpuSeconds(int) float64 { return math.NaN() }

func residentKiB(int) float64 { return math.NaN() }

func peakKiB(int) float64 { return math.NaN() }

func machine() string {
	return fmt.Sprintf("%d cores, %s/%s, %s; CPU and memory are read on Linux only", runtime.NumCPU(), runtime.GOOS, runtime.GOARCH, runtime.Version())
}

func startPostgres() (postgres, error) {
	return nil, errors.New("PostgreSQL is measured on Linux only: add -postgres=false")
}
