package replay

import (
	"coil/editor/plaintext"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/salamamba"
)

// Carried is what a record's tags say that its game began with.
func Carried(tags record.Tags) (salamamba.Carried, error) {
	return salamamba.ParseCarried(plaintext.Straighten(tags.Get(record.TagCarried)))
}

// carrying is the game as the record begins it. Nothing is carried into any game but Salamamba.
func carrying(r *record.Record, game rules.Game) (rules.Game, error) {
	g, carries := game.(*salamamba.Game)
	if !carries || r.Tags.Get(record.TagCarried) == "" {
		return game, nil
	}
	carried, err := Carried(r.Tags)
	if err == nil {
		g, err = g.Carrying(carried)
	}
	if err != nil {
		return nil, tagError(r, record.TagCarried, "The Carried tag cannot be used: {reason}.", err)
	}
	return g, nil
}
