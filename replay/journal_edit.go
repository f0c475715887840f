package replay

import (
	"context"
	"slices"
	"strings"

	"coil/replay/record"
)

// Journal is the journal that a game from Around, or an edit of one, belongs to. It is nil for any other game.
func (g *Game) Journal() *Journal {
	if g.excerpt == nil {
		return nil
	}
	return g.excerpt.journal
}

// commit makes the journal that has a draft in place of the excerpt that it was copied from.
func (j *Journal) commit(d *draft, at Address) (Change, error) {
	if !sameMoves(d.of.Record.Main, d.Main) {
		d.readOn()
	}
	if err := CheckSize(d.Record); err != nil {
		return Change{}, err
	}
	from := j.parts[d.of.excerpt.from].start
	if d.of.excerpt.from == 0 {
		from = j.setup.origin(d.Record)
	}
	var text strings.Builder
	heading := headingOf(d.Record)
	for part := range j.setup.walkInParts(d.Record, from, evenParts(d.Main), d.to < len(j.parts)) {
		text.WriteString(part.cleanTurns())
	}
	d.Record = nil // it may hold the rest of a long game, which is about to be read again

	// An edit is short, or else it is finished for nobody and not stored.
	ctx := context.Background()
	edited, err := j.replace(ctx, d.of.excerpt.from, d.to, heading, text.String())
	if err != nil {
		return Change{}, err
	}
	if result := edited.Status.Result; edited.Err == nil && result != j.Status.Result {
		last := len(edited.parts) - 1
		r := edited.read(last, last+1)
		setResult(r, result)
		if edited, err = edited.replace(ctx, last, last+1, headingOf(r), edited.parts[last].text); err != nil {
			return Change{}, err
		}
	}
	g, step := edited.Nearest(at)
	return Change{g, step.Address()}, nil
}

// replace makes the journal that has another heading, and a text in place of some parts. The parts before them stay,
// and so do those after them if they are still played from the same position.
func (j *Journal) replace(ctx context.Context, from, to int, heading, turns string) (*Journal, error) {
	text := heading + turns
	if from == 0 && to == len(j.parts) {
		return OpenJournal(ctx, text, j.scenario)
	}
	r, err := record.ReadOne([]byte(text))
	if err != nil || !j.fits(r) {
		return j.replace(ctx, 0, len(j.parts), heading, j.body(0, from)+turns+j.body(to, len(j.parts)))
	}
	if to < len(j.parts) && !sameMoves(j.read(from, to).Main, r.Main) {
		return j.replace(ctx, from, len(j.parts), heading, turns+j.body(to, len(j.parts)))
	}
	s, err := setupOn(r, j.scenario)
	if err != nil {
		return nil, err
	}
	s.rules = j.setup.rules
	start := j.parts[from].start
	if from == 0 {
		start = s.origin(r)
	}
	edited := &Journal{scenario: j.scenario, setup: s, parts: slices.Grow(slices.Clone(j.parts[:from]), len(j.parts)-from+1)}
	if err := edited.addParts(ctx, text, r, start, to < len(j.parts)); err != nil {
		return nil, err
	}
	edited.parts = append(edited.parts, j.parts[to:]...)
	// The reader has the words for a record that is past a limit.
	if all := total(edited.parts); edited.Len() > record.MaxSize || all.turns > record.MaxTurns || all.actions > record.MaxActions {
		return OpenJournal(ctx, edited.Text(), j.scenario)
	}
	edited.sumUp(r)
	return edited, nil
}

// fits tells whether a record can stand among the journal's other parts, and be played like them.
func (j *Journal) fits(r *record.Record) bool {
	differs := func(tag string) bool { return r.Tags.Get(tag) != j.Tags.Get(tag) }
	return j.fault == nil && r.Fault == nil && len(r.Main) > 0 && r.Main[0].At.Column == 1 && !slices.ContainsFunc(setupTags, differs)
}

// sameMoves tells whether two lines play alike, whatever their comments and side lines.
func sameMoves(a, b record.Line) bool {
	sameAction := func(x, y record.Action) bool {
		return x.Allowed == y.Allowed && slices.EqualFunc(x.Words, y.Words, func(v, w record.Word) bool { return v.Text == w.Text })
	}
	return slices.EqualFunc(a, b, func(x, y *record.Turn) bool {
		return x.Number == y.Number && x.Unfinished == y.Unfinished && slices.EqualFunc(x.Actions, y.Actions, sameAction)
	})
}

// ChangedSince gives the indexes of the main line's turns, from one to before another, outside which every turn
// is told as in an earlier journal.
func (j *Journal) ChangedSince(earlier *Journal) (from, to int) {
	if !slices.Equal(j.setup.players, earlier.setup.players) {
		return 0, j.Turns()
	}
	head, tail := commonEnds(j.parts, earlier.parts)
	return j.indexOf(head), j.indexOf(len(j.parts) - tail)
}

// commonEnds counts what two lists share at their start and, beyond that, at their end.
func commonEnds[T comparable](a, b []T) (head, tail int) {
	shorter := min(len(a), len(b))
	for head < shorter && a[head] == b[head] {
		head++
	}
	for head+tail < shorter && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	return head, tail
}
