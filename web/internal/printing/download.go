package printing

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/editor/kit"
	"coil/editor/sheet"
	"coil/web/internal/site"
)

const (
	htmlType       = "text/html; charset=utf-8"
	warningsHeader = "Coil-Warnings"
	// mostWarnings keeps that header small. The last ones are kept, as only they are not in the preview.
	mostWarnings = 5
)

func (p press) sheet(c *gin.Context) error {
	o, err := p.order(c)
	if err != nil {
		return err
	}
	render, extension, mediaType := sheet.PDF, ".pdf", pdfType
	switch format := strings.ToLower(c.Query("format")); format {
	case "", "pdf":
	case "html":
		render, extension, mediaType = sheet.HTML, ".html", htmlType
	default:
		return site.Errorf(http.StatusBadRequest, "Unknown format %.40q: choose pdf or html.", format)
	}
	return p.run(c, func() error {
		file, warnings, err := render(o.Document, o.options)
		if err == nil {
			warn(c, warnings)
			site.Download(c, o.Scenario.Title, "-rules"+extension, mediaType, file)
		}
		return err
	})
}

func (p press) kit(c *gin.Context) error {
	o, err := p.order(c)
	if err != nil {
		return err
	}
	return p.run(c, func() error {
		s := o.options
		file, warnings, err := kit.PDF(o.Document, kit.Options{Paper: s.Paper, Cell: o.cell, Variant: s.Variant, SaveInk: s.SaveInk, Font: s.Font, Revision: s.Revision})
		if err == nil {
			warn(c, warnings)
			site.Download(c, o.Scenario.Title, "-kit.pdf", pdfType, file)
		}
		return err
	})
}

func warn(c *gin.Context, warnings []string) {
	if len(warnings) > 0 {
		list, _ := json.Marshal(warnings[max(0, len(warnings)-mostWarnings):]) // strings always encode
		c.Header(warningsHeader, url.PathEscape(string(list)))
	}
}
