package playtest

import (
	"slices"

	"coil/editor"
	"coil/rules"
	"coil/rules/bot"
	"coil/rules/message"
)

// setup is a setting that is ready to be played.
type setup struct {
	Setting
	variantName, fingerprint string
	game                     rules.Game
	bots                     []bot.Name // by seat
	tester                   tester
}

func newSetup(scenario *editor.Scenario, setting Setting, bots []bot.Name) (setup, error) {
	game, err := scenario.Rules(setting.Variant)
	if err != nil {
		return setup{}, err
	}
	if setting.Variant, err = scenario.VariantKey(setting.Variant); err != nil {
		return setup{}, err
	}
	if setting.Stars < 1 || setting.Stars > game.Levels() {
		return setup{}, message.Errorf("there is no star level {stars}: the scenario has {levels, plural, one {# level} other {# levels}}",
			setting.Stars, game.Levels())
	}
	if bots, err = seatBots(bots, game.Seats()); err != nil {
		return setup{}, err
	}
	tester, err := newTester(game, bots)
	return setup{setting, scenario.VariantName(setting.Variant), scenario.Fingerprint(setting.Variant), game, bots, tester}, err
}

// seatBots gives each seat its bot.
func seatBots(bots []bot.Name, seats int) ([]bot.Name, error) {
	for _, name := range bots {
		if known, err := bot.ParseName(string(name)); err != nil || known != name {
			return nil, message.Errorf("there is no bot {name}", message.Quote(string(name)))
		}
	}
	// Variants may differ in their seats, which does not matter if all have the same bot.
	if alike := slices.Compact(slices.Clone(bots)); len(alike) == 1 {
		return slices.Repeat(alike, seats), nil
	}
	if len(bots) != seats {
		return nil, message.Errorf("{bots} bots for {seats, plural, one {# seat} other {# seats}}: name one bot for all seats, or one for each",
			len(bots), seats)
	}
	return bots, nil
}

func (s setup) result(t *tally) Result {
	result := t.result(s.Setting)
	result.VariantName, result.Fingerprint = s.variantName, s.fingerprint
	s.tester.describe(t, &result)
	return result
}
