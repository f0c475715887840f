package playtest

import (
	"cmp"
	"context"
	"math"

	"coil/editor"
	"coil/rules"
	"coil/rules/bot"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// Tolerance is how far from its target a tuned win rate may lie and still count as met.
const Tolerance = 0.05

// TuneOptions say what to tune for.
type TuneOptions struct {
	Bot bot.Name
	// Targets are Salamamba's win rates at one star, two stars and so on. They must fall. Serpent has none.
	Targets []float64
	// Turns or Minutes, if one is set, is the mean length wanted at one star.
	Turns, Minutes float64
	// Pace is the seconds that a turn takes at the table. With 0, it is the game's UsualPace.
	Pace float64
	// KeepSeats leaves Serpent's seats as they are, even if one has an advantage.
	KeepSeats bool
	// Games is how many games confirm each level, and the most that a track is tried on. With 0, it suits the bot.
	Games   int
	Seed    uint64
	Workers int
	// Progress, if set, is told how many of the steps are done. The last confirms the proposal.
	Progress func(done, total int)
}

// Tuning is a proposal: a track for Salamamba, and whatever else the length or fair seats take.
type Tuning struct {
	Bot bot.Name `json:"bot"`
	// Last is the track's last space. Serpent has neither that nor Levels.
	Last   int          `json:"last"`
	Levels []TunedLevel `json:"levels" nullable:"false"`
	// Changes are those besides the track, for WithChanges.
	Changes []Change    `json:"changes,omitempty"`
	Length  TunedLength `json:"length"`
	// Seats has the wins of each of Serpent's players or their team.
	Seats []Rate `json:"seats,omitempty"`
	// Met is true when the levels, the length and the seats are within Tolerance, LengthTolerance and SeatTolerance.
	Met bool `json:"met"`
	// Findings give any doubts first, then what was found, and what is nearest where a target was missed.
	Findings []Finding `json:"findings" nullable:"false"`
	// Scenario is the scenario with this proposal, and otherwise as it was.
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
	switch turns := o.turns(scenario); {
	case o.Turns != 0 && o.Minutes != 0:
		return message.Errorf("name the length in turns or in minutes, not in both")
	case turns != 0 && !(turns >= 1 && turns <= rules.MaxTurns):
		return message.Errorf("a game must take from 1 to {most, number} turns, and that is {turns}", rules.MaxTurns, message.Decimal(turns, 1))
	case Tunable(scenario):
		return CheckTargets(o.Targets)
	case len(o.Targets) > 0:
		return message.Errorf("only a Salamamba scenario has win rates to tune; Serpent is tuned for its length and for fair seats")
	}
	return nil
}

func (o TuneOptions) turns(scenario *editor.Scenario) float64 {
	return cmp.Or(o.Turns, 60*o.Minutes/cmp.Or(o.Pace, UsualPace(scenario.Game)))
}

func (o TuneOptions) options(settings []Setting, seed uint64) Options {
	// The expert's share of the turns is what takes the time.
	const usualGames, expertsGames, casual = 2000, 400, 50
	strength, _ := o.Bot.Strength()
	games := usualGames
	if strength > casual {
		games = min(usualGames, expertsGames*casual/(strength-casual))
	}
	return Options{Bots: []bot.Name{o.Bot}, Settings: settings, Games: cmp.Or(o.Games, games), Seed: seed, Workers: o.Workers, Pace: o.Pace}
}

// Tune looks for the smallest changes that give the standard game what is asked. In Salamamba those are the track's
// length and star spaces, and for a length the goal's count and the snake die. In Serpent they are the squares and
// animals, and a handicap for uneven seats.
func Tune(ctx context.Context, scenario *editor.Scenario, o TuneOptions) (*Tuning, error) {
	if err := o.Check(scenario); err != nil {
		return nil, err
	}
	if o.Progress == nil {
		o.Progress = func(int, int) {}
	}
	t := tuner{TuneOptions: o, games: o.options(nil, 0).Games, targetTurns: o.turns(scenario)}
	if Tunable(scenario) {
		return t.tuneSalamamba(ctx, scenario)
	}
	return t.tuneSerpent(ctx, scenario)
}

type tuner struct {
	TuneOptions
	games       int
	targetTurns float64
	tracks      *trackEditor
}

func (t *tuner) tuneSalamamba(ctx context.Context, scenario *editor.Scenario) (*Tuning, error) {
	t.Progress(0, len(t.Targets)+1)
	d, err := t.fitSalamambasLength(ctx, scenario)
	if err != nil {
		return nil, err
	}
	if scenario, err = WithChanges(scenario, d.changes); err != nil {
		return nil, err
	}
	t.use(scenario)
	last, stars, err := t.search(ctx, t.Targets, t.Progress)
	if err != nil {
		return nil, err
	}
	tuning := &Tuning{Bot: t.Bot, Last: last, Changes: d.changes, Scenario: t.tracks.with(last, stars), Levels: make([]TunedLevel, len(stars))}
	if err := tuning.Scenario.Err(); err != nil {
		return nil, message.Errorf("a track to space {last} with stars on {spaces} would be best, but a variant does not fit it: {problem}",
			last, message.And(stars), err)
	}
	report, f, err := t.confirm(ctx, tuning, d)
	if err != nil {
		return nil, err
	}
	for i, result := range report.Results {
		tuning.Levels[i] = TunedLevel{result.Stars, stars[i], t.Targets[i], result.Rate}
	}
	f.addTrack(tuning, t.tracks, scenario, stars)
	ratesMet := f.addRates(tuning)
	tuning.Met = f.addLength(tuning.Length) && ratesMet
	tuning.Findings = f
	t.Progress(len(stars)+1, len(stars)+1)
	return tuning, nil
}

func (t *tuner) use(scenario *editor.Scenario) {
	t.tracks = newTrackEditor(scenario)
	t.tracks.leaveRoomForVariants()
}

// fitSalamambasLength judges each draft on the track that gives it the first win rate.
func (t *tuner) fitSalamambasLength(ctx context.Context, scenario *editor.Scenario) (draft, error) {
	if t.targetTurns == 0 {
		return draft{}, nil
	}
	rough := *t
	rough.Games = max(t.games/4, min(t.games, fewestToJudge))
	return fitLength(draft{scenario: lighten(scenario)}, t.targetTurns, salamambaDials, func(d draft) (trial, error) {
		rough.use(d.scenario)
		last, stars, err := rough.search(ctx, t.Targets[:1], func(int, int) {})
		if err != nil {
			return trial{}, err
		}
		p, err := rough.options(nil, t.Seed).pool(rough.tracks.trial(last, stars[0]))
		if err == nil {
			err = p.playTo(ctx, rough.Games)
		}
		if err != nil {
			return trial{}, err
		}
		// The win rate comes first: five points beyond its tolerance weigh as much as a length that is 15% off.
		played := p.tallies[0].result(Setting{})
		return trial{played.MeanTurns, 3 * max(0, math.Abs(played.WinRate-t.Targets[0])-Tolerance)}, nil
	})
}

// confirm plays a proposal on fresh games, notes its length, and begins its findings with the doubts and the draft's changes.
func (t *tuner) confirm(ctx context.Context, tuning *Tuning, d draft) (*Report, findings, error) {
	o := t.options(Settings(tuning.Scenario)[:max(1, len(tuning.Levels))], ^t.Seed)
	if len(tuning.Levels) == 0 {
		o.Games = min(2*o.Games, MaxGames) // seats are judged more finely than levels
	}
	report, err := Run(ctx, tuning.Scenario, o)
	if err != nil {
		return nil, nil, err
	}
	first := report.Results[0]
	tuning.Length = TunedLength{t.targetTurns, first.MeanTurns, first.Minutes.Mean, report.SecondsPerTurn}
	f := report.doubts()
	for _, told := range d.told {
		f.add("tune", false, told)
	}
	return report, f, nil
}

// search fixes the track's length by the first level, and then the other stars one by one.
// What it varies is the room that the witch has: the spaces from his star to the end.
func (t *tuner) search(ctx context.Context, targets []float64, progress func(done, total int)) (last int, stars []int, err error) {
	levels, before := len(targets), t.tracks.original
	most, room := salamamba.MaxTrack-before.Stars[0], before.Last-before.Stars[0]
	for level, target := range targets {
		progress(level, levels+1)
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
