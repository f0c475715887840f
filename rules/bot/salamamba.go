package bot

import (
	"strings"

	"coil/rules"
	"coil/rules/bot/internal/salamambabot"
	"coil/rules/salamamba"
)

// Salamamba is a player of one Salamamba game's rules.
type Salamamba struct {
	game     *salamamba.Game
	strategy interface {
		Forget()
		Choose(*salamamba.State, *rules.Rand) (salamamba.Action, bool)
	}
	// judge is nil for the random player, and in a game that brings up nothing for it.
	judge *salamambabot.Judge
	// actions counts those since the dice were resolved.
	actions int
}

// mostActions ends a turn that house rules would let go on for ever, as with an item that gives itself.
const mostActions = 200

var (
	fullEffort  = salamambabot.Effort{Stops: 8, Width: 20, Depth: 7, Follow: 1}
	quickEffort = salamambabot.Effort{Stops: 6, Width: 4, Depth: 5, Follow: 2}
)

// NewSalamamba returns a player of a game.
func NewSalamamba(g *salamamba.Game, name Name) (*Salamamba, error) {
	switch name {
	case Random:
		return &Salamamba{game: g, strategy: &salamambabot.Random{}}, nil
	case Casual:
		return &Salamamba{game: g, judge: judgeFor(g), strategy: salamambabot.NewCasual(g)}, nil
	case Expert:
		return &Salamamba{game: g, judge: judgeFor(g), strategy: salamambabot.NewExpert(g, fullEffort)}, nil
	case Careless:
	}
	if strength, has := name.Strength(); has {
		return &Salamamba{game: g, judge: judgeFor(g), strategy: newBlendedSalamamba(g, strength)}, nil
	}
	return nil, unknown(name)
}

// QuickSalamamba returns the expert in a hurry: several times as fast and a little weaker, for playing positions out.
func QuickSalamamba(g *salamamba.Game) *Salamamba {
	return &Salamamba{game: g, judge: judgeFor(g), strategy: salamambabot.NewExpert(g, quickEffort)}
}

func judgeFor(g *salamamba.Game) *salamambabot.Judge {
	if g.Format() == 1 {
		return nil
	}
	return salamambabot.NewJudge(g)
}

// Forget drops the player's plans. Call it before each game, and before a position that does not follow from the last.
func (p *Salamamba) Forget() {
	p.actions = 0
	p.strategy.Forget()
}

// Choose returns the player's next action in an open game, or false to end the set-up or the turn.
// An action with dice comes without their outcome, which Chance.Throw fills in.
func (p *Salamamba) Choose(s *salamamba.State, random *rules.Rand) (salamamba.Action, bool) {
	if s.Phase() == salamamba.SettingUp {
		return salamamba.Action{Verb: salamamba.Roll}, !s.SetupDone()
	}
	if p.actions++; s.Phase() != salamamba.Moving {
		p.actions = 0
	} else if p.actions > mostActions && len(s.Owed()) == 0 {
		return salamamba.Action{}, false
	}
	if p.judge != nil {
		if a, due := p.judge.Decide(s); due {
			return a, true
		}
	}
	return p.strategy.Choose(s, random)
}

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
