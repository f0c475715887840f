package replay

import (
	"coil/replay/record"
	"coil/rules"
)

// A line keeps a state every so many steps. A record with very many spreads them out, as a state may be large.
const (
	checkpointEvery = 64
	mostCheckpoints = 1024
)

// Walk plays a record by the given rules. It fails, with an *Error, only when the Stars or Seats tag is wrong
// or the record is past a limit: an illegal move is the Game's Err. The record must not be changed afterwards.
func Walk(r *record.Record, game rules.Game) (*Game, error) {
	s, err := setupOf(r, game)
	if err != nil {
		return nil, err
	}
	return s.walkWhole(r), nil
}

func (s setup) walkWhole(r *record.Record) *Game {
	g := s.walk(r, s.origin(r), false)
	if g.Err == nil {
		g.WarningsSaid = resultWarnings(r.Tags, g.Status.Result)
	}
	g.WarningsSaid = append(g.WarningsSaid, s.warnings...)
	g.Warnings = inEnglish(g.WarningsSaid)
	return g
}

// origin is where a run of the main line's turns begins.
type origin struct {
	// number is that of its first turn.
	number int
	// state is for reading only. After an illegal step it stays the position before that, and broken is set.
	state  rules.State
	broken bool
	// opening is what house rules did before the first turn. Later origins have none.
	opening *rules.Step
}

func (s setup) origin(r *record.Record) origin {
	start := origin{number: 1, state: s.rules.Start(s.stars)}
	if len(r.Main) > 0 && r.Main[0].Number == record.SetupTurn {
		start.number = record.SetupTurn
	}
	start.opening = new(rules.Opening(start.state))
	return start
}

// walk plays the turns of a record from an origin. goesOn says that the game has more turns after them.
func (s setup) walk(r *record.Record, from origin, goesOn bool) *Game {
	g := &Game{Record: r, Rules: s.rules, Stars: s.stars, Main: &Line{}, players: s.players}
	g.Start = &Step{Played: true, checkpoint: from.state}
	if from.opening != nil {
		g.Start.Step = *from.opening
	}
	all := sizeOf(r.Main)
	main := walker{game: g, line: g.Main, last: g.Start, goesOn: goesOn, spacing: max(checkpointEvery, (all.turns+all.actions)/mostCheckpoints)}
	state := from.state
	if !from.broken {
		state = state.Clone()
		main.state = state
	}
	main.walk(r.Main, from.number)
	g.Last, g.Status = main.last.Reached(), state.Status()
	g.end = origin{number: from.number + len(r.Main), state: state, broken: main.state == nil}
	switch {
	case main.err != nil:
		g.Err = main.err
	case r.Fault != nil:
		g.Err = notationError(r.Fault)
	default:
		g.Err = g.sideErr
	}
	return g
}

// walker builds one line. Its state is nil once the line has met an error, or if it begins after one.
type walker struct {
	game  *Game
	line  *Line
	state rules.State
	last  *Step
	steps int
	err   *Error
	// spacing is the number of steps between checkpoints.
	spacing int
	// goesOn is set for a main line that has more turns than are walked.
	goesOn bool
}

func (w *walker) walk(turns record.Line, first int) {
	w.line.Turns = make([]*Turn, len(turns))
	for i, written := range turns {
		turn := &Turn{Number: first + i, Comment: written.Comment, Line: w.line, index: i, written: written}
		w.line.Turns[i] = turn
		w.walkSides(turn)
		// A flaw in the notation may have cut the last turn short.
		cutShort := w.line.Replaces == nil && w.game.Record.Fault != nil
		w.walkTurn(turn, i == len(turns)-1 && !w.goesOn && (written.Unfinished || cutShort))
	}
}

func (w *walker) walkSides(turn *Turn) {
	for i, written := range turn.written.Sides {
		side := walker{game: w.game, line: &Line{Replaces: turn, side: i}, last: w.last, spacing: w.spacing}
		if w.state != nil {
			side.state = w.state.Clone()
		}
		turn.Sides = append(turn.Sides, side.line)
		side.walk(written, turn.Number)
		if w.game.sideErr == nil {
			w.game.sideErr = side.err
		}
	}
}

func (w *walker) walkTurn(turn *Turn, underWay bool) {
	actions := turn.written.Actions
	steps := make([]Step, len(actions)+1)
	if underWay {
		steps = steps[:len(actions)]
	}
	turn.Steps = make([]*Step, len(steps))
	for i := range steps {
		step := &steps[i]
		step.Turn, step.index, step.Previous = turn, i, w.last
		if i < len(actions) {
			step.Written = actions[i]
		}
		if w.steps++; w.steps > 1 || w.line.Replaces == nil {
			w.last.Next = step
		}
		turn.Steps[i], w.last = step, step
		if w.state != nil {
			w.play(step)
		}
	}
}

func (w *walker) play(step *Step) {
	turn := step.Turn
	if step.index == 0 {
		status := rules.Standing(w.state)
		turn.Seat = status.Seat
		if number, violation := turn.checkLabel(status); violation != nil {
			w.fail(step, number, turn.written.At, violation)
			return
		}
	}
	violation := step.checkEnd()
	if violation == nil {
		step.Step, violation = w.game.apply(w.state, step)
	}
	if violation != nil {
		w.fail(step, turn.Number, step.position(violation.Word), violation)
		return
	}
	step.Played = true
	if w.steps%w.spacing == 0 {
		step.checkpoint = w.state.Clone()
	}
}

func (w *walker) fail(step *Step, turn int, at record.Position, violation *rules.Violation) {
	step.Err = &Error{Turn: turn, Position: at, Violation: *violation, At: step.Address()}
	w.err, w.state = step.Err, nil
}

// checkLabel finds a turn that stands in the wrong place, and says which turn to blame.
func (t *Turn) checkLabel(status rules.Status) (int, *rules.Violation) {
	isSetup := t.written.Number == record.SetupTurn
	switch {
	case status.SettingUp && !isSetup:
		return record.SetupTurn, flaw(CodeSetup, `This game begins with set-up rolls, so a "setup" line must come before turn 1.`)
	case isSetup && t.Number != record.SetupTurn:
		return record.SetupTurn, flaw(CodeSetup, `The "setup" line can only come before turn 1.`)
	case isSetup && !status.SettingUp:
		return record.SetupTurn, flaw(CodeSetup, `This game has no set-up rolls, so it has no "setup" line.`)
	case t.written.Number != t.Number:
		return t.Number, flaw(CodeNumbering,
			"Turn {due} should come next, but this one is numbered {written}. A turn is missing, or the number is wrong.", t.Number, t.written.Number)
	}
	return t.Number, nil
}

func (s *Step) checkEnd() *rules.Violation {
	switch {
	case !s.EndsTurn():
		return nil
	case s.Turn.written.Unfinished:
		return flaw(CodeUnfinished, `This turn is still under way ("..."), but another one follows it.`)
	case s.index == 0:
		return flaw(CodeEmptyTurn, "This turn has no action.")
	}
	return nil
}
