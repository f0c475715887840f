package printing

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strconv"

	"github.com/gin-gonic/gin"

	"coil/content/languages"
	"coil/db"
	"coil/editor/kit"
	"coil/editor/playtest"
	"coil/editor/publish"
	"coil/editor/sheet"
	"coil/rules/message"
	"coil/web/internal/site"
)

const maxFontSize = 64 << 20

// An order is what a request asks to have printed.
type order struct {
	db.Edition
	settings publish.Settings
	options  sheet.Options
	// playtests are those that the win rates may come from, if any are asked for.
	playtests []db.Playtest
}

// order takes from usual whatever the request does not say.
func (p press) order(c *gin.Context, usual publish.Settings) (o order, err error) {
	if o.Edition, err = p.Edition(c); err != nil {
		return o, err
	}
	if err := o.Playable(); err != nil {
		return o, err
	}
	if o.settings, err = settingsOf(c, usual); err != nil {
		return o, site.RefusalFor(http.StatusBadRequest, err)
	}
	if o.settings.Variant, err = o.Document.VariantKey(o.settings.Variant); err != nil {
		return o, err
	}
	if o.settings.Length == sheet.Changes && sheet.Original(o.Document) == nil {
		return o, site.RefusalFor(http.StatusUnprocessableEntity, sheet.ErrNoOriginal)
	}
	language, err := o.chooseLanguage(site.Language(c))
	if err != nil {
		return o, site.RefusalFor(http.StatusBadRequest, err)
	}
	// A built-in's own names and story come in every language.
	if o.Scenario.BuiltIn && language != site.Language(c) {
		if o.Edition, err = p.Store.Edition(languages.With(c.Request.Context(), language), o.Scenario.ID, o.Revision.Number); err != nil {
			return o, err
		}
	}
	o.options = sheet.Options{
		Length: o.settings.Length, Look: o.settings.Look, Paper: c.Query("paper"), Variant: o.settings.Variant, SaveInk: o.settings.SaveInk,
		SayDifficulty: o.settings.Difficulty, Language: language, Revision: language.Text("revision {number}##in the footer of a sheet", o.Revision.Number),
	}
	font, err := site.Body(c, "font", maxFontSize)
	if len(font) > 0 {
		o.options.Font = font
	}
	if err == nil && o.settings.Difficulty {
		o.options.Playtest, err = p.choosePlaytest(c.Request.Context(), &o, c.Query("playtest") != "")
	}
	return o, err
}

func settingsOf(c *gin.Context, s publish.Settings) (publish.Settings, error) {
	var badLength, badLook, badCell error
	for name, values := range c.Request.URL.Query() {
		switch name {
		case "length":
			s.Length, badLength = sheet.ParseLength(values[0])
		case "look":
			s.Look, badLook = sheet.ParseLook(values[0])
		case "variant":
			s.Variant = values[0]
		case "save_ink":
			s.SaveInk = site.Flag(c, name)
		case "difficulty":
			s.Difficulty = site.Flag(c, name)
		case "sheet_language":
			s.Language = values[0]
		case "playtest":
			s.Playtest = values[0]
		case "cell":
			s.Cell, badCell = cellOf(values[0])
		}
	}
	// In a page's address, language is the reader's switch and no more.
	if _, said := c.GetQuery("sheet_language"); !said && site.IsAPI(c) {
		s.Language = c.DefaultQuery("language", s.Language)
	}
	if _, said := c.GetQuery("difficulty"); !said && c.Query("playtest") != "" {
		s.Difficulty = true
	}
	return s, cmp.Or(badLength, badLook, badCell, sheet.CheckPaper(c.Query("paper")))
}

// chooseLanguage follows the settings, or else the scenario. A built-in follows its reader.
func (o *order) chooseLanguage(reader *message.Language) (*message.Language, error) {
	if o.settings.Language == "" && !o.Scenario.BuiltIn {
		return sheet.LanguageOf(o.Document, nil), nil
	}
	language, err := languages.Get(cmp.Or(o.settings.Language, reader.Tag))
	if err == nil {
		o.settings.Language = language.Tag
	}
	return language, err
}

// choosePlaytest finds the report that the settings name. Unless this very request insists on it,
// one that no longer fits the rules gives way to the newest that does.
func (p press) choosePlaytest(ctx context.Context, o *order, insist bool) (report *playtest.Report, err error) {
	if o.playtests, err = p.Store.PlaytestsOfRules(ctx, o.Edition, o.settings.Variant); err != nil {
		return nil, err
	}
	fits := func(kept db.Playtest) bool { return sheet.Fits(kept.Report, o.Document, o.settings.Variant) }
	if o.settings.Playtest != "" {
		chosen, err := p.Store.Playtest(ctx, o.settings.Playtest)
		if insist || err == nil && fits(chosen) {
			return chosen.Report, err
		}
		o.settings.Playtest = ""
	}
	for _, listed := range o.playtests {
		if kept, err := p.Store.Playtest(ctx, listed.ID); err != nil || fits(kept) {
			return kept.Report, err
		}
	}
	return nil, nil
}

// kitOptions adds the choice of parts, which is no setting of a publication: that has the whole kit.
func kitOptions(c *gin.Context, o kit.Options) (kit.Options, error) {
	var err error
	if o.Parts, err = kit.ParseParts(c.Query("parts")); err != nil {
		return o, site.RefusalFor(http.StatusBadRequest, err)
	}
	o.OnlyNew = site.Flag(c, "only_new")
	return o, nil
}

func cellOf(text string) (float64, error) {
	if text == "" {
		return kit.DefaultCell, nil
	}
	cell, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 0, message.Errorf("the cell must be a number of millimetres, not {text}", message.Quote(text))
	}
	return cell, kit.CheckCell(cell)
}

// refused gives a failure that the request is to blame for its status.
func refused(err error) error {
	if errors.Is(err, sheet.ErrFont) || errors.Is(err, kit.ErrTooLong) {
		return site.RefusalFor(http.StatusUnprocessableEntity, err)
	}
	return err
}
