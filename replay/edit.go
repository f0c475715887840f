package replay

import (
	"slices"
	"strconv"
	"strings"

	"coil/replay/record"
	"coil/rules"
	"coil/rules/message"
)

// Change is an edited game, and the step in it to show next.
type Change struct {
	Game *Game
	At   Address
}

// ErrCannotEdit is the cause of an error about an edit that makes no sense where it is asked for.
var ErrCannotEdit = message.Errorf("this cannot be changed")

func cannot(pattern message.Pattern, args ...any) error {
	return message.Wrap(ErrCannotEdit, message.New(pattern, args...))
}

// edit changes a copy of the record and walks it. Turns keep their numbers, so a gap among them stays in sight.
func (g *Game) edit(change func(*draft) (Address, error)) (Change, error) {
	if fault := g.fault(); fault != nil {
		return Change{}, cannot("line {line} of the record's text cannot be read, so mend it in the text first: {reason}", fault.At.Line, reasonOf(fault))
	}
	d := newDraft(g)
	at, err := change(d)
	if err != nil {
		return Change{}, err
	}
	if depthOf(d.Main) > record.MaxDepth {
		return Change{}, cannot("side lines would lie deeper than the limit of {limit}", record.MaxDepth)
	}
	if j := g.Journal(); j != nil {
		return j.commit(d, at)
	}
	edited, err := Walk(d.Record, g.Rules)
	if err != nil {
		return Change{}, err
	}
	if result := edited.Status.Result; edited.Err == nil && result != g.Status.Result {
		setResult(d.Record, result)
	}
	return Change{edited, edited.Nearest(at).Address()}, nil
}

// fault is the flaw in the notation of the whole record.
func (g *Game) fault() *record.Error {
	if j := g.Journal(); j != nil {
		return j.fault
	}
	return g.Record.Fault
}

func setResult(r *record.Record, result rules.Result) {
	r.Tags.Set(record.TagResult, strings.TrimSuffix(string(result), string(rules.Open)))
}

// Nearest finds the step at an address or, if an edit has taken that away, the end of its turn or of the game.
func (g *Game) Nearest(address Address) *Step {
	if step, found := g.findOrTurnEnd(address); found {
		return step
	}
	return g.Last
}

func (g *Game) findOrTurnEnd(address Address) (*Step, bool) {
	if step, found := g.Find(address); found {
		return step, true
	}
	turn, _, _ := strings.Cut(string(address), ".")
	return g.Find(Address(turn))
}

// ReadActions reads what stands on a turn's line after its number.
func ReadActions(text string) ([]record.Action, error) {
	r, err := record.ReadOne([]byte("1. " + strings.Join(strings.Fields(text), " ")))
	switch {
	case err != nil:
		return nil, err
	case r.Fault != nil:
		return nil, cannot("{reason}", reasonOf(r.Fault))
	case len(r.Main) != 1 || len(r.Main[0].Actions) == 0 || len(r.Main[0].Sides) > 0:
		return nil, cannot(`write one or more actions of a single turn, such as "grow EE; shrink"`)
	}
	return r.Main[0].Actions, nil
}

func (s *Step) isAction() bool { return s.Turn != nil && !s.EndsTurn() }

// Insert puts actions before a step, which may be a turn's end. What follows stays, and is checked again.
func (g *Game) Insert(before *Step, actions []record.Action) (Change, error) {
	return g.edit(func(d *draft) (Address, error) {
		if before.Turn == nil {
			return "", cannot("nothing comes before the start")
		}
		turn := d.turn(before.Turn)
		turn.Actions = slices.Insert(turn.Actions, before.index, actions...)
		return before.Turn.address(before.index + len(actions)), nil
	})
}

