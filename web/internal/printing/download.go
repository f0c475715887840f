package printing

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/editor/kit"
	"coil/editor/publish"
	"coil/editor/sheet"
	"coil/rules/message"
	"coil/web/internal/site"
)

const (
	htmlType       = "text/html; charset=utf-8"
	warningsHeader = "Coil-Warnings"
	// mostWarnings keeps that header small. The last ones are kept, as only they are not in the preview.
	mostWarnings = 5
)

func (p press) sheet(c *gin.Context) error {
	o, err := p.order(c, publish.DefaultSettings())
	if err != nil {
		return err
	}
	render, extension, mediaType := sheet.PDFContext, ".pdf", pdfType
	switch format := strings.ToLower(c.Query("format")); format {
	case "", "pdf":
	case "html":
		render, extension, mediaType = sheet.HTMLContext, ".html", htmlType
	default:
		return site.Refusal(http.StatusBadRequest, "Unknown format {format}: choose pdf or html.", message.Quote(format))
	}
	file, warnings, err := render(c.Request.Context(), o.Document, o.options)
	if err == nil {
		warn(c, warnings)
		site.Download(c, o.Scenario.Title, "-"+o.options.Language.Text("rules##in the name of a file")+extension, mediaType, file)
	}
	return refused(err)
}

func (p press) kitOrder(c *gin.Context) (order, kit.Options, error) {
	o, err := p.order(c, publish.DefaultSettings())
	if err != nil {
		return o, kit.Options{}, err
	}
	options, err := kitOptions(c, publish.KitOptions(o.options, o.settings.Cell))
	return o, options, err
}

func (p press) kitContents(c *gin.Context) error {
	o, options, err := p.kitOrder(c)
	if err != nil {
		return err
	}
	contents, err := kit.Plan(c.Request.Context(), o.Document, options)
	return site.Answer(c, http.StatusOK, contents, refused(err))
}

func (p press) kit(c *gin.Context) error {
	o, options, err := p.kitOrder(c)
	if err != nil {
		return err
	}
	file, warnings, err := kit.PDFContext(c.Request.Context(), o.Document, options)
	if err == nil {
		warn(c, warnings)
		site.Download(c, o.Scenario.Title, "-"+o.options.Language.Text("kit##in the name of a file")+".pdf", pdfType, file)
	}
	return refused(err)
}

func warn(c *gin.Context, warnings []string) {
	if len(warnings) > 0 {
		list, _ := json.Marshal(warnings[max(0, len(warnings)-mostWarnings):]) // strings always encode
		c.Header(warningsHeader, url.PathEscape(string(list)))
	}
}
