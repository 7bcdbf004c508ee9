package markov_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/builtin/snakes/markov"
)

func factor(t *testing.T, chain *markov.Chain) {
	t.Helper()
	if err := chain.Factor(t.Context(), 1000); err != nil {
		t.Fatal(err)
	}
}

func TestAgreesWithTheInverseMatrix(t *testing.T) {
	const states = 40
	random := game.Rand(1)
	var chain markov.Chain
	system := mat.NewDense(states, states, nil)
	for from := range states {
		chain.AddState()
		chain.AddStep(markov.End, 0.04)
		system.Set(from, from, 1)
		for range 4 {
			to := random.IntN(states)
			chain.AddStep(to, 0.24)
			system.Set(from, to, system.At(from, to)-0.24)
		}
	}
	factor(t, &chain)
	var inverse mat.Dense
	if err := inverse.Inverse(system); err != nil {
		t.Fatal(err)
	}
	if got, want := chain.Visits(7), inverse.RawRowView(7); !floats.EqualApprox(got, want, 1e-12) {
		t.Errorf("visits are %v, want %v", got, want)
	}
	cost := make([]float64, states)
	cost[11] = 1
	if got, want := chain.Costs(cost), mat.Col(nil, 11, &inverse); !floats.EqualApprox(got, want, 1e-12) {
		t.Errorf("costs are %v, want %v", got, want)
	}
}

// headsInARow is a coin tossed until it comes up heads n times running.
func headsInARow(n int) *markov.Chain {
	var chain markov.Chain
	for heads := range n {
		chain.AddState()
		chain.AddStep(0, 0.5)
		if heads < n-1 {
			chain.AddStep(heads+1, 0.5)
		}
	}
	chain.AddStep(markov.End, 0.5)
	return &chain
}

func TestKeepsItsDigitsOnAVeryLongChain(t *testing.T) {
	chain := headsInARow(200)
	factor(t, chain)
	got, want := chain.Costs(slices.Repeat([]float64{1}, 200))[0], math.Pow(2, 201)-2
	if math.Abs(got/want-1) > 1e-13 {
		t.Errorf("got %g tosses, want %g", got, want)
	}
}

func TestAStateThatMayNeverEndCostsInfinity(t *testing.T) {
	var chain markov.Chain
	for _, steps := range [][]int{{markov.End}, {0, 2}, {3}, {2}} {
		chain.AddState()
		for _, to := range steps {
			chain.AddStep(to, 1)
		}
	}
	factor(t, &chain)
	never := math.Inf(1)
	if got := chain.Costs([]float64{1, 1, 1, 1}); !slices.Equal(got, []float64{1, never, never, never}) {
		t.Errorf("got %v", got)
	}
}

func TestFactorIsBounded(t *testing.T) {
	if err := headsInARow(5).Factor(t.Context(), 0); !errors.Is(err, markov.ErrTooManyHubs) {
		t.Errorf("with no hubs allowed: got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := headsInARow(5).Factor(ctx, 5); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}
