package salamamba

import (
	"slices"

	"coil/rules"
	"coil/rules/message"
)

// storyteller tells one step.
type storyteller struct {
	game      *Game
	players   []string
	sentences []message.Message
	fired     []int // rules
	events    []Event
}

// These keep a chain of house rules from burying the step.
const (
	mostSentences = 24
	mostEvents    = 2 * MaxTrack
)

func (t *storyteller) say(pattern message.Pattern, args ...any) {
	t.sentences = append(t.sentences, message.New(pattern, args...))
}

func (t *storyteller) sayClause(clause message.Message) {
	t.sentences = append(t.sentences, message.Sentence(clause))
}

// finish writes the story into its step.
func (t *storyteller) finish(step *rules.Step) {
	if n := len(t.sentences); n > mostSentences {
		t.sentences = append(t.sentences[:mostSentences-1], message.Verbatim("…"), t.sentences[n-1])
	}
	step.Said = message.Sentences(t.sentences...)
	step.Story = step.Said.String()
	for _, index := range t.fired {
		rule := &t.game.Rules[index]
		step.Rules, step.RuleTitles = append(step.Rules, rule.Name), append(step.RuleTitles, message.Verbatim(rule.Title))
		if rule.Say != "" {
			step.Aloud = append(step.Aloud, rule.Say)
		}
	}
}

// actors names whoever has the turn, and their snake. The players take the turns in their order.
func (t *storyteller) actors(s *State) (player, snake message.Message) {
	if turn := s.turn; len(t.players) > 0 {
		if s.underWay {
			turn--
		}
		if name := t.players[turn%len(t.players)]; name != "" {
			return message.Verbatim(name), message.New("{player}'s snake", name)
		}
	}
	return message.New("the team"), message.New("the snake")
}

// tellAction tells an action before it is applied.
func (t *storyteller) tellAction(s *State, w *written) {
	g, cell := t.game, t.game.CellName(w.Cell)
	player, snake := t.actors(s)
	switch w.Verb {
	case RollStart:
		start := g.Starts[slices.IndexFunc(g.Starts, func(start Start) bool { return start.Face == w.Face })]
		t.say("The magic die shows {face}: the snake starts at {cell}.", g.SayFace(w.Face), g.CellName(start.Cell))
	case RollEntrance:
		entrances := g.portalOf(w.Kind).Entrances
		entrance := entrances[slices.IndexFunc(entrances, func(e Entrance) bool { return e.Score == int(w.Score) })]
		t.say("The snake die shows {score}: {portal, the} will come out at {cell}.", w.Score, g.Noun(w.Kind), g.CellName(entrance.Cell))
	case Roll:
		t.say("{player, capital} rolls {dice}.", player, g.sayDice(w.Action))
	case UseOrb:
		t.say("{player, capital} asks the orb for {dice}.", player, g.sayDice(w.Action))
	case UseBook:
		if w.Face == NoFace {
			t.say("{player, capital} re-rolls the snake die with the book and gets a {score}.", player, w.Score)
		} else {
			t.say("{player, capital} re-rolls the magic die with the book and gets {face}.", player, g.SayFace(w.Face))
		}
	case Keep:
		if spell, cast := spellStories[s.face]; cast {
			t.say(spell)
		}
	case Peek:
		if kind := s.TokenAt(w.Cell).Kind; kind != NoKind {
			t.say("{player, capital} peeks at {cell} and sees {token, some}.", player, cell, g.Noun(kind))
		} else {
			t.say("{player, capital} peeks at {cell}.", player, cell)
		}
	case Reveal:
		t.say("{player, capital} casts the twilight spell.", player)
	case Pick, DrawCard, Choose: // their events tell them
	case Show:
		t.say("The tokens are turned face up.")
	case Reroll:
		t.say("{player, capital} rolls again and gets {dice}.", player, g.sayDice(w.Action))
	case UseGlasses:
		t.say("{player, capital} puts on the magic glasses.", player)
	case Grow, UseBalloon, UseJug:
		t.tellGrowth(s, w.Action, snake)
	case Shrink:
		t.say("{snake, capital} shrinks.", snake)
	case Reverse:
		t.say("{snake, capital} reverses.", snake)
	case PlacePortal:
		t.say("{player, capital} places {portal, the} on the {side} side of {cell}.", player, g.Noun(w.Kind), w.Direction, cell)
	case UseBroom:
		t.say("{player, capital} moves {count, plural, one {# token} other {# tokens}} with the broom.", player, len(w.sweeps))
	case UseShovel:
		t.say("{player, capital} digs a tunnel to the {direction}.", player, w.Direction)
	case UseStar:
		t.say("{player, capital} spends the star of {item, the}.", player, g.Noun(w.Kind))
	case UseItem:
		t.say("{player, capital} uses {item, the}.", player, g.Noun(w.Kind))
	}
}

var spellStories = map[Face]message.Pattern{Eye: "The eye allows a peek at one token.", Arc: "The arc allows turning one token over."}

func (t *storyteller) tellGrowth(s *State, a Action, snake message.Message) {
	var way trail
	s.follow(&way, a, true)
	switch {
	case a.Verb == Grow && s.owes(Grow) && !way.outside:
		t.say("{snake, capital} slides on to {cell}.", snake, t.game.CellName(way.head()))
	case way.outside:
		t.say("{snake, capital} {verb, select, balloon {floats with the balloon} jug {grows with fairy dust} other {grows}} out through the exit.",
			snake, a.Verb)
	case way.crawled:
		t.say("{snake, capital} crawls through and comes out at {cell}.", snake, t.game.CellName(way.head()))
	default:
		t.say("{snake, capital} {verb, select, balloon {floats with the balloon} jug {grows with fairy dust} other {grows}} to {cell}.",
			snake, a.Verb, t.game.CellName(way.head()))
	}
}

