package analysis

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"coil/replay"
	"coil/rules"
	"coil/rules/bot"
	"coil/rules/message"
	"coil/rules/serpent"
)

type serpentPlayer interface {
	Choose(s *serpent.State, score int, random *rules.Rand) serpent.Move
}

type serpentCoach struct {
	game *serpent.Game
	// cost is the work of playing one turn out.
	cost    int
	expert  serpentPlayer
	quick   *bot.Serpent
	leaders map[bot.Name]*bot.Serpent
	state   *serpent.State
	// unusedRandom is asked for by every bot, though the expert leaves nothing to chance.
	unusedRandom rules.Rand
}

func newSerpentCoach(g *serpent.Game, name bot.Name) (coach, error) {
	expert, _ := bot.NewSerpent(g, bot.Expert) // fails only for an unknown name
	quick, err := bot.QuickSerpentAt(g, name)
	c := &serpentCoach{game: g, cost: costAt(name, 2, 4), expert: expert, quick: quick, state: g.NewState()}
	c.leaders = map[bot.Name]*bot.Serpent{bot.Expert: expert}
	return c, err
}

// budget shrinks for a crowded board, where a turn takes longer to think about.
func (c *serpentCoach) budget(turns int) int {
	const usualAnimals = 6
	return 750_000 * min(max(turns, 15), 160) * usualAnimals / max(usualAnimals, c.game.Players*c.game.Animals)
}

// fallsShort is false, as every side is played out by the same player.
func (*serpentCoach) fallsShort() bool { return false }

func (*serpentCoach) describeLuck(step *replay.Step) message.Message { return step.Said }

func (c *serpentCoach) sideOf(seat int) int { return c.game.SideOf(seat) }

func (*serpentCoach) isRoll(*replay.Step) bool { return true }

func (*serpentCoach) unusedItems(rules.State) []message.Noun { return nil }

func (c *serpentCoach) playOut(ctx context.Context, from rules.State, _ player, seed uint64, sample int) playout {
	s, random := c.state, rules.NewRand(seed, uint64(sample))
	s.CopyFrom(from.(*serpent.State))
	began, sticks := s.Turn(), random.Uint64()
	for score := s.Thrown(); !s.Over() && ctx.Err() == nil; score = 0 {
		if score == 0 {
			// A sample has the same throw in the same turn from whatever position.
			random = rules.NewRand(sticks, uint64(s.Turn()))
			score = c.game.Throw(&random)
		}
		s.Apply(score, c.quick.Choose(s, score, &random))
	}
	turns := s.Turn() - began + 1
	return playout{s.Winner(), turns, turns * c.cost}
}

// divide makes one stretch of each turn: the throw is judged with the move, by the position that both leave.
func (c *serpentCoach) divide(ctx context.Context, game *replay.Game, steps []*replay.Step) (stretches []stretch) {
	s := game.State(steps[0].Previous).(*serpent.State)
	for _, step := range steps {
		if ctx.Err() != nil {
			break
		}
		current := stretch{steps: []*replay.Step{step}}
		if !step.EndsTurn() {
			if current.after = positionAfter(game, step); hasMove(step) {
				current.chosen = current.after
			}
			if !c.agrees(s, step) {
				current.deviation = &deviation{before: c.beforeChoosing(game, step), played: []*position{current.after}}
			}
		}
		replayStep(s, step)
		stretches = append(stretches, current)
	}
	return stretches
}

// agrees reports whether a step's move, if it has one to judge, is the expert's.
func (c *serpentCoach) agrees(before *serpent.State, step *replay.Step) bool {
	if !hasMove(step) {
		return true
	}
	s := afterThrow(before.Copy(), step)
	return c.expert.Choose(s, s.Thrown(), &c.unusedRandom).Notation(s.Thrown()) == step.Action
}

// hasMove reports whether a step has a move to judge.
func hasMove(step *replay.Step) bool {
	return step.Bent == nil && len(strings.Fields(step.Action)) >= 2
}

// afterThrow plays a step's throw without its move, unless the sticks have been thrown.
func afterThrow(s *serpent.State, step *replay.Step) *serpent.State {
	if s.Thrown() == 0 {
		_, _ = s.Play(rules.Attempt{Words: strings.Fields(step.Action)[:1], Allowed: true})
	}
	return s
}

func (c *serpentCoach) advise(_ context.Context, state rules.State) (Advice, rules.State) {
	s := state.Clone().(*serpent.State)
	score, legal := s.Thrown(), s.Legal()
	switch {
	case len(legal) == 0:
		return newAdvice(nil, message.New("end the turn")), s
	case score == 0:
		return newAdvice(legal[:1], message.New("throw the sticks")), s
	}
	move := c.expert.Choose(s, score, &c.unusedRandom)
	advice := newAdvice(nil, phraseMove(s, move))
	for _, choice := range legal {
		if choice.Action == move.Notation(score) {
			if move.Verb == serpent.Run {
				choice.Cells = squaresBetween(int(move.From), int(move.To))
			}
			advice.Choices = []rules.Choice{choice}
		}
	}
	s.Apply(score, move)
	return advice, s
}

// squaresBetween names every square of a move, so that a line through them follows the coil.
func squaresBetween(from, to int) []string {
	squares := []string{strconv.Itoa(from)}
	for from != to {
		from += cmp.Compare(to, from)
		squares = append(squares, strconv.Itoa(from))
	}
	return squares
}

func phraseMove(s *serpent.State, move serpent.Move) message.Message {
	from, to := int(move.From), int(move.To)
	switch {
	case move.Verb == serpent.Pass:
		return message.New("pass##after I would")
	case move.Verb == serpent.Enter:
		return message.New("bring a new animal in")
	case move.Verb == serpent.EnterLion:
		return message.New("bring the lion in")
	case move.Verb == serpent.GoHome:
		return message.New("take the animal on {square} home", from)
	case move.Verb == serpent.Ascend:
		return message.New("let the animal on the head ascend")
	case s.At(to) != 0 && s.At(from).Divine():
		return message.New("catch the piece on {square}", to)
	}
	return message.New("move from {from} to {to}", from, to)
}

func (c *serpentCoach) finishTurn(state rules.State, _ *replay.Step, _ *rules.Rand) []string {
	advice, _ := c.advise(context.Background(), state)
	return advice.actions()
}
