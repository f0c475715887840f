package playtesting

import (
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/editor/playtest"
	"coil/web/internal/site"
)

func (l lab) pace(c *gin.Context) error {
	pace, err := l.Store.Pace(c.Request.Context(), c.Param("game"))
	return site.Answer(c, http.StatusOK, pace, err)
}

type paceRequest struct {
	// Typed is the time of a turn, such as "45" or "1:30". Without one, the recorded games count again.
	Typed string `json:"typed,omitempty"`
}

func (l lab) setPace(c *gin.Context) (err error) {
	var request paceRequest
	if err := site.Bind(c, &request, site.SmallBody); err != nil {
		return err
	}
	var seconds float64
	if strings.TrimSpace(request.Typed) != "" {
		if seconds, err = playtest.ParsePace(request.Typed); err != nil {
			return refuse(err)
		}
	}
	pace, err := l.Store.SetPace(c.Request.Context(), c.Param("game"), seconds)
	return site.Answer(c, http.StatusOK, pace, err)
}
