package bot

import (
	"strings"

	"coil/rules"
	"coil/rules/bot/internal/serpentbot"
	"coil/rules/serpent"
)

// Serpent is a player of one Serpent game's rules, for any seat.
type Serpent struct {
	// strategy is nil for the random player, who is too quick for a call through it not to count.
	strategy interface {
		Choose(s *serpent.State, score int, moves []serpent.Move, random *rules.Rand) serpent.Move
	}
	// moves has room for two of each animal.
	moves [2 * serpent.MaxAnimals]serpent.Move
}

// NewSerpent returns a player of a game.
func NewSerpent(g *serpent.Game, name Name) (*Serpent, error) { return newSerpent(g, name, 1) }

// QuickSerpentAt is NewSerpent with the expert in a hurry wherever she plays.
func QuickSerpentAt(g *serpent.Game, name Name) (*Serpent, error) { return newSerpent(g, name, 0) }

func newSerpent(g *serpent.Game, name Name, depth int) (*Serpent, error) {
	switch name {
	case Random:
		return &Serpent{}, nil
	case Casual:
		return &Serpent{strategy: serpentbot.Casual{}}, nil
	case Expert:
		return &Serpent{strategy: serpentbot.NewExpert(g, depth)}, nil
	case Careless:
	}
	if strength, has := name.Strength(); has {
		return &Serpent{strategy: newBlendedSerpent(g, strength, depth)}, nil
	}
	return nil, unknown(name)
}

// QuickSerpent returns the expert in a hurry: several times as fast and a little weaker, for playing positions out.
func QuickSerpent(g *serpent.Game) *Serpent { return &Serpent{strategy: serpentbot.NewExpert(g, 0)} }

// Choose returns the move that the side to move makes with a score.
func (p *Serpent) Choose(s *serpent.State, score int, random *rules.Rand) serpent.Move {
	moves := s.AppendMoves(p.moves[:0], score)
	if p.strategy == nil {
		return moves[random.IntN(len(moves))]
	}
	if len(moves) == 1 {
		return moves[0]
	}
	return p.strategy.Choose(s, score, moves, random)
}

func suggestSerpent(s *serpent.State, name Name, random *rules.Rand) ([]string, error) {
	p, err := NewSerpent(s.Game().(*serpent.Game), name)
	legal := s.Legal()
	switch {
	case err != nil || len(legal) == 0:
		return nil, err
	case s.Thrown() == 0:
		return []string{legal[0].Dice}, nil
	}
	return strings.Fields(p.Choose(s, s.Thrown(), random).Notation(s.Thrown())), nil
}
