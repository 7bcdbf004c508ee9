// Command bench measures Sobremesa beside its peers, and prints a Markdown
// report. docs/performance.md has the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
)

type part struct {
	name, title string
	run         func(*bench, context.Context) error
	// byName keeps a part out of the default run.
	byName bool
}

var parts = []part{
	{name: "moves", title: "Moves, beside the peers", run: (*bench).moves},
	{name: "memory", title: "Memory, beside the peers", run: (*bench).memory},
	{name: "simulation", title: "Simulation", run: (*bench).simulation},
	{name: "tables", title: "Many live tables", run: (*bench).liveTables},
	{name: "hall", title: "A Lotería hall", run: (*bench).hall},
	{name: "lobby", title: "A guest in a full lobby", run: (*bench).lobby},
	{name: "record", title: "A long record", run: (*bench).longRecord},
	{name: "book", title: "A long book", run: (*bench).longBook},
	{name: "startup", title: "Start-up", run: (*bench).startUp},
	{name: "fairness", title: "Fair races", run: (*bench).fairness},
	{name: "stores", title: "Stores", run: (*bench).stores},
	{name: "bots", title: "A game beside hard bots", run: (*bench).bots},
	{name: "worst", title: "The worst requests", run: (*bench).worst, byName: true},
	{name: "soak", title: "Tables coming and going", run: (*bench).soak, byName: true},
	{name: "profile", title: "Profiles", run: (*bench).profile, byName: true},
}

// partTimeout bounds a part's every wait, besides the time that the flags ask for.
const partTimeout = 15 * time.Minute

type bench struct {
	*report
	repeats                int
	window, soakFor        time.Duration
	scale                  float64
	oursOnly, withPostgres bool
	peersDir, profileDir   string
	dir, binary            string
	alone                  string
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out, progress io.Writer) (err error) {
	b := &bench{report: &report{out: out}}
	chosen, err := b.parse(args, progress)
	if err != nil {
		return err
	}
	b.dir, err = os.MkdirTemp("", "sobremesa-bench")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.dir)) }()
	if b.binary == "" {
		b.binary, err = harness.Build(b.dir)
	}
	if err != nil {
		return err
	}

	fmt.Fprintf(out, "# Benchmark\n\n%s.\n\nEach figure is a median, with the least and the most in brackets. Repeats: %d, of %v each.\n", machine(), b.repeats, b.window)
	if b.scale != 1 {
		b.note("Sizes are scaled by %g, so the verdicts do not speak for the real targets.", b.scale)
	}
	for _, p := range chosen {
		fmt.Fprintf(out, "\n## %s\n", p.title)
		began := time.Now()
		partCtx, cancel := context.WithTimeout(ctx, partTimeout+b.soakFor+20*time.Duration(b.repeats)*b.window)
		if failure := p.run(b, partCtx); failure != nil {
			b.note("**Failed:** %v", failure)
			err = errors.Join(err, fmt.Errorf("%s: %w", p.name, failure))
		}
		cancel()
		fmt.Fprintf(progress, "(%s took %.0f s)\n", p.name, time.Since(began).Seconds())
		if ctx.Err() != nil {
			break
		}
	}
	b.printTargets()
	return err
}

func (b *bench) parse(args []string, usage io.Writer) (chosen []part, err error) {
	var names []string
	for _, p := range parts {
		names = append(names, p.name)
	}
	flags := flag.NewFlagSet("bench", flag.ContinueOnError)
	flags.SetOutput(usage)
	flags.IntVar(&b.repeats, "repeats", 3, "measure everything this many times")
	seconds := flags.Float64("seconds", 5, "the length of one measurement; 5 takes in one round of our pings")
	flags.DurationVar(&b.soakFor, "soak", 10*time.Minute, "the length of the soak")
	flags.Float64Var(&b.scale, "scale", 1, "multiply every size by this, for a quick trial")
	flags.BoolVar(&b.oursOnly, "ours", false, "leave the peers out")
	flags.BoolVar(&b.withPostgres, "postgres", true, "measure on PostgreSQL too")
	flags.StringVar(&b.peersDir, "peers", "bench/peers", "the `folder` of the peers' servers")
	flags.StringVar(&b.profileDir, "profiles", "bin", "write profiles to this `folder`")
	flags.StringVar(&b.binary, "binary", "", "measure this `program`, and not one built from the source")
	flags.StringVar(&b.alone, "alone", "", "in worst, send by itself each kind whose name has this `text`; all sends each, and then all together")
	flags.Usage = func() {
		fmt.Fprintf(usage, "usage: bench [flags] [part ...]\nparts: %s\nWith none, all run but worst, soak and profile.\n", strings.Join(names, ", "))
		flags.PrintDefaults()
	}
	// Flags may follow a part's name too.
	for ; len(args) > 0; args = flags.Args()[1:] {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		if flags.NArg() == 0 {
			break
		}
		i := slices.Index(names, flags.Arg(0))
		if i < 0 {
			return nil, fmt.Errorf("there is no part %q; the parts are %s", flags.Arg(0), strings.Join(names, ", "))
		}
		chosen = append(chosen, parts[i])
	}
	b.window = time.Duration(*seconds * float64(time.Second))
	if b.repeats < 1 || b.window <= 0 || b.soakFor <= 0 || b.scale <= 0 {
		return nil, errors.New("-repeats, -seconds, -soak and -scale must be above 0")
	}
	if chosen == nil {
		chosen = slices.DeleteFunc(slices.Clone(parts), func(p part) bool { return p.byName })
	}
	return chosen, nil
}

func (b *bench) scaled(size int) int { return max(1, int(float64(size)*b.scale)) }

// compare measures each column in turn, and starts each repeat with the next one.
func (b *bench) compare(names []string, measure func(i int, into *column) error) ([]*column, error) {
	columns := make([]*column, len(names))
	for i, name := range names {
		columns[i] = newColumn(name)
	}
	for repeat := range b.repeats {
		for turn := range names {
			i := (repeat + turn) % len(names)
			if err := measure(i, columns[i]); err != nil {
				return nil, fmt.Errorf("%s: %w", names[i], err)
			}
		}
	}
	return columns, nil
}
