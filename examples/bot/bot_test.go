//go:build full

package bot_test

import (
	"context"
	"errors"
	"fmt"
	"net/http/httptest"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket/wsjson"

	"github.com/sobremesa-games/sobremesa/internal/builtin"
	"github.com/sobremesa-games/sobremesa/internal/dev/harness"
	"github.com/sobremesa-games/sobremesa/internal/server"
	"github.com/sobremesa-games/sobremesa/internal/store/memory"
)

func serve(t *testing.T) (url string) {
	tables := server.New(server.Config{Games: builtin.Games(), Store: new(memory.Store)})
	front := httptest.NewServer(tables)
	t.Cleanup(front.Close)
	t.Cleanup(tables.Close)
	return front.URL
}

func bot(ctx context.Context, link, name string) *exec.Cmd {
	return exec.CommandContext(ctx, "node", "--experimental-websocket", "bot.mjs", link, name)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTwoCopiesPlayAGameToItsEnd(t *testing.T) {
	url := serve(t)
	for name, options := range map[string]string{
		"snakes":   `{"rules":"classroom"}`,
		"climb":    `{"rules":"single"}`,
		"chouette": `{"goal":30,"race_ms":200,"quiet_ms":0}`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
			defer cancel()
			var table struct{ Code, Token string }
			must(t, harness.Call(ctx, url, "/tables", "", fmt.Sprintf(`{"game":%q,"options":%s}`, name, options), &table))
			host, err := harness.Dial(ctx, url, table.Code, table.Token)
			must(t, err)
			defer func() { _ = host.CloseNow() }()

			var printed [2]strings.Builder
			var bots [2]*exec.Cmd
			for i := range bots {
				bots[i] = bot(ctx, url+"/t/"+table.Code, fmt.Sprint("Robo", i))
				bots[i].Stdout = &printed[i]
				must(t, bots[i].Start())
				for seated := false; !seated; {
					var news struct{ Players []struct{ Seat int } }
					must(t, wsjson.Read(ctx, host, &news))
					seated = slices.Contains(news.Players, struct{ Seat int }{i})
				}
			}
			// With no stand-ins, only the bots themselves can end the game.
			must(t, harness.Call(ctx, url, "/tables/"+table.Code+"/controls", table.Token, `{"control":"settings","stand_in":0}`, nil))
			must(t, harness.Call(ctx, url, "/tables/"+table.Code+"/start", table.Token, "{}", nil))
			must(t, errors.Join(bots[0].Wait(), bots[1].Wait()))

			var end struct{ Winners []int }
			must(t, harness.Call(ctx, url, "/tables/"+table.Code, "", "", &end))
			for seat := range printed {
				if said := printed[seat].String(); len(end.Winners) == 0 || strings.Contains(said, "won") != slices.Contains(end.Winners, seat) {
					t.Errorf("the winners are %v, and seat %d printed %q", end.Winners, seat, said)
				}
			}
		})
	}
}

func TestItSaysWhyItGotNoSeat(t *testing.T) {
	said, err := bot(t.Context(), serve(t)+"/t/NONE", "Robo").Output()
	if err == nil || !strings.Contains(string(said), "no table with that code") {
		t.Errorf("it printed %q and ended with %v", said, err)
	}
}
