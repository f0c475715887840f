package db

import (
	"context"
	"strings"

	"coil/editor"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/message"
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

	TitleSaid message.Message `json:"-" says:"Title"`
	Said      message.Message `json:"-" says:"Message"`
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
		text, err := s.textOf(ctx, game)
		if err != nil {
			return impact, err
		}
		tried, err := tryOn(ctx, text, draft)
		if ctx.Err() != nil {
			return impact, ctx.Err()
		}
		if affected, is := compare(game, tried, err); is {
			impact.Affected = append(impact.Affected, affected)
		}
	}
	return impact, nil
}

// textOf walks a game only if it may have secrets to keep.
func (s *Store) textOf(ctx context.Context, game Game) (string, error) {
	if !game.Taken.Plays() {
		g, err := s.readRecord(ctx, game)
		return strings.Join(g.stored, ""), err
	}
	g, err := s.OpenGame(ctx, game.ID)
	if err != nil {
		return "", err
	}
	return g.Journal.Text(), nil
}

func tryOn(ctx context.Context, text string, draft *editor.Scenario) (replay.Summary, error) {
	r, err := record.ReadOne([]byte(text))
	if err != nil {
		return replay.Summary{}, err
	}
	summary, _, err := replay.Proofread(ctx, r, draft)
	return summary, err
}

func compare(game Game, tried replay.Summary, err error) (Affected, bool) {
	affected := func(kind string, turn int, said message.Message) (Affected, bool) {
		return Affected{
			ID: game.ID, Title: game.Name(), TitleSaid: game.SayName(), Turn: turn, Kind: kind, Message: said.String(), Said: said,
		}, true
	}
	const breaks, differs = "breaks", "ends-differently"
	if err != nil {
		return affected(breaks, 0, replay.Failure(err).Error.Violation.Said)
	}
	now, stop := tried.Status, tried.Stop
	sameEnd := now.Result == game.Result && now.Winner == game.Winner && now.Turn == game.Turns
	switch {
	case !game.Valid && (now.Turn > game.Turns || sameEnd):
		return Affected{}, false
	case stop != nil && stop.Code != rules.CodeGameOver:
		return affected(breaks, stop.Turn, stop.Violation.Said)
	case stop == nil && sameEnd:
		return Affected{}, false
	}
	would := game
	would.Result, would.Winner, would.Partners = now.Result, now.Winner, SeatsOf(tried.Partners)
	return affected(differs, now.Turn, message.New("It was {outcome} in turn {turn}, and would be {other} in turn {then}.",
		game.SayOutcome(), game.Turns, would.SayOutcome(), now.Turn))
}
