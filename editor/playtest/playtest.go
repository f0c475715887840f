package playtest

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"coil/editor"
	"coil/rules/bot"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// The limits of a playtest.
const (
	MaxGames   = 100_000_000
	MaxWorkers = 256
)

// Options say what to playtest.
type Options struct {
	// Bots has one bot for every seat, or one for each.
	Bots []bot.Name
	// Settings are the ways to play. Without any, the standard game is played at one star.
	Settings []Setting
	// Games is the number of games for each setting.
	Games int
	Seed  uint64
	// Workers is how many games are played at once. With 0, every core is used.
	Workers int
	// Progress, if set, is given the report so far, soon after the start and then a few times a second.
	Progress func(*Report)
}

// Settings lists every star level of the standard game and of each variant.
func Settings(scenario *editor.Scenario) []Setting {
	var settings []Setting
	for _, variant := range append([]string{""}, scenario.Variants()...) {
		game, err := scenario.Rules(variant)
		for stars := 1; err == nil && stars <= game.Levels(); stars++ {
			settings = append(settings, Setting{variant, stars})
		}
	}
	return settings
}

// Check says what is wrong with the options for a scenario, if anything is.
func (o Options) Check(scenario *editor.Scenario) error {
	_, err := o.crew(scenario)
	return err
}

func (o Options) crew(scenario *editor.Scenario) (*crew, error) {
	switch {
	case o.Games < 1 || o.Games > MaxGames:
		return nil, fmt.Errorf("the number of games must be from 1 to %s, not %d", number(MaxGames), o.Games)
	case o.Workers < 0 || o.Workers > MaxWorkers:
		return nil, fmt.Errorf("the number of workers must be from 1 to %d, not %d", MaxWorkers, o.Workers)
	case len(o.Settings) == 0:
		o.Settings = []Setting{{Stars: 1}}
	}
	entries := make([]entry, len(o.Settings))
	for i, setting := range o.Settings {
		var err error
		if entries[i], err = newEntry(scenario, setting, o.Bots); err != nil {
			return nil, err
		}
	}
	return newCrew(entries, o.Seed, cmp.Or(o.Workers, runtime.GOMAXPROCS(0))), nil
}

func newEntry(scenario *editor.Scenario, setting Setting, bots []bot.Name) (entry, error) {
	game, err := scenario.Rules(setting.Variant)
	if err != nil {
		return entry{}, err
	}
	for _, variant := range scenario.Variants() {
		if strings.EqualFold(variant, strings.TrimSpace(setting.Variant)) {
			setting.Variant = variant
		}
	}
	if setting.Stars < 1 || setting.Stars > game.Levels() {
		return entry{}, fmt.Errorf("there is no star level %d: the scenario has %s", setting.Stars, count(game.Levels(), "level"))
	}
	for _, name := range bots {
		if !slices.Contains(bot.Names(), name) {
			return entry{}, fmt.Errorf("there is no bot %.40q", name)
		}
	}
	// Variants may differ in their seats, which does not matter if all have the same bot.
	if alike := slices.Compact(slices.Clone(bots)); len(alike) == 1 {
		bots = slices.Repeat(alike, game.Seats())
	}
	if len(bots) != game.Seats() {
		return entry{}, fmt.Errorf("%s for %s: name one bot for all seats, or one for each", count(len(bots), "bot"), count(game.Seats(), "seat"))
	}
	return entry{setting, game, scenario.Fingerprint(setting.Variant), bots}, nil
}

func newTable(e entry) (table, error) {
	switch g := e.game.(type) {
	case *salamamba.Game:
		return newSalamambaTable(g, e.bots[0])
	case *serpent.Game:
		return newSerpentTable(g, e.bots)
	}
	return nil, fmt.Errorf("no bot plays %s", e.game.Name())
}

// Run plays the games and reports on them. The report does not depend on the number of workers.
func Run(ctx context.Context, scenario *editor.Scenario, o Options) (*Report, error) {
	c, err := o.crew(scenario)
	if err != nil {
		return nil, err
	}
	// The clock decides only when the workers pause for a report, never which games they play.
	const reportEvery = 250 * time.Millisecond
	for batch := len(c.workers); o.Progress != nil && c.played+batch < o.Games; {
		began := time.Now()
		if err := c.playTo(ctx, c.played+batch); err != nil {
			return nil, err
		}
		if time.Since(began) < reportEvery {
			batch *= 2
		}
		report, err := c.report()
		if err != nil {
			return nil, err
		}
		report.Unfinished = true
		o.Progress(report)
	}
	if err := c.playTo(ctx, o.Games); err != nil {
		return nil, err
	}
	return c.report()
}

// Label names a setting of a game for people: "2 stars", "expert, 2 stars", or just a variant where there are no stars.
func (r *Report) Label(s Setting) string {
	if len(r.Bots) > 1 {
		return cmp.Or(s.Variant, "standard")
	}
	return s.Label()
}
