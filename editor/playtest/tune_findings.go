package playtest

import (
	"math"

	"coil/editor"
	"coil/rules/message"
)

// addTrack says what a tuned track is, and all that it changes besides the win rates.
func (f *findings) addTrack(t *Tuning, tracks *trackEditor, before *editor.Scenario, stars []int) {
	f.note("tune", "End the track on space {last}, with the stars on {spaces}.", t.Last, message.And(stars))
	if t.Last == tracks.shortest && stars[0] > tracks.original.Stars[0] && !tracks.keptLongBy.IsZero() {
		f.note("tune", "The track has to be that long for {what}, so the witch starts further along.", tracks.keptLongBy)
	}
	if tracks.mushroomsMove(t.Last) {
		f.note("tune", "The mushrooms move closer together, to fit the shorter track.")
	}
	if levels := len(tracks.original.Stars); len(stars) < levels {
		f.warn("tune", "The scenario had {levels} star levels, and keeps only {kept}. Name a win rate for each to keep them all.", levels, len(stars))
	}
	for _, warning := range passedAtStart(before, t.Scenario) {
		f.add("tune", true, warning)
	}
}

// addRates says how near each level came to its target, and reports whether all met it.
func (f *findings) addRates(t *Tuning) (met bool) {
	met = true
	for _, level := range t.Levels {
		if math.Abs(level.WinRate-level.Target) > Tolerance {
			met = false
			f.warn("tune", "At {stars, plural, one {# star} other {# stars}} the nearest to {target} is {rate}. {why}",
				level.Stars, exactPercent(level.Target), percent(level.WinRate), whyMissed(level))
		}
	}
	if met {
		f.note("tune", "On {games, plural, one {# fresh game} other {{games, number} fresh games}} for each level, "+
			"the {bot} bot comes within {points} of every target.", t.Levels[0].Games, botName(t.Bot), pointCount(Tolerance))
	}
	return met
}

func whyMissed(level TunedLevel) message.Message {
	switch {
	case level.Wins == 0:
		return message.New("With no win found in {games}, look at a playtest before the track.", gameCount(level.Games))
	case level.WinRateLow-Tolerance < level.Target && level.Target < level.WinRateHigh+Tolerance && level.Games < fewestToJudge*4:
		return message.New("More games would tell whether that is chance.")
	case level.WinRate < level.Target-3*Tolerance:
		return message.New("The witch is not all that holds the snake back.")
	}
	return message.New("One space more or less changes it by too much.")
}
