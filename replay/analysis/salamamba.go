package analysis

import (
	"context"
	"math"
	"strings"

	"coil/replay"
	"coil/rules"
	"coil/rules/bot"
	"coil/rules/salamamba"
)

type salamambaCoach struct {
	game          *salamamba.Game
	expert, quick *bot.Salamamba
	state         *salamamba.State
	deal          *deal
	// whim is for the expert, who has none.
	whim   rules.Rand
	hidden []salamamba.Cell
}

func newSalamambaCoach(g *salamamba.Game) coach {
	expert, _ := bot.NewSalamamba(g, bot.Expert) // fails only for an unknown name
	return &salamambaCoach{game: g, expert: expert, quick: bot.QuickSalamamba(g), state: g.NewState(1), deal: newDeal(g)}
}

func (c *salamambaCoach) budget(turns int) int { return 5400 * min(max(turns, 6), 25) }

// strengthen makes up for the quick player being the weaker. Her shortfall grows with the turns to play,
// up to a factor on the odds that was measured over whole games on several boards.
func (c *salamambaCoach) strengthen(rate, turns float64) float64 {
	const wholeGame, factor = 9, 1.2
	boost := math.Pow(factor, min(1, turns/wholeGame))
	return rate * boost / (rate*boost + 1 - rate)
}

func (c *salamambaCoach) playOut(ctx context.Context, p *position, seed uint64, sample int) (winner, turns int) {
	s, chance := c.state, bot.NewChance(seed, sample)
	s.CopyFrom(p.state.(*salamamba.State))
	c.deal.shuffle(s, &chance.Bags)
	c.quick.Forget()
	began, dice := s.Turn(), chance.Dice.Uint64()
	for chosen := p.chosen; s.Ending() == salamamba.NotOver && ctx.Err() == nil; chosen = nil {
		var a salamamba.Action
		if acts := chosen != nil; acts {
			a = *chosen
		} else if a, acts = c.quick.Choose(s, &chance.Minds); !acts {
			s.FinishTurn()
			continue
		}
		if a.Verb == salamamba.Roll && s.Phase() != salamamba.SettingUp {
			// A sample has the same roll in the same turn from whatever position, so that differences are not the dice's.
			chance.Dice = rules.NewRand(dice, uint64(turnToPlay(s)))
		}
		a = chance.Throw(s, a)
		c.deal.show(s, a)
		s.Apply(a)
	}
	if s.Result() == rules.Won {
		winner = 1
	}
	return winner, s.Turn() - began + 1
}

// turnToPlay is the number of the turn that the next action belongs to.
func turnToPlay(s *salamamba.State) int {
	if s.UnderWay() {
		return s.Turn()
	}
	return s.Turn() + 1
}

// chancy reports whether an action rolls dice or shows a token that nobody has seen.
func (c *salamambaCoach) chancy(s *salamamba.State, a salamamba.Action) bool {
	c.hidden = s.AppendHidden(c.hidden[:0], a)
	return len(c.hidden) > 0 || a.Verb == salamamba.Roll || a.Verb == salamamba.UseBook
}

var keep = salamamba.Action{Verb: salamamba.Keep}

func impliesKeep(verb salamamba.Verb) bool {
	return verb.IsMove() || verb == salamamba.Peek || verb == salamamba.Reveal || verb == salamamba.Pick
}

func (c *salamambaCoach) divide(game *replay.Game, steps []*replay.Step, stop func() bool) (stretches []stretch) {
	s := game.State(steps[0].Previous).(*salamamba.State)
	var current stretch
	// The expert follows the game from its start, so that she has the plans she would have had.
	c.expert.Forget()
	for i, step := range steps {
		if stop() {
			break
		}
		before := s.Copy()
		agrees, chosen := c.follow(before.Copy(), step)
		if step.EndsTurn() {
			_, _ = s.EndTurn() // it was legal when the game was walked
		} else {
			_, _ = s.Play(rules.Attempt{Words: step.Written.Fields(), Allowed: step.Written.Allowed})
		}
		after := &position{state: s.Copy()}
		if !agrees && current.parting == nil {
			current.parting = &parting{first: len(current.steps), before: before}
		}
		if current.steps = append(current.steps, step); chosen != nil || step.Bent != nil || s.Ending() != salamamba.NotOver {
			current.after = after
		}
		if current.parting != nil {
			if chosen == nil {
				chosen = after
			}
			current.parting.played = append(current.parting.played, chosen)
		}
		if current.after != nil || step.EndsTurn() || i == len(steps)-1 || steps[i+1].Bent != nil {
			stretches, current = append(stretches, current), stretch{}
		}
	}
	return stretches
}

// follow reports whether a step is what the expert would do. If chance has a part in it,
// it also returns the position in which it has been chosen.
func (c *salamambaCoach) follow(s *salamamba.State, step *replay.Step) (agrees bool, chosen *position) {
	if step.Bent != nil || s.Ending() != salamamba.NotOver {
		return true, nil
	}
	a, acts := c.game.ParseAction(step.Written.Fields())
	agrees = true
	if s.Phase() == salamamba.Rolled && len(s.Owed()) == 0 && (!acts || impliesKeep(a.Verb)) {
		agrees = c.agrees(s, keep, true)
		if s.Apply(keep); s.Ending() != salamamba.NotOver {
			return agrees, nil
		}
	}
	agrees = c.agrees(s, a, acts) && agrees
	// A peek that the record does not tell the outcome of teaches nothing.
	if acts && c.chancy(s, a) && (a.Verb != salamamba.Peek || strings.Contains(step.Action, "=")) {
		chosen = &position{s, &a}
	}
	return agrees, chosen
}

func (c *salamambaCoach) agrees(s *salamamba.State, a salamamba.Action, acts bool) bool {
	hers, sheActs := c.expert.Choose(s, &c.whim)
	switch {
	case !acts || !sheActs:
		return acts == sheActs
	case a.Verb != hers.Verb:
		return false
	case a.Verb == salamamba.Roll:
		return true
	case a.Verb == salamamba.UseBook:
		return (a.Face == salamamba.NoFace) == (hers.Face == salamamba.NoFace)
	}
	return s.Notation(a) == s.Notation(hers)
}

func (c *salamambaCoach) recount(step *replay.Step) string {
	var found []string
	for word := range strings.FieldsSeq(step.Action) {
		cell, key, _ := strings.Cut(word, "=")
		if kind, isToken := c.game.KindOf(key); isToken {
			found = append(found, "the "+c.game.Kinds[kind].Name+" at "+cell)
		}
	}
	if len(found) == 0 {
		return step.Story
	}
	return "Up " + map[bool]string{true: "turns ", false: "turn "}[len(found) == 1] + strings.Join(found, " and ") + "."
}

func (c *salamambaCoach) unused(state rules.State) (names []string) {
	for kind, token := range c.game.Kinds {
		if state.(*salamamba.State).Hand(salamamba.Kind(kind)) > 0 {
			names = append(names, "the "+token.Name)
		}
	}
	return names
}
