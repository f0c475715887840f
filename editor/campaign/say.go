package campaign

import (
	"slices"

	"coil/rules/message"
	"coil/rules/salamamba"
)

// SayChapter is a chapter's number and title.
func (c *Campaign) SayChapter(chapter int) message.Message {
	return message.New("Chapter {number}: {title}", chapter+1, c.Title(chapter))
}

// SayWay tells the players where a way from WayAfter leads.
func (c *Campaign) SayWay(way Way) message.Message {
	switch next := c.File.Index(way.Next); {
	case way.Next == Again:
		return message.New("Play this chapter again, with what you began it with.")
	case next >= 0:
		return message.New("Go on with chapter {number}, “{title}”.", next+1, c.Title(next))
	}
	return message.New("The story ends here.")
}

// Outcome is one way in which a chapter can end, and what follows it.
type Outcome struct {
	Name message.Message
	Won  bool
	Way
}

// Outcomes lists the endings of a chapter that have a way of their own, then any other win, then a loss.
func (c *Campaign) Outcomes(chapter int) (outcomes []Outcome) {
	won, otherwise := Outcome{message.New("Won"), true, c.File.WayAfter(chapter, true, "")}, true
	for _, ending := range c.Chapters[chapter].Endings() {
		if way := c.File.WayAfter(chapter, true, ending.Key); way != won.Way {
			outcomes, won.Name = append(outcomes, Outcome{message.Verbatim(ending.Name), true, way}), message.New("Any other win")
			otherwise = len(ending.If) > 0
		}
		if len(ending.If) == 0 {
			break // every win that is left has this one
		}
	}
	if otherwise {
		outcomes = append(outcomes, won)
	}
	return append(outcomes, Outcome{message.New("Lost"), false, c.File.WayAfter(chapter, false, "")})
}

// CarriedCounters lists the counters that are carried, each as the first chapter that has it names it.
func (c *Campaign) CarriedCounters() (counters []salamamba.Counter) {
	for _, chapter := range c.Chapters {
		for _, counter := range chapter.Counters() {
			listed := slices.ContainsFunc(counters, func(other salamamba.Counter) bool { return same(other.Key, counter.Key) })
			if !listed && slices.Contains(c.File.Carry.Counters, Fold(counter.Key)) {
				counters = append(counters, counter)
			}
		}
	}
	return counters
}

// SayCarry has the rule for each thing that is carried.
func (c *Campaign) SayCarry() (rules []message.Message) {
	if c.File.Carry.Items {
		rules = append(rules, message.New("Keep the items that you have not used. You hold them from the start of the next chapter, "+
			"but they do not count as found there."))
	}
	for _, counter := range c.CarriedCounters() {
		rules = append(rules, message.New("The counter “{counter, many}” begins where it stood, as far as the chapter's limits allow.", counter.Noun()))
	}
	if lead := c.File.Carry.Lead; lead > 0 {
		rules = append(rules, message.New("{spaces, plural, one {If the witch has reached the last space of his path, he begins the next chapter one space past his star.} "+
			"other {Count how many of the last # spaces of his path the witch has reached. He begins the next chapter that many spaces past his star.}}", lead))
	}
	return rules
}
