package cli_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/games/climb"
	"github.com/sobremesa-games/sobremesa/internal/cli"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/sim"
)

func simulate(t *testing.T, args string) (status int, stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	app := cli.App{Games: match.Catalog{match.Of(climb.Definition)}}
	status = cli.Run(t.Context(), app, strings.Fields("simulate "+args), strings.NewReader(""), &out, &errs)
	return status, out.String(), errs.String()
}

func simulated(t *testing.T, args string) (r sim.Report) {
	t.Helper()
	status, out, errs := simulate(t, args+" --json")
	if err := json.Unmarshal([]byte(out), &r); err != nil || status != 0 {
		t.Fatalf("status %d, %v: %s%s", status, err, out, errs)
	}
	r.Seconds = 0
	return r
}

func TestSimulateRepeatsFromTheSeedThatItReports(t *testing.T) {
	const args = "climb --games 30 --set goal=0 --bots easy,random --seats 3"
	first := simulated(t, args)
	if first.Games != 30 || len(first.Wins) != 3 || !slices.Equal(first.Bots, []game.Level{game.Easy, game.Random, game.Easy}) {
		t.Errorf("%+v", first)
	}
	if again := simulated(t, args+" --workers 5 --seed "+first.Seed); !reflect.DeepEqual(first, again) {
		t.Errorf("%+v\nthen %+v", first, again)
	}
}

func TestSimulateOutputAndRefusals(t *testing.T) {
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"climb --games 3", 0, "Length in turns"},
		{"climb --games 3 --csv", 0, "run,games,,3,,"},
		{"clim", 1, "there is no game"},
		{"climb --bots easy", 1, "2 to 6 players, not 1"},
		{"climb --seats 99999999999", 1, "2 to 6 players"},
		{"climb --bots easy,hrad", 1, `no bot "hrad"`},
		{"climb --set goal=-1 --json", 1, `"code":"bad_option"`},
		{"climb --games 0", 2, "--games is from 1"},
		{"climb --games 010 --csv", 0, "run,games,,10,,"},
		{"climb --games 0x10", 2, "takes a whole number"},
		{"climb --workers 0", 2, "--workers is from 1"},
		{"climb --json --csv", 2, "one of --json and --csv"},
		{"climb --bots easy,easy,easy --seats 2", 2, "names 3 bots"},
	} {
		if status, out, errs := simulate(t, c.args); status != c.status || !strings.Contains(out+errs, c.says) {
			t.Errorf("%s: status %d: %s%s", c.args, status, out, errs)
		}
	}
}
