package salamamba

import (
	"slices"

	"coil/rules/message"
	"coil/rules/words"
)

const (
	spacesUnit message.Pattern = "{count, plural, one {space} other {spaces}}"
	movesUnit  message.Pattern = "{count, plural, one {move} other {moves}}"
)

var effectWords = slices.Concat(firstEffectWords, boardEffectWords, nearbyEffectWords, walkingEffectWords, snakeEffectWords, turnEffectWords)

var firstEffectWords = []effectWord{
	MoveWitch: {
		forms: upAndDown(nil,
			words.Form{
				Pattern: "witch +{size}", Signs: "witch size*hop", Label: "the witch moves", Unit: spacesUnit, Example: "witch +2",
				Help: "he moves on, and picks at each mushroom that he steps on",
			},
			words.Form{
				Pattern: "witch -{size}", Signs: "size*back witch", Label: "the witch goes back", Unit: spacesUnit, Example: "witch -1",
				Help: "he goes back, not below 0 and not from his last space",
			}),
		run: func(s *State, e Effect) { s.moveWitch(s.sizeOf(e)) },
		say: func(g *Game, e Effect) message.Message {
			if e.isSizedInPlay() {
				return message.New("the witch {back, select, true {goes back} other {moves}} as many spaces as {number}", e.N < 0, g.saySize(e))
			}
			if e.N < 0 {
				return message.New("the witch goes back {count, plural, one {# space} other {# spaces}}", -e.N)
			}
			return message.New("the witch moves {count, plural, one {# space} other {# spaces}}", e.N)
		},
		writes: func(e Effect) []Access { return []Access{{Part: PartWitch, By: e.N, Maybe: e.isSizedInPlay()}} },
	},
	AddMoves: {
		forms: upAndDown(nil,
			words.Form{
				Pattern: "moves +{size}", Signs: "plus size*move", Label: "the snake gains", Unit: movesUnit, Example: "moves +1",
				Help: "more moves this turn; they add up, even before the roll",
			},
			words.Form{
				Pattern: "moves -{size}", Signs: "minus size*move", Label: "the snake loses", Unit: movesUnit,
				Example: "moves -1", Help: "fewer moves this turn",
			}),
		run: func(s *State, e Effect) {
			s.extraMoves += s.sizeOf(e)
			s.note(Event{Type: MovesChanged, N: s.sizeOf(e)})
		},
		say: func(g *Game, e Effect) message.Message {
			if e.isSizedInPlay() {
				return message.New("the snake {less, select, true {loses} other {gains}} as many moves this turn as {number}", e.N < 0, g.saySize(e))
			}
			if e.N < 0 {
				return message.New("the snake has {count, plural, one {# move} other {# moves}} less this turn", -e.N)
			}
			return message.New("the snake has {count, plural, one {# extra move} other {# extra moves}} this turn", e.N)
		},
		writes: func(e Effect) []Access { return []Access{{Part: PartMoves, By: e.N, Maybe: e.isSizedInPlay()}} },
	},
	SetPace: {
		forms: []form[Effect]{{
			words.Form{
				Pattern: "pace {steps}", Signs: "!hat1 witch steps*hop again", Label: "the witch's pace becomes", Unit: spacesUnit, Example: "pace 2",
				Help: "from now on only the snake die is rolled, and he moves N spaces each turn",
			},
			func(a arguments) Effect { return Effect{N: a.number()} },
		}},
		run: func(s *State, e Effect) {
			s.paced, s.pace = true, e.N
			s.note(Event{Type: PaceSet, N: e.N})
		},
		say: func(_ *Game, e Effect) message.Message {
			return message.New("the magic die is put away and the witch moves {count, plural, one {# space} other {# spaces}} every turn", e.N)
		},
		writes: func(e Effect) []Access { return []Access{{Part: PartPace, By: e.N}} },
	},
	OpenDoor: {
		forms: []form[Effect]{{
			words.Form{
				Pattern: "open {cell}", Signs: "door flip doorway $cell", Label: "the door opens at",
				Example: "open marsh.D3", Help: "a closed door becomes ground",
			},
			doorEffect,
		}},
		run: func(s *State, e Effect) {
			if s.floor(e.Cell) == closedDoor {
				s.setTerrain(e.Cell, Ground)
				s.note(Event{Type: DoorOpened, Cell: e.Cell})
			}
		},
		say: func(g *Game, e Effect) message.Message {
			return message.New("the door at {cell} opens", g.CellName(e.Cell))
		},
		writes: func(e Effect) []Access { return []Access{{Part: PartWays, Cell: e.Cell, By: 1}} },
	},
	CloseDoor: {
		forms: []form[Effect]{{
			words.Form{
				Pattern: "close {cell}", Signs: "door $cell", Label: "a door closes at", Example: "close marsh.C3",
				Help: "ground becomes a closed door, unless the snake lies on it",
			},
			doorEffect,
		}},
		run: func(s *State, e Effect) {
			if s.floor(e.Cell) == openGround && !s.Covers(e.Cell) {
				s.setTerrain(e.Cell, Door)
				s.note(Event{Type: DoorClosed, Cell: e.Cell})
			}
		},
		say: func(g *Game, e Effect) message.Message {
			return message.New("a door closes at {cell} unless the snake lies there", g.CellName(e.Cell))
		},
		writes: func(e Effect) []Access { return []Access{{Part: PartWays, Cell: e.Cell, By: -1}} },
	},
	Give: {
		forms: []form[Effect]{{
			words.Form{
				Pattern: "give {kind}", Signs: "plus $kind", Label: "the players are given",
				Example: "give egg", Help: "the players get such a token; that fires no rule",
			},
			func(a arguments) Effect { return Effect{Kind: a.kind()} },
		}},
		run: func(s *State, e Effect) {
			s.gain(e.Kind, NoSection)
			s.note(Event{Type: Given, Kind: e.Kind})
		},
		say: func(g *Game, e Effect) message.Message {
			return message.New("the players get {tokens, some}", g.Noun(e.Kind))
		},
		writes: func(e Effect) []Access { return []Access{{Part: PartFound, Tokens: Anywhere(e.Kind), By: 1}} },
	},
	Win: {
		forms: []form[Effect]{{
			words.Form{Pattern: "win", Signs: "win", Label: "the players win", Example: "win", Help: "the game is won once the action has resolved"},
			func(arguments) Effect { return Effect{} },
		}},
		run:    func(s *State, _ Effect) { s.granted = true },
		say:    func(*Game, Effect) message.Message { return message.New("the players win") },
		writes: func(Effect) []Access { return []Access{{Part: PartOutcome, By: 1}} },
	},
	Lose: {
		forms: []form[Effect]{{
			words.Form{
				Pattern: "lose", Signs: "lose", Label: "the players lose",
				Example: "lose", Help: "the game is lost once the action has resolved, even if it is also won",
			},
			func(arguments) Effect { return Effect{} },
		}},
		run:    func(s *State, _ Effect) { s.doomed = true },
		say:    func(*Game, Effect) message.Message { return message.New("the players lose") },
		writes: func(Effect) []Access { return []Access{{Part: PartOutcome, By: -1}} },
	},
}

// upAndDown is the +N and the -N of an effect. target reads what else it names, and may be nil.
func upAndDown(target func(arguments) *operands, up, down words.Form) []form[Effect] {
	signed := func(sign int) func(arguments) Effect {
		return func(a arguments) Effect {
			if target == nil {
				return a.sized(sign, nil)
			}
			return a.sized(sign, target(a))
		}
	}
	return []form[Effect]{{up, signed(1)}, {down, signed(-1)}}
}

// doorEffect leaves a cell that is no door to be judged once it is known whether a rule could make it one.
func doorEffect(a arguments) Effect {
	cell := a.cell()
	if terrain := a.c.Terrain(cell); cell != Nowhere && terrain != Door && !terrain.IsGround() {
		a.c.oddDoors = append(a.c.oddDoors, oddDoor{a.at, cell})
	}
	return Effect{Cell: cell}
}
