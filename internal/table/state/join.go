package state

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/engine/names"
	"github.com/sobremesa-games/sobremesa/internal/engine/record"
	"github.com/sobremesa-games/sobremesa/internal/protocol"
)

var botNames = []string{"Robo", "Tuerca", "Boulon", "Sprocket", "Chispa", "Ressort", "Gizmo", "Tornillo"}

// Joined is the outcome of a request for a seat.
type Joined struct {
	// Entry is nil if the request is a resend.
	Entry    *Entry
	PlayerID int
	// Token holds the seat. A bot and an offline seat have none.
	Token string
}

// Join seats a player. With a token, the seat is added to that token's.
func (s *State) Join(token string, r protocol.Joining) (joined Joined, err error) {
	sender := HashToken(token)
	// Strangers' ids may collide, so a join is the same only with the same name.
	about := string(protocol.MustMarshal([]any{r.Name, r.Ticket, r.Bot, r.Offline}))
	switch needsHost := r.Bot != "" || r.Offline; {
	case needsHost && sender == "":
		return joined, ErrUnauthorized
	case needsHost && sender != s.Host:
		return joined, ErrNotHost
	case needsHost:
	case token != "":
		joined.Token = token
	default:
		joined.Token = joinToken(s.Salt, r.ID, about)
	}
	key := KeyOf(s.Salt+about, game.Nobody, r.ID)
	if id, done := s.done[key]; done {
		joined.PlayerID = id
		return joined, nil
	}
	if r.Entropy != "" && !record.ValidEntropy(r.Entropy) {
		return joined, errBadEntropy
	}
	if r.Ticket != "" {
		joined.Entry, err = s.redeem(r.Ticket, HashToken(joined.Token))
	} else {
		joined.Entry, err = s.newSeat(r, sender, HashToken(joined.Token))
	}
	if err != nil {
		return joined, err
	}
	joined.Entry.Done = key.List()
	joined.PlayerID = joined.Entry.Player.ID
	return joined, nil
}

// joinToken is the token for a join. With an id it is the same each time, so
// that a join whose answer was lost can be answered again.
func joinToken(salt string, id protocol.ID, about string) string {
	if len(id) == 0 {
		return NewToken()
	}
	mac := hmac.New(sha256.New, []byte(salt))
	mac.Write(id)
	mac.Write([]byte("\n" + about))
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil)[:24])
}

func (s *State) newSeat(r protocol.Joining, sender, token TokenHash) (*Entry, error) {
	p, err := s.newPlayer(r, token)
	if err != nil {
		return nil, err
	}
	roster := s.roster
	if s.Phase() == protocol.Over {
		// Those who have left are listed only until the next round.
		roster = names.Roster{}
		for _, p := range s.staying(s.Plan.Game) {
			roster.Add(p.Name)
		}
	}
	switch {
	case s.Playing() && !s.Game.Match.Joinable():
		return nil, game.Refuse("already_started", "the game has already started: you can watch, and join the next one")
	case (s.Settings.Locked || s.Settings.Scorekeeper) && sender != s.Host:
		return nil, game.Refuse("table_locked", "the host has locked this table")
	case len(roster) >= s.Config.MaxSeats:
		return nil, game.Refuse("table_full", "all %d seats are taken", s.Config.MaxSeats)
	}
	if _, err := roster.Check(p.Name); err != nil {
		return nil, err
	}
	en := &Entry{Player: p, Notice: noticeAbout(p, protocol.EventJoined)}
	if s.Playing() {
		en.Line = &record.Line{Join: &p.Name}
	}
	return en, nil
}

func (s *State) newPlayer(r protocol.Joining, token TokenHash) (p *Player, err error) {
	p = &Player{ID: s.NextID, Token: token, Offline: r.Offline}
	if r.Bot != "" {
		p.Bot, err = match.ParseLevel(r.Bot)
		if err != nil {
			return nil, err
		}
		if r.Offline || s.Settings.Scorekeeper {
			return nil, game.Refuse("bad_request", "a bot cannot be offline, nor sit at a scorekeeper's table")
		}
		if r.Name == nil {
			r.Name = new(s.botName())
		}
	}
	if r.Name == nil {
		return nil, game.Refuse("bad_name", "a name is needed to take a seat")
	}
	p.Name, err = names.Clean(*r.Name)
	return p, err
}

func (s *State) botName() string {
	for n := 0; ; n++ {
		name := fmt.Sprint("Bot ", n+1)
		if n < len(botNames) {
			name = botNames[n]
		}
		if _, err := s.roster.Check(name); err == nil {
			return name
		}
	}
}

// redeem gives the seat that a ticket was made for to a new token.
func (s *State) redeem(ticket string, token TokenHash) (*Entry, error) {
	hash := HashToken(ticket)
	i := slices.IndexFunc(s.Players, func(p *Player) bool { return p.Ticket == hash })
	if i < 0 || token == "" {
		return nil, game.Refuse("unauthorized", "this ticket has been used, or is not for this table")
	}
	old := s.Players[i]
	p := &Player{ID: old.ID, Name: old.Name, Token: token, Fresh: old.Fresh, Wins: old.Wins, Moved: old.Moved}
	return &Entry{Player: p, Notice: noticeAbout(p, protocol.EventReseated)}, nil
}
