package coaching

import (
	"math/rand/v2"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/replay/analysis"
	"coil/rules"
	"coil/rules/bot"
	"coil/web/internal/site"
)

func hint(c *gin.Context, state rules.State) error {
	advice, err := analysis.HintContext(c.Request.Context(), state)
	return site.Answer(c, http.StatusOK, advice, err)
}

type botAction struct {
	// Action is empty if the bot would end the turn.
	Action string `json:"action"`
}

func nextBotAction(c *gin.Context, state rules.State) error {
	name, err := bot.ParseName(c.DefaultQuery("bot", string(bot.Expert)))
	if err != nil {
		return site.Refusal(http.StatusBadRequest, "The bot must be random, casual or expert.")
	}
	random := rules.NewRand(rand.Uint64(), 0) //nolint:gosec // a bot's choice, not a secret
	words, err := bot.Suggest(state, name, &random)
	return site.Answer(c, http.StatusOK, botAction{strings.Join(words, " ")}, err)
}
