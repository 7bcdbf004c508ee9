package table

import (
	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/table/state"
)

func remove(t *table, _ *request, p *state.Player) (*state.Entry, error) {
	return t.state.Remove(p), nil
}

func leave(t *table, _ *request, p *state.Player) (*state.Entry, error) {
	return t.state.Leave(p), nil
}

func comeBack(t *table, _ *request, p *state.Player) (*state.Entry, error) {
	return t.state.TakeBack(p), nil
}

func askFresh(t *table, r *request, p *state.Player) (*state.Entry, error) {
	return t.state.AskFresh(p, r.On == nil || *r.On), nil
}

func handOver(t *table, _ *request, p *state.Player) (*state.Entry, error) {
	return t.state.MakeHost(p)
}

func takeOver(t *table, r *request, p *state.Player) (*state.Entry, error) {
	host := t.state.Host
	if r.sender != host && (t.presence.Online(host) || t.now.Sub(t.presence.LastSeen(host)) < hostAwayFor) {
		return nil, game.Refuse("host_present", "the host is here, or has been within the last %.0f seconds", hostAwayFor.Seconds())
	}
	return t.state.MakeHost(p)
}

func reseat(t *table, r *request, p *state.Player) (*state.Entry, error) {
	if t.presence.Online(p.Token) {
		return nil, errPresent(p)
	}
	r.ticket = state.NewToken()
	return t.state.Reseat(p, r.ticket), nil
}

func standIn(t *table, _ *request, p *state.Player) (*state.Entry, error) {
	if err := t.state.RequirePlay(); err != nil {
		return nil, err
	}
	if t.presence.Online(p.Token) {
		return nil, errPresent(p)
	}
	return t.state.StandIn(p), nil
}
