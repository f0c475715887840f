package playtesting

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/gin-gonic/gin"
	lru "github.com/hashicorp/golang-lru/v2"

	"coil/rules/solve"
	"coil/web/internal/site"
)

// exactPositions takes a second or two to use up.
const exactPositions = 1_000_000

type exactChance struct {
	// Answer is missing for a game that is too large to solve in a moment, or has more than two sides.
	Answer *solve.Answer `json:"answer,omitempty"`
}

type exactKey struct {
	fingerprint string
	stars       int
}

// exactChances depends on nothing but the rules, so servers may share it.
var exactChances, _ = lru.New[exactKey, exactChance](512) // fails only for a size below 1

func (l lab) exact(c *gin.Context) error {
	e, err := l.playable(c)
	if err != nil {
		return err
	}
	game, err := e.Document.Rules(c.Query("variant"))
	if err != nil {
		return err
	}
	stars, err := strconv.Atoi(c.DefaultQuery("stars", "1"))
	if err != nil || stars < 1 || stars > game.Levels() {
		return site.Refusal(http.StatusBadRequest, "The star level must be from 1 to {most}.", game.Levels())
	}
	key := exactKey{e.Document.Fingerprint(c.Query("variant")), stars}
	found, known := exactChances.Get(key)
	if !known {
		answer, err := solve.Game(c.Request.Context(), game, stars, solve.Options{Positions: exactPositions})
		if err == nil {
			found.Answer = &answer
		} else if !errors.Is(err, solve.ErrTooLarge) && !errors.Is(err, solve.ErrTooManySides) {
			return err
		}
		exactChances.Add(key, found)
	}
	return site.Answer(c, http.StatusOK, found, nil)
}
