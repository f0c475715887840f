package replay

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coil/editor"
	"coil/replay/record"
	"coil/rules"
)

// setup is what a record's tags decide about how it is played.
type setup struct {
	rules   rules.Game
	stars   int
	players []string
	// warnings are those that need no turn to be played.
	warnings []string
}

// setupTags are the tags that bear on how every turn plays.
var setupTags = []string{record.TagVariant, record.TagStars, record.TagSeats}

func setupOn(r *record.Record, scenario *editor.Scenario) (setup, error) {
	variant := r.Tags.Get(record.TagVariant)
	game, err := scenario.Rules(variant)
	if errors.Is(err, editor.ErrNoVariant) {
		return setup{}, tagError(r, record.TagVariant, "T%s.", strings.TrimPrefix(err.Error(), "t"))
	} else if err != nil {
		return setup{}, err
	}
	s, err := setupOf(r, game)
	if written := r.Tags.Get(record.TagFingerprint); written != "" && !RecordedOn(r, scenario) {
		s.warnings = append(s.warnings, fmt.Sprintf(
			"The game was recorded on other rules than these: its fingerprint is %.16s, and the scenario's is %s.",
			written, scenario.Fingerprint(variant)))
	}
	return s, err
}

func setupOf(r *record.Record, game rules.Game) (s setup, err error) {
	if r.Fault != nil && r.Fault.TooLarge {
		return s, notationError(r.Fault)
	}
	if s.stars, err = starsOf(r, game); err != nil {
		return s, err
	}
	if s.rules, err = seated(r, game); err != nil {
		return s, err
	}
	for _, warning := range r.Warnings {
		s.warnings = append(s.warnings, warning.String())
	}
	s.players = r.Tags.Players()
	if seats := s.rules.Seats(); seats > 1 && len(s.players) > seats {
		s.warnings = append(s.warnings, fmt.Sprintf(
			"The game has %d seats, but %d players are named, so %s never plays. A Seats tag says how many seats there were.",
			seats, len(s.players), s.players[seats]))
	}
	return s, nil
}

func starsOf(r *record.Record, game rules.Game) (int, error) {
	written := r.Tags.Get(record.TagStars)
	if written == "" {
		return 1, nil
	}
	stars, err := strconv.Atoi(written)
	if err != nil || stars < 1 || stars > game.Levels() {
		return 0, tagError(r, record.TagStars, "Stars is %.20q, but must be a number from 1 to %d.", written, game.Levels())
	}
	return stars, nil
}

// seated is the game for the number of seats in the record. Without the tag it has the scenario's.
func seated(r *record.Record, game rules.Game) (rules.Game, error) {
	written := r.Tags.Get(record.TagSeats)
	fewest, most := SeatRange(game)
	// Release 1 kept the tag like any other, so it may mean something else where everybody plays together.
	if written == "" || most == 1 {
		return game, nil
	}
	seats, _ := strconv.Atoi(written)
	if game, possible := rules.WithSeats(game, seats); possible {
		return game, nil
	}
	return nil, tagError(r, record.TagSeats, "Seats is %.20q, but must be a number from %d to %d.", written, fewest, most)
}

// SeatRange tells by how few and how many sides a game can be played.
func SeatRange(game rules.Game) (fewest, most int) {
	allows := func(seats int) bool {
		_, possible := rules.WithSeats(game, seats)
		return possible
	}
	for fewest = game.Seats(); allows(fewest - 1); {
		fewest--
	}
	for most = game.Seats(); allows(most + 1); {
		most++
	}
	return fewest, most
}

// SeatName is the name in the Players tag for a seat from 0, or else its number, as in "Player 2".
func SeatName(tags record.Tags, seat int) string {
	if names := tags.Players(); seat < len(names) && names[seat] != "" {
		return names[seat]
	}
	return "Player " + strconv.Itoa(seat+1)
}

// Prompt is a status's prompt with the name of the player that it speaks of.
func Prompt(tags record.Tags, status rules.Status) string {
	if rest, speaksOfSeat := strings.CutPrefix(status.Prompt, SeatName(nil, status.Seat)+" "); speaksOfSeat {
		return SeatName(tags, status.Seat) + " " + rest
	}
	return status.Prompt
}

// resultWarnings doubts a Result tag that the turns of a valid game do not bear out.
func resultWarnings(tags record.Tags, result rules.Result) []string {
	claimed := rules.Result(strings.ToLower(tags.Get(record.TagResult)))
	if claimed == result || !slices.Contains([]rules.Result{rules.Open, rules.Won, rules.Lost, rules.Drawn}, claimed) {
		return nil
	}
	return []string{fmt.Sprintf("The Result tag says %q, but by its turns the game is %s.", claimed, result)}
}
