package race

import "time"

// A connection's allowance is its round trip plus baseAllowance, up to maxAllowance.
const (
	baseAllowance = 50 * time.Millisecond
	maxAllowance  = 300 * time.Millisecond
)

func allowance(roundTrip time.Duration) time.Duration {
	return min(roundTrip+baseAllowance, maxAllowance)
}

// ReactionTime is the milliseconds that count for a shout: the client's own
// measure, as far as the lag of its connection can explain when it arrived.
func (r *Race[W]) ReactionTime(claimedMS *float64, arrived time.Time, roundTrip time.Duration) int {
	if r.announced.IsZero() {
		return 0
	}
	latest := float64(max(arrived.Sub(r.announced), 0).Milliseconds())
	if claimedMS == nil {
		return int(latest)
	}
	earliest := max(latest-float64(allowance(roundTrip).Milliseconds()), 0)
	return int(min(max(*claimedMS, earliest), latest))
}

// lastArrival is when a shout that counts as ms or less can no longer arrive.
func (r *Race[W]) lastArrival(ms int, slowestRoundTrip time.Duration) time.Time {
	return r.after(ms).Add(min(allowance(slowestRoundTrip)+time.Millisecond, maxAllowance))
}
