package salamamba

import (
	"slices"

	"coil/rules"
)

// Apply carries an action out. It does not check it: the action must be one that the state Allows,
// and the tokens that it shows must have been settled by Deal or Learn.
func (s *State) Apply(a Action) {
	if a.Verb == RollStart || a.Verb == RollEntrance {
		s.setUp(a)
		return
	}
	s.begin(a)
	switch a.Verb {
	case RollStart, RollEntrance:
	case Roll, UseOrb:
		s.face, s.score, s.phase = a.Face, a.Score, Rolled
		s.fire(Event{Type: DiceRolled})
	case Reroll:
		s.face, s.score, s.rerolls = a.Face, a.Score, max(0, s.rerolls-1)
	case DrawCard:
		s.draw(a.Index)
	case Choose:
		s.pay(Choose, NoKind)
		s.happen(Event{Type: Chosen, Index: int(a.Index)})
	case Show:
		s.show()
	case UseBook:
		if a.Face == NoFace {
			s.score = a.Score
		} else {
			s.face = a.Face
		}
	case Keep:
		s.resolveDice()
	case Peek:
		s.spell = NoFace
	case Reveal:
		s.spell = NoFace
		s.reveal(a.Cell)
	case UseGlasses:
		s.reveal(a.Cell)
	case Pick:
		s.pick(a.Cell)
	case Grow, UseBalloon, UseJug:
		s.grow(a)
	case Shrink:
		s.callRules(Shrink, s.Head().Cell, nil)
		s.shrink()
		s.arrive(s.Head().Cell)
	case Reverse:
		s.reverse()
	case PlacePortal:
		s.pay(PlacePortal, a.Kind)
		s.placePortal(s.game.Kinds[a.Kind].Portal, Place{a.Cell, a.Direction})
	case UseBroom:
		var buffer [2]tokenSweep
		s.sweep(s.appendSweeps(buffer[:0], a))
	case UseShovel:
		s.dig(a.Direction)
	case UseStar:
		s.moveWitch(-1)
	case UseItem:
		s.run(s.game.Kinds[a.Kind].Use)
	}
	s.finish(a)
}

// finish follows an action's own work.
func (s *State) finish(a Action) {
	if s.game.laterWords {
		if a.Item() != NoKind && a.Verb != UseStar {
			s.fire(Event{Type: ItemUsed, Kind: a.Item()})
		}
		s.look()
	}
	s.settle()
}

// begin opens the turn if need be, and pays for the action with an item or a move.
func (s *State) begin(a Action) {
	if s.work = 0; !s.underWay {
		s.turn++
		s.underWay = true
	}
	if a.Verb == Grow && s.owes(Grow) {
		s.pay(Grow, NoKind)
		return
	}
	if len(s.owed) > 0 && a.Verb != Pick && a.Verb != PlacePortal && !a.Verb.answers() {
		s.owed = s.owed[:0] // only an action that the table allowed gets here: the debts were forgotten
	}
	if item := a.Item(); item != NoKind {
		s.hand[item] = max(0, s.hand[item]-1)
		if a.Verb == UseStar {
			s.note(Event{Type: StarUsed, Kind: item})
		} else {
			s.note(Event{Type: ItemUsed, Kind: item})
		}
	}
	if a.Verb.IsMove() {
		s.movesMade++
		s.spell = NoFace
	}
}

func (s *State) resolveDice() {
	s.phase = Moving
	s.happen(Event{Type: DiceResolved, N: s.turn})
	switch face := s.face; {
	case face == NoFace:
		s.moveWitch(s.pace)
	case face == Eye || face == Arc:
		s.spell = face
	case face >= 0:
		s.moveWitch(int(s.face))
	}
}

