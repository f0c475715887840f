package editor

import (
	"slices"
	"strings"
	"unicode/utf8"

	"coil/editor/internal/deepcheck"
	"coil/editor/internal/gamefile"
	"coil/editor/internal/ruletext"
	"coil/editor/internal/tree"
	"coil/rules"
	"coil/rules/message"
)

// Check lists all that is wrong with a scenario, in the file's order: the Problems that reading found, names and
// pictures that cannot be shown, and for the base and each variant that compiles, what cannot be reached or never
// happens, and the rule text's placeholders.
//
// Only the Problems keep a scenario from being replayed, so a sharper check never locks an old game.
func Check(s *Scenario) []Problem {
	problems := slices.Clone(s.Problems)
	for i := range s.editions {
		e := &s.editions[i]
		found := slices.Concat(s.checkLooks(e), s.checkNames(e))
		if e.game != nil {
			found = slices.Concat(found, deepcheck.Check(e.game), s.checkWordings(e))
		}
		if e.game != nil && i == 0 {
			found = append(found, s.checkText(e)...)
		}
		for _, problem := range found {
			problems = append(problems, s.locate(e, problem))
		}
	}
	return listed(append(problems, s.checkIdleThings()...))
}

// checkIdleThings warns of things that no edition names, each where it is first defined.
func (s *Scenario) checkIdleThings() (problems []Problem) {
	if s.game == nil || s.Err() != nil {
		return nil // a phrase with an error may be meant to name one
	}
	for _, sort := range s.game.Sorts {
		if sort.Idle == "" {
			continue
		}
		var named map[string]bool
		for i := range s.editions {
			e := &s.editions[i]
			for _, key := range sort.Keys(e.root) {
				if named == nil {
					named = s.document().Named(sort)
				}
				if !named[strings.ToLower(key)] {
					named[strings.ToLower(key)] = true
					said := message.New(sort.Idle, sort.Noun(e.root, key))
					problems = append(problems, s.locate(e, rules.Problem{Severity: rules.Warning, Path: sort.Path(key), OnKey: true, Said: said}))
				}
			}
		}
	}
	return problems
}

// checkLooks warns of a picture or a look that Coil does not have, as it then draws another.
func (s *Scenario) checkLooks(e *edition) (problems rules.Problems) {
	for _, key := range s.game.Keys {
		if key.Choices == nil && !key.NamesImage {
			continue
		}
		gamefile.Visit(e.root, key.Path, func(path []string, value *tree.Node) {
			subject, choices, wanted := s.game.Subject(gamefile.Edition{View: e.root}, path), s.Images(), value.String()
			if key.MayNameImage && s.root.Get("images", strings.TrimSpace(wanted)) != nil {
				s.checkSharpness(&problems, path, strings.TrimSpace(wanted))
				return
			}
			if !key.NamesImage {
				choices, wanted = key.Choices(), strings.Join(strings.Fields(strings.ToLower(wanted)), "-")
			}
			if key.MayNameImage {
				choices = append(choices, s.Images()...)
			}
			switch {
			case wanted == "" || slices.Contains(choices, wanted) || key.NamesImage && s.root.Get("images", wanted) != nil:
			case len(choices) == 0:
				problems.Warn(path, "{subject, capital} is {name}, but the scenario has no pictures.", subject, message.Quote(value.Value))
			default:
				problems.Warn(path, "{subject, capital} is {name}, which Coil does not have. Did you mean {nearest}?",
					subject, message.Quote(value.Value), message.Quote(nearest(wanted, choices, func(string) bool { return false })))
			}
		})
	}
	return problems
}

// The fewest pixels along an image's shorter side that print at 150 to the inch: across 20 mm for a token, and 100 mm for a cover.
const (
	fewestPixels      = 120
	fewestCoverPixels = 600
)

func (s *Scenario) checkSharpness(problems *rules.Problems, path []string, name string) {
	fewest := fewestPixels
	if path[0] == "cover" {
		fewest = fewestCoverPixels
	}
	if image, found := s.images.Get(name); found && min(image.Width, image.Height) < fewest {
		problems.Warn(path, "The picture {name} has only {width} × {height} pixels, so it will print blurred. Choose one with at least {fewest} each way.",
			message.Quote(name), image.Width, image.Height, fewest)
	}
}

// checkNames warns of a name that shows nothing.
func (s *Scenario) checkNames(e *edition) (problems rules.Problems) {
	for _, sort := range s.game.Sorts {
		if sort.TokenPrefix != "" {
			continue // its token has the name
		}
		gamefile.Visit(e.root, strings.Join(sort.NamePath("*"), "/"), func(path []string, name *tree.Node) {
			if name.String() != "" && gamefile.OneLine(name.Value) == "" {
				problems.Warn(path, "The name of {thing, the} has only spaces, so it is called “{name}”.", message.Term(sort.Term), sort.Noun(e.root, path[len(path)-2]))
			}
		})
	}
	return problems
}

// checkText only warns, since a slip in the text does not change the game.
func (s *Scenario) checkText(e *edition) (problems rules.Problems) {
	names := s.game.TextNames(e.game)
	names.Images = s.Images()
	const mostReported = 100
	found := ruletext.Check(s.Text, names)
	for _, p := range found[:min(len(found), mostReported)] {
		before := s.Text[:p.Offset]
		problem := problems.Warn([]string{"text"}, "{clause, sentence}", message.New("in the rule text, {problem}", p.Message))
		problem.Row = 1 + strings.Count(before, "\n")
		problem.Column = 1 + utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:])
	}
	return problems
}
