package invent

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"coil/editor"
	"coil/editor/playtest"
	"coil/rules/salamamba"
)

// A trial is a design with its scenario, and how that played.
type trial struct {
	design
	scenario *editor.Scenario
	*table
	merits Merits
	// fitted lists the ideas that found room, and warnings counts what the check has against it.
	fitted   []string
	warnings int
}

// A bench is where one contender is worked on.
type bench struct {
	*workshop
	spent work
	// drawn keeps the boards, which are slow to draw.
	drawn map[[2]int]ground
	// win and length are what it aims at: the wish's, or the nearest that make a game.
	win, length float64
	// shy is how much of its ideas' shyness it puts up with.
	shy float64
	// anyLength lets a trial be measured to the end whatever its length, as the first must be.
	anyLength bool
}

// shortestTrack has room for three stars.
const shortestTrack = 3

// build fits a design's ideas into its board.
func (b *bench) build(ctx context.Context, d design) (t trial, err error) {
	t.design = d
	if t.scenario, err = b.plain(d); err != nil {
		return t, err
	}
	effort := 2*millisecond + work(15*b.sizes()[d.Size].cells())
	b.spent += 2 * effort
	for _, name := range b.inOrder(d.Ideas) {
		var along []string
		if b.known[name].Inventing.OnTheWay {
			if along, err = b.beatenPath(ctx, t.scenario, d.bolder[name]); err != nil {
				return t, err
			}
		}
		if with, fits := b.withIdea(t.scenario, name, d.leaning, along); fits {
			// An idea may lengthen the track, and the next may reckon with it.
			t.fitted = append(t.fitted, name)
			if t.scenario, err = withTrack(with, d.track, 0); err != nil {
				return t, err
			}
		}
		b.spent += effort + work(len(t.fitted))*millisecond
	}
	t.warnings = len(editor.Check(t.scenario))
	return t, nil
}

// beatenPath is the narrower, the bolder an idea is to be.
func (b *bench) beatenPath(ctx context.Context, s *editor.Scenario, bolder int) ([]string, error) {
	const games, fewestCells = 40, 8
	t := casualTable(salamambaOf(s), b.seed(shaping), &b.spent)
	err := t.playTo(ctx, games, 100*millisecond)
	return t.beatenPath(fewestCells + round(b.length)/(1+2*max(bolder, 0))), err
}

func withTrack(s *editor.Scenario, last int, stars ...int) (*editor.Scenario, error) {
	list := ""
	for _, space := range stars {
		list += strconv.Itoa(space) + ", "
	}
	return playtest.WithChanges(s, []playtest.Change{
		{Path: []string{"track", "last"}, Value: strconv.Itoa(last)}, {Path: []string{"track", "stars"}, Value: fmt.Sprintf("[%s]", list)},
	})
}

// care is how closely a stage measures.
type care struct {
	stage int
	// turns bounds the games of one measurement, within fewestGames and mostGames, and allowance bounds its work.
	turns, fewestGames, mostGames int
	allowance                     work
	// winWithin and lengthWithin are near enough. The first includes what chance may hide.
	winWithin, lengthWithin float64
}

var (
	rough = care{shaping, 2000, 60, 300, 120 * millisecond, 0.11, 0.06}
	fine  = care{polishing, 60_000, 1200, 4000, 2500 * millisecond, 0.024, 0.1}
)

func (c care) games(length float64) int {
	return clamp(round(float64(c.turns)/length), c.fewestGames, c.mostGames)
}

// measure plays a trial's games, and stops early once it is plainly not what is aimed at.
func (b *bench) measure(ctx context.Context, t *trial, c care) error {
	if t.table == nil {
		t.table = casualTable(salamambaOf(t.scenario), b.seed(c.stage), &b.spent)
	}
	t.table = t.anew(b.seed(c.stage), t.game.Track.Last-t.track)
	most, until := c.games(b.length), b.spent+c.allowance
	for games := max(c.fewestGames/4, 40); t.games < most && b.spent < until; games *= 2 {
		if err := t.playTo(ctx, min(games, most), until-b.spent); err != nil {
			return err
		}
		if off := math.Abs(t.winRate() - b.win); off > c.winWithin+b.noise(*t)/2 || b.isPlainlyOffLength(*t, c) {
			break
		}
	}
	t.merits = b.meritsOf(t.table, t.fitted)
	return nil
}

// noise is the standard error of a trial's win rate.
func (b *bench) noise(t trial) float64 { return math.Sqrt(b.win * (1 - b.win) / float64(t.games)) }

