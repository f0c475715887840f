package printing

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/content/languages"
	"coil/db"
	"coil/editor/kit"
	"coil/editor/plaintext"
	"coil/editor/publish"
	"coil/editor/sheet"
	"coil/rules/message"
	"coil/web/internal/site"
)

type bookletPreview struct {
	HTML     string   `json:"html"`
	Warnings []string `json:"warnings,omitempty"`
}

// RegisterCampaigns adds the routes that print and publish a campaign.
func RegisterCampaigns(s *site.Site) {
	p := press{s}
	with := func(more ...string) []string {
		return slices.Concat([]string{
			"revision: its number, if not the current one", "variant: played in every chapter that has it", "save_ink: true draws in black lines on white",
			"sheet_language: the language to print in, if not that of the parameter language, or else the campaign's own",
		}, more)
	}
	const length, look = "length: full, chapter (without the basic rules) or card", "look: storybook, plain or large-print, if not the first chapter's"
	both := func(route site.Route, handler site.Handler) {
		route.Method, route.Heavy = http.MethodGet, true
		s.API(route, handler)
		route.Method, route.In, route.Summary = http.MethodPost, fontType, "The same, with a fallback font as the body"
		s.API(route, handler)
	}
	both(site.Route{
		Path: "/campaigns/:id/sheet", Summary: "Make a campaign's booklet, with warnings as for a rule sheet", Out: site.OneOf{pdfType, "text/html"},
		Query: with(length, look, paperQuery, "format: pdf or html", "fold: true imposes the PDF for folding"),
	}, p.booklet)
	both(site.Route{
		Path: "/campaigns/:id/kit", Summary: "Make one kit for all of a campaign's chapters", Out: pdfType,
		Query: with(paperQuery, cellQuery, "only_new: true prints only what the published box lacks"),
	}, p.campaignKit)
	s.API(site.Route{
		Method: http.MethodGet, Path: "/campaigns/:id/sheet/preview", Summary: "Make the booklet as HTML for a page that links /sheet.css",
		Query: with(length, look), Out: bookletPreview{}, Heavy: true,
	}, p.bookletPreview)

	const published = "/campaigns/:id/publication"
	s.API(site.Route{Method: http.MethodGet, Path: published, Summary: "Describe a campaign's publication", Out: publication{}}, p.publication)
	s.API(site.Route{
		Method: http.MethodPut, Path: published, Summary: "Publish a campaign, with the link, settings and font of before unless told; the body may be a fallback font",
		Query: with(length, look, cellQuery, "forget_font: true publishes without the font of before"), In: fontType, Out: publication{}, Heavy: true,
	}, p.publishCampaign)
	s.API(site.Route{Method: http.MethodDelete, Path: published, Summary: "Withdraw a campaign's publication"}, site.ByID(s.Store.Withdraw))
	s.API(site.Route{Method: http.MethodGet, Path: published + "/export", Summary: "Pack a campaign's publication as static files", Out: "application/zip", Heavy: true}, p.exportCampaign)
}

// A bookletOrder is what a request asks to have printed of a campaign.
type bookletOrder struct {
	db.CampaignEdition
	settings publish.Settings
	options  sheet.Options
}

func bookletSettings() publish.Settings {
	usual := publish.DefaultSettings()
	usual.Length = sheet.Full
	return usual
}

// orderBooklet takes from usual whatever the request does not say.
func (p press) orderBooklet(c *gin.Context, usual publish.Settings) (o bookletOrder, err error) {
	if o.CampaignEdition, err = p.CampaignEdition(c); err != nil {
		return o, err
	}
	if err := o.Playable(); err != nil {
		return o, err
	}
	o.settings, err = settingsOf(c, usual)
	language, noLanguage := languages.Get(cmp.Or(o.settings.Language, o.Document.File.Language))
	if err = cmp.Or(err, noLanguage); err == nil && o.settings.Length == sheet.Changes {
		err = sheet.ErrNoChanges
	}
	if err != nil {
		return o, site.RefusalFor(http.StatusBadRequest, err)
	}
	// Built-ins have their names and stories in every language.
	if language != site.Language(c) {
		if o.CampaignEdition, err = p.Store.CampaignEdition(languages.With(c.Request.Context(), language), o.Campaign.ID, o.Revision.Number); err != nil {
			return o, err
		}
	}
	chosen, err := o.Document.InVariant(o.settings.Variant)
	if err != nil {
		return o, err
	}
	o.settings.Variant, o.settings.Language = chosen.Variant, language.Tag
	o.options = sheet.Options{
		Length: o.settings.Length, Look: o.settings.Look, Paper: c.Query("paper"), Variant: chosen.Variant, SaveInk: o.settings.SaveInk, Language: language,
	}
	font, err := site.Body(c, "font", maxFontSize)
	if len(font) > 0 {
		o.options.Font = font
	}
	return o, err
}