func (g *Game) sayDice(a Action) message.Message {
	if a.Face == NoFace {
		return message.New("a {score}##on a die", a.Score)
	}
	return message.New("{face} and a {score}", g.SayFace(a.Face), a.Score)
}

func (t *storyteller) tell(events []Event) {
	t.events = append(t.events, events...)
	if len(events) > mostEvents {
		events = events[:mostEvents]
		defer t.say("The house rules do more than can be told.")
	}
	var gifts []message.Noun
	for i, event := range events {
		t.tellEvent(event)
		if event.Type != Given {
			continue
		}
		if gifts = append(gifts, t.game.Noun(event.Kind)); i+1 == len(events) || events[i+1].Type != Given {
			t.say("The players get {tokens, some}.", message.And(gifts))
			gifts = nil
		}
	}
}

func (t *storyteller) tellEvent(e Event) {
	g := t.game
	switch e.Type {
	case DiceResolved, WitchReached, Entered, Crawled, ItemUsed, StarUsed: // the action's own sentence covers these
	case Started, DiceRolled, TurnEnded, Moved, Looked, RuleSkipped:
	case Forbidden:
		if title := message.Quote(g.Bans[e.N].Title); e.Kind == NoKind {
			t.say("The rule {rule} keeps the witch where he is.", title)
		} else {
			t.say("The rule {rule} leaves {token, some} lying at {cell}.", title, g.Noun(e.Kind), g.CellName(e.Cell))
		}
	case CounterChanged:
		t.say("{counter, capital} is now {value}.", g.sayCounter(e.Index), e.N)
	case FigureMoved:
		if e.Cell == Nowhere {
			t.sayClause(message.New("{figure, named} leaves the board", g.Figures[e.Index].noun))
		} else {
			t.say("{figure, Named} goes to {cell}.", g.Figures[e.Index].noun, g.CellName(e.Cell))
		}
	case Met:
		t.say("{figure, Named} bumps into the snake.", g.Figures[e.Index].noun)
	case CardDrawn:
		t.say("The card is {card}.", message.Quote(g.Cards[e.Index].Name))
	case Chosen:
		t.sayClause(message.New("the players choose {options}", message.Quote(g.Options[e.Index].Name)))
	case Given: // gifts in a row share a sentence
	case Uncovered:
		t.say("There is {token, some} at {cell}.", g.Noun(e.Kind), g.CellName(e.Cell))
	case Collected:
		if g.Kinds[e.Kind].Class == AnimalClass {
			t.say("She startles {token, some} at {cell}.", g.Noun(e.Kind), g.CellName(e.Cell))
		} else {
			t.say("She finds {token, some} at {cell}.", g.Noun(e.Kind), g.CellName(e.Cell))
		}
	case WitchFound:
		t.say("The witch picks {cell} and finds {token, some}.", g.CellName(e.Cell), g.Noun(e.Kind))
	case WitchMoved:
		if e.N < e.From {
			t.say("The witch goes back to {space}.", e.N)
		} else {
			t.say("The witch moves to {space}.", e.N)
		}
	case RuleFired:
		if len(t.fired) < mostSentences && !slices.Contains(t.fired, e.N) {
			t.fired = append(t.fired, e.N)
		}
	case MovesChanged:
		t.sayClause(g.SayEffects(Effect{Type: AddMoves, N: e.N}))
	case PaceSet:
		t.sayClause(g.SayEffects(Effect{Type: SetPace, N: e.N}))
	case DoorOpened:
		t.sayClause(g.SayEffects(Effect{Type: OpenDoor, Cell: e.Cell}))
	case DoorClosed:
		t.say("A door closes at {cell}.", g.CellName(e.Cell))
	case Lapsed:
		if e.Kind == NoKind {
			t.say("The witch finds nothing left to pick.")
		} else {
			t.say("There is no place for {portal, the}.", g.Noun(e.Kind))
		}
	case EffectRan:
		word, effect := &g.words.effects[e.From], Effect{Type: EffectType(e.From), N: e.N, Cell: e.Cell, Kind: e.Kind, more: e.more}
		if word.tell != nil {
			t.sayClause(word.tell(g, effect))
		} else {
			t.sayClause(word.say(g, effect))
		}
	}
}

// sayEnding is a clause on why the game is over.
func (s *State) sayEnding() message.Message {
	switch own := s.OwnEnding(); {
	case own != nil:
		return message.New("the players win, with the ending {ending}", message.Quote(own.Name))
	case s.ending == LostByRule && s.runaway > 1:
		return message.New("the game is stopped, since the rule {rule} sets off more than Coil can follow", message.Quote(s.game.Rules[s.runaway-2].Title))
	case s.ending == LostByRule && s.runaway == 1:
		return message.New("the game is stopped, since the house rules set off more than Coil can follow")
	}
	switch s.ending {
	case NotOver:
	case GoalMet:
		return message.New("the goal is met: the players win")
	case WonByRule:
		return message.New("the players win by a house rule")
	case WitchHome:
		return message.New("the witch has reached his last space: the players lose")
	case LostByRule:
		return message.New("the players lose by a house rule")
	case OutOfTurns:
		return message.New("the players lose, as time is up after {count, plural, one {# turn} other {# turns}}", s.turn)
	}
	return message.Message{}
}
