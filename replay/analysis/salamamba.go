package analysis

import (
	"context"
	"strings"
	"sync"

	"coil/replay"
	"coil/rules"
	"coil/rules/bot"
	"coil/rules/message"
	"coil/rules/salamamba"
)

type salamambaPlayer interface {
	Forget()
	Work() int
	Choose(*salamamba.State, *rules.Rand) (salamamba.Action, bool)
}

type salamambaCoach struct {
	game   *salamamba.Game
	name   bot.Name
	expert salamambaPlayer
	// players play positions out, and leaders are the bots with names.
	players [2]salamambaPlayer
	leaders map[bot.Name]salamambaPlayer
	state   *salamamba.State
	layout  *tokenLayout
	// unusedRandom is asked for by every bot, though the expert leaves nothing to chance.
	unusedRandom rules.Rand
	hidden       []salamamba.Cell
}

func newSalamambaCoach(g *salamamba.Game, name bot.Name) coach {
	whenNeeded := func(newPlayer func(*salamamba.Game, bot.Name) (*bot.Salamamba, error), name bot.Name) salamambaPlayer {
		return lateSalamamba(sync.OnceValue(func() *bot.Salamamba {
			p, _ := newPlayer(g, name) // fails only for an unknown name
			return p
		}))
	}
	c := &salamambaCoach{game: g, name: name, state: g.NewState(1), layout: newTokenLayout(g), leaders: map[bot.Name]salamambaPlayer{}}
	for _, leader := range []bot.Name{name, bot.Careless, bot.AtStrength(halfCarelessAt), bot.Casual, bot.Expert} {
		c.leaders[leader] = whenNeeded(bot.NewSalamamba, leader)
	}
	c.expert = c.leaders[bot.Expert]
	c.players = [...]salamambaPlayer{quickPlayer: whenNeeded(bot.QuickSalamambaAt, name), realPlayer: c.leaders[name]}
	return c
}

// lateSalamamba is a player who is made when first asked, as that can take seconds and much memory.
type lateSalamamba func() *bot.Salamamba

func (p lateSalamamba) Forget()   { p().Forget() }
func (p lateSalamamba) Work() int { return p().Work() }

func (p lateSalamamba) Choose(s *salamamba.State, random *rules.Rand) (salamamba.Action, bool) {
	return p().Choose(s, random)
}

// budget is in units of about a microsecond, as the bots count their longer thoughts.
// A short game gets as much as a long one, since its games cost about as much and every point needs many.
func (c *salamambaCoach) budget(int) int {
	const usual, onAQuickBoard, fewCells = 12_000_000, 18_000_000, 200
	if c.game.Cells() <= fewCells && len(c.game.Rules)+len(c.game.Bans) == 0 {
		return onAQuickBoard
	}
	return usual
}

// cost is that of a turn without such thoughts.
func (c *salamambaCoach) cost(by player) int {
	return costAt(c.name, 16, [...]int{quickPlayer: 80, realPlayer: 400}[by])
}

func (c *salamambaCoach) fallsShort() bool { return c.cost(realPlayer) > c.cost(quickPlayer) }

// chosenAction is a state in which an action has been chosen, whose dice or tokens are still to come.
type chosenAction struct {
	*salamamba.State
	action salamamba.Action
}

func (c *salamambaCoach) playOut(ctx context.Context, from rules.State, by player, seed uint64, sample int) playout {
	s, p, chance := c.state, c.players[by], bot.NewChance(seed, sample)
	chosen, pending := from.(chosenAction)
	if pending {
		from = chosen.State
	}
	s.CopyFrom(from.(*salamamba.State))
	c.layout.shuffle(s, &chance.Bags)
	p.Forget()
	thought := p.Work()
	began, minds, dice := s.Turn(), chance.Minds.Uint64(), rules.NewRand(seed, 0)
	magic, snake := dice.Uint64(), dice.Uint64()
	for ; s.Ending() == salamamba.NotOver && ctx.Err() == nil; pending = false {
		a, acts := chosen.action, true
		if !pending {
			a, acts = p.Choose(s, &chance.Minds)
		}
		if !acts {
			s.FinishTurn()
			continue
		}
		if a = chance.Throw(s, a); a.Verb == salamamba.Roll {
			// A sample has the same roll and the same whims in the same turn from whatever position, so that
			// differences are not theirs.
			g, turn := c.game, turnToPlay(s)
			if a.Score = int8(g.SnakeDie[fairSide(snake, sample, turn, len(g.SnakeDie))]); a.Face != salamamba.NoFace {
				a.Face = g.MagicDie[fairSide(magic, sample, turn, len(g.MagicDie))]
			}
			chance.Minds = rules.NewRand(minds, uint64(turn))
		}
		c.layout.reveal(s, a, &chance.Bags)
		s.Apply(a)
	}
	played := playout{turns: s.Turn() - began + 1}
	if played.work = played.turns*c.cost(by) + p.Work() - thought; s.Result() == rules.Won {
		played.winner = 1
	}
	return played
}

// turnToPlay is the number of the turn that the next action belongs to.
func turnToPlay(s *salamamba.State) int {
	if s.UnderWay() {
		return s.Turn()
	}
	return s.Turn() + 1
}

