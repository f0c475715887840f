package printing

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/editor/kit"
	"coil/editor/sheet"
	"coil/web/internal/site"
)

const maxFontSize = 64 << 20

// An order is what a request asks to have printed.
type order struct {
	db.Edition
	options sheet.Options
	cell    float64
}

func (p press) order(c *gin.Context) (o order, err error) {
	if o.Edition, err = p.Edition(c); err != nil {
		return o, err
	}
	if err := o.Playable(); err != nil {
		return o, err
	}
	o.options = sheet.Options{
		Paper: c.Query("paper"), Variant: c.Query("variant"), SaveInk: site.Flag(c, "save_ink"),
		Revision: fmt.Sprintf("revision %d", o.Revision.Number),
	}
	if _, err := o.Document.Rules(o.options.Variant); err != nil {
		return o, err
	}
	if site.Flag(c, "difficulty") {
		report, err := p.Store.LatestReport(c.Request.Context(), o.Revision)
		if err != nil {
			return o, err
		}
		o.options.Difficulty = sheet.Measured(report)
	}
	var badLength, badCell error
	o.options.Length, badLength = sheet.ParseLength(c.Query("length"))
	o.cell, badCell = cellOf(c.Query("cell"))
	if err := cmp.Or(badLength, badCell, sheet.CheckPaper(o.options.Paper)); err != nil {
		return o, refusal(http.StatusBadRequest, err)
	}
	if o.options.Length == sheet.Changes && sheet.Original(o.Document) == nil {
		return o, refusal(http.StatusUnprocessableEntity, sheet.ErrNoOriginal)
	}
	font, err := site.Body(c, "font", maxFontSize)
	if len(font) > 0 {
		o.options.Font = font
	}
	return o, err
}

func cellOf(text string) (float64, error) {
	if text == "" {
		return kit.DefaultCell, nil
	}
	cell, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 0, fmt.Errorf("the cell must be a number of millimetres, not %.40q", text)
	}
	return cell, kit.CheckCell(cell)
}

func refusal(status int, err error) error {
	message := err.Error()
	return site.Errorf(status, "%s%s.", strings.ToUpper(message[:1]), message[1:])
}

// run does heavy work when its turn comes.
func (p press) run(c *gin.Context, work func() error) error {
	select {
	case p.busy <- struct{}{}:
		defer func() { <-p.busy }()
	case <-c.Request.Context().Done():
		return c.Request.Context().Err()
	}
	err := work()
	if errors.Is(err, sheet.ErrFont) || errors.Is(err, kit.ErrTooLong) {
		return refusal(http.StatusUnprocessableEntity, err)
	}
	return err
}
