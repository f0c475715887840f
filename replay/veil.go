package replay

import (
	"context"
	"strings"

	"coil/replay/record"
	"coil/rules/salamamba"
)

// Places counts those who take turns: the seats or, where everybody plays together, the players.
func (s Summary) Places() int {
	game, together := s.Rules.(*salamamba.Game)
	if !together {
		return s.Rules.Seats()
	}
	if named := len(s.Tags.Players()); named > 0 {
		return named
	}
	return max(1, game.Players)
}

// PlaceOf says which of the Places has a seat's turn of some number, from 0. The set-up is the first's.
func (s Summary) PlaceOf(turn, seat int) int {
	if s.Rules.Seats() > 1 {
		return seat
	}
	return max(0, turn-1) % s.Places()
}

// Veiled is the game as somebody knows it who was not shown what was peeked at in some turns. Those peeks name no token,
// so nothing that is worked out from it can tell: not the board, the odds, a hint or a refusal.
// isSecret is asked about each peek. If none is secret, the journal itself comes back.
func (j *Journal) Veiled(ctx context.Context, isSecret func(turn int) bool) (*Journal, error) {
	peek := salamamba.Peek.String()
	if !strings.Contains(strings.ToLower(j.Text()), peek) {
		return j, nil
	}
	// In the clean form, an action that turns a token names it even if it was known.
	r, found := j.Whole().Clean(), false
	var veil func(record.Line)
	veil = func(line record.Line) {
		for _, turn := range line {
			for i, action := range turn.Actions {
				if words := action.Fields(); len(words) > 0 && strings.EqualFold(words[0], peek) && isSecret(turn.Number) {
					unnamed, _, _ := strings.Cut(strings.Join(words[:min(2, len(words))], " "), "=")
					turn.Actions[i].Words, found = record.NewAction(unnamed).Words, true
				}
			}
			for _, side := range turn.Sides {
				veil(side)
			}
		}
	}
	if veil(r.Main); !found {
		return j, nil
	}
	return OpenJournal(ctx, r.String(), j.scenario)
}
