package playtest

import (
	"context"
	"slices"
	"strings"

	"coil/editor"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/bot"
	"coil/rules/message"
)

// Firing is the outcome of looking for a game in which a rule fires.
type Firing struct {
	// Title is what the rule is called, and Games how many were played.
	Title message.Message
	Games int
	// Record is nil if it fired in none of them. At is the step of the record in which it first does.
	Record *record.Record
	At     replay.Address
}

// Bots of each kind get to other corners of a scenario, so all take their turn. The turns bound long games.
var firingSearch = []struct {
	bot          bot.Name
	games, turns int
}{{bot.Casual, 150, 10_000}, {bot.Random, 140, 10_000}, {bot.Expert, 10, 300}}

// FindFiring has the bots play a variant, at each star level in turn, until the rule with a key fires, or a ban or a
// safe square keeps something from happening. A Serpent square's number stands for any of its marks.
// name is what the record calls its scenario.
func FindFiring(ctx context.Context, scenario *editor.Scenario, name, variant, rule string) (f Firing, err error) {
	s, err := newSetup(scenario, Setting{variant, 1}, []bot.Name{bot.Casual})
	if err != nil {
		return f, err
	}
	wanted, exists := s.tester.findRule(rule)
	if f.Title = wanted.title; !exists {
		return f, message.Errorf("there is no rule {rule} that could fire", message.Quote(rule))
	}
	for _, part := range firingSearch {
		for number, turns := 0, 0; number < part.games && turns < part.turns; number++ {
			game := Game{Setting{s.Variant, 1 + number%s.game.Levels()}, []bot.Name{part.bot}, 1, number}
			played, err := Play(ctx, scenario, name, game)
			if err != nil {
				return f, err
			}
			walked, err := replay.Open(played, scenario)
			if err != nil {
				return f, err
			}
			f.Games, turns = f.Games+1, turns+walked.Status.Turn
			if step := wanted.firstFiring(walked); step != nil {
				f.Record, f.At = played, step.Address()
				return f, nil
			}
		}
	}
	return f, nil
}

// houseRule is a rule, a ban or the marks of a square.
type houseRule struct {
	key   string
	title message.Message
	// forbids is true if it may act by keeping something from happening, which no step lists among its Rules.
	forbids bool
}

func (r houseRule) is(key string) bool { return key == r.key || strings.HasPrefix(key, r.key+": ") }

func (r houseRule) firstFiring(walked *replay.Game) *replay.Step {
	if !r.forbids {
		step := walked.Start
		for step != nil && !slices.ContainsFunc(step.Rules, r.is) {
			step = step.Next
		}
		return step
	}
	state := walked.State(walked.Start)
	for step := range walked.Start.Onward() {
		var words []string
		if !step.EndsTurn() {
			words = step.Written.Fields()
		}
		if slices.ContainsFunc(rules.Explain(state, words), func(f rules.Firing) bool { return f.Fired && r.is(f.Rule) }) {
			return step
		}
		// Both were legal when the game was walked.
		if step.EndsTurn() {
			_, _ = state.EndTurn()
		} else {
			_, _ = state.Play(rules.Attempt{Words: words})
		}
	}
	return nil
}
