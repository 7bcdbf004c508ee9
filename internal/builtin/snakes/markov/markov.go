// Package markov solves absorbing Markov chains whose steps mostly lead forward.
//
// Forward steps are solved by one sweep. Only the hubs, the states that some
// step leads back to, need a dense system. That is solved without a subtraction
// (the method of Grassmann, Taksar and Heyman), so a chain that runs for 10^30
// steps comes out to as many digits as one that runs for 30.
package markov

import (
	"context"
	"errors"
	"math"
	"slices"
)

// End is the absorbing state.
const End = -1

// negligible is where a weight is dropped, before it slows the processor down
// by becoming subnormal.
const negligible = 1e-305

// ErrTooManyHubs refuses a chain whose dense system would be too large.
var ErrTooManyHubs = errors.New("too many states are led back to")

type step struct {
	to     int32
	weight float64
}

// Chain is built one state at a time, from state 0 up.
//
// Steps from a state to itself are left out, and weights need not sum to 1:
// x[i] * (the sum of i's weights) = cost[i] + the sum of weight * x[to].
type Chain struct {
	steps []step
	ends  []int
	// exit is each state's weight to End, and total its weight to anywhere.
	exit, total []float64
	// doomed states may never be absorbed.
	doomed []bool

	hubs  []int
	hubOf []int32
	dense dense
}

// Grow makes room for so many steps, which spares copying a large chain.
func (c *Chain) Grow(steps int) { c.steps = slices.Grow(c.steps, steps) }

// AddState begins the next state.
func (c *Chain) AddState() {
	c.ends = append(c.ends, len(c.steps))
	c.exit = append(c.exit, 0)
	c.total = append(c.total, 0)
}

// AddStep adds a step from the latest state to any state, or to [End].
func (c *Chain) AddStep(to int, weight float64) {
	from := len(c.ends) - 1
	if to == from || weight == 0 {
		return
	}
	c.total[from] += weight
	if to == End {
		c.exit[from] += weight
		return
	}
	c.steps = append(c.steps, step{int32(to), weight}) // far fewer than 2^31 states fit in memory
	c.ends[from]++
}

// from returns the steps out of a state that is not doomed.
func (c *Chain) from(state int) []step {
	switch {
	case c.doomed[state]:
		return nil
	case state == 0:
		return c.steps[:c.ends[0]]
	}
	return c.steps[c.ends[state-1]:c.ends[state]]
}

// Factor prepares a finished chain for [Chain.Costs] and [Chain.Visits]. It
// takes 8 bytes for each pair of hubs.
func (c *Chain) Factor(ctx context.Context, maxHubs int) error {
	c.findDoomed()
	c.findHubs()
	if len(c.hubs) > maxHubs {
		return ErrTooManyHubs
	}
	c.dense = newDense(len(c.hubs))
	mass, atHubs := make([]lanes, len(c.ends)), make([]lanes, len(c.hubs))
	done := 0
	for hubs := range slices.Chunk(c.hubs, len(lanes{})) {
		if err := ctx.Err(); err != nil {
			return err
		}
		clear(mass)
		clear(atHubs)
		for lane, state := range hubs {
			mass[state][lane] = 1
		}
		absorbed := c.push(mass, slices.Min(hubs), atHubs)
		for lane := range hubs {
			copyLane(c.dense.row(done), atHubs, lane)
			c.dense.eliminate(done, absorbed[lane])
			done++
		}
	}
	return nil
}

