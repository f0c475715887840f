package replay

import (
	"context"
	"iter"
	"slices"
	"sort"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"coil/editor"
	"coil/editor/plaintext"
	"coil/replay/record"
	"coil/rules"
)

// Journal is a record's text in parts of a few turns, each with the position that it begins from. Steps are made only
// for the turns that are looked at or edited, so neither costs more in a longer game.
//
// A Journal never changes. An edit of a Game from Around makes a new one, which shares the parts that it left alone.
type Journal struct {
	Summary

	scenario *editor.Scenario
	setup    setup
	// heading is the text above the turns.
	heading string
	parts   []*part
	fault   *record.Error

	latest atomic.Pointer[Game] // from excerpt
	whole  func() *Game
}

// part is some turns of the main line, with their side lines.
type part struct {
	text  string
	start origin
	// turns counts those of the main line.
	turns int
	size  size
	// tokenMoves are the actions of its main line that Hindsight needs.
	tokenMoves  []string
	sideIsWrong bool
}

// excerpt tells which parts of a journal a Game holds.
type excerpt struct {
	journal  *Journal
	from, to int
}

// OpenJournal reads the text of one record, and fails as Open does.
func OpenJournal(ctx context.Context, text string, scenario *editor.Scenario) (*Journal, error) {
	r, err := record.ReadOne([]byte(text))
	if err != nil {
		return nil, err
	}
	if text, err = plaintext.Decode([]byte(text)); err != nil { // so that its lines are those that were read
		return nil, err
	}
	s, err := setupOn(r, scenario)
	if err != nil {
		return nil, err
	}
	j := &Journal{scenario: scenario, setup: s, fault: r.Fault}
	if err := j.addParts(ctx, text, r, s.origin(r), false); err != nil {
		return nil, err
	}
	j.sumUp(r)
	return j, nil
}

// addParts walks a text, which was read as r, and takes its heading and its turns.
func (j *Journal) addParts(ctx context.Context, text string, r *record.Record, from origin, goesOn bool) error {
	heading, texts, turns := cutText(text, r.Main)
	j.heading = heading
	for walked := range j.setup.walkInParts(r, from, turns, goesOn) {
		if err := ctx.Err(); err != nil {
			return err
		}
		p := &part{
			text: texts[0], start: from, turns: len(walked.Main.Turns), size: sizeOf(walked.Record.Main),
			tokenMoves: slices.Collect(tokenMoves(walked.Start.Next)), sideIsWrong: walked.sideErr != nil,
		}
		p.size.lines, p.size.bytes = strings.Count(p.text, "\n"), len(p.text)
		j.parts, texts, from = append(j.parts, p), texts[1:], walked.end
	}
	return nil
}

// cutText cuts a record's text only where a turn of the main line begins a line.
func cutText(text string, main record.Line) (heading string, texts []string, turns []record.Line) {
	switch {
	case len(main) == 0:
		return text, []string{""}, []record.Line{nil}
	case main[0].At.Column != 1:
		return "", []string{text}, []record.Line{main}
	}
	line := 1
	cutBefore := func(turn *record.Turn) (before string) {
		end := 0
		for ; line < turn.At.Line; line++ {
			end += strings.IndexByte(text[end:], '\n') + 1
		}
		// A copy, or each part would keep alive the whole text that it came from.
		before, text = strings.Clone(text[:end]), text[end:]
		return before
	}
	heading, first := cutBefore(main[0]), 0
	for i, turn := range main {
		if i-first >= partTurns && turn.At.Column == 1 {
			texts, turns, first = append(texts, cutBefore(turn)), append(turns, main[first:i]), i
		}
	}
	return heading, append(texts, strings.Clone(text)), append(turns, main[first:])
}

// sumUp completes a journal that has its parts. r has its tags.
func (j *Journal) sumUp(r *record.Record) {
	var sideErr *Error
	if i := slices.IndexFunc(j.parts, func(p *part) bool { return p.sideIsWrong }); i >= 0 {
		sideErr = j.around(i).sideErr
	}
	stop := sort.Search(len(j.parts), func(i int) bool { return j.parts[i].start.broken }) - 1
	j.Summary = j.setup.summary(r, j.around(stop), sideErr)
	j.whole = sync.OnceValue(func() *Game {
		g := j.setup.walk(j.read(0, len(j.parts)), j.parts[0].start, false)
		g.Warnings, g.WarningsSaid = inEnglish(j.Warnings), j.Warnings
		return g
	})
}

// Pieces is the record's text in pieces, most of which are the same after an edit.
func (j *Journal) Pieces() []string {
	pieces := append(make([]string, 0, len(j.parts)+1), j.heading)
	for _, p := range j.parts {
		pieces = append(pieces, p.text)
	}
	return pieces
}

// Text is the record's text.
func (j *Journal) Text() string { return j.heading + j.body(0, len(j.parts)) }

func (j *Journal) body(from, to int) string {
	var text strings.Builder
	for _, p := range j.parts[from:to] {
		text.WriteString(p.text)
	}
	return text.String()
}

