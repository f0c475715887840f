package db

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"coil/editor"
	"coil/replay"
	"coil/rules"
)

// Impact is what a draft of a scenario would do to its stored games, were they played on it.
// They never are: each game keeps its own revision.
type Impact struct {
	// Checked is how many of the Total games were tried, the ones changed last.
	Checked  int        `json:"checked"`
	Total    int        `json:"total"`
	Affected []Affected `json:"affected"`
}

// Affected is a game that a draft would break or end differently.
type Affected struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Turn  int    `json:"turn"`
	// Kind is "breaks" or "ends-differently".
	Kind    string `json:"kind"`
	Message string `json:"message"`
}

// ImpactOf walks a scenario's games on a playable draft of it.
func (s *Store) ImpactOf(ctx context.Context, scenario string, draft *editor.Scenario) (Impact, error) {
	impact := Impact{Affected: []Affected{}}
	games, err := s.Games(ctx, GameQuery{Scenario: scenario, Page: Page{Size: MaxPageSize}})
	if err != nil {
		return impact, err
	}
	impact.Checked, impact.Total = len(games.Items), games.Total
	for _, game := range games.Items {
		var stored struct{ Text string }
		if err := s.read(ctx).Table("records").Where("game_id = ?", game.ID).Take(&stored).Error; err != nil {
			return impact, err
		}
		walked, err := Edition{Document: draft}.Walk(stored.Text)
		if affected, is := compare(game, walked, err); is {
			affected.ID, affected.Title = game.ID, game.Name()
			impact.Affected = append(impact.Affected, affected)
		}
	}
	return impact, nil
}

func compare(game Game, walked *replay.Game, err error) (Affected, bool) {
	const breaks, differs = "breaks", "ends-differently"
	if fault, ok := errors.AsType[*replay.Error](err); ok {
		return Affected{Kind: breaks, Message: fault.Message}, true
	} else if err != nil {
		return Affected{Kind: breaks, Message: err.Error()}, true
	}
	now, stop := walked.Status, walked.Last.Next
	sameEnd := now.Result == game.Result && now.Winner == game.Winner && now.Turn == game.Turns
	switch {
	case !game.Valid && (now.Turn > game.Turns || sameEnd):
		return Affected{}, false
	case stop != nil && stop.Err.Code != rules.CodeGameOver:
		return Affected{Kind: breaks, Turn: stop.Err.Turn, Message: stop.Err.Message}, true
	case stop == nil && sameEnd:
		return Affected{}, false
	}
	return Affected{Kind: differs, Turn: now.Turn, Message: fmt.Sprintf("It was %s in turn %d, and would be %s in turn %d.",
		Outcome(game.Result, game.Winner), game.Turns, Outcome(now.Result, now.Winner), now.Turn)}, true
}

// Outcome says how a game stands, as in "won by player 2".
func Outcome(result rules.Result, winner int) string {
	switch {
	case winner > 0:
		return fmt.Sprintf("won by player %d", winner)
	case result == rules.Open:
		return "still open"
	}
	return string(result)
}

// Name is what to call the game in a list.
func (g Game) Name() string {
	switch {
	case g.Title != "":
		return g.Title
	case g.Players != "":
		return strings.TrimSuffix(g.Players+" · "+g.Date, " · ")
	case g.Date != "":
		return "Game of " + g.Date
	}
	return "Game of " + g.CreatedAt.Local().Format(time.DateOnly)
}
