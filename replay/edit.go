package replay

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"coil/replay/record"
	"coil/rules"
)

// Change is an edited game, and the step in it to show next.
type Change struct {
	Game *Game
	At   Address
}

// ErrCannotEdit is the cause of an error about an edit that makes no sense where it is asked for.
var ErrCannotEdit = errors.New("this cannot be changed")

func cannot(reason string) error { return editError(reason) }

type editError string

func (e editError) Error() string { return string(e) }
func (editError) Unwrap() error   { return ErrCannotEdit }

// draft is a copy of a game's record while it is edited. Its lines lie as the game's do.
type draft struct {
	*record.Record
}

func (d draft) line(l *Line) *record.Line {
	if l.Replaces == nil {
		return &d.Main
	}
	return &d.turn(l.Replaces).Sides[l.side]
}

func (d draft) turn(t *Turn) *record.Turn { return (*d.line(t.Line))[t.index] }

// edit changes a copy of the record, numbers its turns anew and walks it.
func (g *Game) edit(change func(draft) (Address, error)) (Change, error) {
	if g.Record.Fault != nil {
		return Change{}, cannot("the record's text has a flaw; mend that in the text first")
	}
	d := draft{g.Record.Clone()}
	at, err := change(d)
	if err != nil {
		return Change{}, err
	}
	first := 1
	if len(d.Main) > 0 && d.Main[0].Number == record.SetupTurn {
		first = record.SetupTurn
	}
	if renumber(d.Main, first, 0) != nil {
		return Change{}, cannot("side lines would lie deeper than the limit of " + strconv.Itoa(record.MaxDepth))
	}
	edited, err := Walk(d.Record, g.Rules)
	if err != nil {
		return Change{}, err
	}
	if result := edited.Status.Result; edited.Err == nil && result != g.Status.Result {
		d.Tags.Set(record.TagResult, strings.TrimSuffix(string(result), string(rules.Open)))
	}
	return Change{edited, edited.Nearest(at).Address()}, nil
}

func renumber(line record.Line, first, depth int) error {
	if depth > record.MaxDepth {
		return ErrCannotEdit
	}
	for i, turn := range line {
		if i > 0 || first != record.SetupTurn {
			turn.Number = first + i
		}
		turn.Unfinished = turn.Unfinished && i == len(line)-1
		for _, side := range turn.Sides {
			if err := renumber(side, first+i, depth+1); err != nil {
				return err
			}
		}
	}
	return nil
}

// Nearest finds the step at an address or, if an edit has taken that away, the end of its turn or of the game.
func (g *Game) Nearest(address Address) *Step {
	turn, _, _ := strings.Cut(string(address), ".")
	for _, candidate := range []Address{address, Address(turn)} {
		if step, found := g.Find(candidate); found {
			return step
		}
	}
	return g.Last
}

// ReadActions reads what stands on a turn's line after its number.
func ReadActions(text string) ([]record.Action, error) {
	r, err := record.ReadOne([]byte("1. " + strings.Join(strings.Fields(text), " ")))
	switch {
	case err != nil:
		return nil, err
	case r.Fault != nil:
		return nil, cannot(r.Fault.Message)
	case len(r.Main) != 1 || len(r.Main[0].Actions) == 0 || len(r.Main[0].Sides) > 0:
		return nil, cannot(`write one or more actions of a single turn, such as "grow EE; shrink"`)
	}
	return r.Main[0].Actions, nil
}

func (s *Step) isAction() bool { return s.Turn != nil && !s.EndsTurn() }

// Insert puts actions before a step, which may be a turn's end. What follows stays, and is checked again.
func (g *Game) Insert(before *Step, actions []record.Action) (Change, error) {
	return g.edit(func(d draft) (Address, error) {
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
	return g.edit(func(d draft) (Address, error) {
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
	return g.edit(func(d draft) (Address, error) {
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
	return g.edit(func(d draft) (Address, error) {
		line, index, previous := g.Main, 0, g.Start
		if turn := before.Turn; turn != nil {
			line, index, previous = turn.Line, turn.index, turn.Steps[0].Previous
		}
		turn := &record.Turn{Number: 1, Actions: actions}
		if previous.Turn != nil {
			turn.Number = previous.Turn.Number + 1
		} else if g.State(g.Start).Status().SettingUp {
			turn.Number = record.SetupTurn
		}
		*d.line(line) = slices.Insert(*d.line(line), index, turn)
		return Address(line.prefix() + strconv.Itoa(turn.Number)), nil
	})
}

// RemoveTurn takes out a step's turn. Its side lines go to the turn that takes its place.
func (g *Game) RemoveTurn(step *Step) (Change, error) {
	return g.edit(func(d draft) (Address, error) {
		turn := step.Turn
		if turn == nil {
			return "", cannot("choose a turn to remove")
		}
		line, sides := d.line(turn.Line), d.turn(turn).Sides
		switch *line = slices.Delete(*line, turn.index, turn.index+1); {
		case turn.index < len(*line):
			(*line)[turn.index].Sides = append(sides, (*line)[turn.index].Sides...)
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
	return g.edit(func(draft) (Address, error) { return at.Address(), nil })
}

// Comment sets the comment on a step. That of the start is on the whole game, and a turn's end shares its last action's.
func (g *Game) Comment(step *Step, text string) (Change, error) {
	text = strings.TrimSpace(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "").Replace(text))
	return g.edit(func(d draft) (Address, error) {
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
	return g.edit(func(d draft) (Address, error) {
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
