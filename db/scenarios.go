package db

import (
	"cmp"
	"context"
	"strings"
	"time"

	"gorm.io/gorm"

	"coil/content/languages"
	"coil/rules/message"
)

// Scenario is an entry in the library. What it says of the scenario comes from the current revision.
type Scenario struct {
	// ID is a built-in's name, or random letters.
	ID      string `json:"id"`
	BuiltIn bool   `json:"built_in"`
	// Head is the number of the current revision.
	Head    int    `json:"revision"`
	Title   string `json:"title"`
	Game    string `json:"game"`
	Author  string `json:"author,omitempty"`
	BasedOn string `json:"based_on,omitempty"`
	// Playable is false for a draft with errors.
	Playable  bool       `json:"playable"`
	CreatedAt time.Time  `json:"created_at"`
	UpdatedAt time.Time  `json:"updated_at"`
	TrashedAt *time.Time `json:"trashed_at,omitempty"`
}

// scenarioRow adds the columns that only queries look at.
type scenarioRow struct {
	Scenario
	SortTitle, SearchText string
}

func (scenarioRow) TableName() string { return "scenarios" }

// Shelf is a part of the library.
type Shelf string

// The shelves. The zero Shelf is everything but the trash.
const (
	Own      Shelf = "own"
	BuiltIns Shelf = "built-in"
	Trash    Shelf = "trash"
)

// Sort is an order for scenarios.
type Sort string

// The orders. The zero Sort is ByChange.
const (
	ByChange   Sort = "changed"
	ByCreation Sort = "created"
	ByTitle    Sort = "title"
)

var orders = map[Sort]string{ByChange: "updated_at DESC", ByCreation: "created_at DESC", ByTitle: "sort_title, id"}

// ScenarioQuery chooses scenarios. Fields left empty choose all.
type ScenarioQuery struct {
	Shelf Shelf
	// Search has words that must all be in the title or the author's name.
	Search string
	Game   string
	Sort   Sort
	Page   Page
}

// CreateScenario adds a scenario file to the library. It may be a draft with errors.
func (s *Store) CreateScenario(ctx context.Context, source []byte) (Scenario, error) {
	return s.create(ctx, Scenario{ID: newID()}, s.draftOf(source))
}

func (s *Store) create(ctx context.Context, scenario Scenario, first draft) (Scenario, error) {
	err := s.write(ctx, func(tx *gorm.DB) error { return insertScenario(tx, &scenario, first) })
	return scenario, err
}

func insertScenario(tx *gorm.DB, scenario *Scenario, first draft) error {
	scenario.Title, scenario.CreatedAt = languages.Of(tx.Statement.Context).Text("Untitled"), now()
	if err := tx.Create(&scenarioRow{Scenario: *scenario}).Error; err != nil {
		return err
	}
	_, err := advance(tx, scenario, Revision{Origin: Created}, first)
	return err
}

// Scenario finds a scenario, even in the trash, by its id or a built-in's name.
func (s *Store) Scenario(ctx context.Context, id string) (Scenario, error) {
	return findScenario(s.read(ctx), id)
}

// A finder finds either a scenario or a campaign.
type finder func(tx *gorm.DB, id string) (Scenario, error)

func findScenario(tx *gorm.DB, id string) (scenario Scenario, err error) {
	err = tx.Take(&scenario, "id = ? AND game <> ?", id, campaignGame).Error
	return scenario, missing(err, "the scenario {id} was not found", message.Quote(id))
}

// findOwnScenario finds a scenario that is about to be changed.
func findOwnScenario(tx *gorm.DB, id string) (Scenario, error) {
	scenario, err := findScenario(tx, id)
	if err == nil && scenario.BuiltIn {
		err = ErrBuiltIn
	}
	return scenario, err
}

// Scenarios lists a page of the library. Built-ins come first, in the order they were added.
func (s *Store) Scenarios(ctx context.Context, q ScenarioQuery) (List[Scenario], error) {
	query := s.read(ctx).Model(&Scenario{}).Where("game <> ?", campaignGame)
	if q.Game != "" {
		query = query.Where("game = ?", q.Game)
	}
	return s.shelf(ctx, query, q, builtInsTitled)
}

// shelf searches and orders scenarios or campaigns.
func (s *Store) shelf(ctx context.Context, query *gorm.DB, q ScenarioQuery, builtIns func(context.Context, string) []string) (List[Scenario], error) {
	if strings.TrimSpace(q.Search) != "" {
		query = query.Where(matching(s.read(ctx).Where("TRUE"), "search_text", q.Search).Or("id IN ?", builtIns(ctx, q.Search)))
	}
	switch q.Shelf {
	case Trash:
		return list[Scenario](query.Where("trashed_at IS NOT NULL").Order("trashed_at DESC, id"), q.Page)
	case Own, BuiltIns:
		query = query.Where("built_in = ?", q.Shelf == BuiltIns)
	}
	if q.Shelf != Own {
		query = query.Order("CASE WHEN built_in THEN rowid END NULLS LAST")
	}
	query = query.Order(cmp.Or(orders[q.Sort], orders[ByChange]))
	return list[Scenario](query.Where("trashed_at IS NULL"), q.Page)
}

// TrashScenario moves a scenario to the trash. Its games and published sheets stay as they are.
func (s *Store) TrashScenario(ctx context.Context, id string) error {
	return s.setTrashed(ctx, findOwnScenario, id, new(now()))
}

// RestoreScenario takes a scenario out of the trash.
func (s *Store) RestoreScenario(ctx context.Context, id string) error {
	return s.setTrashed(ctx, findOwnScenario, id, nil)
}

func (s *Store) setTrashed(ctx context.Context, find finder, id string, when *time.Time) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		scenario, err := find(tx, id)
		if err != nil {
			return err
		}
		return tx.Model(&scenario).UpdateColumn("trashed_at", when).Error
	})
}

// CopyScenario makes a designer's own copy of a revision.
func (s *Store) CopyScenario(ctx context.Context, original Edition) (Scenario, error) {
	title, basedOn := languages.Of(ctx).Text("{title} (copy)", original.Scenario.Title), ""
	if original.Scenario.BuiltIn {
		title, basedOn = languages.Of(ctx).Text("{title} (my copy)", original.Scenario.Title), original.Scenario.ID
	}
	return s.CreateScenario(ctx, original.Document.Copy(title, basedOn))
}

// FindSource finds a revision that is this very file, in a scenario that is not in the trash.
func (s *Store) FindSource(ctx context.Context, source []byte) (revision Revision, err error) {
	_, stored, _ := s.asStored(source)
	err = s.read(ctx).Joins("JOIN scenarios ON scenarios.id = scenario_id").
		Where("digest IN ? AND trashed_at IS NULL AND game <> ?", []string{digestOf(source), stored}, campaignGame).
		Order("number = head DESC").Take(&revision).Error
	return revision, missing(err, "that scenario file was not found")
}
