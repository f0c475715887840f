package games

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/web/internal/access"
	"coil/web/internal/site"
)

// event is the data of a server-sent event. It says only that a game has changed, so it has no secret to keep.
type event struct {
	ID      string `json:"id"`
	Version int    `json:"version"`
	Stamp   string `json:"stamp"`
}

const (
	// heartbeat keeps proxies from closing a quiet stream, and shows both ends when the other has gone.
	heartbeat = 20 * time.Second
	// sendPatience is how long a client may leave a full connection unread.
	sendPatience      = 5 * time.Second
	mostGamesInStream = 100
)

// events sends each game as it is, and again after every change. So a client that comes back has nothing to ask for.
func (g games) events(c *gin.Context) error {
	ids := append([]string{c.Param("id")}, strings.FieldsFunc(c.Query("also"), func(r rune) bool { return r == ',' })...)
	if len(ids) > mostGamesInStream {
		return site.Refusal(http.StatusBadRequest, "That is more than the limit of {limit} games in one stream.", mostGamesInStream)
	}
	changed, stop := g.Store.WatchGames(ids...)
	defer stop()
	stamps := map[string]string{}
	text, err := g.news(c, ids, stamps)
	if err != nil {
		return err
	}
	c.Header("Content-Type", "text/event-stream")
	c.Header("X-Accel-Buffering", "no") // or nginx holds the events back
	connection := http.NewResponseController(c.Writer)
	if err := connection.SetReadDeadline(time.Time{}); err != nil {
		return err
	}
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for text = "retry: 1000\n" + text; send(c, connection, text) == nil; {
		select {
		case <-changed:
			if text, err = g.news(c, ids, stamps); err != nil {
				return err
			}
		case <-beat.C:
			text = ":\n\n"
		case <-c.Request.Context().Done():
			return nil
		case <-g.Stopping().Done():
			return nil
		}
	}
	return nil // the client has left
}

func send(c *gin.Context, connection *http.ResponseController, text string) error {
	if err := connection.SetWriteDeadline(time.Now().Add(sendPatience)); err != nil {
		return err
	}
	_, err := c.Writer.WriteString(text)
	return errors.Join(err, connection.Flush(), connection.SetWriteDeadline(time.Time{}))
}

// news has an event for each game whose stamp is not the one that was sent last. It fails once the client is no longer let in.
func (g games) news(c *gin.Context, ids []string, stamps map[string]string) (string, error) {
	if may, err := access.MayStillWatch(c, g.Store, ids); err != nil {
		return "", err
	} else if !may {
		return "", site.Refusal(http.StatusForbidden, "This device has joined one game, and can open nothing else.")
	}
	var text strings.Builder
	for _, id := range ids {
		game, err := g.Store.Game(c.Request.Context(), id)
		if err != nil {
			return "", err
		}
		if stamp := game.Stamp(); stamp != stamps[id] {
			stamps[id] = stamp
			fmt.Fprintf(&text, "data: %s\n\n", eventOf(game))
		}
	}
	return text.String(), nil
}

func eventOf(game db.Game) []byte {
	data, _ := json.Marshal(event{game.ID, game.Version, game.Stamp()}) // texts and numbers always encode
	return data
}
