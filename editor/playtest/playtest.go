package playtest

import (
	"cmp"
	"context"
	"runtime"
	"time"

	"coil/editor"
	"coil/rules/bot"
	"coil/rules/message"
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
	// Workers is how many games are played at once. With 0, every core is used. A large board takes fewer, to save memory.
	Workers int
	// Pace is the seconds that a turn takes at the table. With 0, it is the game's UsualPace.
	Pace float64
	// Translations are the same rules with other names, by any key. The games are described once more for each.
	Translations map[string]*editor.Scenario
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
	_, err := o.pool(scenario)
	return err
}

func (o Options) pool(scenario *editor.Scenario) (*pool, error) {
	switch {
	case o.Games < 1 || o.Games > MaxGames:
		return nil, message.Errorf("the number of games must be from 1 to {most, number}, not {games}", MaxGames, o.Games)
	case o.Workers < 0 || o.Workers > MaxWorkers:
		return nil, message.Errorf("the number of workers must be from 1 to {most}, not {workers}", MaxWorkers, o.Workers)
	case o.Pace != 0 && CheckPace(o.Pace) != nil:
		return nil, CheckPace(o.Pace)
	}
	setups, err := o.setups(scenario)
	if err != nil {
		return nil, err
	}
	p, err := newPool(setups, o.Seed, cmp.Or(o.Workers, runtime.GOMAXPROCS(0)))
	if err != nil {
		return nil, err
	}
	p.pace, p.translations = o.Pace, map[string][]setup{}
	for key, translation := range o.Translations {
		if p.translations[key], err = o.setups(translation); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func (o Options) setups(scenario *editor.Scenario) ([]setup, error) {
	if len(o.Settings) == 0 {
		o.Settings = []Setting{{Stars: 1}}
	}
	setups := make([]setup, len(o.Settings))
	for i, setting := range o.Settings {
		var err error
		if setups[i], err = newSetup(scenario, setting, o.Bots); err != nil {
			return nil, err
		}
	}
	return setups, nil
}

// Run plays the games and reports on them. The report does not depend on the number of workers.
func Run(ctx context.Context, scenario *editor.Scenario, o Options) (*Report, error) {
	p, err := o.pool(scenario)
	if err != nil {
		return nil, err
	}
	// The clock decides only when the workers pause for a report, never which games they play.
	const reportEvery = 250 * time.Millisecond
	for batch := len(p.workers); o.Progress != nil && p.played+batch < o.Games; {
		began := time.Now()
		if err := p.playTo(ctx, p.played+batch); err != nil {
			return nil, err
		}
		if time.Since(began) < reportEvery {
			batch *= 2
		}
		report := p.report()
		report.Unfinished = true
		for _, translation := range report.Translations {
			translation.Unfinished = true
		}
		o.Progress(report)
	}
	if err := p.playTo(ctx, o.Games); err != nil {
		return nil, err
	}
	if err := p.tryRivals(ctx); err != nil {
		return nil, err
	}
	return p.report(), nil
}