func (o bookletOrder) send(c *gin.Context, what message.Pattern, extension, mediaType string, file []byte, warnings []string, err error) error {
	if err == nil {
		warn(c, warnings)
		site.Download(c, o.Campaign.Title, "-"+o.options.Language.Text(what)+extension, mediaType, file)
	}
	return refused(err)
}

func (p press) booklet(c *gin.Context) error {
	const name message.Pattern = "booklet##in the name of a file"
	o, err := p.orderBooklet(c, bookletSettings())
	if err != nil {
		return err
	}
	switch format := strings.ToLower(c.Query("format")); format {
	case "", "pdf":
		file, warnings, err := sheet.BookletPDF(c.Request.Context(), o.Document, o.options, site.Flag(c, "fold"))
		return o.send(c, name, ".pdf", pdfType, file, warnings, err)
	case "html":
		file, warnings, err := sheet.BookletHTML(c.Request.Context(), o.Document, o.options)
		return o.send(c, name, ".html", htmlType, file, warnings, err)
	default:
		return site.Refusal(http.StatusBadRequest, "Unknown format {format}: choose pdf or html.", message.Quote(format))
	}
}

func (p press) bookletPreview(c *gin.Context) error {
	o, err := p.orderBooklet(c, bookletSettings())
	if err != nil {
		return err
	}
	html, warnings, err := sheet.BookletPreview(c.Request.Context(), o.Document, o.options)
	return site.Answer(c, http.StatusOK, bookletPreview{html, warnings}, err)
}

func (p press) campaignKit(c *gin.Context) error {
	o, err := p.orderBooklet(c, bookletSettings())
	if err != nil {
		return err
	}
	options := publish.KitOptions(o.options, o.settings.Cell)
	options.OnlyNew = site.Flag(c, "only_new")
	file, warnings, err := kit.OfCampaign(c.Request.Context(), o.Document, options)
	return o.send(c, "kit##in the name of a file", ".pdf", pdfType, file, warnings, err)
}

func (p press) publishCampaign(c *gin.Context) error {
	ctx, usual := c.Request.Context(), bookletSettings()
	earlier, err := p.published(c)
	if err != nil {
		return err
	} else if earlier != nil {
		usual = *earlier.Settings
	}
	o, err := p.orderBooklet(c, usual)
	if err != nil {
		return err
	}
	if o.Campaign.TrashedAt != nil {
		return site.Refusal(http.StatusConflict, "Take the campaign out of the trash before you publish it.")
	}
	if o.options.Font == nil && earlier != nil && earlier.HasFont && !site.Flag(c, "forget_font") {
		if o.options.Font, err = p.Store.PublishedFont(ctx, earlier.Publication); err != nil {
			return err
		}
	}
	made, warnings, err := publish.CampaignFiles(ctx, o.Document, o.options, o.settings.Cell)
	if err != nil {
		return refused(err)
	}
	published, err := p.Store.PublishWith(ctx, o.Revision, made, o.settings, o.options.Font)
	return site.Answer(c, http.StatusOK, described(published, warnings), err)
}

func (p press) exportCampaign(c *gin.Context) error {
	ctx := c.Request.Context()
	of, err := p.Store.Campaign(ctx, c.Param("id"))
	if err != nil {
		return err
	}
	published, err := p.Store.Publication(ctx, of.ID)
	if err != nil {
		return err
	}
	site.Download(c, of.Title, ".zip", "application/zip", nil) // which sends the headers
	return publish.WriteZip(c.Writer, plaintext.Slug(of.Title, "coil"), published.PublishedAt, p.Store.EachPublishedFile(ctx, published))
}
