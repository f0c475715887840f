package analysis

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"coil/replay"
	"coil/rules"
	"coil/rules/bot"
	"coil/rules/salamamba"
)

func (c *salamambaCoach) advise(ctx context.Context, state rules.State) (Advice, rules.State) {
	s := state.Clone().(*salamamba.State)
	advice := Advice{Choices: []rules.Choice{}}
	var chosen *salamamba.Action
	var phrases []string
	c.expert.Forget()
	for kept := false; s.Ending() == salamamba.NotOver && chosen == nil && ctx.Err() == nil; {
		a, acts := c.expert.Choose(s, &c.unusedRandom)
		if !acts {
			if s.MovesLeft() > 0 || len(phrases) == 0 {
				phrases = append(phrases, "end the turn")
			}
			s.FinishTurn()
			break
		}
		if kept && a.Verb.ImpliesKeep() {
			advice.Choices = advice.Choices[:len(advice.Choices)-1]
		}
		choice := choiceOf(s, a)
		advice.Choices = append(advice.Choices, choice)
		if kept = a.Verb == salamamba.Keep; !kept || s.Hand(salamamba.Book) > 0 {
			phrases = append(phrases, c.phrase(a, choice))
		}
		if c.involvesChance(s, a) {
			chosen = &a
		} else {
			s.Apply(a)
		}
	}
	advice.Text = cmp.Or(oneAfterAnother(phrases), "keep the dice")
	if chosen == nil {
		return advice, s
	}
	if (chosen.Verb == salamamba.Peek || chosen.Verb == salamamba.Reveal) && s.MovesLeft() > 0 {
		advice.Text += " before choosing the way"
	}
	return advice, chosenAction{s, *chosen}
}

// choiceOf finds an action among the legal ones. Of one that rolls dice it finds any outcome.
func choiceOf(s *salamamba.State, a salamamba.Action) rules.Choice {
	legal, notation := s.Legal(), s.Notation(a)
	die, _, _ := strings.Cut(notation, "=")
	if i := slices.IndexFunc(legal, func(choice rules.Choice) bool {
		return choice.Action == notation || choice.Dice != "" && (a.Verb == salamamba.Roll || choice.Dice == die)
	}); i >= 0 {
		return legal[i]
	}
	return rules.Choice{Action: notation, Verb: a.Verb.String()}
}

func (c *salamambaCoach) phrase(a salamamba.Action, choice rules.Choice) string {
	g, end := c.game, "the way out"
	if len(choice.Cells) > a.Path.Len() {
		end = choice.Cells[len(choice.Cells)-1]
	}
	switch a.Verb {
	case salamamba.Keep:
		return "keep the dice"
	case salamamba.UseOrb:
		return "choose the dice with the orb"
	case salamamba.UseBook:
		return "roll the " + strings.TrimPrefix(choice.Dice, "book ") + " die again with the book"
	case salamamba.Peek:
		return "peek at " + end
	case salamamba.Reveal:
		return "turn " + end + " over"
	case salamamba.UseGlasses:
		return "turn " + end + " over with the glasses"
	case salamamba.Pick:
		return "let the witch pick " + end
	case salamamba.Grow:
		return "grow to " + end
	case salamamba.UseBalloon:
		return "float to " + end + " with the balloon"
	case salamamba.UseJug:
		return "grow to " + end + " with fairy dust"
	case salamamba.PlacePortal:
		return "place the portal at " + end
	case salamamba.UseBroom:
		return "sweep the token on " + g.CellName(a.Cell) + " to " + g.CellName(a.To)
	case salamamba.UseShovel:
		return "dig a tunnel to " + end
	case salamamba.UseStar:
		return "send the witch back with the star on the " + g.Kinds[a.Kind].Name
	case salamamba.UseItem:
		return "use the " + g.Kinds[a.Kind].Name
	case salamamba.Roll, salamamba.Shrink, salamamba.Reverse:
	}
	return a.Verb.String()
}

func (c *salamambaCoach) finishTurn(state rules.State, from *replay.Step, random *rules.Rand) (actions []string) {
	s, later := state.Clone().(*salamamba.State), replay.Hindsight(from)
	chance := bot.NewChance(random.Uint64(), 0)
	c.expert.Forget()
	for kept := false; s.Ending() == salamamba.NotOver; {
		a, acts := c.expert.Choose(s, &c.unusedRandom)
		if kept && (!acts || a.Verb.ImpliesKeep()) {
			actions = actions[:len(actions)-1]
		}
		if !acts {
			break
		}
		if a = chance.Throw(s, a); a.Verb == salamamba.Roll {
			a = c.rollAfter(from, s, a)
		}
		for _, cell := range s.AppendHidden(nil, a) {
			kind, known := c.game.KindOf(later[c.game.CellName(cell)])
			if known && slices.ContainsFunc(s.AppendUnseen(nil, c.game.SectionAt(cell)), func(lot salamamba.Lot) bool { return lot.Kind == kind }) {
				s.Learn(cell, kind)
			}
		}
		s.Deal(a, &chance.Bags)
		actions, kept = append(actions, s.Transcript(a)), a.Verb == salamamba.Keep
		s.Apply(a)
	}
	return actions
}

// rollAfter is the next roll that the game made after a step, or the given one if there is none that fits.
func (c *salamambaCoach) rollAfter(from *replay.Step, s *salamamba.State, otherwise salamamba.Action) salamamba.Action {
	for step := range from.Onward() {
		if a, ok := c.game.ParseAction(step.Written.Fields()); ok && a.Verb == salamamba.Roll && s.Allows(a) {
			return a
		}
	}
	return otherwise
}
