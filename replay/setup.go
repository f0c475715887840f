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
	"coil/rules/message"
)

// setup is what a record's tags decide about how it is played.
type setup struct {
	rules   rules.Game
	stars   int
	players []string
	// warnings are those that need no turn to be played.
	warnings []message.Message
}

// setupTags are the tags that bear on how every turn plays.
var setupTags = []string{record.TagVariant, record.TagStars, record.TagSeats, record.TagCarried}

func setupOn(r *record.Record, scenario *editor.Scenario) (setup, error) {
	variant := r.Tags.Get(record.TagVariant)
	game, err := scenario.Rules(variant)
	if errors.Is(err, editor.ErrNoVariant) {
		return setup{}, tagError(r, record.TagVariant, "{reason, sentence}", err)
	} else if err != nil {
		return setup{}, err
	}
	s, err := setupOf(r, game)
	if written := r.Tags.Get(record.TagFingerprint); written != "" && !RecordedOn(r, scenario) {
		s.warnings = append(s.warnings, message.New(
			"The game was recorded on other rules than these: its fingerprint is {written}, and the scenario's is {own}.",
			fmt.Sprintf("%.16s", written), scenario.Fingerprint(variant)))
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
	if game, err = carrying(r, game); err != nil {
		return s, err
	}
	if s.rules, err = seated(r, game); err != nil {
		return s, err
	}
	for _, warning := range r.Warnings {
		s.warnings = append(s.warnings, warning.Said())
	}
	s.players = r.Tags.Players()
	if seats := s.rules.Seats(); seats > 1 && len(s.players) > seats {
		s.warnings = append(s.warnings, message.New(
			"The game has {seats} seats, but {players} players are named, so {name} never plays. A Seats tag says how many seats there were.",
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
		return 0, tagError(r, record.TagStars, "Stars is {written}, but must be a number from 1 to {most}.", message.Quote(written), game.Levels())
	}
	return stars, nil
}

// seated is the game for the number of seats in the record. Without the tag it has the scenario's.
func seated(r *record.Record, game rules.Game) (rules.Game, error) {
	written := r.Tags.Get(record.TagSeats)
	about := rules.Describe(game)
	// Release 1 kept the tag like any other, so it may mean something else where everybody plays together.
	if written == "" || about.Cooperative {
		return game, nil
	}
	seats, _ := strconv.Atoi(written)
	if game, possible := rules.WithSeats(game, seats); possible {
		return game, nil
	}
	return nil, tagError(r, record.TagSeats, "Seats is {written}, but must be a number from {fewest} to {most}.",
		message.Quote(written), about.MinSeats, about.MaxSeats)
}

// SeatName is the name of whoever has a seat, from 0, in the Players tag. Without one it is such as "Player 2".
func SeatName(tags record.Tags, seat int) string { return SaySeat(tags, seat).String() }

// SaySeat is SeatName in any language.
func SaySeat(tags record.Tags, seat int) message.Message {
	if names := tags.Players(); seat < len(names) && names[seat] != "" {
		return message.Verbatim(names[seat])
	}
	return message.Capital(rules.SayPlayer(nil, seat))
}

// resultWarnings doubts a Result tag that the turns of a valid game do not bear out.
func resultWarnings(tags record.Tags, result rules.Result) []message.Message {
	claimed := rules.Result(strings.ToLower(tags.Get(record.TagResult)))
	if claimed == result || !slices.Contains([]rules.Result{rules.Open, rules.Won, rules.Lost, rules.Drawn}, claimed) {
		return nil
	}
	return []message.Message{message.New(
		"The Result tag says {claimed}, but by its turns the game is {result, select, won {won} lost {lost} drawn {drawn} other {open}}.",
		message.Quote(string(claimed)), string(result))}
}
