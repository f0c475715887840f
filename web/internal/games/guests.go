package games

import (
	"net/http"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/replay"
	"coil/rules"
	"coil/web/internal/site"
)

// The edits that are open to a guest, and to a host from whom something is kept.
var (
	guestOps  = []string{"play", "end-turn", "bot"}
	veiledOps = append([]string{"comment", "describe", "undo", "take-back"}, guestOps...)
)

func (e edit) checkOp(viewer db.Viewer, r db.OpenGame) error {
	switch {
	case viewer.Guest && !viewer.Holds[r.Game.ID].Plays():
		return site.Refusal(http.StatusForbidden, "This screen only shows the game.")
	case viewer.Guest && !slices.Contains(guestOps, e.Op):
		return errHostOnly()
	case r.Veiled() && !slices.Contains(veiledOps, e.Op):
		return db.ErrVeiled
	}
	return nil
}

func errHostOnly() error {
	return site.Refusal(http.StatusForbidden, "From a seat you can only play your own turns. Ask the host for anything else.")
}

// asGuest lets through one action by the rules, on the guest's own turn. With real dice she may also throw for a bot.
func (e edit) asGuest(c *gin.Context, r db.OpenGame) (edit, error) {
	j := r.Journal
	if e.At != j.Last || j.Stop != nil {
		return e, errHostOnly()
	}
	walked, last := j.Nearest(j.Last)
	p, err := positionOf(c, r.Game, walked, last)
	if err != nil {
		return e, err
	}
	forBot := r.Game.AtTable && botAt(j, p.Place) != "" && mustThrow(walked.State(last))
	if !p.Mine && !forBot && p.Result == rules.Open {
		return e, site.Refusal(http.StatusForbidden, "Wait a moment: {player} is to play.", playersOf(j).ofPlace(p.Place))
	}
	if e.Op == "end-turn" {
		return e, nil
	}
	actions, err := replay.ReadActions(e.Text)
	if err != nil {
		return e, err
	}
	if len(actions) > 1 || actions[0].Allowed || actions[0].Comment != "" {
		return e, errHostOnly()
	}
	e.Draw = e.Draw || !r.Game.AtTable
	if r.Game.AtTable && !forBot || isOffered(actions[0].Fields(), p.Choices, r.Game.AtTable) {
		return e, nil
	}
	if _, violation := e.apply(c.Request.Context(), walked); violation != nil {
		return e, violation
	}
	return e, site.Refusal(http.StatusForbidden, "In this game Coil rolls and draws. Choose one of the actions that it offers.")
}

// isOffered reports whether an action is one of some choices and, unless the dice are real, leaves its outcome to chance.
func isOffered(words []string, choices []choice, atTable bool) bool {
	action := strings.Join(words, " ")
	return slices.ContainsFunc(choices, func(c choice) bool {
		// The choices have only the broom's simplest sweeps.
		return strings.EqualFold(action, c.Dice) || strings.EqualFold(action, c.Action) && (c.Dice == "" || atTable) ||
			c.Verb == "broom" && strings.EqualFold(words[0], c.Verb)
	})
}
