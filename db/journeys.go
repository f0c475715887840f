package db

import (
	"cmp"
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"coil/rules/message"
)

// Journey is one family's way through a campaign.
type Journey struct {
	ID         string `json:"id"`
	CampaignID string `json:"campaign"`
	// RevisionID is the revision of the campaign that it follows, until UpdateJourney. Revision is its number.
	RevisionID int64  `json:"-"`
	Revision   int    `json:"revision" gorm:"->"`
	Players    string `json:"players,omitempty"`
	Variant    string `json:"variant,omitempty"`
	// Stars and AtTable are what the last game was begun with.
	Stars     int        `json:"stars"`
	AtTable   bool       `json:"at_table"`
	CreatedAt time.Time  `json:"created_at"`
	UpdatedAt time.Time  `json:"updated_at"`
	TrashedAt *time.Time `json:"trashed_at,omitempty"`
}

// ErrJourney is the cause of an error about a step that a journey cannot take as it stands now.
var ErrJourney = message.Errorf("the journey cannot go on like this")

const journeyColumns = "journeys.*, (SELECT number FROM revisions WHERE id = revision_id) AS revision"

// StartJourney adds a journey with the players and settings of the given one.
func (s *Store) StartJourney(ctx context.Context, on CampaignEdition, j Journey) (Journey, error) {
	chosen, err := on.Document.InVariant(j.Variant)
	if err := cmp.Or(on.Playable(), err); err != nil {
		return j, err
	}
	if on.Campaign.TrashedAt != nil {
		return j, message.Wrap(ErrJourney, message.New("take the campaign out of the trash before you begin it"))
	}
	j = Journey{
		ID: newID(), CampaignID: on.Campaign.ID, RevisionID: on.Revision.ID, Revision: on.Revision.Number,
		Players: j.Players, Variant: chosen.Variant, Stars: j.Stars, AtTable: j.AtTable,
	}
	err = s.write(ctx, func(tx *gorm.DB) error { return tx.Create(&j).Error })
	return j, err
}

// Journey finds a journey, even in the trash.
func (s *Store) Journey(ctx context.Context, id string) (j Journey, err error) {
	err = s.read(ctx).Select(journeyColumns).Take(&j, "id = ?", id).Error
	return j, missing(err, "the journey {id} was not found", message.Quote(id))
}

// JourneyOf finds the journey that a game was begun in, or is nil.
func (s *Store) JourneyOf(ctx context.Context, game string) (*Journey, error) {
	var j Journey
	err := s.read(ctx).Select(journeyColumns).Take(&j, "id = (SELECT journey_id FROM journey_games WHERE game_id = ?)", game).Error
	if errors.Is(err, ErrNotFound) {
		return nil, nil
	}
	return &j, err
}

// Journeys lists a page of a campaign's journeys, those in the trash last, and else the one played last first.
func (s *Store) Journeys(ctx context.Context, campaign string, page Page) (List[Journey], error) {
	query := s.read(ctx).Model(&Journey{}).Where("campaign_id = ?", campaign).Order("trashed_at IS NOT NULL, updated_at DESC")
	return list[Journey](query, page, journeyColumns)
}

// UpdateJourney lets a journey follow its campaign's current revision.
func (s *Store) UpdateJourney(ctx context.Context, id string) error {
	j, err := s.Journey(ctx, id)
	if err != nil {
		return err
	}
	current, err := s.CampaignEdition(ctx, j.CampaignID, 0)
	if err != nil {
		return err
	}
	if err := current.Playable(); err != nil {
		return err
	}
	return s.changeJourney(ctx, id, "revision_id", current.Revision.ID)
}

// TrashJourney moves a journey to the trash. Its games stay where they are.
func (s *Store) TrashJourney(ctx context.Context, id string) error {
	return s.changeJourney(ctx, id, "trashed_at", now())
}

// RestoreJourney takes a journey out of the trash.
func (s *Store) RestoreJourney(ctx context.Context, id string) error {
	return s.changeJourney(ctx, id, "trashed_at", nil)
}

func (s *Store) changeJourney(ctx context.Context, id, column string, value any) error {
	j, err := s.Journey(ctx, id)
	if err != nil {
		return err
	}
	return s.write(ctx, func(tx *gorm.DB) error { return tx.Model(&j).UpdateColumn(column, value).Error })
}
