package playtest

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// A pace is the seconds that a turn takes at the table. These are its limits.
const (
	QuickestPace = 1
	SlowestPace  = 3600
)

// usualPaces are estimates: a turn of Salamamba is a roll, some talk and about two moves, and one of Serpent a throw and a move.
var usualPaces = map[string]float64{salamamba.Description.Name: 60, serpent.Description.Name: 6}

// UsualPace is the seconds a turn that Coil assumes for a game until it is told otherwise. It is 0 for an unknown game.
func UsualPace(game string) float64 { return usualPaces[game] }

// CheckPace says what is wrong with a number of seconds a turn, if anything is.
func CheckPace(seconds float64) error {
	if !(seconds >= QuickestPace && seconds <= SlowestPace) {
		return message.Errorf("a turn must take from {least} to {most, number} seconds, not {seconds}", QuickestPace, SlowestPace, seconds)
	}
	return nil
}

var typedPace = regexp.MustCompile(`^(?:(\d+(?:\.\d+)?)(?::|m|mins?|minutes?|minuten))?(?:(\d+(?:\.\d+)?)(?:s|secs?|seconds?|sek|sekunden)?)?$`)

// ParsePace reads the time of a turn as people type it, "45", "45 s", "1:30" or "1,5 min", into seconds.
func ParsePace(text string) (float64, error) {
	plain := strings.ReplaceAll(strings.Join(strings.Fields(strings.ToLower(norm.NFKC.String(text))), ""), ",", ".")
	parts := typedPace.FindStringSubmatch(plain)
	if parts == nil || plain == "" {
		return 0, message.Errorf("{word} is not a time such as 45, 45s or 1:30", message.Quote(text))
	}
	minutes, _ := strconv.ParseFloat(parts[1], 64) // a part that is left out is 0
	seconds, _ := strconv.ParseFloat(parts[2], 64)
	return 60*minutes + seconds, CheckPace(60*minutes + seconds)
}

// Minutes is how long the games of a result would take at the table.
type Minutes struct {
	Mean float64 `json:"mean"`
	// Eight games in ten take from Low to High.
	Low  float64 `json:"low"`
	High float64 `json:"high"`
	// Text says that, with the pace.
	Text string          `json:"text"`
	Said message.Message `json:"-" says:"Text"`
}

// AtPace is the report with its minutes for so many seconds a turn. With 0 it keeps its pace, or takes the usual one.
func (r *Report) AtPace(seconds float64) *Report {
	paced := *r
	paced.SecondsPerTurn, paced.Results = cmp.Or(seconds, r.SecondsPerTurn, UsualPace(r.Game)), slices.Clone(r.Results)
	for i, result := range paced.Results {
		turn, low, high := paced.SecondsPerTurn/60, float64(result.Turns.Low), float64(result.Turns.High)
		said := message.New("At the table a game takes {minutes}, {pace}.", SayMinutes(low, high, paced.SecondsPerTurn), paced.SayPace())
		paced.Results[i].Minutes = &Minutes{result.MeanTurns * turn, low * turn, high * turn, said.String(), said}
	}
	return &paced
}

// SayPace states what the report's minutes rest on: "at 60 seconds a turn".
func (r *Report) SayPace() message.Message { return sayPace(r.SecondsPerTurn) }

func sayPace(seconds float64) message.Message {
	if seconds == 1 {
		return message.New("at 1 second a turn")
	}
	return message.New("at {seconds} seconds a turn", math.Round(10*seconds)/10)
}

// SayMinutes is the usual length of a game: "about 10 to 20 minutes". It says nothing before Report.AtPace.
func (r *Result) SayMinutes() message.Message {
	if r.Minutes == nil {
		return message.Message{}
	}
	return sayMinutes(r.Minutes.Low, r.Minutes.High)
}

// SayMinutes gives the time that a range of turns takes, as round as people would say it.
func SayMinutes(fewestTurns, mostTurns, pace float64) message.Message {
	return sayMinutes(fewestTurns*pace/60, mostTurns*pace/60)
}

func sayMinutes(low, high float64) message.Message {
	if from, to := roundMinutes(low), roundMinutes(high); from < to {
		return message.New("about {from, number} to {to, number} minutes", from, to)
	}
	return message.New("about {minutes, plural, one {# minute} other {{minutes, number} minutes}}", roundMinutes(high))
}

func roundMinutes(minutes float64) int {
	if minutes > 20 {
		return 5 * int(math.Round(minutes/5))
	}
	return max(1, int(math.Round(minutes)))
}
