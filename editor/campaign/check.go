package campaign

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"coil/editor"
	"coil/editor/internal/gamefile"
	"coil/editor/internal/ruletext"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// Check lists the Problems, and all that the check of each chapter's own scenario finds.
func Check(c *Campaign) []editor.Problem {
	problems := slices.Clone(c.Problems)
	var elsewhere rules.Problems
	for i, chapter := range c.Chapters {
		if chapter.Scenario == nil || chapter.Source == nil || c.firstUse(i) < i {
			continue
		}
		for _, p := range editor.Check(chapter.Scenario) {
			if chapter.line > 0 {
				p.Line, p.Path = p.Line+chapter.line, inChapter(i, "scenario")
				p.Sentence = message.New("Chapter {number}: {problem}", i+1, p.Sentence)
				p.Message = p.Sentence.String()
				problems = append(problems, p)
			} else {
				elsewhere.Warn(inChapter(i, "scenario"), "{file}, {problem}", c.File.Chapters[i].Scenario, p).Severity = p.Severity
			}
		}
	}
	return c.File.document.Locate(problems, elsewhere)
}

// doubts only warns, so that a change in a chapter never stops a family halfway.
func (c *Campaign) doubts() (problems rules.Problems) {
	for i, chapter := range c.Chapters {
		if chapter.InTrash {
			problems.Warn(inChapter(i, "scenario"), "Chapter {number}, “{title}”, is in the trash. The campaign still plays it from there.", i+1, c.Title(i))
		}
		if chapter.Rules != nil {
			c.doubtEndings(i, &problems)
			c.doubtStories(i, &problems)
		}
	}
	if !slices.ContainsFunc(c.Chapters, func(chapter Chapter) bool { return chapter.Rules == nil }) && c.File.Err() == nil {
		c.doubtCarrying(&problems)
		if c.File.Cover != "" && c.coverChapter() < 0 {
			problems.Warn([]string{"cover"}, "No chapter has the picture {name} for the cover.", message.Quote(c.File.Cover))
		}
	}
	return problems
}

func (c *Campaign) doubtEndings(i int, problems *rules.Problems) {
	for j, way := range c.File.Chapters[i].Endings {
		if !slices.ContainsFunc(c.Chapters[i].Endings(), func(e salamamba.OwnEnding) bool { return same(e.Key, way.Ending) }) {
			problems.Warn(inChapter(i, "endings", strconv.Itoa(j), "ending"), "Chapter {number} has no ending {key}, so this way is never taken.", i+1, message.Quote(way.Ending))
		}
	}
}

// story is one of a campaign's, with the place of its key.
type story struct {
	path []string
	text string
}

// stories lists those that belong to a chapter.
func (f *File) stories(i int) []story {
	c := &f.Chapters[i]
	all := []story{{inChapter(i, "story"), c.Story}, {inChapter(i, "won", "story"), c.Won.Story}, {inChapter(i, "lost", "story"), c.Lost.Story}}
	for j, ending := range c.Endings {
		all = append(all, story{inChapter(i, "endings", strconv.Itoa(j), "story"), ending.Story})
	}
	if i == 0 {
		all = append(all, story{[]string{"story"}, f.Story})
	}
	return all
}

// Stories lists the texts that may show a chapter's values and images.
func (f *File) Stories(chapter int) (texts []string) {
	for _, story := range f.stories(chapter) {
		texts = append(texts, story.text)
	}
	return texts
}

func (c *Campaign) doubtStories(i int, problems *rules.Problems) {
	s, game := c.Chapters[i].Scenario, c.Chapters[i].Rules
	names := gamefile.Find(s.Game).TextNames(game)
	names.Game, names.Images, names.Stars = s.Game, s.Images(), game.Levels()
	const mostReported = 10
	for _, story := range c.File.stories(i) {
		found := ruletext.Check(story.text, names)
		for _, p := range found[:min(len(found), mostReported)] {
			before := story.text[:p.Offset]
			problem := problems.Warn(story.path, "{clause, sentence}", message.New("in a story of chapter {number}, {problem}", i+1, p.Message))
			problem.Row = 1 + strings.Count(before, "\n")
			problem.Column = 1 + utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:])
		}
	}
}

func (c *Campaign) doubtCarrying(problems *rules.Problems) {
	carry := c.File.Carry
	arrives := map[string]bool{} // by counter
	for i, chapter := range c.Chapters {
		g, carries := chapter.Rules.(*salamamba.Game)
		if !carries {
			continue
		}
		pack, later := carry.most(g), c.later(i)
		for _, next := range later {
			admitted := next.Admit(salamamba.Carried{Items: pack.Items, Counters: pack.Counters}, 1)
			for key := range admitted.Counters {
				arrives[Fold(key)] = true
			}
			maps.DeleteFunc(pack.Items, func(key string, _ int) bool { return admitted.Items[key] > 0 })
		}
		if len(later) > 0 && len(pack.Items) > 0 {
			problems.Warn(inChapter(i, "scenario"), "Chapter {number} has items that no later chapter knows, so carrying them is of no use: {items}.",
				i+1, message.And(g.SayCarried(salamamba.Carried{Items: pack.Items})))
		}
		if room := g.Track.Last - slices.Max(g.Track.Stars); carry.Lead >= room && i > 0 {
			problems.Warn([]string{"carry", "lead"}, "In chapter {number} the witch has as few as {spaces} spaces to go, and his lead may take them all but one.", i+1, room)
		}
	}
	for i, key := range carry.Counters {
		if !arrives[key] {
			problems.Warn([]string{"carry", "counters", strconv.Itoa(i)}, "The counter {key} is never carried: a chapter and a later one must both have it.", message.Quote(key))
		}
	}
}
