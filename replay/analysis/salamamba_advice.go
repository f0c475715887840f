package analysis

import (
	"context"
	"slices"
	"strings"

	"coil/replay"
	"coil/rules"
	"coil/rules/bot"
	"coil/rules/message"
	"coil/rules/salamamba"
)

func (c *salamambaCoach) advise(ctx context.Context, state rules.State) (Advice, rules.State) {
	s := state.Clone().(*salamamba.State)
	var choices []rules.Choice
	var chosen *salamamba.Action
	var phrases []message.Message
	c.expert.Forget()
	for kept := false; s.Ending() == salamamba.NotOver && chosen == nil && ctx.Err() == nil; {
		a, acts := c.expert.Choose(s, &c.unusedRandom)
		if !acts {
			if s.MovesLeft() > 0 || len(phrases) == 0 {
				phrases = append(phrases, message.New("end the turn"))
			}
			s.FinishTurn()
			break
		}
		if kept && a.Verb.ImpliesKeep() {
			choices = choices[:len(choices)-1]
		}
		choice := choiceOf(s, a)
		choices = append(choices, choice)
		if kept = a.Verb == salamamba.Keep; !kept || s.Hand(salamamba.Book) > 0 {
			phrases = append(phrases, c.phrase(a, choice))
		}
		if c.involvesChance(s, a) {
			chosen = &a
		} else {
			s.Apply(a)
		}
	}
	said := message.New("keep the dice")
	if len(phrases) > 0 {
		said = oneAfterAnother(phrases)
	}
	if chosen == nil {
		return newAdvice(choices, said), s
	}
	if (chosen.Verb == salamamba.Peek || chosen.Verb == salamamba.Reveal) && s.MovesLeft() > 0 {
		said = message.New("{advice} before choosing the way", said)
	}
	return newAdvice(choices, said), chosenAction{s, *chosen}
}

// choiceOf finds an action among the legal ones. Of one that rolls dice it finds any outcome.
func choiceOf(s *salamamba.State, a salamamba.Action) rules.Choice {
	legal, notation := s.Legal(), s.Notation(a)
	die, _, _ := strings.Cut(notation, "=")
	if i := slices.IndexFunc(legal, func(choice rules.Choice) bool {
		return choice.Action == notation || choice.Dice != "" && (a.Verb == salamamba.Roll || choice.Dice == die || choice.Dice == a.Verb.String())
	}); i >= 0 {
		return legal[i]
	}
	return rules.Choice{Action: notation, Verb: a.Verb.String()}
}

// phrase says an action so that it can follow "I would".
func (c *salamambaCoach) phrase(a salamamba.Action, choice rules.Choice) message.Message {
	g, end := c.game, message.New("the way out##where a move ends")
	if len(choice.Cells) > a.Path.Len() {
		end = message.Verbatim(choice.Cells[len(choice.Cells)-1])
	}
	switch a.Verb {
	case salamamba.Roll, salamamba.RollStart, salamamba.RollEntrance:
		return message.New("roll##after I would")
	case salamamba.Reroll:
		return message.New("roll again##after I would")
	case salamamba.DrawCard:
		return message.New("draw a card##after I would")
	case salamamba.Show:
		return message.New("turn the tokens face up##after I would")
	case salamamba.Choose:
		return message.New("choose “{option}”##after I would", g.Options[a.Index].Noun())
	case salamamba.Keep:
		return message.New("keep the dice")
	case salamamba.UseOrb:
		return message.New("choose the dice with the orb")
	case salamamba.UseBook:
		if a.Face == salamamba.NoFace {
			return message.New("roll the snake die again with the book")
		}
		return message.New("roll the magic die again with the book")
	case salamamba.Peek:
		return message.New("peek at {cell}##after I would", end)
	case salamamba.Reveal:
		return message.New("turn {cell} over##after I would", end)
	case salamamba.UseGlasses:
		return message.New("turn {cell} over with the glasses", end)
	case salamamba.Pick:
		return message.New("let the witch pick {cell}", end)
	case salamamba.Grow:
		return message.New("grow to {cell}", end)
	case salamamba.Shrink:
		return message.New("shrink##after I would")
	case salamamba.Reverse:
		return message.New("reverse##after I would")
	case salamamba.UseBalloon:
		return message.New("float to {cell} with the balloon", end)
	case salamamba.UseJug:
		return message.New("grow to {cell} with fairy dust", end)
	case salamamba.PlacePortal:
		return message.New("place the portal at {cell}", end)
	case salamamba.UseBroom:
		return message.New("sweep the token on {from} to {to}", g.CellName(a.Cell), g.CellName(a.To))
	case salamamba.UseShovel:
		return message.New("dig a tunnel to {cell}", end)
	case salamamba.UseStar:
		return message.New("send the witch back with the star on {item, the}", g.Noun(a.Kind))
	case salamamba.UseItem:
		return message.New("use {item, the}##after I would", g.Noun(a.Kind))
	}
	return message.Verbatim(choice.Action)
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
