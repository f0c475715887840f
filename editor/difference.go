package editor

import (
	"slices"

	"coil/editor/internal/difference"
	"coil/editor/internal/edit"
	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
	"coil/rules"
	"coil/rules/message"
)

// Difference says in words what has changed from one version of a scenario to another.
func Difference(before, after *Scenario) []Remark {
	switch {
	case (before.game == nil || after.game == nil) && slices.Equal(before.lines, after.lines):
		return []Remark{}
	case before.game == nil || after.game == nil:
		return after.remarks(edit.Note{Said: message.New("The source has changed, and one of the two versions cannot be read.")})
	case before.game != after.game:
		return after.remarks(edit.Note{Said: message.New("The game is {game}, not {old}.", after.game.Title, before.game.Title)})
	}
	notes := after.compare(before.side(&before.editions[0]), after.side(&after.editions[0])).OfVersions()
	return after.remarks(edit.Distinct(append(notes, variantChanges(before, after)...))...)
}

func variantChanges(before, after *Scenario) (notes []edit.Note) {
	sort, _ := after.game.Sort(gamefile.Variant)
	earlier := map[string]*edition{}
	for _, key := range after.Variants() {
		earlier[key] = before.withKey(key)
	}
	continued := after.Variants()
	for _, r := range difference.Renames(after.game, sort, before.tidy(), after.tidy()) {
		earlier[r.To], continued = before.withKey(r.From), append(continued, r.From)
	}
	say := func(pattern message.Pattern, args ...any) {
		notes = append(notes, edit.Note{Said: message.New(pattern, args...)})
	}
	for _, key := range before.Variants() {
		if !slices.ContainsFunc(continued, func(other string) bool { return sameKey(key, other) }) {
			say("The variant “{variant}” is gone.", before.VariantName(key))
		}
	}
	for i := 1; i < len(after.editions); i++ {
		now, was := &after.editions[i], earlier[after.editions[i].variant]
		if was == nil {
			say("The variant “{variant}” is new.", now.title())
			notes = append(notes, after.differencesOf(now)...)
			continue
		}
		if was.title() != now.title() {
			say("The variant “{old}” is now called “{name}”.", was.title(), now.title())
		}
		if !tree.Equal(before.tidy().Get("variants", was.variant), after.tidy().Get("variants", now.variant)) {
			notes = append(notes, now.mark(after.compare(before.side(was), after.side(now)).OfVersions())...)
		}
	}
	return notes
}

// VariantDifferences says in words how each variant differs from the base. An Edit can revert each by its Path and Cells.
func (s *Scenario) VariantDifferences() []Remark {
	var notes []edit.Note
	for i := 1; i < len(s.editions); i++ {
		notes = append(notes, s.differencesOf(&s.editions[i])...)
	}
	return s.remarks(notes...)
}

func (s *Scenario) differencesOf(variant *edition) []edit.Note {
	return variant.mark(s.compare(s.side(&s.editions[0]), s.side(variant)).OfVariant())
}

func (e *edition) mark(notes []edit.Note) []edit.Note {
	for i := range notes {
		notes[i].Variant = e.variant
	}
	return notes
}

func (s *Scenario) side(e *edition) gamefile.Edition {
	return gamefile.Edition{View: s.document().View(e.variant).Without("name", "format"), Compiled: func() rules.Game { return e.game }}
}

func (s *Scenario) compare(before, after gamefile.Edition) difference.Comparison {
	return difference.Comparison{Game: s.game, Before: before, After: after, Compile: func(view *tree.Node) rules.Game {
		return s.compile(view).game
	}}
}
