package db

import (
	"context"
	"errors"
	"regexp"
	"slices"

	"coil/content"
	"coil/replay"
	"coil/replay/analysis"
	"coil/replay/record"
)

// botsName is what Coil calls a bot that plays a game of its own, in any language.
var botsName = regexp.MustCompile(`(?i)\bbot\b`)

// FamilyGames lists the latest games that people had a part in, for an estimate of their strength. The seats of bots
// do not count, nor do the sample games, whatever they have been renamed to.
func (s *Store) FamilyGames(ctx context.Context) ([]analysis.Played, error) {
	// Among many thousands of bots' games, the search for people's must end somewhere.
	const mostLookedAt = 1000
	var rows []Game
	err := s.read(ctx).Select("id", "players").Where("trashed_at IS NULL AND turns > 0").
		Order("created_at DESC, id").Limit(mostLookedAt).Find(&rows).Error
	var games []analysis.Played
	for _, row := range rows {
		// One name may be that of a bot who plays alone, or of a bot whose opponent has none.
		if names := playersIn(row.Players); len(names) > 1 && !slices.ContainsFunc(names, isPerson) || len(games) == analysis.MostStrengthGames {
			continue
		}
		r, err := s.OpenGame(ctx, row.ID)
		if errors.Is(err, ErrNotFound) {
			continue
		} else if err != nil {
			return nil, err
		}
		opening := r.Journal.Around(replay.StartAddress)
		if people := peopleOf(opening); slices.Contains(people, true) {
			games = append(games, s.familyGame(ctx, row.ID, people))
		}
	}
	return games, err
}

func (s *Store) familyGame(ctx context.Context, id string, people []bool) analysis.Played {
	return func() (*replay.Game, []bool, error) {
		r, err := s.Replay(ctx, id)
		switch {
		case errors.Is(err, ErrNotFound):
			return nil, nil, nil
		case err != nil || isSample(r) || r.Walked.Rules.Seats() != len(people):
			return nil, nil, err
		}
		return r.Walked, people, nil
	}
}

func isPerson(name string) bool { return !botsName.MatchString(name) }

func peopleOf(game *replay.Game) []bool {
	people, names := analysis.People(game), game.Record.Tags.Players()
	if len(people) == 1 {
		return []bool{people[0] && (len(names) == 0 || slices.ContainsFunc(names, isPerson))}
	}
	for seat, name := range names[:min(len(names), len(people))] {
		people[seat] = people[seat] && isPerson(name)
	}
	return people
}

// isSample goes by the first turns, which no other game has by chance.
func isSample(r Replay) bool {
	const telling = 12
	source, _ := content.SampleGame(r.Game.ScenarioID)
	sample, err := record.ReadOne(source)
	if err != nil || len(sample.Main) == 0 {
		return false
	}
	turns := min(telling, len(sample.Main))
	return len(r.Walked.Record.Main) >= turns && slices.EqualFunc(sample.Main[:turns], r.Walked.Record.Main[:turns], func(a, b *record.Turn) bool {
		return slices.EqualFunc(a.Actions, b.Actions, func(a, b record.Action) bool { return a.String() == b.String() })
	})
}
