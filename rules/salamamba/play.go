package salamamba

import (
	"slices"
	"strings"

	"coil/rules"
)

// Play implements rules.State.
func (s *State) Play(attempt rules.Attempt) (rules.Step, *rules.Violation) {
	w, flaw := s.game.parse(attempt.Words)
	if flaw != nil {
		return rules.Step{}, flaw
	}
	var events []Event
	trial := s.game.borrow()
	defer s.game.giveBack(trial)
	broken := s.try(trial, w, false, &events)
	var bent *rules.Violation
	if broken.broken() {
		bent = trial.explain(broken, w)
		events = nil
		broken = s.try(trial, w, true, &events)
		if bent.Allowable = !broken.broken(); !attempt.Allowed || !bent.Allowable {
			return rules.Step{}, bent
		}
	}

	step := rules.Step{Action: trial.spellOut(w), Cells: trial.touched(w), Bent: bent}
	story := storyteller{game: s.game, players: attempt.Players}
	story.tell(events)
	events = nil
	story.tellAction(trial, w)
	if w.Verb == UseBroom {
		trial.begin(w.Action)
		trial.sweep(w.sweeps)
		trial.finish(w.Action)
	} else {
		trial.Apply(w.Action)
	}
	story.tell(events)
	s.adopt(trial, &story, &step)
	return step, nil
}

// borrow finds a state to overwrite. On a large board, making one costs more than any action.
func (g *Game) borrow() *State {
	if trial, ok := g.trials.Get().(*State); ok {
		return trial
	}
	return g.blankState()
}

func (g *Game) giveBack(trial *State) {
	trial.Watch(nil)
	g.trials.Put(trial)
}

// try copies s to trial, where it resolves the dice if the action implies that, checks the action and settles its tokens.
func (s *State) try(trial *State, w *written, bend bool, events *[]Event) fault {
	trial.CopyFrom(s)
	trial.Watch(events)
	if w.Verb.ImpliesKeep() {
		trial.implyKeep()
	}
	if f := trial.checkWritten(w, bend); f.broken() {
		return f
	}
	return trial.learnNames(w, bend)
}

func (s *State) implyKeep() {
	if s.phase == Rolled && len(s.owed) == 0 && s.ending == NotOver {
		s.Apply(Action{Verb: Keep})
	}
}

func (s *State) checkWritten(w *written, bend bool) fault {
	if w.Verb != UseBroom {
		return s.check(w.Action, bend)
	}
	if f := s.checkMoment(w.Action, bend); f.broken() {
		return f
	}
	return s.checkSweeps(w.sweeps)
}

// learnNames settles the tokens that an action shows from the names that were written, in path order.
func (s *State) learnNames(w *written, bend bool) fault {
	shown := s.appendShown(nil, w.Action)
	for _, name := range w.names {
		if !slices.Contains(shown, name.cell) || s.TokenAt(name.cell).Lie == Gone {
			return fault{tokenNotThere, name.cell}
		}
	}
	for _, cell := range shown {
		for _, name := range w.names {
			switch token := s.TokenAt(cell); {
			case name.cell != cell:
			case !token.Unseen() && token.Kind != name.kind:
				return fault{tokenDiffers, cell}
			case token.Unseen() && !s.Learn(cell, name.kind) && !bend:
				return fault{notInBag, cell}
			}
		}
		if s.TokenAt(cell).Unseen() && w.Verb != Peek {
			left := s.AppendUnseen(nil, s.game.SectionAt(cell))
			if len(left) != 1 {
				return fault{tokenNotNamed, cell}
			}
			s.Learn(cell, left[0].Kind)
		}
	}
	return fault{}
}

// shuffledBy lists the cells of the face-down tokens that some events have dealt anew.
func (s *State) shuffledBy(events []Event) (cells []string) {
	for _, e := range events {
		if e.Type != EffectRan || !s.game.words.effects[e.From].shuffles {
			continue
		}
		for i, space := range s.game.Spaces {
			if name := s.game.CellName(space.Cell); s.tokens[i].Unseen() && (e.N == NoSection || e.N == space.Section) && !slices.Contains(cells, name) {
				cells = append(cells, name)
			}
		}
	}
	return cells
}

