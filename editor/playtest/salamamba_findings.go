package playtest

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"coil/rules/bot"
	"coil/rules/message"
)

const (
	// A win with no more than this many spaces to spare is a close one: a single roll could have lost it.
	closeFinish = 2
	// A token that is collected in a smaller share of games than this is seldom reached.
	seldom = 0.1
)

func salamambaFindings(r *Result, t *tally, player bot.Name) (f findings) {
	if r.Wins == 0 {
		f.doubt("With the {bot} bot, no win found in {games}. That leaves room for a win rate of up to {rate}, and for better players.",
			botName(player), gameCount(r.Games), percentAtMost(r.WinRateHigh))
	}
	f.addRival(t, player)
	if f.addFatalRule(r, t, player); r.Wins > 0 {
		f.note("wins", "The {bot} bot wins {rate} of {games} ({interval}). A game usually takes {low} to {high} turns.",
			botName(player), percent(r.WinRate), gameCount(r.Games), r.interval(), r.Turns.Low, r.Turns.High)
	}
	if r.Games >= fewestToJudge {
		f.addFinishes(r, t)
		f.addLosses(r, t)
		f.addStuck(r)
		f.addUnused(r)
	}
	return f
}

func (f *findings) addFinishes(r *Result, t *tally) {
	switch near := t.counts[winsBySpare].between(0, closeFinish); {
	case r.Wins == 0:
	case ratio(near, r.Wins) >= 0.2:
		f.note("finishes", "Finishes are often close: in {share} of the wins the witch is within {spaces} spaces of the end.",
			percentOf(near, r.Wins), closeFinish)
	default:
		f.note("finishes", "Most wins are comfortable: the witch typically has {spaces, plural, one {# space} other {# spaces}} left.",
			r.Salamamba.Spare.Median)
	}
}

func (f *findings) addLosses(r *Result, t *tally) {
	d, lost := r.Salamamba, r.Games-r.Wins
	causes, nearlyWon := t.counts[lossesByCause], percentOf(t.counts[lossesByMissing].between(0, 1), lost)
	switch {
	case lost == 0:
		f.warn("losses", "No game was lost. A shorter track would give the witch a chance.")
	case 2*causes.at(ruleEndedIt) > lost:
		f.note("losses", "A house rule ends {share} of the lost games.", percentOf(causes.at(ruleEndedIt), lost))
	case 2*causes.at(turnsRanOut) > lost:
		f.warn("losses", "In {share} of the lost games the turn limit comes before the witch does.", percentOf(causes.at(turnsRanOut), lost))
	case 4*causes.at(snakeStalled) > lost && len(d.LostIn) > 0:
		f.warn("losses", "In {share} of the lost games the snake had been getting nowhere for more than {turns} turns. Most of them end in “{section}”.",
			percentOf(causes.at(snakeStalled), lost), stallTurns, d.LostIn[0].Said)
	case len(d.Lacking) == 1:
		f.note("losses", "In {share} of the lost games the snake was at most one step from the goal.", nearlyWon)
	case len(d.Lacking) > 1:
		f.note("losses", "In {share} of the lost games the snake still had to {task}; {near} were at most one step from the goal.",
			percentOf(d.Lacking[0].Games, lost), d.Lacking[0].Said, nearlyWon)
	}
}

func (f *findings) addStuck(r *Result) {
	stuck := r.Salamamba.Stuck
	cells := busiest(stuck)
	// Once in every few games is the ordinary lot of a snake.
	if len(cells) > 0 && ratio(stuck[cells[0]], r.Games) >= 0.5 {
		f.warn("board", "The snake often has no way to grow at {cell}: {turns} turns a game end like that there.",
			cells[0], message.Decimal(ratio(stuck[cells[0]], r.Games), 1))
	}
}

func (f *findings) addUnused(r *Result) {
	d := r.Salamamba
	var cells, items, rules, passages, endings []message.Message
	for _, space := range d.Spaces {
		if ratio(space.Games, r.Games) < seldom {
			cells = append(cells, message.Verbatim(space.Cell))
		}
	}
	for _, item := range d.Items {
		if item.Found == 0 {
			items = append(items, item.Said)
		}
	}
	for _, rule := range d.Rules {
		if rule.Games == 0 {
			rules = append(rules, message.New("“{name}”##in quotation marks", rule.Title))
		}
	}
	for _, passage := range d.Passages {
		if ratio(passage.Games, r.Games) < seldom/5 {
			passages = append(passages, passage.Said)
		}
	}
	for _, ending := range d.Endings {
		if ending.Games == 0 && r.Wins > 0 {
			endings = append(endings, message.New("“{name}”##in quotation marks", ending.Said))
		}
	}
	f.warnOf("endings", "No game was won with the {count, plural, one {ending} other {endings}} {endings}.", endings)
	f.warnOf("tokens", "Seldom reached, in under one game in ten: the {count, plural, one {token} other {tokens}} on {cells}.", cells)
	f.warnOf("items", "{count, plural, one {This item was} other {These items were}} never found: {items}.", items)
	f.warnOf("rules", "The {count, plural, one {rule} other {rules}} {rules} never came into play.", rules)
	f.warnOf("rules", "The {count, plural, one {passage {passages} is} other {passages {passages} are}} hardly ever used.", passages)
}

func (r *Result) addSalamambaExamples(t *tally) {
	d, turns := r.Salamamba, r.Turns.Median
	won := func(o outcome) message.Message {
		return message.New("Won in {turns}, with the witch {spaces, plural, one {# space} other {# spaces}} from the end.", turnCount(o.second), o.first)
	}
	lost := func(o outcome) message.Message {
		if o.first == 0 {
			return message.New("Lost in turn {turn, number} with the goal met: a tie goes to the witch.", o.second)
		}
		return message.New("Lost in turn {turn, number}, {steps, plural, one {# step} other {# steps}} from the goal.", o.second, o.first)
	}
	r.addExample(t, "typical-win", "A typical win", outcome{wonGames, d.Spare.Median, turns}, won)
	r.addExample(t, "narrow-win", "A narrow win", outcome{wonGames, 0, turns}, won)
	r.addExample(t, "easy-win", "The easiest win", outcome{wonGames, math.MaxInt32, 0}, won)
	r.addExample(t, "narrow-loss", "A narrow loss", outcome{lostGames, 0, turns}, lost)
	r.addExample(t, "typical-loss", "A typical loss", outcome{lostGames, d.Missing.Median, turns}, lost)
	r.addExample(t, "stalled", "Getting nowhere", outcome{stalledGames, turns, 0}, func(o outcome) message.Message {
		return message.New("Lost in turn {turn, number}, after a long while with nothing found.", o.first)
	})
}

// busiest lists the places of a heat map, the warmest first.
func busiest(heat map[string]int) []string {
	return slices.SortedFunc(maps.Keys(heat), func(a, b string) int {
		return cmp.Or(cmp.Compare(heat[b], heat[a]), strings.Compare(a, b))
	})
}
