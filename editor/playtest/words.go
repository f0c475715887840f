package playtest

import (
	"cmp"
	"math"
	"strconv"

	"coil/rules/bot"
	"coil/rules/message"
)

// percent never rounds a share to none or all when it is not.
func percent(share float64) message.Message {
	rounded := math.Round(100 * share)
	switch {
	case rounded == 0 && share > 0:
		return message.New("under 1%")
	case rounded == 100 && share < 1:
		return message.New("over 99%")
	}
	return message.Percent(rounded/100, 0)
}

func percentOf(part, whole int) message.Message { return percent(ratio(part, whole)) }

// percentAtMost rounds an upper bound up, to one digit where it is under 1%.
func percentAtMost(share float64) message.Message {
	step := min(0.01, math.Pow(10, math.Floor(math.Log10(share))))
	return exactPercent(step * math.Ceil(share/step))
}

// exactPercent writes a share as it was typed.
func exactPercent(share float64) message.Message {
	typed, _ := strconv.ParseFloat(strconv.FormatFloat(100*share, 'g', 7, 64), 64) // it reads what it wrote
	return message.New("{share}%", typed)
}

// pointCount is the size of a change in a share.
func pointCount(change float64) message.Message {
	return message.New("{points, plural, one {# point} other {# points}}", max(1, int(math.Round(100*math.Abs(change)))))
}

func gameCount(games int) message.Message {
	return message.New("{games, plural, one {# game} other {{games, number} games}}", games)
}

func turnCount(turns int) message.Message {
	return message.New("{turns, plural, one {# turn} other {{turns, number} turns}}", turns)
}

func starCount(stars int) message.Message {
	return message.New("{stars, plural, one {# star} other {# stars}}", stars)
}

var botNames = map[bot.Name]message.Pattern{
	bot.Random: "random##a bot", bot.Careless: "careless##a bot", bot.Casual: "casual##a bot", bot.Expert: "expert##a bot",
}

func botName(name bot.Name) message.Message {
	if pattern, named := botNames[name]; named {
		return message.New(pattern)
	}
	return message.New("strength-{strength}##a bot", string(name))
}

// fewOf joins names as a sentence does, and counts those past the first few.
func fewOf[T any](names []T) message.Message {
	const most = 4
	if len(names) > most {
		return message.New("{names} and {count} more", message.Join(", ", names[:most-1]), len(names)-most+1)
	}
	return message.And(names)
}

// interval is the rate's 95% interval in words.
func (r Rate) interval() message.Message {
	return message.New("most likely between {low} and {high}",
		message.Percent(math.Floor(100*r.WinRateLow)/100, 0), message.Percent(math.Ceil(100*r.WinRateHigh)/100, 0))
}

// Label names a setting for people: "2 stars", or "expert, 2 stars".
func (s Setting) Label() string { return levelLabel(s.Variant, s.Stars).String() }

func levelLabel(variant string, stars int) message.Message {
	if variant == "" {
		return starCount(stars)
	}
	return message.New("{variant}, {stars}", variant, starCount(stars))
}

// Label names a setting of a game for people: "2 stars", "Expert, 2 stars", or just a variant where there are no stars.
func (r *Report) Label(s Setting) string { return r.SayLabel(s).String() }

// SayLabel is Label for any language.
func (r *Report) SayLabel(s Setting) message.Message {
	name := s.Variant
	if result, found := r.Result(s); found {
		name = result.shownVariant()
	}
	if r.betweenSides() {
		return cmp.Or(message.Verbatim(name), message.New("standard##the game without a variant"))
	}
	return levelLabel(name, s.Stars)
}

// findings gathers the sentences of a report.
type findings []Finding

func (f *findings) add(topic string, warning bool, said message.Message) {
	*f = append(*f, Finding{Topic: topic, Warning: warning, Text: said.String(), Said: said})
}

func (f *findings) note(topic string, pattern message.Pattern, args ...any) {
	f.add(topic, false, message.New(pattern, args...))
}

func (f *findings) warn(topic string, pattern message.Pattern, args ...any) {
	f.add(topic, true, message.New(pattern, args...))
}

// warnOf warns of some things, if there are any. The pattern takes their number, and then their names.
func (f *findings) warnOf(topic string, pattern message.Pattern, names []message.Message) {
	if len(names) > 0 {
		f.warn(topic, pattern, len(names), fewOf(names))
	}
}
