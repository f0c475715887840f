package campaign

import (
	"slices"
	"strconv"

	"coil/content/languages"
	"coil/editor"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// inChapter is the path of a chapter's value.
func inChapter(chapter int, keys ...string) []string {
	return append([]string{"chapters", strconv.Itoa(chapter)}, keys...)
}

func (f *File) check() (problems rules.Problems) {
	if f.Format < 1 {
		problems.Fail([]string{"format"}, "The file must have the line {line}.", message.Quote("format: "+strconv.Itoa(Format)))
	}
	if f.Title == "" {
		problems.Warn([]string{"title"}, "The campaign has no title.")
	}
	if _, err := languages.Get(f.Language); err != nil {
		problems.Fail([]string{"language"}, "{clause, sentence}", err)
	}
	problems.Within([]string{"carry", "lead"}, message.New("The witch's lead"), f.Carry.Lead, 0, MaxLead)
	problems.Within([]string{"carry", "counters"}, message.New("The number of counters"), len(f.Carry.Counters), 0, salamamba.MaxCounters)
	if len(f.Chapters) == 0 {
		problems.Fail([]string{"chapters"}, "The campaign has no chapters yet.")
	}
	for i := range f.Chapters {
		f.checkChapter(i, &problems)
	}
	if !problems.HasError() {
		f.checkWays(&problems)
	}
	return problems
}

func (f *File) checkChapter(i int, problems *rules.Problems) {
	c := &f.Chapters[i]
	switch {
	case c.Scenario == "":
		problems.Fail(inChapter(i, "scenario"), "Chapter {number} names no scenario.", i+1)
	case c.Key == Again || c.Key == End || f.Index(c.Key) < i:
		problems.Fail(inChapter(i, "key"), "Chapter {number} needs a key of its own, and {key} is taken.", i+1, message.Quote(c.Key))
	}
	leads := func(next string, keys ...string) {
		if next == "" || next == Again || next == End || f.Index(next) >= 0 {
			return
		}
		choices := []message.Message{message.Quote(Again), message.Quote(End)}
		for _, chapter := range f.Chapters {
			choices = append(choices, message.Quote(chapter.Key))
		}
		problems.Fail(inChapter(i, keys...), "Chapter {number} leads to {key}, which is no chapter. Choose {choices}.", i+1, message.Quote(next), message.Or(choices))
	}
	leads(c.Won.Next, "won", "next")
	leads(c.Lost.Next, "lost", "next")
	if !problems.Within(inChapter(i, "endings"), message.New("The number of endings"), len(c.Endings), 0, salamamba.MaxEndings) {
		return
	}
	for j, e := range c.Endings {
		leads(e.Next, "endings", strconv.Itoa(j), "next")
		if e.Ending == "" || slices.ContainsFunc(c.Endings[:j], func(other EndingWay) bool { return other.Ending == e.Ending }) {
			problems.Fail(inChapter(i, "endings", strconv.Itoa(j), "ending"), "Each ending of chapter {number} is named once, and {key} is empty or taken.", i+1, message.Quote(e.Ending))
		}
	}
}

func (f *File) checkWays(problems *rules.Problems) {
	if !f.canFinish(0) {
		problems.Fail(inChapter(0), "The campaign cannot be finished: no win leads to the end of the story.")
		return
	}
	reached := f.reached(0)
	for i := range f.Chapters {
		if !slices.Contains(reached, i) {
			problems.Warn(inChapter(i), "No way leads to chapter {number}, so it is never played.", i+1)
		} else if !f.canFinish(i) {
			problems.Warn(inChapter(i), "Whoever comes to chapter {number} can no longer finish the campaign.", i+1)
		}
	}
}

func (f *File) checkEnclosures() (problems []editor.Problem) {
	for i, e := range f.enclosed {
		if slices.ContainsFunc(f.enclosed[:i], func(other enclosure) bool { return same(other.name, e.name) }) {
			problems = append(problems, problemAt(rules.Error, e.line, 1, message.New("The file encloses two scenarios called {name}.", message.Quote(e.name))))
		} else if !slices.ContainsFunc(f.Chapters, func(c ChapterSpec) bool { return same(c.Scenario, e.name) }) {
			problems = append(problems, problemAt(rules.Warning, e.line, 1, message.New("No chapter uses the scenario {name}, so it is left out.", message.Quote(e.name))))
		}
	}
	return problems
}