// settle ends the game if the action just resolved has decided it.
func (s *State) settle() {
	switch {
	case s.witch == s.game.Track.Last:
		s.ending = WitchHome
	case s.doomed:
		s.ending = LostByRule
	case s.granted:
		s.ending = WonByRule
	case s.allHold(s.game.Goal):
		s.ending = GoalMet
	default:
		s.dropLapsed()
		return
	}
	s.owed, s.spell = s.owed[:0], NoFace
	if s.Result() == rules.Won {
		s.ownEnding = int8(1 + slices.IndexFunc(s.game.Endings, func(ending OwnEnding) bool { return s.allHold(ending.If) }))
	}
}

// FinishTurn closes the set-up or the turn without checking: the dice must be resolved and nothing owed.
func (s *State) FinishTurn() {
	wasSettingUp := s.phase == SettingUp
	if s.asked = 0; s.game.laterWords && !wasSettingUp && s.ending == NotOver {
		s.endTurn()
	}
	s.phase, s.underWay = BeforeRoll, false
	s.face, s.spell = NoFace, NoFace
	s.score, s.extraMoves, s.movesMade, s.rerolls, s.stopped = 0, 0, 0, 0, false
	if wasSettingUp {
		s.startGame()
	}
	if len(s.owed) > 0 {
		s.dropLapsed() // a slide may be banned in the next turn
	}
	if s.ending == NotOver && s.turn >= s.game.TurnLimit {
		s.ending, s.owed = OutOfTurns, s.owed[:0]
	}
}

func (s *State) endTurn() {
	s.work = 0
	s.fire(Event{Type: TurnEnded})
	for i := range s.game.Counters {
		if s.game.Counters[i].Ticks {
			s.changeCounter(i, s.Counter(i)-1)
		}
	}
	s.look()
	s.settle()
}

// startGame follows the set-up. The game's end is not judged before the first action.
func (s *State) startGame() {
	if s.work = 0; s.game.FaceUp {
		s.owe(mustShow, 0)
	}
	s.fire(Event{Type: Started})
	s.look()
	s.dropLapsed()
}

// IsChance reports whether dice or cards decide between this action and others of its verb.
func (s *State) IsChance(a Action) bool {
	return a.Verb == RollStart || a.Verb == RollEntrance || a.Verb == Roll || a.Verb == Reroll || a.Verb == UseBook || a.Verb == DrawCard
}

// Throw has chance decide such an action anew. Any other comes back as it was.
func (s *State) Throw(a Action, random *rules.Rand) Action {
	switch {
	case a.Verb == DrawCard:
		return s.DrawCard(random)
	case a.Verb == UseBook && a.Face == NoFace:
		a.Score = s.game.RollSnake(random)
	case a.Verb == UseBook:
		a.Face = s.game.RollMagic(random)
	case s.IsChance(a):
		return s.throw(a, random)
	}
	return a
}

// RollDice is the next roll as chance has it: a set-up roll while one is missing, and otherwise the turn's.
func (s *State) RollDice(random *rules.Rand) Action {
	a, settingUp := s.nextSetupRoll()
	if !settingUp {
		a.Verb = Roll
	}
	return s.throw(a, random)
}

// SetupDone reports whether every set-up roll has been made.
func (s *State) SetupDone() bool {
	_, missing := s.nextSetupRoll()
	return !missing
}

// throw fills in the dice of a set-up roll or a Roll.
func (s *State) throw(a Action, random *rules.Rand) Action {
	a.Face = NoFace
	if a.Verb == RollStart || a.Verb != RollEntrance && !s.paced {
		a.Face = s.game.RollMagic(random)
	}
	if a.Verb != RollStart {
		a.Score = s.game.RollSnake(random)
	}
	return a
}

// RollMagic rolls the magic die.
func (g *Game) RollMagic(random *rules.Rand) Face { return g.MagicDie[random.IntN(len(g.MagicDie))] }

// RollSnake rolls the snake die.
func (g *Game) RollSnake(random *rules.Rand) int8 {
	return int8(g.SnakeDie[random.IntN(len(g.SnakeDie))])
}
