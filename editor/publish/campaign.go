package publish

import (
	"context"

	"coil/editor/campaign"
	"coil/editor/kit"
	"coil/editor/sheet"
)

// The files that a campaign's publication has in place of Scenario, and besides the others.
const (
	Campaign   = "campaign.yaml"
	FoldA4     = "booklet-to-fold-a4.pdf"
	FoldLetter = "booklet-to-fold-letter.pdf"
)

// CampaignFiles is FilesContext for a campaign. Its rules are the booklet.
func CampaignFiles(ctx context.Context, c *campaign.Campaign, o sheet.Options, cell float64) (files []File, warnings []string, err error) {
	booklet := func(fold bool) renderer {
		return func(o sheet.Options) ([]byte, []string, error) { return sheet.BookletPDF(ctx, c, o, fold) }
	}
	parts := func(o sheet.Options) ([]byte, []string, error) { return kit.OfCampaign(ctx, c, KitOptions(o, cell)) }
	l := c.File.LanguageOr(o.Language)
	files, warnings, err = render(&o, l, []printed{
		{RulesA4, "a4", "Booklet, A4", booklet(false)}, {RulesLetter, "letter", "Booklet, Letter", booklet(false)},
		{FoldA4, "a4", "Booklet to fold, A4", booklet(true)}, {FoldLetter, "letter", "Booklet to fold, Letter", booklet(true)},
		{KitA4, "a4", "Print-and-play kit, A4", parts}, {KitLetter, "letter", "Print-and-play kit, Letter", parts},
	})
	if err != nil {
		return nil, nil, err
	}
	source, err := c.ExportForPublic()
	if err != nil {
		return nil, nil, err
	}
	o.Downloads = append(o.Downloads, sheet.Download{Label: l.Text("Campaign for Coil"), Name: Campaign})
	page, _, err := sheet.BookletHTML(ctx, c, o) // its warnings are among the PDFs'
	return append(files, File{Campaign, source}, File{Index, page}), warnings, err
}
