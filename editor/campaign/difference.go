package campaign

import (
	"slices"

	"coil/rules/message"
)

// Difference says in words what has changed from one version of a campaign to another.
func Difference(before, after *Campaign) (changes []message.Message) {
	was, is := before.File, after.File
	note := func(differs bool, pattern message.Pattern, args ...any) {
		if differs {
			changes = append(changes, message.New(pattern, args...))
		}
	}
	note(was.Title != is.Title, "The title is now “{title}”.##of a campaign", is.Title)
	note(was.Author != is.Author || was.Language != is.Language, "The author or the language has changed.")
	note(was.Cover != is.Cover, "The cover has another picture.")
	note(was.Story != is.Story, "The story begins in other words.")
	note(was.Carry.Items != is.Carry.Items, "{carried, select, true {Items are carried now.} other {Items are no longer carried.}}", is.Carry.Items)
	note(!slices.Equal(was.Carry.Counters, is.Carry.Counters), "Other counters are carried.")
	note(was.Carry.Lead != is.Carry.Lead, "The witch's greatest lead goes from {before} to {after}.", was.Carry.Lead, is.Carry.Lead)

	var kept []int
	for i, chapter := range was.Chapters {
		note(is.Index(chapter.Key) < 0, "“{title}” is no longer a chapter.", before.Title(i))
	}
	for i, now := range is.Chapters {
		at := was.Index(now.Key)
		if note(at < 0, "“{title}” is new, as chapter {number}.", after.Title(i), i+1); at < 0 {
			continue
		}
		kept = append(kept, at)
		old := was.Chapters[at]
		note(old.Scenario != now.Scenario, "Chapter {number} is now “{title}”, in place of “{other}”.", i+1, after.Title(i), before.Title(at))
		note(old.Variant != now.Variant, "Chapter {number} is played in another variant.", i+1)
		note(!slices.Equal(old.chosenWays(), now.chosenWays()), "Chapter {number} leads on in other ways.", i+1)
		note(!slices.Equal(old.words(), now.words()), "Chapter {number} has other stories.", i+1)
	}
	note(!slices.IsSorted(kept), "The chapters are in another order.")
	return changes
}

func (c ChapterSpec) chosenWays() []string {
	ways := []string{c.Won.Next, c.Lost.Next}
	for _, ending := range c.Endings {
		if ending.Next != "" {
			ways = append(ways, ending.Ending, ending.Next)
		}
	}
	return ways
}

func (c ChapterSpec) words() []string {
	words := []string{c.Story, c.Won.Story, c.Lost.Story}
	for _, ending := range c.Endings {
		if ending.Story != "" {
			words = append(words, ending.Ending, ending.Story)
		}
	}
	return words
}