func (c *Chain) findDoomed() {
	states := len(c.ends)
	c.doomed = make([]bool, states)
	// Sources lie in one slice, those of state i from starts[i] to starts[i+1].
	starts, sources := make([]int, states+1), make([]int32, len(c.steps))
	for _, s := range c.steps {
		starts[s.to]++
	}
	for state := range states {
		starts[state+1] += starts[state]
	}
	for state := range int32(states) {
		for _, s := range c.from(int(state)) {
			starts[s.to]--
			sources[starts[s.to]] = state
		}
	}
	leadingTo := func(goal func(state int) bool) []bool {
		leads, queue := make([]bool, states), make([]int, 0, states)
		for state := range states {
			leads[state] = goal(state)
			if leads[state] {
				queue = append(queue, state)
			}
		}
		for i := 0; i < len(queue); i++ {
			for _, source := range sources[starts[queue[i]]:starts[queue[i]+1]] {
				if !leads[source] {
					leads[source], queue = true, append(queue, int(source))
				}
			}
		}
		return leads
	}
	canEnd := leadingTo(func(state int) bool { return c.exit[state] > 0 })
	c.doomed = leadingTo(func(state int) bool { return !canEnd[state] })
}

// findHubs lists them last first, which leaves the most zeros to skip.
func (c *Chain) findHubs() {
	c.hubOf = make([]int32, len(c.ends))
	isHub := make([]bool, len(c.ends))
	for state := len(c.ends) - 1; state >= 0; state-- {
		if isHub[state] {
			c.hubOf[state], c.hubs = int32(len(c.hubs)), append(c.hubs, state)
		}
		for _, s := range c.from(state) {
			isHub[s.to] = isHub[s.to] || int(s.to) < state
		}
	}
}

// push carries mass forward from the first state that holds any, until it is
// absorbed or steps back to a hub. It leaves in mass each state's throughput,
// divided by the state's total weight.
func (c *Chain) push(mass []lanes, first int, atHubs []lanes) (absorbed lanes) {
	for state := first; state < len(mass); state++ {
		m := &mass[state]
		for lane := range m {
			if m[lane] < negligible {
				m[lane] = 0
			} else {
				m[lane] /= c.total[state]
			}
		}
		if *m == (lanes{}) {
			continue
		}
		absorbed.add(m, c.exit[state])
		for _, s := range c.from(state) {
			if int(s.to) > state {
				mass[s.to].add(m, s.weight)
			} else {
				atHubs[c.hubOf[s.to]].add(m, s.weight)
			}
		}
	}
	return absorbed
}

// pull fills x from the last state down, given its values at the hubs.
func (c *Chain) pull(x, cost, atHubs []float64) {
	for state := len(x) - 1; state >= 0; state-- {
		if c.doomed[state] {
			x[state] = math.Inf(1)
			continue
		}
		sum := cost[state]
		for _, s := range c.from(state) {
			if int(s.to) > state {
				sum += s.weight * x[s.to]
			} else {
				sum += s.weight * atHubs[c.hubOf[s.to]]
			}
		}
		x[state] = sum / c.total[state]
	}
}

// Costs returns, for each state, the cost expected from there until [End],
// when each step from state i costs cost[i]. It is infinite where the end may
// never come.
func (c *Chain) Costs(cost []float64) []float64 {
	x, atHubs := make([]float64, len(c.ends)), make([]float64, len(c.hubs))
	c.pull(x, cost, atHubs)
	for h, state := range c.hubs {
		atHubs[h] = x[state]
	}
	c.dense.solve(atHubs)
	c.pull(x, cost, atHubs)
	return x
}

// Visits returns how many steps are expected from each state, beginning at a
// state whose cost is finite.
func (c *Chain) Visits(start int) []float64 {
	mass, atHubs := make([]lanes, len(c.ends)), make([]lanes, len(c.hubs))
	mass[start][0] = 1
	c.push(mass, start, atHubs)
	returns, visits := make([]float64, len(c.hubs)), make([]float64, len(c.ends))
	copyLane(returns, atHubs, 0)
	c.dense.solveTransposed(returns)
	clear(mass)
	mass[start][0] = 1
	for h, state := range c.hubs {
		mass[state][0] += returns[h]
	}
	c.push(mass, 0, atHubs)
	copyLane(visits, mass, 0)
	return visits
}

// Work estimates the multiplications that [Chain.Factor] took.
func (c *Chain) Work() int {
	hubs := len(c.hubs)
	return (hubs/2+20)*len(c.steps) + hubs*hubs*hubs/6
}