// Replace puts actions in the place of one, or removes it if there are none. Its comment stays with the first.
func (g *Game) Replace(step *Step, actions []record.Action) (Change, error) {
	if step.isAction() && len(actions) == 0 && len(step.Turn.written.Actions) == 1 {
		return g.RemoveTurn(step)
	}
	return g.edit(func(d *draft) (Address, error) {
		if !step.isAction() {
			return "", cannot("choose an action to change")
		}
		turn := d.turn(step.Turn)
		turn.Actions = slices.Replace(turn.Actions, step.index, step.index+1, actions...)
		if len(actions) > 0 {
			first := &turn.Actions[step.index]
			first.Comment = joinComments(step.Written.Comment, first.Comment)
		}
		return step.Turn.address(max(1, step.index+len(actions))), nil
	})
}

// Allow marks an action as one that the table allowed, or takes that mark away.
func (g *Game) Allow(step *Step, allowed bool) (Change, error) {
	return g.edit(func(d *draft) (Address, error) {
		if !step.isAction() {
			return "", cannot("only an action can be allowed")
		}
		d.turn(step.Turn).Actions[step.index].Allowed = allowed
		return step.Address(), nil
	})
}

// InsertTurn puts a whole turn before a step's turn, or first in the game.
// It is the set-up line if that is what is missing there.
func (g *Game) InsertTurn(before *Step, actions []record.Action) (Change, error) {
	return g.edit(func(d *draft) (Address, error) {
		return d.insertTurn(before, &record.Turn{Actions: actions}), nil
	})
}

// RemoveTurn takes out a step's turn. Its side lines go to the turn that takes its place.
func (g *Game) RemoveTurn(step *Step) (Change, error) {
	return g.edit(func(d *draft) (Address, error) {
		turn := step.Turn
		if turn == nil {
			return "", cannot("choose a turn to remove")
		}
		line, removed := d.line(turn.Line), d.turn(turn)
		sides := removed.Sides
		handOverComments(removed, 0, firstTurns(sides))
		switch *line = slices.Delete(*line, turn.index, turn.index+1); {
		case turn.index < len(*line):
			next := (*line)[turn.index]
			if next.Number != numberAfter(turn.Steps[0].Previous) {
				shiftNumbers((*line)[turn.index:], -1)
			}
			next.Sides = append(sides, next.Sides...)
		case len(sides) > 0:
			sides[0][0].Sides = append(sides[0][0].Sides, sides[1:]...)
			*line = append(*line, sides[0]...)
		case len(*line) == 0 && turn.Line.Replaces != nil:
			d.dropSide(turn.Line)
		}
		return turn.Steps[0].Previous.Address(), nil
	})
}

// Renumber gives the turns the numbers of their places, and ends any under way that another follows.
func (g *Game) Renumber(at *Step) (Change, error) {
	if j := g.Journal(); j != nil {
		g = j.Around(StartAddress)
	}
	return g.edit(func(d *draft) (Address, error) {
		main, first := *d.line(g.Main), 1
		if len(main) > 0 && main[0].Number == record.SetupTurn {
			first = record.SetupTurn
		}
		renumber(main, first)
		return at.Address(), nil
	})
}

// Comment sets the comment on a step. That of the start is on the whole game, and a turn's end shares its last action's.
func (g *Game) Comment(step *Step, text string) (Change, error) {
	text = strings.TrimSpace(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "").Replace(text))
	return g.edit(func(d *draft) (Address, error) {
		if step.Turn == nil {
			d.Comment = text
		} else if turn := d.turn(step.Turn); len(turn.Actions) == 0 {
			turn.Comment = text
		} else {
			turn.Actions[min(step.index, len(turn.Actions)-1)].Comment = text
		}
		return step.Address(), nil
	})
}

// Describe sets tags such as the title and the players. An empty value removes its tag.
func (g *Game) Describe(at *Step, tags record.Tags) (Change, error) {
	return g.edit(func(d *draft) (Address, error) {
		for _, tag := range tags {
			d.Tags.Set(tag.Name, tag.Value)
		}
		return at.Address(), nil
	})
}

// address names the turn's action of a number from 1.
func (t *Turn) address(action int) Address {
	return Address(t.Line.prefix() + strconv.Itoa(t.Number) + "." + strconv.Itoa(action))
}
