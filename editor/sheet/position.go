package sheet

import (
	"fmt"
	"strconv"
	"strings"

	"coil/editor/draw"
	"coil/editor/internal/prose"
	"coil/replay"
	"coil/replay/record"
	"coil/rules/message"
)

// positionFence is the language of a code block that holds the start of a game.
// The moves stand in the text itself, so the picture travels with the scenario and follows its rules.
const positionFence = "position"

const mostPositions = 50

func (b *builder) position(moves, caption string) (prose.Block, error) {
	if b.positions++; b.positions > mostPositions {
		return nil, message.Errorf("a sheet has room for {most} positions", mostPositions)
	}
	r, err := record.ReadOne([]byte(moves))
	if err != nil {
		return nil, err
	}
	rules, err := b.scenario.Rules(r.Tags.Get(record.TagVariant))
	if err != nil {
		return nil, err
	}
	game, err := replay.Walk(r, rules)
	if err == nil && game.Err != nil {
		err = game.Err
	}
	if err != nil {
		return nil, message.Errorf("they do not replay: {cause}", err)
	}
	board := draw.Board(game.State(game.Last), draw.Options{})
	if !b.hasRoomFor(board) {
		return prose.Listing{Text: moves}, nil
	}
	return prose.Figure{Picture: board, Caption: caption}, nil
}

// Position is the rule text that shows a game as it stood after one of its turns.
func Position(game *replay.Game, turn int) (string, error) {
	return PositionIn(game, turn, message.English)
}

// PositionIn is Position with its caption in a language.
func PositionIn(game *replay.Game, turn int, l *message.Language) (string, error) {
	if _, played := game.AfterTurn(turn); !played {
		return "", message.Errorf("the game has no legal turn {turn}", turn)
	}
	var start record.Record
	start.Tags.Set(record.TagVariant, game.Record.Tags.Get(record.TagVariant))
	if game.Stars > 1 {
		start.Tags.Set(record.TagStars, strconv.Itoa(game.Stars))
	}
	for _, played := range game.Clean().Main {
		if played.Number > turn {
			break
		}
		bare := &record.Turn{Number: played.Number, Unfinished: played.Unfinished}
		for _, action := range played.Actions {
			bare.Actions = append(bare.Actions, record.Action{Words: action.Words, Allowed: action.Allowed})
		}
		start.Main = append(start.Main, bare)
	}
	return fmt.Sprintf("\n\n```%s %s\n%s\n```\n\n", positionFence, l.Text("After turn {turn}", turn), strings.TrimSpace(start.String())), nil
}
