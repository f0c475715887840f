package playtest

import (
	"slices"

	"coil/editor"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// need is a space of the track that matters to something: it makes a difference whether the witch has got there.
// It stops making one if the track ends there or sooner, or if he starts there or beyond.
type need struct {
	space int
	// what is the rule, goal, portal or mushroom. A language with cases says it as an object.
	what     message.Message
	mushroom bool
}

// needsOf lists a variant's needs, in an order that does not depend on the length of the track.
func needsOf(g *salamamba.Game) (needs []need) {
	add := func(what message.Message, reads []salamamba.Access) {
		for _, read := range reads {
			switch {
			case read.Part != salamamba.PartWitch:
			case read.Low > 0:
				needs = append(needs, need{space: read.Low, what: what})
			case read.High > 0 && read.High != salamamba.Unbounded:
				needs = append(needs, need{space: read.High + 1, what: what})
			}
		}
	}
	add(message.New("the goal##as an object"), g.Reads(g.Goal...))
	for _, portal := range g.Portals {
		add(message.New("{portal, the}##as an object", g.Noun(portal.Kind)), g.Reads(portal.Needs...))
	}
	for _, rule := range g.Rules {
		add(message.New("the rule “{title}”##as an object", rule.Title), slices.Concat(g.Awaits(rule.When), g.Reads(rule.If...), g.Writes(rule.Do...)))
	}
	for kind, token := range g.Kinds {
		add(message.New("{portal, the}##as an object", g.Noun(salamamba.Kind(kind))), g.Writes(token.Use...))
	}
	for _, ban := range g.Bans {
		add(message.New("the rule “{title}”##as an object", ban.Title), g.Reads(ban.If...))
	}
	for _, ending := range g.Endings {
		add(message.New("the ending “{title}”##as an object", ending.Noun()), g.Reads(ending.If...))
	}
	for space, section := range g.Track.Mushrooms {
		if section != salamamba.NoSection && space > 0 {
			needs = append(needs, need{space, message.New("the mushroom on space {space}", space), true})
		}
	}
	return needs
}

// variantRules is the standard game or a variant, compiled.
type variantRules struct {
	*salamamba.Game
	// name is empty for the standard game.
	name string
}

// variantsOf lists the standard game and then the variants of a Salamamba scenario that has no errors.
func variantsOf(scenario *editor.Scenario) (all []variantRules) {
	for _, key := range append([]string{""}, scenario.Variants()...) {
		game, _ := scenario.Rules(key)
		if g, hasTrack := game.(*salamamba.Game); hasTrack {
			all = append(all, variantRules{g, scenario.VariantName(key)})
		}
	}
	return all
}

// owning says whose a need is.
func (v variantRules) owning(n need) message.Message {
	if v.name == "" {
		return n.what
	}
	return message.New("{what} of the variant “{variant}”", n.what, v.name)
}

// passedAtStart warns of each need that the witch now starts on or beyond, at the first star level where he did not before.
func passedAtStart(before, after *editor.Scenario) (warnings []message.Message) {
	const most = 6
	were, told := variantsOf(before), map[message.Message]bool{}
	for v, now := range variantsOf(after) {
		oldNeeds, oldStars := needsOf(were[v].Game), were[v].Track.Stars
		for i, n := range needsOf(now.Game) {
			for level, start := range now.Track.Stars {
				if start < n.space || told[n.what] || oldStars[min(level, len(oldStars)-1)] >= oldNeeds[i].space {
					continue
				}
				told[n.what] = true
				warnings = append(warnings, message.New(
					"At {stars, plural, one {# star} other {# stars}} the witch now starts on space {start}, but for {what} he has to start before space {space}.",
					level+1, start, now.owning(n), n.space))
			}
		}
	}
	if len(warnings) > most {
		return append(warnings[:most-1], message.New("The same goes for {count} more rules and mushrooms.", len(warnings)-most+1))
	}
	return warnings
}
