package kit

import (
	"cmp"
	"context"
	"slices"

	"coil/editor/campaign"
)

// OfCampaign makes one kit for all the chapters of a campaign.
func OfCampaign(ctx context.Context, c *campaign.Campaign, o Options) (file []byte, warnings []string, err error) {
	chosen, err := c.InVariant(o.Variant)
	if err := cmp.Or(c.Err(), err); err != nil {
		return nil, nil, err
	}
	o.Language = c.File.LanguageOr(o.Language)
	o.Revision = cmp.Or(o.Revision, o.Language.Text("rules {fingerprint}", chosen.Fingerprint()))
	var chapters []Chapter
	for i, chapter := range chosen.Chapters {
		if !slices.ContainsFunc(chapters, func(other Chapter) bool {
			return other.Scenario == chapter.Scenario && other.Variant == chapter.Variant
		}) {
			chapters = append(chapters, Chapter{Name: o.Language.Text("Chapter {number}", i+1), Scenario: chapter.Scenario, Variant: chapter.Variant})
		}
	}
	return OfChapters(ctx, c.File.Title, c.File.Author, chapters, o)
}
