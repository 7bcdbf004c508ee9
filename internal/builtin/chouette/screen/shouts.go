package screen

import (
	"slices"
	"strings"

	"github.com/sobremesa-games/sobremesa/games/chouette"
	"github.com/sobremesa-games/sobremesa/internal/terminal/tui"
)

// shoutKey is one person's key for one shout.
type shoutKey struct{ key, shout string }

// shoutsUnder lists the shouts of some rules. Raitournelle shares artichette's key.
func shoutsUnder(o chouette.Options) []string {
	shouts := []string{"caillou", "grelotte"}
	add := func(on bool, shout string) {
		if on {
			shouts = append(shouts, shout)
		}
	}
	add(o.Tichette, "tichette")
	add(o.Sirotage, "fruits")
	add(o.Attrape, "attrape")
	add(o.Artichette, "artichette")
	return shouts
}

// thirdKey has the shouts that share a key at a shared keyboard. Each belongs to
// a kind of race of its own, which everybody can see, so the key hints at nothing.
var thirdKey = []string{"tichette", "fruits", "attrape"}

// thirdShout is the one of those that the key makes now, or "" if the rules have none.
func (s *screen) thirdShout() string {
	switch {
	case s.view.Catching:
		return "attrape"
	case s.view.Sirotage.Value != 0 && s.view.Phase != "sirotage":
		return "fruits"
	}
	for _, shout := range thirdKey {
		if slices.Contains(s.offered, shout) {
			return shout
		}
	}
	return ""
}

// shouts lists those that have a key now.
func (s *screen) shouts(t *tui.Table) []string {
	return slices.DeleteFunc(slices.Clone(s.offered), func(shout string) bool {
		return len(t.Hands) > 1 && slices.Contains(thirdKey, shout) && shout != s.thirdShout()
	})
}

// shoutKeys are letters of the shouts for somebody alone. At a shared keyboard
// each person has two keys, and two more with Shift.
func (s *screen) shoutKeys(t *tui.Table, person int) (keys []shoutKey) {
	first, second, ok := tui.PlayerKeys(person)
	if !ok {
		return nil
	}
	layout := map[string]string{"caillou": first, "grelotte": second, s.thirdShout(): shifted(first), "artichette": shifted(second)}
	if len(t.Hands) == 1 {
		layout = map[string]string{"caillou": "c", "grelotte": "g", "tichette": "t", "fruits": "f", "attrape": "o", "artichette": "a"}
	}
	for _, shout := range s.shouts(t) {
		key := layout[shout]
		if shout == "artichette" && t.Hands[person].Seat == s.view.Thrower {
			shout = "raitournelle"
		}
		keys = append(keys, shoutKey{key, shout})
	}
	return keys
}

func shifted(key string) string {
	return strings.NewReplacer("1", "!", "2", "@", "9", "(", "0", ")", "4", "$", "5", "%", "7", "&", "8", "*").Replace(strings.ToUpper(key))
}
