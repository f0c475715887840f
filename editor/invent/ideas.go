package invent

import (
	"maps"
	"slices"
	"strconv"

	"coil/editor"
	"coil/editor/ideas"
)

// leaning is how a design bends its ideas' answers.
type leaning struct {
	// lighter lowers those that make the game longer.
	lighter int
	// bolder has, by idea, how many steps it takes toward coming into play.
	bolder map[string]int
}

func (l leaning) with(idea string, steps int) leaning {
	bolder := map[string]int{}
	maps.Copy(bolder, l.bolder)
	bolder[idea] += steps
	return leaning{l.lighter, bolder}
}

// answer is the number that suits the wish, unless the wish has its own.
func (b *brief) answer(idea ideas.Idea, q ideas.Question, l leaning) string {
	n, err := strconv.Atoi(q.Usual)
	if own, given := b.Answers[q.Name]; given && slices.Contains(b.Ideas, idea.Name) || err != nil {
		return own
	}
	hints := idea.Inventing
	if rate, has := hints.PerTurn[q.Name]; has {
		n = max(round(rate*b.turns), min(q.Low+1, n))
	} else if rate, has := hints.Load[q.Name]; has {
		n = min(n, round(rate*b.turns)) / (1 + l.lighter)
	}
	return strconv.Itoa(clamp(n+hints.Bolder[q.Name]*l.bolder[idea.Name], q.Low, q.High))
}

func (b *brief) answers(idea ideas.Idea, l leaning) map[string]string {
	answers := map[string]string{}
	for _, q := range idea.Questions {
		answers[q.Name] = b.answer(idea, q, l)
	}
	return answers
}

// withIdea is false if the idea finds no room.
func (b *brief) withIdea(s *editor.Scenario, name string, l leaning, along []string) (*editor.Scenario, bool) {
	source, err := ideas.Add(s, name, ideas.Options{Answers: b.answers(b.known[name], l), Language: b.language, Along: along})
	if err != nil {
		return s, false
	}
	return editor.Read(source), true
}

// inOrder puts the ideas that need room first, and last those that go where the snake will then pass.
func (b *brief) inOrder(names []string) []string {
	rank := func(name string) int {
		switch hints := b.known[name].Inventing; {
		case hints.Roomy:
			return 0
		case hints.OnTheWay:
			return 2
		}
		return 1
	}
	return slices.SortedStableFunc(slices.Values(names), func(x, y string) int { return rank(x) - rank(y) })
}
