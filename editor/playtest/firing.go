package playtest

import (
	"context"
	"slices"

	"coil/editor"
	"coil/replay"
	"coil/replay/record"
	"coil/rules/bot"
	"coil/rules/message"
)

// Firing is the outcome of looking for a game in which a rule fires.
type Firing struct {
	// Title is what the rule is called, and Games how many were played.
	Title string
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

// FindFiring has the bots play a variant, at each star level in turn, until the rule with a key fires.
// name is what the record calls its scenario.
func FindFiring(ctx context.Context, scenario *editor.Scenario, name, variant, rule string) (f Firing, err error) {
	s, err := newSetup(scenario, Setting{variant, 1}, []bot.Name{bot.Casual})
	if err != nil {
		return f, err
	}
	var exists bool
	if f.Title, exists = s.tester.ruleTitle(rule); !exists {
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
			for step := walked.Start; step != nil; step = step.Next {
				if slices.Contains(step.Rules, rule) {
					f.Record, f.At = played, step.Address()
					return f, nil
				}
			}
		}
	}
	return f, nil
}
