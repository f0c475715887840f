package library

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/gin-gonic/gin"

	"coil/editor/draw"
	"coil/web/internal/site"
)

const svgType = "image/svg+xml"

var sprite = sync.OnceValue(func() string { return draw.Sprite() })

func (l library) registerPictures() {
	l.Page(site.SpriteURL, func(c *gin.Context) error {
		sendPicture(c, sprite())
		return nil
	})
}

// sendPicture lets the browser keep a picture for as long as it stays the same.
func sendPicture(c *gin.Context, svg string) {
	c.Header("Content-Type", svgType)
	c.Header("Cache-Control", "private, no-cache")
	c.Header("ETag", fmt.Sprintf(`"%.12x"`, sha256.Sum256([]byte(svg))))
	http.ServeContent(c.Writer, c.Request, "", time.Time{}, strings.NewReader(svg))
}
