package markov

import "gonum.org/v1/gonum/floats"

// dense is the factored chain among hubs. Left of the diagonal a row holds
// multipliers, and right of it chances. Gonum's own LU would compute each pivot
// as 1 minus a number close to 1, and lose every digit on a long chain.
type dense struct {
	cells, exit, pivot []float64
	// ends says from which column on each row is all zeros.
	ends []int
}

func newDense(n int) dense {
	return dense{make([]float64, n*n), make([]float64, n), make([]float64, n), make([]int, n)}
}

func (d dense) row(i int) []float64 { return d.cells[i*len(d.pivot):][:len(d.pivot)] }

// eliminate factors row i, which holds the chance of each hub being the next,
// against the rows before it.
func (d dense) eliminate(i int, exit float64) {
	row := d.row(i)
	for k := range i {
		if row[k] < negligible {
			row[k] = 0
			continue
		}
		row[k] /= d.pivot[k]
		exit += row[k] * d.exit[k]
		floats.AddScaled(row[k+1:d.ends[k]], row[k], d.row(k)[k+1:d.ends[k]])
	}
	d.ends[i] = len(row)
	for d.ends[i] > i+1 && row[d.ends[i]-1] == 0 {
		d.ends[i]--
	}
	d.exit[i], d.pivot[i] = exit, exit+floats.Sum(row[i+1:])
}

func (d dense) solve(x []float64) {
	for i := range x {
		x[i] += floats.Dot(d.row(i)[:i], x[:i])
	}
	for i := len(x) - 1; i >= 0; i-- {
		x[i] = (x[i] + floats.Dot(d.row(i)[i+1:], x[i+1:])) / d.pivot[i]
	}
}

func (d dense) solveTransposed(x []float64) {
	for i := range x {
		x[i] /= d.pivot[i]
		floats.AddScaled(x[i+1:], x[i], d.row(i)[i+1:])
	}
	for i := len(x) - 1; i >= 0; i-- {
		floats.AddScaled(x[:i], x[i], d.row(i)[:i])
	}
}
