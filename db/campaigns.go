package db

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"coil/content"
	"coil/content/languages"
	"coil/editor"
	"coil/editor/campaign"
	"coil/rules/message"
)

// campaignGame stands for the game in the row of a campaign.
const campaignGame = "campaign"

// Campaign is an entry in the library. What it says of the campaign comes from the current revision.
type Campaign struct {
	// ID is a built-in's name, or random letters.
	ID      string `json:"id"`
	BuiltIn bool   `json:"built_in"`
	// Head is the number of the current revision.
	Head   int    `json:"revision"`
	Title  string `json:"title"`
	Author string `json:"author,omitempty"`
	// Chapters are the scenarios that it names, as far as the library has them.
	Chapters  []Scenario `json:"chapters" nullable:"false"`
	CreatedAt time.Time  `json:"created_at"`
	UpdatedAt time.Time  `json:"updated_at"`
	TrashedAt *time.Time `json:"trashed_at,omitempty"`
}

func findCampaign(tx *gorm.DB, id string) (row Scenario, err error) {
	err = tx.Take(&row, "id = ? AND game = ?", id, campaignGame).Error
	return row, missing(err, "the campaign {id} was not found", message.Quote(id))
}

// findOwnCampaign finds a campaign that is about to be changed.
func findOwnCampaign(tx *gorm.DB, id string) (Scenario, error) {
	row, err := findCampaign(tx, id)
	if err == nil && row.BuiltIn {
		err = message.Wrap(ErrBuiltIn, message.New("a built-in campaign cannot be changed; make your own copy of it"))
	}
	return row, err
}

func (s *Store) campaignOf(ctx context.Context, row Scenario) (Campaign, error) {
	c := Campaign{row.ID, row.BuiltIn, row.Head, row.Title, row.Author, []Scenario{}, row.CreatedAt, row.UpdatedAt, row.TrashedAt}
	if row.BuiltIn {
		c.Title = cmp.Or(builtInCampaignTitle(ctx, row.ID), c.Title)
	}
	err := s.read(ctx).Select("scenarios.*").Joins("JOIN campaign_chapters ON scenario_id = id").
		Where("campaign_id = ? AND game <> ?", row.ID, campaignGame).Order("position").Find(&c.Chapters).Error
	return c, err
}

func builtInCampaignTitle(ctx context.Context, name string) string {
	source, _ := content.Campaign(name, languages.Of(ctx))
	return campaign.Read(source).Title
}

// Campaign finds a campaign, even in the trash, by its id or a built-in's name.
func (s *Store) Campaign(ctx context.Context, id string) (Campaign, error) {
	row, err := findCampaign(s.read(ctx), id)
	if err != nil {
		return Campaign{}, err
	}
	return s.campaignOf(ctx, row)
}

// Campaigns lists a page of them, as Scenarios does. A Game chooses those that have a chapter of it.
func (s *Store) Campaigns(ctx context.Context, q ScenarioQuery) (List[Campaign], error) {
	query := s.read(ctx).Model(&Scenario{}).Where("game = ?", campaignGame)
	if q.Game != "" {
		query = query.Where("id IN (SELECT campaign_id FROM campaign_chapters JOIN scenarios AS chapter ON chapter.id = scenario_id WHERE chapter.game = ?)", q.Game)
	}
	rows, err := s.shelf(ctx, query, q, func(ctx context.Context, search string) []string {
		return slices.DeleteFunc(content.Campaigns(), func(name string) bool { return !hasWords(builtInCampaignTitle(ctx, name), search) })
	})
	found := List[Campaign]{Items: make([]Campaign, len(rows.Items)), Paging: rows.Paging}
	for i := 0; i < len(rows.Items) && err == nil; i++ {
		found.Items[i], err = s.campaignOf(ctx, rows.Items[i])
	}
	return found, err
}

// CampaignsWith lists the campaigns, outside the trash, that have a scenario as a chapter.
func (s *Store) CampaignsWith(ctx context.Context, scenario string) (campaigns []Campaign, err error) {
	var rows []Scenario
	err = s.read(ctx).Where("trashed_at IS NULL AND id IN (SELECT campaign_id FROM campaign_chapters WHERE scenario_id = ?)", scenario).
		Order("sort_title, id").Limit(MaxPageSize).Find(&rows).Error
	campaigns = make([]Campaign, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		campaigns[i], err = s.campaignOf(ctx, rows[i])
	}
	return campaigns, err
}

// CampaignEdition is a campaign at one of its revisions, with the current revisions of its chapters.
type CampaignEdition struct {
	Campaign Campaign
	Revision Revision
	Document *campaign.Campaign
}

// CampaignEdition opens a revision of a campaign by its number, or the current one for 0.
func (s *Store) CampaignEdition(ctx context.Context, id string, number int) (e CampaignEdition, err error) {
	if e.Campaign, err = s.Campaign(ctx, id); err != nil {
		return e, err
	}
	if e.Revision, err = s.Revision(ctx, id, cmp.Or(number, e.Campaign.Head)); err != nil {
		return e, missing(err, "revision {number} of the campaign {id} was not found", number, message.Quote(id))
	}
	source, err := s.Source(ctx, e.Revision)
	if err != nil {
		return e, err
	}
	if english, _ := content.Campaign(id, nil); e.Campaign.BuiltIn && digestOf(english) == e.Revision.Digest {
		source, _ = content.Campaign(id, languages.Of(ctx))
	}
	e.Document, err = s.OpenCampaign(ctx, campaign.Read(source))
	return e, err
}

