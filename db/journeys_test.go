package db_test

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/db"
	"coil/editor/campaign"
	"coil/replay"
)

// family plays the test campaign in a store of its own.
type family struct {
	*testing.T
	*db.Store
	path     string
	campaign db.Campaign
	journey  string
}

func checked[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		require.NoError(t, err)
		return value
	}
}

func lanterns(t testing.TB) *campaign.Campaign {
	return campaign.Read(checked(os.ReadFile("../editor/campaign/testdata/lanterns.yaml"))(t)).Open(nil, nil)
}

func newFamily(t *testing.T) family {
	f := family{T: t, path: filepath.Join(t.TempDir(), "coil.db")}
	f.Store = checked(db.Open(t.Context(), f.path))(t)
	t.Cleanup(func() { _ = f.Close() })
	f.campaign = checked(f.AddCampaign(t.Context(), lanterns(t)))(t)
	f.journey = checked(f.StartJourney(t.Context(), f.edition(), db.Journey{Players: "Ann, 小明", Stars: 1}))(t).ID
	return f
}

func (f family) edition() db.CampaignEdition {
	return checked(f.CampaignEdition(f.Context(), f.campaign.ID, 0))(f)
}

func (f family) now() db.OpenJourney { return checked(f.OpenJourney(f.Context(), f.journey))(f) }

// write gives a game these turns.
func (f family) write(id, turns string) db.Replay {
	r := checked(f.Replay(f.Context(), id))(f)
	tags, _, _ := strings.Cut(r.Text, "\n1.")
	return checked(f.ChangeRecord(f.Context(), r, tags+"\n"+turns, replay.StartAddress))(f)
}

func (f family) play(chapter, turns string) db.Replay {
	return f.write(checked(f.GoOn(f.Context(), f.journey, db.NextGame{Chapter: chapter}))(f).ID, turns)
}

const (
	lost   = "1. roll hat9 1"
	won    = "1. roll hat2 1; grow EE"
	bright = "1. roll hat1 1; grow EE"
)

func TestAJourneyFollowsItsGamesAsTheyAreNow(t *testing.T) {
	f, ctx := newFamily(t), t.Context()
	f.play("lane", lost)
	lane := f.play("lane", won)
	_, err := f.GoOn(ctx, f.journey, db.NextGame{Chapter: "lane"})
	assert.ErrorIs(t, err, db.ErrJourney, "a tab that has missed the win")
	hill := f.play("hill", "1. roll hat9 2; book magic=hat1; grow EE; grow E")
	assert.Contains(t, hill.Text, `[Carried "1 book, candles = 3, witch +1"]`)
	assert.True(t, f.now().At.Finished)

	_, _, err = f.UndoRecord(ctx, lane)
	require.NoError(t, err)
	assert.Equal(t, lane.Game.ID, f.now().Current().Game.ID)
	assert.Len(t, f.now().Aside, 1)

	f.write(lane.Game.ID, won+"; grow N")
	assert.NotNil(t, f.now().Current(), "a game that needs mending leads nowhere")
	f.write(lane.Game.ID, bright)
	assert.Equal(t, 1, f.now().At.Chapter, "another ending, another way")

	f.write(lane.Game.ID, "1. roll hat1 1\n2. roll hat2 1; grow EE")
	assert.True(t, f.now().At.Finished, "the hill lies on the way again")
	assert.True(t, f.now().Stages[2].Differs, "but the witch's lead would be 2 now")

	require.NoError(t, f.TrashGame(ctx, lane.Game.ID))
	assert.Equal(t, campaign.Position{}, f.now().At)
	require.NoError(t, f.RestoreGame(ctx, lane.Game.ID))
	assert.True(t, f.now().At.Finished)

	elsewhere := newFamily(t)
	arrivals := checked(elsewhere.ImportGames(ctx, "", []byte(checked(f.ExportGame(ctx, hill, true))(t))))(t)
	assert.True(t, arrivals[0].Valid, "the game replays alone")
}

func TestManyTabsBeginOneGame(t *testing.T) {
	f := newFamily(t)
	var tabs sync.WaitGroup
	for range 6 {
		tabs.Go(func() {
			_, err := f.GoOn(t.Context(), f.journey, db.NextGame{Chapter: "lane"})
			assert.NoError(t, err)
		})
	}
	tabs.Wait()
	assert.Equal(t, 1, checked(f.Games(t.Context(), db.GameQuery{}))(t).Total)
}

func TestAJourneyOutlivesChangesToItsCampaign(t *testing.T) {
	f, ctx := newFamily(t), t.Context()
	f.play("lane", won)
	file := f.edition().Document.File
	spec := file.Spec
	spec.Chapters = []campaign.ChapterSpec{{Key: "lane", Scenario: file.Chapters[0].Scenario}, {Scenario: "four-keys"}}
	hill := f.campaign.Chapters[2].ID
	assert.Len(t, checked(f.CampaignsWith(ctx, hill))(t), 1)
	checked(f.SaveCampaign(ctx, f.campaign.ID, db.Save{Base: 1, Source: checked(file.Rewrite(spec))(t)}))(t)
	assert.Empty(t, checked(f.CampaignsWith(ctx, hill))(t))
	require.NoError(t, f.TrashScenario(ctx, hill))
	require.NoError(t, f.TrashCampaign(ctx, f.campaign.ID))
	f.play("hill", "1. roll hat1 1")

	require.NoError(t, f.UpdateJourney(ctx, f.journey))
	assert.Len(t, f.now().Aside, 1)
	assert.Contains(t, f.play("four-keys", "").Text, `[Carried "1 book, witch +1"]`)
}

func TestCampaignsStayOutOfTheScenariosWay(t *testing.T) {
	f, ctx := newFamily(t), t.Context()
	again := checked(f.AddCampaign(ctx, campaign.Read(checked(f.edition().Document.Export())(t)).Open(nil, nil)))(t)
	assert.Equal(t, f.campaign.Chapters, again.Chapters, "importing it again adds no chapter twice")
	assert.Equal(t, 2, checked(f.Scenarios(ctx, db.ScenarioQuery{Shelf: db.Own}))(t).Total)
	assert.Equal(t, 3, checked(f.Campaigns(ctx, db.ScenarioQuery{}))(t).Total)
	assert.Zero(t, checked(f.Campaigns(ctx, db.ScenarioQuery{Game: "serpent"}))(t).Total)

	_, err := f.SaveRevision(ctx, f.campaign.ID, db.Save{Base: 1, Source: []byte("game: serpent")})
	assert.ErrorIs(t, err, db.ErrNotFound)
	assert.ErrorIs(t, f.TrashCampaign(ctx, f.campaign.Chapters[0].ID), db.ErrNotFound)
	assert.ErrorIs(t, f.TrashCampaign(ctx, "three-chapters"), db.ErrBuiltIn)
}

func TestABackupHasCampaignsAndJourneys(t *testing.T) {
	f := newFamily(t)
	f.play("lane", won)
	backup := filepath.Join(t.TempDir(), "backup.db")
	require.NoError(t, db.Backup(t.Context(), f.path, backup))
	restored := checked(db.Open(t.Context(), backup))(t)
	defer func() { _ = restored.Close() }()
	assert.Equal(t, f.now().At, checked(restored.OpenJourney(t.Context(), f.journey))(t).At)
}
