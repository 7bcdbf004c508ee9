package main

import (
	"fmt"
	"math"
	"os"
	"runtime"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
)

// cpuSeconds is a process's user and system time over all its threads, or NaN.
// It reads the process's CPU clock, since /proc counts only hundredths of a second.
func cpuSeconds(pid int) float64 {
	const scheduledTime = 2 // the clock's id is made as clock_getcpuclockid(3) makes it
	var spent unix.Timespec
	if unix.ClockGettime(int32(^pid<<3|scheduledTime), &spent) != nil {
		return math.NaN()
	}
	return float64(spent.Nano()) / 1e9
}

// residentKiB is a process's resident memory, or NaN.
func residentKiB(pid int) float64 { return procKiB(fmt.Sprintf("/proc/%d/status", pid), "VmRSS") }

// peakKiB is the most resident memory that a process has had, or NaN.
func peakKiB(pid int) float64 { return procKiB(fmt.Sprintf("/proc/%d/status", pid), "VmHWM") }

func machine() string {
	load, _ := os.ReadFile("/proc/loadavg")
	lastMinute, _, _ := strings.Cut(string(load), " ")
	return fmt.Sprintf("%s, %d cores, %.1f GiB, linux/%s, %s; load average %s at the start", procField("/proc/cpuinfo", "model name"),
		runtime.NumCPU(), procKiB("/proc/meminfo", "MemTotal")/(1<<20), runtime.GOARCH, runtime.Version(), lastMinute)
}

func procKiB(file, key string) float64 {
	size, err := strconv.ParseFloat(strings.TrimSuffix(procField(file, key), " kB"), 64)
	if err != nil {
		return math.NaN()
	}
	return size
}

func procField(file, key string) string {
	text, _ := os.ReadFile(file) // what cannot be read has no fields
	for line := range strings.Lines(string(text)) {
		if name, value, _ := strings.Cut(line, ":"); strings.TrimSpace(name) == key {
			return strings.TrimSpace(value)
		}
	}
	return "unknown"
}

func startPostgres() (postgres, error) { return harness.StartPostgres() }
