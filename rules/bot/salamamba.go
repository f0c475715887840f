package bot

import (
	"strings"

	"coil/rules"
	"coil/rules/bot/internal/salamambabot"
	"coil/rules/salamamba"
)

// Salamamba is a player of one Salamamba game's rules.
type Salamamba struct{ player *salamambabot.Player }

// NewSalamamba returns a player of a game. The first for a game may take some seconds, as it practises unusual house rules.
func NewSalamamba(g *salamamba.Game, name Name) (*Salamamba, error) {
	return newSalamamba(g, name, salamambabot.Full)
}

// QuickSalamamba returns the expert in a hurry: several times as fast and a little weaker, for playing positions out.
func QuickSalamamba(g *salamamba.Game) *Salamamba {
	return playing(salamambabot.NewExpert(g, salamambabot.Quick, salamambabot.Fitted))
}

// QuickSalamambaAt is NewSalamamba with the expert in a hurry wherever she plays.
func QuickSalamambaAt(g *salamamba.Game, name Name) (*Salamamba, error) {
	return newSalamamba(g, name, salamambabot.Quick)
}

func newSalamamba(g *salamamba.Game, name Name, effort salamambabot.Effort) (*Salamamba, error) {
	if name == Random {
		return playing(salamambabot.NewRandom()), nil
	}
	switch strength, has := name.Strength(); {
	case !has:
		return nil, unknown(name)
	case strength == casualStrength:
		return playing(salamambabot.NewCasual(g)), nil
	case strength == expertStrength:
		return playing(salamambabot.NewExpert(g, effort, salamambabot.Fitted)), nil
	default:
		return playing(newBlendedSalamamba(g, strength, effort)), nil
	}
}

func playing(strategy salamambabot.Strategy) *Salamamba {
	return &Salamamba{salamambabot.NewPlayer(strategy)}
}

// Forget drops the player's plans. Call it before each game, and before a position that does not follow from the last.
func (p *Salamamba) Forget() { p.player.Forget() }

// Choose returns the player's next action in an open game, or false to end the set-up or the turn.
// An action with dice comes without their outcome, which Chance.Throw fills in.
func (p *Salamamba) Choose(s *salamamba.State, random *rules.Rand) (salamamba.Action, bool) {
	return p.player.Choose(s, random)
}

// Work counts the player's thinking beyond an ordinary turn's so far, in about microseconds. What she remembers counts
// as much as when it was worked out, so a budget of work gives the same games on any number of goroutines.
func (p *Salamamba) Work() int { return p.player.Work() }

// PracticeWork is, in the same unit, what the casual bot's practice of a game spent on searches. That is done once for all its players.
func PracticeWork(g *salamamba.Game) int { return salamambabot.PracticeWork(g) }

// Throw fills in the dice or the card of an action that Salamamba.Choose returned.
func (c *Chance) Throw(s *salamamba.State, a salamamba.Action) salamamba.Action {
	if a.Verb == salamamba.Roll {
		return s.RollDice(&c.Dice)
	}
	return s.Throw(a, &c.Bags)
}

func suggestSalamamba(s *salamamba.State, name Name, random *rules.Rand) ([]string, error) {
	p, err := NewSalamamba(s.Game().(*salamamba.Game), name)
	if err != nil || s.Ending() != salamamba.NotOver {
		return nil, err
	}
	a, acts := p.Choose(s, random)
	switch {
	case !acts:
		return nil, nil
	case a.Verb == salamamba.Roll:
		return strings.Fields(s.Legal()[0].Dice), nil
	case a.Verb == salamamba.UseBook:
		words, _, _ := strings.Cut(s.Notation(a), "=")
		return strings.Fields(words), nil
	case s.IsChance(a):
		return []string{a.Verb.String()}, nil
	}
	return strings.Fields(s.Notation(a)), nil
}