// Len is the length of the Text in bytes.
func (j *Journal) Len() int { return len(j.heading) + total(j.parts).bytes }

// Opening is what house rules did before the first action.
func (j *Journal) Opening() rules.Step { return *j.parts[0].start.opening }

// Whole walks all of the game, once.
func (j *Journal) Whole() *Game { return j.whole() }

// Around is the game for at least a turn on either side of an address, or else its last turns. Its Start may stand for
// all that comes before them, and its Last, Status and Err speak of them alone.
func (j *Journal) Around(address Address) *Game {
	if address == StartAddress {
		return j.around(0)
	}
	digits := string(address)
	if end := strings.IndexAny(digits, ".s"); end >= 0 {
		digits = digits[:end]
	}
	number, _ := strconv.Atoi(digits)
	return j.around(j.partOf(number))
}

// Nearest is Game.Nearest, with the game Around the step.
func (j *Journal) Nearest(address Address) (*Game, *Step) {
	g := j.Around(address)
	if step, found := g.findOrTurnEnd(address); found {
		return g, step
	}
	g = j.Around(j.Last)
	return g, g.Nearest(j.Last)
}

// StepAt is Game.StepAt, with the game Around the step.
func (j *Journal) StepAt(cursor record.Position) (*Game, *Step) {
	i, line := 0, strings.Count(j.heading, "\n")
	for ; i < len(j.parts)-1 && line+j.parts[i].size.lines < cursor.Line; i++ {
		line += j.parts[i].size.lines
	}
	g := j.around(i)
	return g, g.StepAt(cursor)
}

// Turns is the number of turns in the main line, with the set-up.
func (j *Journal) Turns() int { return j.indexOf(len(j.parts)) }

// MainLine yields the turns of the main line from one index to before another.
func (j *Journal) MainLine(from, to int) iter.Seq[*Turn] {
	return func(yield func(*Turn) bool) {
		for from < to {
			g := j.latest.Load()
			if from < j.indexOf(g.excerpt.from) || from >= j.indexOf(g.excerpt.to) {
				i := j.partOf(j.parts[0].start.number + from)
				g = j.walk(i, i+1)
			}
			turns := g.Main.Turns[from-j.indexOf(g.excerpt.from):]
			for _, turn := range turns[:min(len(turns), to-from)] {
				if !yield(turn) {
					return
				}
			}
			from = j.indexOf(g.excerpt.to)
		}
	}
}

// indexOf is the number of the main line's turns that come before a part.
func (j *Journal) indexOf(part int) int {
	if part == 0 {
		return 0
	}
	before := j.parts[part-1]
	return before.start.number + before.turns - j.parts[0].start.number
}

// partOf finds the part with the turn of a number, or the nearest.
func (j *Journal) partOf(number int) int {
	return max(0, sort.Search(len(j.parts), func(i int) bool { return j.parts[i].start.number > number })-1)
}

// around walks a part with its neighbours. Most requests are about the same turns as the one before.
func (j *Journal) around(part int) *Game {
	from, to := max(0, part-1), min(len(j.parts), part+2)
	g := j.latest.Load()
	if g == nil || g.excerpt.from != from || g.excerpt.to != to {
		g = j.walk(from, to)
		j.latest.Store(g)
	}
	return g
}

func (j *Journal) walk(from, to int) *Game {
	g := j.setup.walk(j.read(from, to), j.parts[from].start, to < len(j.parts))
	g.excerpt = &excerpt{j, from, to}
	g.Main.later = j.parts[to:]
	return g
}

// read reads the heading and some parts, with every word at its place in the whole text.
func (j *Journal) read(from, to int) *record.Record {
	r, err := record.ReadOne([]byte(j.heading + j.body(from, to)))
	if err != nil { // the whole text was read, so this is a flaw in cutText
		panic(err)
	}
	skipped := total(j.parts[:from]).lines
	moveDown(r.Main, skipped)
	if r.Fault != nil {
		r.Fault.At.Line += skipped
	}
	return r
}

func moveDown(line record.Line, lines int) {
	for _, turn := range line {
		turn.At.Line += lines
		turn.End.Line += lines
		for _, action := range turn.Actions {
			for i := range action.Words {
				action.Words[i].At.Line += lines
			}
		}
		for _, side := range turn.Sides {
			moveDown(side, lines)
		}
	}
}

// size measures a piece of a record, side lines included.
type size struct{ bytes, lines, turns, actions int }

func (s size) plus(more size) size {
	return size{s.bytes + more.bytes, s.lines + more.lines, s.turns + more.turns, s.actions + more.actions}
}

func sizeOf(line record.Line) (s size) {
	for _, turn := range line {
		s = s.plus(size{turns: 1, actions: len(turn.Actions)})
		for _, side := range turn.Sides {
			s = s.plus(sizeOf(side))
		}
	}
	return s
}

func total(parts []*part) (s size) {
	for _, p := range parts {
		s = s.plus(p.size)
	}
	return s
}
