package analysis

import (
	"slices"
	"strings"

	"coil/content/languages"
	"coil/replay"
	"coil/replay/record"
	"coil/rules/message"
)

// Annotate returns the record of the analysed game with the analysis written in: the story and the graph at the top,
// a comment on each key position and mistake, and the better lines as side lines. What the record had is kept.
func (a *Analysis) Annotate(game *replay.Game) *record.Record {
	return a.AnnotateIn(message.English, game)
}

// AnnotateIn is Annotate in a language.
func (a *Analysis) AnnotateIn(l *message.Language, game *replay.Game) *record.Record {
	a = languages.Translate(l, a)
	annotated := game.Clean()
	written := map[*replay.Turn]*record.Turn{}
	pairTurns(game.Main, annotated.Main, written)
	comment := func(at replay.Address, text string) {
		step, found := game.Find(at)
		if !found || step.Turn == nil {
			return
		}
		turn := written[step.Turn]
		if last := len(turn.Actions) - 1; last >= 0 {
			action := &turn.Actions[min(slices.Index(step.Turn.Steps, step), last)]
			action.Comment = joinComments(action.Comment, " ", text)
		}
	}

	var story []string
	for _, moment := range a.Story {
		if story = append(story, moment.Text); moment.Title != "" && moment.Kind != choiceMoment && moment.Kind != endMoment {
			comment(moment.At, moment.Title+".")
		}
	}
	annotated.Comment = joinComments(annotated.Comment, "\n\n", strings.Join(story, "\n")+"\n\n"+strings.TrimRight(a.textGraph(l), "\n"))
	for _, m := range a.Mistakes {
		comment(m.At, m.comment(l))
		if from, found := game.Find(m.From); found {
			addSide(a.stepAfter(game, from), m.Line, written)
		}
	}
	// Where turns are short, a figure after each would bury the game.
	for _, t := range a.Turns {
		if len(a.Sides) == 1 || t.Grade != "" || t.Turn%10 == 0 {
			comment(t.At, l.Text("[chance {chance}, luck {luck}, loss {loss}{exact, select, true {, exact} other {}}]",
				percent(t.WinChance), signed(t.Luck), points(t.Loss), t.Exact))
		}
	}
	return annotated
}

// joinComments adds to a comment, unless it says that already.
func joinComments(old, separator, text string) string {
	switch {
	case old == "":
		return text
	case strings.Contains(old, text):
		return old
	}
	return old + separator + text
}

func pairTurns(line *replay.Line, turns record.Line, into map[*replay.Turn]*record.Turn) {
	for i, turn := range line.Turns {
		into[turn] = turns[i]
		for j, side := range turn.Sides {
			pairTurns(side, turns[i].Sides[j], into)
		}
	}
}

// stepAfter is the next step in the analysed line, which may be the first of a side line.
func (a *Analysis) stepAfter(game *replay.Game, step *replay.Step) *replay.Step {
	index := a.indexOf(step.Address())
	next, _ := game.Find(a.Points[index+1].At)
	return next
}

// addSide adds a side line that goes another way instead of a step, unless the record has it.
func addSide(instead *replay.Step, line string, written map[*replay.Turn]*record.Turn) {
	turn := instead.Turn
	side := &record.Turn{Number: turn.Number}
	for _, step := range turn.Steps[:slices.Index(turn.Steps, instead)] {
		action := record.NewAction(step.Action)
		action.Allowed = step.Bent != nil
		side.Actions = append(side.Actions, action)
	}
	for action := range strings.SplitSeq(line, "; ") {
		if action != "" {
			side.Actions = append(side.Actions, record.NewAction(action))
		}
	}
	same := func(a, b record.Action) bool { return a.String() == b.String() }
	replaced := written[turn]
	if !slices.ContainsFunc(replaced.Sides, func(l record.Line) bool { return len(l) > 0 && slices.EqualFunc(l[0].Actions, side.Actions, same) }) {
		replaced.Sides = append(replaced.Sides, record.Line{side})
	}
}
