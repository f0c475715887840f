package playtest

import (
	"cmp"
	"context"
	"math"

	"coil/editor"
	"coil/rules/bot"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// Tolerance is how far from its target a tuned win rate may lie and still count as met.
const Tolerance = 0.05

// TuneOptions say what to tune for.
type TuneOptions struct {
	Bot bot.Name
	// Targets are the win rates wanted at one star, two stars and so on. They must fall.
	Targets []float64
	// Games is how many games confirm each level, and the most that a track is tried on. With 0, it suits the bot.
	Games   int
	Seed    uint64
	Workers int
	// Progress, if set, is told how many of the steps are done: one to find each level, and one to confirm them.
	Progress func(done, total int)
}

// Tuning is a proposed track.
type Tuning struct {
	Bot bot.Name `json:"bot"`
	// Last is the track's last space.
	Last   int          `json:"last"`
	Levels []TunedLevel `json:"levels" nullable:"false"`
	// Met is true when every level is within Tolerance of its target.
	Met bool `json:"met"`
	// Findings say what was found, and what is nearest where a target was missed.
	Findings []Finding `json:"findings" nullable:"false"`
	// Scenario is the scenario with this track, and otherwise as it was.
	Scenario *editor.Scenario `json:"-"`
}

// TunedLevel is one star level of a proposed track, with its win rate on games that had no part in the search.
type TunedLevel struct {
	Stars int `json:"stars"`
	// Space is where the witch starts.
	Space  int     `json:"space"`
	Target float64 `json:"target"`
	Rate
}

// Check says what is wrong with the options for a scenario, if anything is.
func (o TuneOptions) Check(scenario *editor.Scenario) error {
	if err := o.options(nil, 0).Check(scenario); err != nil {
		return err
	}
	if !Tunable(scenario) {
		return errNoTrack
	}
	return CheckTargets(o.Targets)
}

func (o TuneOptions) options(settings []Setting, seed uint64) Options {
	games := 2000
	if o.Bot == bot.Expert {
		games = 400
	}
	return Options{Bots: []bot.Name{o.Bot}, Settings: settings, Games: cmp.Or(o.Games, games), Seed: seed, Workers: o.Workers}
}

// Tune looks for the track length and star spaces that give the standard game its target win rates.
func Tune(ctx context.Context, scenario *editor.Scenario, o TuneOptions) (*Tuning, error) {
	if err := o.Check(scenario); err != nil {
		return nil, err
	}
	if o.Progress == nil {
		o.Progress = func(int, int) {}
	}
	t := tuner{TuneOptions: o, tracks: newTrackEditor(scenario)}
	t.tracks.leaveRoomForVariants()
	last, stars, err := t.search(ctx)
	if err != nil {
		return nil, err
	}
	tuning := &Tuning{Bot: o.Bot, Last: last, Scenario: t.tracks.with(last, stars)}
	if err := tuning.Scenario.Err(); err != nil {
		return nil, message.Errorf("a track to space {last} with stars on {spaces} would be best, but a variant does not fit it: {problem}",
			last, message.And(stars), err)
	}
	fresh := o.options(Settings(tuning.Scenario)[:len(stars)], ^o.Seed)
	report, err := Run(ctx, tuning.Scenario, fresh)
	if err != nil {
		return nil, err
	}
	for i, result := range report.Results {
		tuning.Levels = append(tuning.Levels, TunedLevel{result.Stars, stars[i], o.Targets[i], result.Rate})
	}
	var f findings
	f.addTrack(tuning, t.tracks, scenario, stars)
	tuning.Met = f.addRates(tuning)
	tuning.Findings = f
	o.Progress(len(stars)+1, len(stars)+1)
	return tuning, nil
}

type tuner struct {
	TuneOptions
	tracks *trackEditor
}

// search fixes the track's length by the first level, and then the other stars one by one.
// What it varies is the room that the witch has: the spaces from his star to the end.
func (t *tuner) search(ctx context.Context) (last int, stars []int, err error) {
	levels, before := len(t.Targets), t.tracks.original
	most, room := salamamba.MaxTrack-before.Stars[0], before.Last-before.Stars[0]
	for level, target := range t.Targets {
		t.Progress(level, levels+1)
		lastFor := func(room int) int { return cmp.Or(last, max(room+before.Stars[0], t.tracks.shortest)) }
		room, err = nearestRoom(levels-level, most, room, target, func(room int) (Rate, error) {
			return t.try(ctx, lastFor(room), lastFor(room)-room, target)
		})
		if err != nil {
			return 0, nil, err
		}
		last, most = lastFor(room), room-1
		stars = append(stars, last-room)
	}
	return last, stars, nil
}

// try measures one track from one star space. It stops early once the rate is plainly off the target.
func (t *tuner) try(ctx context.Context, last, star int, target float64) (Rate, error) {
	// Every track is played on the same dice, so that a longer one seldom looks worse by chance.
	o := t.options(nil, t.Seed)
	p, err := o.pool(t.tracks.trial(last, star))
	if err != nil {
		return Rate{}, err
	}
	for games := fewestToJudge / 2; ; games *= 2 {
		if err := p.playTo(ctx, min(games, o.Games)); err != nil {
			return Rate{}, err
		}
		rate := p.tallies[0].rate()
		if games >= o.Games || rate.WinRateLow > target+Tolerance || rate.WinRateHigh < target-Tolerance {
			return rate, nil
		}
	}
}

// nearestRoom finds the room from least to most whose win rate is nearest the target, starting from a guess.
// The rate is taken to rise with the room.
func nearestRoom(least, most, guess int, target float64, measure func(room int) (Rate, error)) (int, error) {
	best, miss := least, math.Inf(1)
	// Too little room is below, and enough is above.
	below, above := least-1, most+1
	for room := min(max(guess, least), most); above-below > 1; {
		rate, err := measure(room)
		if err != nil {
			return 0, err
		}
		// A longer track has to be better by a point, or a rate that has levelled off would stretch it for nothing.
		off := math.Abs(rate.WinRate - target)
		if off < miss-0.01 || off < miss && (room < best || off < Tolerance) {
			best, miss = room, off
		}
		if rate.WinRate < target {
			below = room
		} else {
			above = room
		}
		room = min((below+above)/2, 2*max(below, room))
	}
	return best, nil
}
