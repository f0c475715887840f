package playtest

import (
	"cmp"
	"maps"
	"slices"
)

// topic is one thing that is counted. Each game numbers its own from firstGameTopic.
type topic int

const (
	gamesByTurns topic = iota
	winsByTurns
	firstGameTopic

	mostTopics = 32
)

// tally is what was counted of the games of one setting. Its size depends on the scenario, never on the
// number of games, and merging tallies in any order gives the same.
type tally struct {
	counts [mostTopics]counter
	// earliest is the lowest number of a game of each outcome, from which the examples are chosen.
	earliest map[outcome]int
}

// outcome sorts a game by how it ended and by two numbers, such as a margin and a length.
type outcome struct {
	group         string
	first, second int
}

func newTally() *tally { return &tally{earliest: map[outcome]int{}} }

func (t *tally) add(topic topic, index, n int) { t.counts[topic].add(index, n) }

func (t *tally) addGame(turns int, won bool) {
	t.add(gamesByTurns, turns, 1)
	if won {
		t.add(winsByTurns, turns, 1)
	}
}

// addUses counts how often each of a list of things acted in one game, and clears the list.
// It takes three topics, beginning at first.
func (t *tally) addUses(first topic, times counter, won bool) {
	for index, n := range times {
		if n == 0 {
			continue
		}
		t.add(first, index, 1)
		t.add(first+1, index, n)
		if won {
			t.add(first+2, index, 1)
		}
	}
	clear(times)
}

func (t *tally) use(first topic, index int, name string) Use {
	return Use{Name: name, Games: t.counts[first].at(index), Times: t.counts[first+1].at(index), Wins: t.counts[first+2].at(index)}
}

func (t *tally) remember(d outcome, number int) {
	if earlier, known := t.earliest[d]; !known || number < earlier {
		t.earliest[d] = number
	}
}

func (t *tally) merge(other *tally) {
	for topic := range t.counts {
		t.counts[topic].merge(other.counts[topic])
	}
	for d, number := range other.earliest {
		t.remember(d, number)
	}
}

// nearest finds the remembered game of a group whose first number is nearest to first, and then its second to second.
func (t *tally) nearest(group string, first, second int) (d outcome, number int, found bool) {
	candidates := slices.DeleteFunc(slices.Collect(maps.Keys(t.earliest)), func(d outcome) bool { return d.group != group })
	if len(candidates) == 0 {
		return d, 0, false
	}
	d = slices.MinFunc(candidates, func(a, b outcome) int {
		return cmp.Or(
			cmp.Compare(distance(a.first, first), distance(b.first, first)),
			cmp.Compare(distance(a.second, second), distance(b.second, second)),
			cmp.Compare(t.earliest[a], t.earliest[b]),
		)
	})
	return d, t.earliest[d], true
}

func distance(a, b int) int { return max(a-b, b-a) }

func (t *tally) rate() Rate {
	return newRate(t.counts[winsByTurns].total(), t.counts[gamesByTurns].total())
}

// result fills in what the results of all games share.
func (t *tally) result(setting Setting) Result {
	turns := t.counts[gamesByTurns].spread()
	for i, bar := range turns.Bars {
		turns.Bars[i].Wins = t.counts[winsByTurns].between(bar.From, bar.To)
	}
	return Result{Setting: setting, Rate: t.rate(), MeanTurns: turns.Mean, Turns: turns, Examples: []Example{}}
}

// addExample adds the game nearest to an outcome, unless there is none or it is an example already.
func (r *Result) addExample(t *tally, kind, title string, like outcome, detail func(outcome) string) {
	d, number, found := t.nearest(like.group, like.first, like.second)
	if found && !slices.ContainsFunc(r.Examples, func(e Example) bool { return e.Number == number }) {
		r.Examples = append(r.Examples, Example{Kind: kind, Title: title, Detail: detail(d), Number: number})
	}
}