// involvesChance reports whether an action rolls dice or shows a token that nobody has seen.
func (c *salamambaCoach) involvesChance(s *salamamba.State, a salamamba.Action) bool {
	c.hidden = s.AppendHidden(c.hidden[:0], a)
	return len(c.hidden) > 0 || s.IsChance(a)
}

var keep = salamamba.Action{Verb: salamamba.Keep}

func (c *salamambaCoach) divide(ctx context.Context, game *replay.Game, steps []*replay.Step) (stretches []stretch) {
	s := game.State(steps[0].Previous).(*salamamba.State)
	var current stretch
	// The expert follows the game from its start, so that she has the plans she would have had.
	c.expert.Forget()
	for i, step := range steps {
		if ctx.Err() != nil {
			break
		}
		agrees, byChance := c.follow(s.Copy(), step)
		wasOver := s.Ending() != salamamba.NotOver
		replayStep(s, step)
		after := positionAfter(game, step)
		if !agrees && current.deviation == nil {
			current.deviation = &deviation{first: len(current.steps), before: c.beforeChoosing(game, step)}
		}
		if current.steps = append(current.steps, step); byChance || step.Bent != nil || s.Ending() != salamamba.NotOver {
			current.after = after
		}
		if byChance {
			after = c.positionOfChoosing(game, step)
		}
		if step.Bent == nil && !wasOver && (current.after != nil || step.EndsTurn()) {
			current.chosen = after
		}
		if current.deviation != nil {
			current.deviation.played = append(current.deviation.played, after)
		}
		if current.after != nil || step.EndsTurn() || i == len(steps)-1 || steps[i+1].Bent != nil {
			stretches, current = append(stretches, current), stretch{}
		}
	}
	return stretches
}

// follow reports whether a step is what the expert would do, and whether chance has a part in it.
func (c *salamambaCoach) follow(s *salamamba.State, step *replay.Step) (agrees, byChance bool) {
	if step.Bent != nil || s.Ending() != salamamba.NotOver {
		return true, false
	}
	a, acts := c.game.ParseAction(step.Written.Fields())
	agrees = true
	if keepsFirst(s, a, acts) {
		agrees = c.agrees(s, keep, true)
		if s.Apply(keep); s.Ending() != salamamba.NotOver {
			return agrees, false
		}
	}
	agrees = c.agrees(s, a, acts) && agrees
	// A peek that the record does not tell the outcome of teaches nothing.
	return agrees, acts && c.involvesChance(s, a) && (a.Verb != salamamba.Peek || strings.Contains(step.Action, "="))
}

// keepsFirst reports whether an action, or the turn's end, keeps the dice without saying so.
func keepsFirst(s *salamamba.State, a salamamba.Action, acts bool) bool {
	return s.Phase() == salamamba.Rolled && len(s.Owed()) == 0 && (!acts || a.Verb.ImpliesKeep())
}

// positionOfChoosing is the one in which a step's action has been chosen, before chance has its say.
func (c *salamambaCoach) positionOfChoosing(game *replay.Game, step *replay.Step) *position {
	return &position{func() rules.State {
		s := game.State(step.Previous).(*salamamba.State)
		a, _ := c.game.ParseAction(step.Written.Fields())
		if keepsFirst(s, a, true) {
			s.Apply(keep)
		}
		return chosenAction{s, a}
	}}
}

func (c *salamambaCoach) agrees(s *salamamba.State, a salamamba.Action, acts bool) bool {
	hers, sheActs := c.expert.Choose(s, &c.unusedRandom)
	switch {
	case !acts || !sheActs:
		return acts == sheActs
	case a.Verb != hers.Verb:
		return false
	case a.Verb == salamamba.UseBook:
		return (a.Face == salamamba.NoFace) == (hers.Face == salamamba.NoFace)
	case s.IsChance(a):
		return true
	}
	return s.Notation(a) == s.Notation(hers)
}

func (*salamambaCoach) sideOf(int) int { return 0 }

func (c *salamambaCoach) isRoll(step *replay.Step) bool {
	a, acts := c.game.ParseAction(step.Written.Fields())
	return acts && (a.Verb == salamamba.Roll || a.Verb == salamamba.Reroll || a.Verb == salamamba.UseBook)
}

func (c *salamambaCoach) describeLuck(step *replay.Step) message.Message {
	var found []message.Message
	for word := range strings.FieldsSeq(step.Action) {
		cell, key, _ := strings.Cut(word, "=")
		if kind, isToken := c.game.KindOf(key); isToken {
			found = append(found, message.New("{token, the} at {cell}##as a subject", c.game.Noun(kind), cell))
		}
	}
	if len(found) == 0 {
		return step.Said
	}
	return message.New("Up {count, plural, one {turns} other {turn}} {tokens}.", len(found), message.And(found))
}

func (c *salamambaCoach) unusedItems(state rules.State) (items []message.Noun) {
	for kind := range salamamba.Kind(len(c.game.Kinds)) {
		if state.(*salamamba.State).Hand(kind) > 0 {
			items = append(items, c.game.Noun(kind))
		}
	}
	return items
}
