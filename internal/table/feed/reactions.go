package feed

import (
	"slices"
	"time"

	"github.com/sobremesa-games/sobremesa/internal/protocol"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

const (
	// Reactions are counted, and told at most this often: a hall that applauds is one message to each phone.
	reactionsEvery     = 200 * time.Millisecond
	hallReactionsEvery = time.Second

	namedSenders = 3
)

// reactions are those that nobody has been told of yet.
type reactions struct {
	untold []protocol.Reacted
	nextAt time.Time
}

// React counts a reaction, from a player or from a host with no seat.
func (f *Feed) React(reaction protocol.Reaction, from *state.Player) {
	i := slices.IndexFunc(f.reactions.untold, func(r protocol.Reacted) bool { return r.Reaction == reaction })
	if i < 0 {
		i = len(f.reactions.untold)
		f.reactions.untold = append(f.reactions.untold, protocol.Reacted{Reaction: reaction, Players: []int{}})
	}
	counted := &f.reactions.untold[i]
	counted.Count++
	if from != nil && len(counted.Players) < namedSenders && !slices.Contains(counted.Players, from.ID) {
		counted.Players = append(counted.Players, from.ID)
	}
}

// ReactionsAt is when [Feed.PublishReactions] must be called again, or zero.
func (f *Feed) ReactionsAt() time.Time {
	if len(f.reactions.untold) == 0 {
		return time.Time{}
	}
	return f.reactions.nextAt
}

// PublishReactions queues the reactions that were counted, if it is time to. It follows a [Feed.Publish].
func (f *Feed) PublishReactions() {
	if len(f.reactions.untold) == 0 || f.scene.Now.Before(f.reactions.nextAt) {
		return
	}
	message := protocol.MustMarshal(protocol.Reactions{Type: protocol.TypeReactions, Reactions: f.reactions.untold})
	for _, c := range f.all {
		if c.Reactions {
			f.queue(c, message)
		}
	}
	wait := reactionsEvery
	if len(f.all) > hallClients {
		wait = hallReactionsEvery
	}
	f.reactions = reactions{nextAt: f.scene.Now.Add(wait)}
}
