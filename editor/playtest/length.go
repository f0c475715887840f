package playtest

import (
	"math"

	"coil/rules/message"
)

// LengthTolerance is the share by which a tuned length may be off and still count as met.
const LengthTolerance = 0.15

// TunedLength is the mean length of a game at one star, on games that had no part in the search.
type TunedLength struct {
	// TargetTurns is 0 if no length was asked for.
	TargetTurns    float64 `json:"target_turns,omitempty"`
	MeanTurns      float64 `json:"mean_turns"`
	MeanMinutes    float64 `json:"mean_minutes"`
	SecondsPerTurn float64 `json:"seconds_per_turn"`
}

// dial is a number in a scenario that makes a game longer as it grows.
type dial struct {
	least, now, most int
	// set makes the changes for another number, and says them.
	set func(n int) (message.Message, []Change)
}

// trial is how a draft played.
type trial struct {
	turns float64
	// fault is what counts against it besides its length, on the scale of a share of that length.
	fault float64
}

func (t trial) miss(target float64) float64 {
	return math.Abs(math.Log(max(t.turns, 1)/target)) + t.fault
}

// fitLength turns one dial after another, and leaves the rest alone once the length is near enough.
func fitLength(d draft, target float64, dials []func(draft) dial, measure func(draft) (trial, error)) (draft, error) {
	const nearEnough = 0.06
	best, err := measure(d)
	for _, dialOf := range dials {
		if err != nil || best.miss(target) <= nearEnough {
			break
		}
		d, best, err = dialOf(d).turn(d, best, target, measure)
	}
	return d, err
}

// turn halves the dial's range until the nearest number is found. A number that gives an error counts as too far out.
func (k dial) turn(from draft, was trial, target float64, measure func(draft) (trial, error)) (draft, trial, error) {
	const noise = 0.015
	best, nearest := from, was
	below, above := k.least-1, k.now
	if was.turns < target {
		below, above = k.now, k.most+1
	}
	for above-below > 1 && nearest.miss(target) > noise {
		n := below + (above-below)/2
		told, changes := k.set(n)
		tooShort := n < k.now
		if d, fits := from.with(told, changes...); fits {
			played, err := measure(d)
			if err != nil {
				return from, was, err
			}
			if tooShort = played.turns < target; played.miss(target) < nearest.miss(target)-noise {
				best, nearest = d, played
			}
		}
		if tooShort {
			below = n
		} else {
			above = n
		}
	}
	return best, nearest, nil
}

// addLength says how long the tuned game is, and reports whether that is near enough to what was asked.
func (f *findings) addLength(l TunedLength) (met bool) {
	length := func(turns float64) message.Message {
		return message.New("{turns} or {minutes}##a length", turnCount(int(math.Round(turns))), SayMinutes(turns, turns, l.SecondsPerTurn))
	}
	if met = l.TargetTurns == 0 || math.Abs(l.MeanTurns/l.TargetTurns-1) <= LengthTolerance; met {
		f.note("length", "A game then takes {length} on average, {pace}.", length(l.MeanTurns), sayPace(l.SecondsPerTurn))
	} else {
		f.warn("length", "You asked for {target}, {pace}. The nearest is {length}: more would take another board or other rules.",
			length(l.TargetTurns), sayPace(l.SecondsPerTurn), length(l.MeanTurns))
	}
	return met
}
