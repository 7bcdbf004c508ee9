package odds

import "slices"

// Turn is one turn of a route.
type Turn struct {
	// Rolls are the totals thrown: any sixes, and the roll that ends the turn.
	Rolls []int `json:"rolls"`
	// To is where the turn ends.
	To int `json:"to"`
}

// arrival is how a turn first ended on a square.
type arrival struct {
	origin, sixes, last int
}

// shortestRoute searches breadth first, a whole turn at a step.
func (s *solution) shortestRoute() []Turn {
	start := s.options.Start
	arrivals := map[int]arrival{start: {}}
	// tried is indexed by square and, under a rule that counts them, by the sixes thrown so far.
	tried := make([][3]bool, s.size)
	for queue := []int{start}; len(queue) > 0 && queue[0] != s.size; queue = queue[1:] {
		square := queue[0]
		for sixes := 0; square < s.size && !tried[square][min(sixes, s.levels-1)]; sixes++ {
			tried[square][min(sixes, s.levels-1)] = true
			for _, odds := range s.totalsFrom(square) {
				to := s.rules.Land(square, odds.Total)
				goesOn := s.earnsRoll(odds.Total) && (to < s.size || s.cancels(sixes))
				if _, seen := arrivals[to]; !seen && !goesOn {
					arrivals[to], queue = arrival{queue[0], sixes, odds.Total}, append(queue, to)
				}
			}
			if s.bonus[square].chance == 0 || s.cancels(sixes) {
				break
			}
			square = s.bonus[square].to
		}
	}
	var route []Turn
	for square := s.size; square != start; square = arrivals[square].origin {
		a := arrivals[square]
		route = append(route, Turn{append(slices.Repeat([]int{six}, a.sixes), a.last), square})
	}
	slices.Reverse(route)
	return route
}
