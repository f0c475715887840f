package games

import (
	"net/http"
	"slices"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/replay"
	"coil/rules"
	"coil/web/internal/site"
)

// explanation is what the house rules made of a step.
type explanation struct {
	// Firings has the rules whose moment came, in that order, and then the idle ones.
	Firings []rules.Firing `json:"firings" nullable:"false"`
}

func (g games) explain(c *gin.Context, r db.OpenGame) error {
	at := replay.Address(c.Param("at"))
	walked := r.Journal.Around(at)
	step, err := find(walked, at)
	if err != nil {
		return err
	}
	var came, idle []rules.Firing
	for _, part := range toldTogether(step) {
		for _, firing := range walked.Explain(part) {
			if !firing.Idle {
				came = append(came, firing)
			} else if part == toldTogether(step)[0] {
				idle = append(idle, firing)
			}
		}
	}
	idle = slices.DeleteFunc(idle, func(rule rules.Firing) bool {
		return slices.ContainsFunc(came, func(other rules.Firing) bool { return other.Rule == rule.Rule })
	})
	return site.Answer(c, http.StatusOK, explanation{append(append([]rules.Firing{}, came...), idle...)}, nil)
}

// toldTogether is the steps of a step's entry in the move list, where a turn's silent end goes with its last action.
func toldTogether(step *replay.Step) []*replay.Step {
	if isSilentEnd(step) {
		step = step.Previous
	}
	if step.Next != nil && isSilentEnd(step.Next) {
		return []*replay.Step{step, step.Next}
	}
	return []*replay.Step{step}
}
