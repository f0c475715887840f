package playtesting

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"coil/editor/playtest"
	"coil/replay"
	"coil/replay/record"
	"coil/rules/message"
	"coil/web/internal/site"
)

type firingRequest struct {
	// Rule is its key.
	Rule    string `json:"rule"`
	Variant string `json:"variant,omitempty"`
}

type firing struct {
	// Games is how many the bots played.
	Games int `json:"games"`
	// Game is the id of one in which the rule fires, At that step, and Link the page that shows it.
	Game string         `json:"game,omitempty"`
	At   replay.Address `json:"at,omitempty"`
	Link string         `json:"link,omitempty"`
	// Never says so if it fired in none.
	Never message.Message `json:"never,omitzero"`
}

func (l lab) showRule(c *gin.Context) error {
	e, err := l.playable(c)
	if err != nil {
		return err
	}
	var request firingRequest
	if err := site.Bind(c, &request, site.SmallBody); err != nil {
		return err
	}
	ctx := c.Request.Context()
	found, err := playtest.FindFiring(ctx, e.Document, e.FileName(), request.Variant, request.Rule)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		return refuse(err)
	case found.Record == nil:
		never := message.New("“{rule}” never came into play in {games, plural, one {# game} other {# games}} of the bots.", found.Title, found.Games)
		return site.Answer(c, http.StatusOK, firing{Games: found.Games, Never: never}, nil)
	}
	found.Record.Tags.Set(record.TagTitle, site.Language(c).Text("“{rule}” in play", found.Title))
	game, err := l.Store.EnsureGame(ctx, e.Scenario.ID, []byte(found.Record.String()))
	link := "/games/" + game.ID + "?at=" + string(found.At) + "&why"
	return site.Answer(c, http.StatusOK, firing{Games: found.Games, Game: game.ID, At: found.At, Link: link}, err)
}
