package editor

import (
	"slices"
	"strings"
	"unicode/utf8"

	"coil/editor/internal/deepcheck"
	"coil/editor/internal/ruletext"
	"coil/rules"
	"coil/rules/salamamba"
)

// Check lists all that is wrong with a scenario, in the file's order: the Problems that reading found, and for the
// base and each variant that compiles, what cannot be reached or never happens, and the rule text's placeholders.
//
// Only the Problems keep a scenario from being replayed, so a sharper check never locks an old game.
func Check(s *Scenario) []Problem {
	problems := slices.Clone(s.Problems)
	for i := range s.editions {
		e := &s.editions[i]
		if e.game == nil {
			continue
		}
		found := deepcheck.Check(e.game)
		if i == 0 {
			found = append(found, s.checkText(e)...)
		}
		for _, problem := range found {
			problems = append(problems, s.locate(e, problem))
		}
	}
	return tidy(problems)
}

// checkText only warns, since a slip in the text does not change the game.
func (s *Scenario) checkText(e *edition) (problems rules.Problems) {
	names := ruletext.Names{Game: s.Game, Images: s.Images(), Stars: e.game.Levels()}
	if g, ok := e.game.(*salamamba.Game); ok {
		for _, kind := range g.Kinds {
			names.Tokens = append(names.Tokens, kind.Key)
		}
		for _, section := range g.Sections {
			names.Sections = append(names.Sections, section.Key)
		}
	}
	const mostReported = 100
	found := ruletext.Check(s.Text, names)
	for _, p := range found[:min(len(found), mostReported)] {
		before := s.Text[:p.Offset]
		problem := problems.Warnf([]string{"text"}, "%s", sentence("in the rule text, "+p.Message))
		problem.Row = 1 + strings.Count(before, "\n")
		problem.Column = 1 + utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:])
	}
	return problems
}
