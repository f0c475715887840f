package games

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/content/languages"
	"coil/db"
	"coil/replay"
	"coil/replay/record"
	"coil/rules/message"
	"coil/web/internal/site"
)

// The ways to roll.
const (
	coilsDice = "coil"
	realDice  = "table"
)

func diceOf(game db.Game) string {
	if game.AtTable {
		return realDice
	}
	return coilsDice
}

func checkDice(dice string) error {
	if !slices.Contains([]string{"", coilsDice, realDice}, dice) {
		return site.Refusal(http.StatusUnprocessableEntity, `The dice must be "coil" or "table", not {dice}.`, message.Quote(dice))
	}
	return nil
}

// setting changes how a game is played. What it leaves out stays.
type setting struct {
	Dice string `json:"dice,omitempty" enum:"coil,table"`
	Seat *int   `json:"seat,omitempty" jsonschema:"The seat, from 0, to give to the bot"`
	Bot  string `json:"bot,omitempty" jsonschema:"random, casual or expert; none for a person"`
}

func (g games) setTable(c *gin.Context, r db.OpenGame) error {
	var request setting
	if err := site.Bind(c, &request, site.SmallBody); err != nil {
		return err
	}
	if err := cmp.Or(r.Changeable(), checkDice(request.Dice)); err != nil {
		return err
	}
	if request.Seat != nil || request.Bot != "" {
		if err := g.reseat(c, request); err != nil {
			return err
		}
	}
	if c.Status(http.StatusNoContent); request.Dice == "" {
		return nil
	}
	return g.Store.PlayAtTable(c.Request.Context(), r.Game.ID, request.Dice == realDice)
}

// reseat tries again if a move comes between, as one of a bot well may.
func (g games) reseat(c *gin.Context, request setting) error {
	for {
		r, err := g.Store.OpenGame(c.Request.Context(), c.Param("id"))
		if err != nil {
			return err
		}
		tags, err := request.tags(r, site.Language(c))
		if err != nil {
			return err
		}
		if err := g.Store.ReseatGame(c.Request.Context(), r, tags); !errors.Is(err, db.ErrGameChanged) {
			return err
		}
	}
}

// tags say who plays once the seat has changed hands. A name that Coil gave goes with its bot or person, and others stay.
func (s setting) tags(r db.OpenGame, language *message.Language) (record.Tags, error) {
	j := r.Journal
	seats := make([]seat, j.Rules.Seats())
	switch {
	case len(seats) == 1:
		return nil, site.Refusal(http.StatusUnprocessableEntity, "In this game everybody plays together, so it has players and no seats.")
	case s.Seat == nil || *s.Seat < 0 || *s.Seat >= len(seats):
		return nil, site.Refusal(http.StatusUnprocessableEntity, "The seat must be a number from 0 to {last}.", len(seats)-1)
	case s.Bot != "" && r.Game.Taken.Has(*s.Seat):
		return nil, site.Refusal(http.StatusConflict, "Another device has this seat. End that first.")
	}
	names := j.Tags.Players()
	for i := range seats {
		if seats[i].Bot = botAt(j, i); i < len(names) && !isGivenName(names[i], i) {
			seats[i].Name = names[i]
		}
	}
	seats[*s.Seat].Bot = s.Bot
	names, bots, err := nameSeats(seats, language)
	return record.Tags{{Name: record.TagPlayers, Value: strings.Join(names, ", ")}, {Name: record.TagBots, Value: strings.Join(bots, ", ")}}, err
}

// isGivenName reports whether a name is what Coil calls a seat's nameless bot or person, in any language.
func isGivenName(name string, seat int) bool {
	return name == botNames[seat%len(botNames)] || slices.ContainsFunc(languages.Tags(), func(tag string) bool {
		language, _ := languages.Get(tag) // it has just been listed
		return name == language.Say(replay.SaySeat(nil, seat))
	})
}