// OpenCampaign finds a file's scenarios in the library, by their ids.
func (s *Store) OpenCampaign(ctx context.Context, file *campaign.File) (opened *campaign.Campaign, failure error) {
	opened = file.Open(languages.Of(ctx), func(id string) (campaign.Found, error) {
		e, err := s.Edition(ctx, id, 0)
		if errors.Is(err, ErrNotFound) {
			return campaign.Found{}, message.Errorf("{name} is neither in the library nor enclosed in the file", message.Quote(id))
		}
		failure = cmp.Or(failure, err)
		source := func() ([]byte, error) { return s.Source(ctx, e.Revision) }
		return campaign.Found{ID: id, Scenario: e.Document, Source: source, Draft: !e.Revision.Playable, InTrash: e.Scenario.TrashedAt != nil}, err
	})
	return opened, failure
}

// Playable is ErrDraft for a campaign with errors, and says the first.
func (e CampaignEdition) Playable() error {
	if problem, is := errors.AsType[editor.Problem](e.Document.Err()); is {
		return message.Wrap(ErrDraft, message.New("This campaign cannot be played yet. {problem}", problem.Sentence))
	}
	return nil
}

func campaignDraft(source []byte) draft {
	file := campaign.Read(source)
	return draft{source: source, digest: digestOf(source), campaign: file, playable: file.Err() == nil}
}

func describeCampaign(tx *gorm.DB, row *Scenario, version draft) error {
	file := version.campaign
	row.Game, row.Title, row.Author, row.Playable = campaignGame, cmp.Or(file.Title, row.Title), file.Author, version.playable
	err := tx.Exec("DELETE FROM campaign_chapters WHERE campaign_id = ?", row.ID).Error
	for i, chapter := range file.Chapters {
		err = errors.Join(err, tx.Exec("INSERT INTO campaign_chapters VALUES (?, ?, ?)", row.ID, i, strings.ToLower(chapter.Scenario)).Error)
	}
	return err
}

// AddCampaign adds a campaign, which may have errors, and with it each of its scenarios that the library lacks.
func (s *Store) AddCampaign(ctx context.Context, c *campaign.Campaign) (Campaign, error) {
	var rows []Scenario
	var drafts []draft
	source, err := c.Relink(func(chapter int) (string, error) {
		if id := c.Chapters[chapter].ID; id != "" {
			return id, nil
		}
		source, err := c.Chapters[chapter].Source()
		if err != nil {
			return "", err
		}
		var twin Revision
		_, digest, _ := s.asStored(source)
		err = s.read(ctx).Joins("JOIN scenarios ON scenarios.id = scenario_id AND number = head").
			Where("digest = ? AND trashed_at IS NULL AND game <> ?", digest, campaignGame).Take(&twin).Error
		if !errors.Is(err, ErrNotFound) {
			return twin.ScenarioID, err
		}
		rows, drafts = append(rows, Scenario{ID: newID()}), append(drafts, s.draftOf(source))
		return rows[len(rows)-1].ID, nil
	})
	if err != nil {
		return Campaign{}, err
	}
	rows, drafts = append(rows, Scenario{ID: newID()}), append(drafts, campaignDraft(source))
	err = s.write(ctx, func(tx *gorm.DB) (err error) {
		for i := 0; i < len(rows) && err == nil; i++ {
			err = insertScenario(tx, &rows[i], drafts[i])
		}
		return err
	})
	if err != nil {
		return Campaign{}, err
	}
	return s.Campaign(ctx, rows[len(rows)-1].ID)
}

// CopyCampaign makes a designer's own copy of a revision. It has the same chapters, not copies of them.
func (s *Store) CopyCampaign(ctx context.Context, original CampaignEdition) (Campaign, error) {
	spec := original.Document.File.Spec
	if spec.Title = languages.Of(ctx).Text("{title} (copy)", original.Campaign.Title); original.Campaign.BuiltIn {
		spec.Title, spec.Author = languages.Of(ctx).Text("{title} (my copy)", original.Campaign.Title), ""
	}
	source, err := original.Document.File.Rewrite(spec)
	if err != nil {
		return Campaign{}, err
	}
	row, err := s.create(ctx, Scenario{ID: newID()}, campaignDraft(source))
	if err != nil {
		return Campaign{}, err
	}
	return s.campaignOf(ctx, row)
}

// SaveCampaign is SaveRevision for a campaign's file, which encloses no scenarios.
func (s *Store) SaveCampaign(ctx context.Context, id string, save Save) (Revision, error) {
	saved, err := s.save(ctx, findOwnCampaign, id, save, campaignDraft(save.Source))
	if stale, is := errors.AsType[*StaleError](err); is {
		err = message.Wrap(stale, message.New("this campaign was changed somewhere else in the meantime; "+
			"that version is revision {current}, and yours is kept in the history as revision {kept}", stale.Current, stale.Kept))
	}
	return saved, err
}

// RestoreCampaignRevision makes an earlier version the current one again, as a new revision.
func (s *Store) RestoreCampaignRevision(ctx context.Context, id string, number int) (Revision, error) {
	return s.restore(ctx, findOwnCampaign, id, number, campaignDraft)
}

// NameCampaignRevision is NameRevision for a campaign.
func (s *Store) NameCampaignRevision(ctx context.Context, id string, number int, name string) (Revision, error) {
	return s.nameRevision(ctx, findOwnCampaign, id, number, name)
}

// TrashCampaign moves a campaign to the trash. Its chapters, journeys and games stay as they are.
func (s *Store) TrashCampaign(ctx context.Context, id string) error {
	return s.setTrashed(ctx, findOwnCampaign, id, new(now()))
}

// RestoreCampaign takes a campaign out of the trash.
func (s *Store) RestoreCampaign(ctx context.Context, id string) error {
	return s.setTrashed(ctx, findOwnCampaign, id, nil)
}
