package markov

// lanes let one sweep work on four vectors, since reading the steps takes
// longer than the arithmetic.
type lanes [4]float64

func (l *lanes) add(other *lanes, times float64) {
	l[0] += other[0] * times
	l[1] += other[1] * times
	l[2] += other[2] * times
	l[3] += other[3] * times
}

func copyLane(to []float64, from []lanes, lane int) {
	for i := range to {
		to[i] = from[i][lane]
	}
}
