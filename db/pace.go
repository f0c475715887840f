package db

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"time"

	"gorm.io/gorm"

	"coil/editor/playtest"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/message"
)

// Pace is how long a turn of one game takes at this family's table, in seconds.
type Pace struct {
	// Seconds is what minutes are counted with: Set if there is one, or else Recorded, or else Usual.
	Seconds  float64 `json:"seconds"`
	Set      float64 `json:"set,omitempty"`
	Recorded float64 `json:"recorded,omitempty"`
	Usual    float64 `json:"usual"`
	// Games is the number of timed games of which Recorded is the median.
	Games int `json:"games"`
}

const (
	// longestPause is the most between two changes of a game that still counts as play, and not as a break.
	longestPause = 5 * time.Minute
	// fewestTimedTurns keeps a game that was only tried out from setting the pace.
	fewestTimedTurns = 5
	mostTimedGames   = 25
)

// Timing is what is known of how long a game took.
type Timing struct {
	// Minutes is what the record says.
	Minutes float64
	// LiveSeconds went by while LiveTurns were recorded one by one.
	LiveSeconds float64
	LiveTurns   int
}

// retime brings a game's Timing up to date for a change of its record, after which it has so many turns.
func (g *Game) retime(tags record.Tags, turns int) {
	g.Timing.Minutes = tags.Minutes()
	pause, begun := now().Sub(g.UpdatedAt), turns-g.Turns
	live := g.Valid && g.Result == rules.Open && g.Turns > 0 && begun >= 0 && begun <= 1 && tags.Get(record.TagBots) == ""
	if live && pause > 0 && pause <= longestPause {
		g.Timing.LiveSeconds, g.Timing.LiveTurns = g.Timing.LiveSeconds+pause.Seconds(), g.Timing.LiveTurns+begun
	}
}

func paceSetting(game string) string { return "pace/" + game }

// Pace finds the family's pace for a game, such as "serpent".
func (s *Store) Pace(ctx context.Context, game string) (Pace, error) {
	pace := Pace{Usual: playtest.UsualPace(game)}
	if pace.Usual == 0 {
		return pace, missing(ErrNotFound, "the game {id} was not found", message.Quote(game))
	}
	set, err := setting(s.read(ctx), paceSetting(game))
	if err != nil {
		return pace, err
	}
	pace.Set, _ = strconv.ParseFloat(set, 64) // it is empty unless set
	var timed []float64
	err = s.read(ctx).Raw(`SELECT seconds FROM (
			SELECT iif(minutes > 0, minutes * 60 / turns, live_seconds / live_turns) AS seconds, updated_at FROM games
			WHERE (minutes > 0 OR live_turns > 0) AND (minutes > 0 OR live_turns >= @fewest AND (at_table OR result <> @open)) AND trashed_at IS NULL AND valid
				AND (SELECT game FROM scenarios WHERE id = scenario_id) = @game)
		WHERE seconds BETWEEN @quickest AND @slowest ORDER BY updated_at DESC LIMIT @most`,
		map[string]any{"game": game, "open": rules.Open, "fewest": fewestTimedTurns, "quickest": playtest.QuickestPace, "slowest": playtest.SlowestPace, "most": mostTimedGames},
	).Scan(&timed).Error
	if pace.Games = len(timed); pace.Games > 0 {
		slices.Sort(timed)
		pace.Recorded = math.Round(10*(timed[(pace.Games-1)/2]+timed[pace.Games/2])/2) / 10
	}
	pace.Seconds = cmp.Or(pace.Set, pace.Recorded, pace.Usual)
	return pace, err
}

// SetPace states the seconds that a turn of a game takes. With 0 it goes by the recorded games again.
func (s *Store) SetPace(ctx context.Context, game string, seconds float64) (Pace, error) {
	if _, err := s.Pace(ctx, game); err != nil {
		return Pace{}, err
	}
	if err := playtest.CheckPace(seconds); err != nil && seconds != 0 {
		return Pace{}, err
	}
	err := s.write(ctx, func(tx *gorm.DB) error {
		return putSetting(tx, paceSetting(game), strconv.FormatFloat(seconds, 'f', -1, 64))
	})
	if err != nil {
		return Pace{}, err
	}
	return s.Pace(ctx, game)
}
