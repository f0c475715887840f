package playtest

import (
	"cmp"
	"maps"
	"slices"

	"coil/rules/message"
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
	// rival is set once the games are played, if a weaker bot does better.
	rival *rival
	// latest is the game that was counted last.
	latest played
}

// played is how one game went.
type played struct {
	turns int
	won   bool
}

// outcome sorts a game by how it ended and by two numbers, such as a margin and a length.
type outcome struct {
	group         string
	first, second int
}

func newTally() *tally { return &tally{earliest: map[outcome]int{}} }

func (t *tally) add(topic topic, index, n int) { t.counts[topic].add(index, n) }

func (t *tally) addGame(turns int, won bool) {
	t.latest = played{turns, won}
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

func (t *tally) use(first topic, index int, name message.Message) Use {
	return Use{
		Name: name.String(), Said: name,
		Games: t.counts[first].at(index), Times: t.counts[first+1].at(index), Wins: t.counts[first+2].at(index),
	}
}

func (t *tally) remember(o outcome, number int) {
	if earlier, known := t.earliest[o]; !known || number < earlier {
		t.earliest[o] = number
	}
}

func (t *tally) merge(other *tally) {
	for topic := range t.counts {
		t.counts[topic].merge(other.counts[topic])
	}
	for o, number := range other.earliest {
		t.remember(o, number)
	}
}

// nearest finds the remembered game of a group whose first number is nearest to first, and then its second to second.
func (t *tally) nearest(group string, first, second int) (o outcome, number int, found bool) {
	candidates := slices.DeleteFunc(slices.Collect(maps.Keys(t.earliest)), func(o outcome) bool { return o.group != group })
	if len(candidates) == 0 {
		return o, 0, false
	}
	o = slices.MinFunc(candidates, func(a, b outcome) int {
		return cmp.Or(
			cmp.Compare(distance(a.first, first), distance(b.first, first)),
			cmp.Compare(distance(a.second, second), distance(b.second, second)),
			cmp.Compare(t.earliest[a], t.earliest[b]),
		)
	})
	return o, t.earliest[o], true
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
func (r *Result) addExample(t *tally, kind string, title message.Pattern, like outcome, describe func(outcome) message.Message) {
	o, number, found := t.nearest(like.group, like.first, like.second)
	if found && !slices.ContainsFunc(r.Examples, func(e Example) bool { return e.Number == number }) {
		name, detail := message.New(title), describe(o)
		r.Examples = append(r.Examples, Example{kind, name.String(), detail.String(), name, detail, number})
	}
}