// winOff is how far a trial's win rate may well be from the one aimed at.
func (b *bench) winOff(t trial) float64 { return math.Abs(t.winRate()-b.win) + b.noise(t) }

// lengthOf guesses how long a trial would be on the right track: a game that is lost is cut short.
func (b *bench) lengthOf(t trial) float64 {
	if b.isDoomed(t) {
		return t.meanTurns()
	}
	return t.meanTurns() * math.Sqrt((b.win+0.25)/(t.winRate()+0.25))
}

// isPlainlyOffLength is true if no track would give a trial both its win rate and its length.
func (b *bench) isPlainlyOffLength(t trial, c care) bool {
	return !b.anyLength && offBy(b.lengthOf(t), b.length) > c.lengthWithin+0.02+math.Abs(t.winRate()-b.win)/2
}

func (b *brief) meritsOf(t *table, ideas []string) Merits {
	m := Merits{Close: share(t.narrow, t.games), Stuck: share(t.stuckTurns, t.turns), InPlay: map[string]float64{}}
	for _, name := range ideas {
		m.InPlay[name] = t.showing(b.known[name].Inventing.Shows)
	}
	return m
}

// fitTrack builds a design, and looks for the track on which it is won as often as wished.
func (b *bench) fitTrack(ctx context.Context, d design, c care, until work) (best trial, err error) {
	const mostProbes = 6
	t, err := b.build(ctx, d)
	if err == nil && c.stage == shaping && len(salamambaOf(t.scenario).NamedSpaces) == 0 {
		// On a longer track, the bot need not practise anew for each length: the witch only starts elsewhere.
		t.scenario, err = withTrack(t.scenario, min(2*d.track+4, salamamba.MaxTrack), 0)
	}
	tooShort, tooLong := shortestTrack-1, min(salamamba.MaxTrack, round(8*b.length)+20)+1
	for probe := 0; err == nil; probe++ {
		if err = b.measure(ctx, &t, c); err != nil {
			break
		}
		off := t.winRate() - b.win
		if probe == 0 || b.winOff(t) < b.winOff(best) {
			best = t
		}
		if off < 0 {
			tooShort = t.track
		} else {
			tooLong = t.track
		}
		if b.winOff(t) <= c.winWithin || b.isPlainlyOffLength(t, c) || tooLong-tooShort <= 1 || probe+1 == mostProbes || b.spent > until || b.isDoomed(t) {
			break
		}
		t, err = b.retrack(ctx, t, clamp(t.track+b.spacesLacking(t), tooShort+1, tooLong-1), c)
	}
	return best, err
}

// retrack builds anew if an idea waits for a space of the track.
func (b *bench) retrack(ctx context.Context, t trial, track int, c care) (_ trial, err error) {
	if t.track = track; len(t.game.NamedSpaces) > 0 {
		return b.build(ctx, t.design)
	}
	if c.stage == shaping && track <= t.game.Track.Last {
		return t, nil
	}
	b.spent, t.table = b.spent+3*millisecond, nil
	if t.scenario, err = withTrack(t.scenario, track, 0); err == nil {
		t.warnings = len(editor.Check(t.scenario))
	}
	return t, err
}

// isDoomed is true if house rules lose so many games that no track would do.
func (b *bench) isDoomed(t trial) bool { return share(t.wins+t.outrun, t.games) < b.win-b.noise(t) }

// spacesLacking guesses by the spread of the spaces that games need, which is about a logistic curve.
func (b *bench) spacesLacking(t trial) int {
	steps := logit(b.win) - logit((float64(t.wins)+0.5)/float64(t.games+1))
	return round(steps * (0.4 + 0.12*float64(t.track)))
}

func logit(p float64) float64 { return math.Log(p / (1 - p)) }

// miss is 0 for a trial that is all that was wished. Past what was promised it grows faster.
func (b *bench) miss(t trial, c care) float64 {
	const promisedWin, promisedLength = 0.85 * playtest.Tolerance, 0.85 * playtest.LengthTolerance
	win, length := b.winOff(t), offBy(t.meanTurns(), b.length)
	missed := 20*max(0, win-c.winWithin) + 60*max(0, win-promisedWin)
	if c.stage == shaping && !b.isDoomed(t) {
		// The polish will find the track.
		missed, length = max(0, win-c.winWithin), math.Abs(math.Log(b.lengthOf(t)/b.length))
	}
	return missed + 4*max(0, length-c.lengthWithin) + 8*max(0, length-promisedLength) +
		3*max(0, t.merits.shyness(t.fitted)-b.shy) + 50*float64(len(t.Ideas)-len(t.fitted)) + 20*float64(t.warnings)
}
