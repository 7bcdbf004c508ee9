package match

import (
	"encoding/json"
	"runtime"
	"testing"
	"weak"

	"github.com/sobremesa-games/sobremesa/games/snakes"
)

func TestEqualOptionsShareAConfigWhileItIsHeld(t *testing.T) {
	g := Of(snakes.Definition)
	configure := func(dice string) *Config {
		c, err := g.Configure(Options{"dice": json.RawMessage(dice)})
		if err != nil {
			t.Fatal(err)
		}
		return c
	}
	one := configure("1")
	if two := configure("2"); one != configure(" 1") || string(two.Spelled["dice"]) != "2" {
		t.Errorf("equal options have two configs, or two dice are spelled %s", two.Spelled["dice"])
	}
	held := weak.Make(one)
	if runtime.GC(); held.Value() != nil {
		t.Error("a config that nobody holds stays in memory")
	}
}
