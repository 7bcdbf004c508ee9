package gametest_test

import (
	"fmt"
	"os"
	"regexp"
	"testing"

	"github.com/sobremesa-games/sobremesa/game/gametest"
	"github.com/sobremesa-games/sobremesa/games/snakes"
)

func ExampleRun() {
	// In a test file, this is func TestRules(t *testing.T), and go test runs it.
	testRules := func(t *testing.T) {
		gametest.Run(t, snakes.Definition, gametest.Config[snakes.Move]{
			Options: []string{`{"rules":"classroom","capture":true}`},
			Seats:   []int{2, 5},
		})
	}
	fmt.Println("passed:", passes(testRules))
	// Output: passed: true
}

// passes runs a test from within ExampleRun, since an example is given no *testing.T.
func passes(test func(*testing.T)) bool {
	// The test's own report is not the example's output.
	output := os.Stdout
	os.Stdout = os.Stderr
	defer func() { os.Stdout = output }()
	// With the example's name, it is chosen by the same -run flag.
	return testing.RunTests(regexp.MatchString, []testing.InternalTest{{Name: "ExampleRun", F: test}})
}

func ExampleBenchmark() {
	result := testing.Benchmark(func(b *testing.B) { gametest.Benchmark(b, snakes.Definition, "", 4) })
	fmt.Println(result.AllocsPerOp(), "allocations a move")
	// Output: 0 allocations a move
}
