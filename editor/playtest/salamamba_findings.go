package playtest

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"
)

const (
	// A win with no more than this many spaces to spare is a close one: a single roll could have lost it.
	closeFinish = 2
	// A token that is collected in a smaller share of games than this is seldom reached.
	seldom = 0.1
)

func (r *Result) addSalamambaFindings(t *tally, bot string) {
	switch r.Wins {
	case 0:
		r.warn("wins", "With the %s bot, no win found in %s. That leaves room for a win rate of up to %s, and for better players.",
			bot, count(r.Games, "game"), percentAtMost(r.WinRateHigh))
	default:
		r.note("wins", "The %s bot wins %s of %s (%s). A game usually takes %d to %d turns.",
			bot, percent(r.WinRate), count(r.Games, "game"), r.interval(), r.Turns.Low, r.Turns.High)
	}
	if r.Games < fewestToJudge {
		return
	}
	r.findFinishes(t)
	r.findLosses(t)
	r.findStuck()
	r.findUnused()
}

func (r *Result) findFinishes(t *tally) {
	if r.Wins == 0 {
		return
	}
	spare := r.Salamamba.Spare
	if near := t.counts[winsBySpare].between(0, closeFinish); ratio(near, r.Wins) >= 0.2 {
		r.note("finishes", "Finishes are often close: in %s of the wins the witch is within %d spaces of the end.", percentOf(near, r.Wins), closeFinish)
	} else {
		r.note("finishes", "Most wins are comfortable: the witch typically has %s left.", count(spare.Median, "space"))
	}
}

func (r *Result) findLosses(t *tally) {
	d, lost := r.Salamamba, r.Games-r.Wins
	causes := t.counts[lossesByCause]
	switch {
	case lost == 0:
		r.warn("losses", "No game was lost. A shorter track would give the witch a chance.")
	case 2*causes.at(ruleEndedIt) > lost:
		r.note("losses", "A house rule ends %s of the lost games.", percentOf(causes.at(ruleEndedIt), lost))
	case 2*causes.at(turnsRanOut) > lost:
		r.warn("losses", "In %s of the lost games the turn limit comes before the witch does.", percentOf(causes.at(turnsRanOut), lost))
	case 4*causes.at(snakeStalled) > lost && len(d.LostIn) > 0:
		r.warn("losses", "In %s of the lost games the snake had been getting nowhere for more than %d turns. Most of them end in %s.",
			percentOf(causes.at(snakeStalled), lost), stallTurns, quoted(d.LostIn[0].Name))
	case len(d.Lacking) == 1:
		r.note("losses", "In %s of the lost games the snake was at most one step from the goal.", percentOf(t.counts[lossesByMissing].between(0, 1), lost))
	case len(d.Lacking) > 1:
		r.note("losses", "In %s of the lost games the snake still had to %s; %s were at most one step from the goal.",
			percentOf(d.Lacking[0].Games, lost), d.Lacking[0].Name, percentOf(t.counts[lossesByMissing].between(0, 1), lost))
	}
}

func (r *Result) findStuck() {
	stuck := r.Salamamba.Stuck
	cells := busiest(stuck)
	// Once in every few games is the ordinary lot of a snake.
	if len(cells) > 0 && ratio(stuck[cells[0]], r.Games) >= 0.5 {
		r.warn("board", "The snake often has no way to grow at %s: %.1f turns a game end like that there.", cells[0], ratio(stuck[cells[0]], r.Games))
	}
}

func (r *Result) findUnused() {
	d := r.Salamamba
	var cells, items, rules, passages []string
	for _, space := range d.Spaces {
		if ratio(space.Games, r.Games) < seldom {
			cells = append(cells, space.Cell)
		}
	}
	for _, item := range d.Items {
		if item.Found == 0 {
			items = append(items, item.Name)
		}
	}
	for _, rule := range d.Rules {
		if rule.Games == 0 {
			rules = append(rules, quoted(rule.Title))
		}
	}
	for _, passage := range d.Passages {
		if ratio(passage.Games, r.Games) < seldom/5 {
			passages = append(passages, passage.Name)
		}
	}
	r.warnOf("tokens", "Seldom reached, in under one game in ten: the token on %s.", "Seldom reached, in under one game in ten: the tokens on %s.", cells)
	r.warnOf("items", "This item was never found: %s.", "These items were never found: %s.", items)
	r.warnOf("rules", "The rule %s never came into play.", "The rules %s never came into play.", rules)
	r.warnOf("rules", "The passage %s is hardly ever used.", "The passages %s are hardly ever used.", passages)
}

func (r *Result) addSalamambaExamples(t *tally) {
	d, turns := r.Salamamba, r.Turns.Median
	won := func(d outcome) string {
		return "Won in " + count(d.second, "turn") + ", with the witch " + count(d.first, "space") + " from the end."
	}
	lost := func(d outcome) string {
		if d.first == 0 {
			return "Lost in turn " + number(d.second) + " with the goal met: a tie goes to the witch."
		}
		return "Lost in turn " + number(d.second) + ", " + count(d.first, "step") + " from the goal."
	}
	r.addExample(t, "typical-win", "A typical win", outcome{wonGames, d.Spare.Median, turns}, won)
	r.addExample(t, "narrow-win", "A narrow win", outcome{wonGames, 0, turns}, won)
	r.addExample(t, "easy-win", "The easiest win", outcome{wonGames, math.MaxInt32, 0}, won)
	r.addExample(t, "narrow-loss", "A narrow loss", outcome{lostGames, 0, turns}, lost)
	r.addExample(t, "typical-loss", "A typical loss", outcome{lostGames, d.Missing.Median, turns}, lost)
	r.addExample(t, "stalled", "Getting nowhere", outcome{stalledGames, turns, 0}, func(d outcome) string {
		return "Lost in turn " + number(d.first) + ", after a long while with nothing found."
	})
}

// busiest lists the places of a heat map, the warmest first.
func busiest(heat map[string]int) []string {
	return slices.SortedFunc(maps.Keys(heat), func(a, b string) int {
		return cmp.Or(cmp.Compare(heat[b], heat[a]), strings.Compare(a, b))
	})
}
