package salamamba

import (
	"fmt"
	"slices"
	"strings"

	"coil/rules/internal/phrase"
)

// storyteller tells one step.
type storyteller struct {
	game      *Game
	players   []string
	sentences []string
	rules     []string
	events    []Event
}

// These keep a chain of house rules from burying the step.
const (
	mostSentences = 24
	mostEvents    = 2 * MaxTrack
)

func (t *storyteller) say(format string, args ...any) {
	t.sentences = append(t.sentences, phrase.Sentence(fmt.Sprintf(format, args...)))
}

func (t *storyteller) String() string {
	if n := len(t.sentences); n > mostSentences {
		return strings.Join(t.sentences[:mostSentences-1], " ") + " … " + t.sentences[n-1]
	}
	return strings.Join(t.sentences, " ")
}

// deed tells an action before it is applied. The players take the turns in their order.
func (t *storyteller) deed(s *State, w *written) {
	g, player, snake := t.game, "the team", "the snake"
	if turn := s.turn; len(t.players) > 0 {
		if s.underWay {
			turn--
		}
		if name := t.players[turn%len(t.players)]; name != "" {
			player, snake = name, name+"'s snake"
		}
	}
	cell := g.CellName(w.Cell)
	switch w.Verb {
	case RollStart:
		start := g.Starts[slices.IndexFunc(g.Starts, func(start Start) bool { return start.Face == w.Face })]
		t.say("the magic die shows %s: the snake starts at %s", w.Face.Words(), g.CellName(start.Cell))
	case RollEntrance:
		entrances := g.portalOf(w.Kind).Entrances
		entrance := entrances[slices.IndexFunc(entrances, func(e Entrance) bool { return e.Score == int(w.Score) })]
		t.say("the snake die shows %d: the %s will come out at %s", w.Score, g.Kinds[w.Kind].Name, g.CellName(entrance.Cell))
	case Roll:
		t.say("%s rolls %s", player, diceWords(w.Action))
	case UseOrb:
		t.say("%s asks the orb for %s", player, diceWords(w.Action))
	case UseBook:
		if w.Face == NoFace {
			t.say("%s re-rolls the snake die with the book and gets a %d", player, w.Score)
		} else {
			t.say("%s re-rolls the magic die with the book and gets %s", player, w.Face.Words())
		}
	case Keep:
		if spell := map[Face]string{Eye: "a peek at one token", Arc: "turning one token over"}[s.face]; spell != "" {
			t.say("%s allows %s", s.face.Words(), spell)
		}
	case Peek:
		if kind := s.TokenAt(w.Cell).Kind; kind != NoKind {
			t.say("%s peeks at %s and sees %s", player, cell, g.Some(kind, 1))
		} else {
			t.say("%s peeks at %s", player, cell)
		}
	case Reveal:
		t.say("%s casts the twilight spell", player)
	case UseGlasses:
		t.say("%s puts on the magic glasses", player)
	case Grow, UseBalloon, UseJug:
		t.growth(s, w.Action, snake)
	case Shrink:
		t.say("%s shrinks", snake)
	case Reverse:
		t.say("%s reverses", snake)
	case PlacePortal:
		t.say("%s places the %s on the %s side of %s", player, g.Kinds[w.Kind].Name, w.Direction.word(), cell)
	case UseBroom:
		t.say("%s moves %s with the broom", player, phrase.Count(len(w.sweeps), "token"))
	case UseShovel:
		t.say("%s digs a tunnel to the %s", player, w.Direction.word())
	case UseStar:
		t.say("%s spends the star of the %s", player, g.Kinds[w.Kind].Name)
	case UseItem:
		t.say("%s uses the %s", player, g.Kinds[w.Kind].Name)
	}
}

func (t *storyteller) growth(s *State, a Action, snake string) {
	var way trail
	s.follow(&way, a, true)
	how := map[Verb]string{Grow: "grows", UseBalloon: "floats with the balloon", UseJug: "grows with fairy dust"}[a.Verb]
	switch {
	case way.outside:
		t.say("%s %s out through the exit", snake, how)
	case way.crawled:
		t.say("%s crawls through and comes out at %s", snake, t.game.CellName(way.head()))
	default:
		t.say("%s %s to %s", snake, how, t.game.CellName(way.head()))
	}
}

func diceWords(a Action) string {
	if a.Face == NoFace {
		return fmt.Sprintf("a %d", a.Score)
	}
	return fmt.Sprintf("%s and a %d", a.Face.Words(), a.Score)
}

func (t *storyteller) tell(events []Event) {
	t.events = append(t.events, events...)
	if len(events) > mostEvents {
		events = events[:mostEvents]
		defer t.say("the house rules do more than can be told")
	}
	var gifts []string
	for i, event := range events {
		if event.Type != Given {
			t.tellEvent(event)
			continue
		}
		if gifts = append(gifts, t.game.Some(event.Kind, 1)); i+1 == len(events) || events[i+1].Type != Given {
			t.say("the players get %s", phrase.And(gifts))
			gifts = nil
		}
	}
}

func (t *storyteller) tellEvent(e Event) {
	g := t.game
	switch e.Type {
	case Uncovered:
		t.say("there is %s at %s", g.Some(e.Kind, 1), g.CellName(e.Cell))
	case Collected:
		if g.Kinds[e.Kind].Class == AnimalClass {
			t.say("she startles %s at %s", g.Some(e.Kind, 1), g.CellName(e.Cell))
		} else {
			t.say("she finds %s at %s", g.Some(e.Kind, 1), g.CellName(e.Cell))
		}
	case WitchFound:
		t.say("the witch picks %s and finds %s", g.CellName(e.Cell), g.Some(e.Kind, 1))
	case WitchMoved:
		if e.N < e.From {
			t.say("the witch goes back to %d", e.N)
		} else {
			t.say("the witch moves to %d", e.N)
		}
	case RuleFired:
		if name := g.Rules[e.N].Name; len(t.rules) < mostSentences && !slices.Contains(t.rules, name) {
			t.rules = append(t.rules, name)
		}
	case MovesChanged:
		t.say("%s", g.SayEffects(Effect{Type: AddMoves, N: e.N}))
	case PaceSet:
		t.say("%s", g.SayEffects(Effect{Type: SetPace, N: e.N}))
	case DoorOpened:
		t.say("the door at %s opens", g.CellName(e.Cell))
	case DoorClosed:
		t.say("a door closes at %s", g.CellName(e.Cell))
	case Lapsed:
		if e.Kind == NoKind {
			t.say("the witch finds nothing left to pick")
		} else {
			t.say("there is no place for the %s", g.Kinds[e.Kind].Name)
		}
	}
}

func (s *State) endingClause() string {
	switch s.ending {
	case GoalMet:
		return "the goal is met: the players win"
	case WonByRule:
		return "the players win by a house rule"
	case WitchHome:
		return "the witch has reached his last space: the players lose"
	case LostByRule:
		return "the players lose by a house rule"
	default:
		return "the players lose, as time is up after " + phrase.Count(s.turn, "turn")
	}
}