// adopt makes a trial the real position, and finishes its step.
func (s *State) adopt(trial *State, story *storyteller, step *rules.Step) {
	if s.ending == NotOver && trial.ending != NotOver {
		story.sayClause(trial.sayEnding())
	}
	story.finish(step)
	step.Shuffled = trial.shuffledBy(story.events)
	if ending := trial.OwnEnding(); s.ending == NotOver && ending != nil && ending.Say != "" {
		step.Aloud = append(step.Aloud, ending.Say)
	}
	if s.log != nil {
		*s.log = append(*s.log, story.events...)
	}
	s.CopyFrom(trial)
}

// EndTurn implements rules.State.
func (s *State) EndTurn() (step rules.Step, _ *rules.Violation) {
	var events []Event
	trial := s.game.borrow()
	defer s.game.giveBack(trial)
	trial.CopyFrom(s)
	trial.Watch(&events)
	trial.implyKeep()
	if f := trial.checkEnd(); f.broken() {
		return step, trial.explain(f, nil)
	}
	trial.FinishTurn()
	story := storyteller{game: s.game}
	story.tell(events)
	s.adopt(trial, &story, &step)
	return step, nil
}

// touched names the cells of an action that is about to be applied.
func (s *State) touched(w *written) []string {
	var cells []Cell
	switch w.Verb {
	case UseBroom:
		for _, sweep := range w.sweeps {
			cells = append(cells, sweep.From, sweep.To)
		}
	case UseShovel:
		passage, _, _ := s.tunnel(w.Direction)
		for cell := passage.From; cell != passage.To; {
			cell = s.game.Next(cell, w.Direction)
			cells = append(cells, cell)
		}
	case PlacePortal:
		cells = []Cell{w.Cell}
	case Shrink:
		for _, segment := range s.snake[:s.laid[0].Cells+1] {
			cells = append(cells, segment.Cell)
		}
	case Reverse:
		cells = []Cell{s.snake[0].Cell}
	case Peek, Reveal, Pick, UseGlasses, Grow, UseBalloon, UseJug, Show:
		cells = s.appendShown(nil, w.Action)
	case RollStart, RollEntrance, Roll, UseOrb, UseBook, Keep, UseStar, UseItem, DrawCard, Choose, Reroll:
	}
	return s.game.cellNames(cells...)
}

// Legal implements rules.State.
func (s *State) Legal() []rules.Choice {
	actions := s.AppendLegal(nil)
	choices := make([]rules.Choice, len(actions))
	for i, a := range actions {
		w := written{Action: a}
		if a.Verb == UseBroom {
			w.sweeps = []tokenSweep{{a.Cell, a.To}}
		}
		choices[i] = rules.Choice{
			Action: s.Notation(a), Verb: a.Verb.String(), Dice: s.diceWords(a),
			Cells: s.touched(&w), Hidden: s.game.cellNames(s.AppendHidden(nil, a)...),
		}
	}
	return choices
}

// diceWords is an action without the outcome of its dice, or empty if it rolls none.
func (s *State) diceWords(a Action) string {
	switch {
	case !s.IsChance(a):
		return ""
	case a.Verb == RollEntrance:
		return a.Verb.String() + " " + s.game.portalOf(a.Kind).Name
	case a.Verb == UseBook:
		words, _, _ := strings.Cut(s.Notation(a), "=")
		return words
	}
	return a.Verb.String()
}

// Draw implements rules.State.
func (s *State) Draw(words []string, random *rules.Rand) []string {
	w, flaw := s.game.parse(words)
	if flaw != nil {
		return s.drawDice(words, random)
	}
	trial := s.game.borrow()
	defer s.game.giveBack(trial)
	if f := s.try(trial, w, true, nil); f.broken() && f.code != tokenNotNamed {
		return words
	}
	for _, name := range w.names {
		if trial.TokenAt(name.cell).Unseen() {
			trial.Learn(name.cell, name.kind)
		}
	}
	trial.Deal(w.Action, random)
	return strings.Fields(trial.spellOut(w))
}

func (s *State) drawDice(words []string, random *rules.Rand) []string {
	wanted := strings.Join(words, " ")
	trial := s.game.borrow()
	defer s.game.giveBack(trial)
	if trial.CopyFrom(s); strings.EqualFold(wanted, DrawCard.String()) {
		trial.implyKeep()
	}
	for _, a := range trial.AppendLegal(nil) {
		if wanted != "" && strings.EqualFold(trial.diceWords(a), wanted) {
			return strings.Fields(trial.Notation(trial.Throw(a, random)))
		}
	}
	return words
}
