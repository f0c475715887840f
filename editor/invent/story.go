package invent

import (
	"strings"

	"coil/editor"
	"coil/editor/playtest"
	"coil/rules/message"
)

// tasks are by quest. They name no number, so they stay true when the goal is changed.
var tasks = map[string][]message.Pattern{
	justGather: {
		"Help Salamamba to find the {icon} {treasures, many} before Fiesolix comes to the end of his path.",
		"There is only one thing for it: Salamamba must look for the {icon} {treasures, many}, and be quicker than Fiesolix.",
		"Salamamba stretches, flicks her tongue and sets off after the {icon} {treasures, many}. Will you show her the way?",
	},
	comeHome: {
		"Find the {icon} {treasures, many} and bring Salamamba back to where she set out, before Fiesolix notices a thing.",
		"Salamamba has promised to fetch the {icon} {treasures, many} and be back by bedtime. Mind that she keeps her word!",
	},
	fetchEgg: {
		"Find the {icon} {treasures, many}, and do not leave the {egg} golden egg behind: Fiesolix already has the frying pan out.",
		"Salamamba must gather the {icon} {treasures, many} and rescue the {egg} golden egg as well. Something in it has begun to peep.",
	},
	grandTour: {
		"It will be a long day: Salamamba must find the {icon} {treasures, many}, rescue the {egg} golden egg, and then crawl all the way home.",
	},
}

var (
	serpentTitles = []message.Pattern{
		"The Great Coil Race", "Round and Round the Serpent", "The Serpent's Birthday", "Tiptoe to the Head", "A Race Before Sunrise",
		"The Ticklish Serpent", "The Sun Boat Is Leaving", "Scales and Tails", "Who Wakes the Serpent?",
	}
	serpentOpenings = []message.Pattern{
		"The old serpent has curled up for a nap of a thousand years, and her back makes a splendid road.",
		"Each night the great serpent winds herself round the sun to keep it warm.",
		"It began as a quarrel at the water hole over who is the fastest, and the serpent said: “Settle it on me.”",
		"Once a year, when the river is high, the serpent lets the animals climb on her back.",
		"The serpent has an itch, right on top of her head, and no hands to scratch it with.",
	}
	serpentTasks = []message.Pattern{
		"Whoever gets from her tail to her head will be made divine, so off they all go.",
		"It is {squares} scales from her tail to her head, and nobody means to be the last.",
		"The animals line up at her tail, and the sticks clatter. Ready, steady, go!",
		"A wish waits at her head, but the way there is narrow, and everybody has elbows.",
	}
)

// The streams of a story's seed.
const (
	placeStream = iota
	openingStream
	troubleStream
	taskStream
	titleStream
)

// pick chooses for a story, so that stories with numbers in a row choose differently.
func pick[T any](choices []T, story uint32, stream uint64) T {
	const inARow = 64
	return deal(choices, uint64(story/inARow), stream, int(story%inARow))
}

// tell gives a scenario its title and story.
func (b *brief) tell(s *editor.Scenario, r Recipe) (*editor.Scenario, error) {
	var titles, tales []string
	for _, name := range r.Ideas {
		hints := b.known[name].Inventing
		titles, tales = append(titles, hints.Titles...), append(tales, hints.Tale)
	}
	write := b.salamambaStory
	if b.isSerpent() {
		write = b.serpentStory
	}
	ownTitles, opening, task := write(s, r)
	title := pick(append(titles, ownTitles...), r.Story, titleStream)
	text := strings.Join(strings.Fields(opening+" "+strings.Join(tales, " ")), " ") + "\n\n" + task + "\n"
	return playtest.WithChanges(s, []playtest.Change{{Path: []string{"title"}, Value: quote(title)}, {Path: []string{"text"}, Value: quote(text)}})
}

func (b *brief) salamambaStory(s *editor.Scenario, r Recipe) (titles []string, opening, task string) {
	where, _ := settingOf(r.Setting)
	what, place := treasureOf(r.Treasure), message.Term(pick(where.places, r.Story, placeStream))
	for _, title := range what.titles {
		titles = append(titles, b.language.Text(title, place))
	}
	opening = b.language.Text(pick(where.openings, r.Story, openingStream), place) + " " + b.language.Text(pick(what.troubles, r.Story, troubleStream))
	game := salamambaOf(s)
	kind, _ := game.KindOf(what.key)
	return titles, opening, b.language.Text(pick(tasks[r.Quest], r.Story, taskStream), "{{icon "+what.key+"}}", game.Noun(kind), "{{icon egg}}")
}

func (b *brief) serpentStory(_ *editor.Scenario, r Recipe) (titles []string, opening, task string) {
	const plainTitles = 3 // so that the ideas' own get their turn
	for i := range uint32(plainTitles) {
		titles = append(titles, b.language.Text(pick(serpentTitles, r.Story*plainTitles+i, titleStream)))
	}
	return titles, b.language.Text(pick(serpentOpenings, r.Story, openingStream)), b.language.Text(pick(serpentTasks, r.Story, taskStream), "{{squares}}")
}
