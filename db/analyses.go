package db

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"coil/content/languages"
	"coil/replay"
	"coil/replay/analysis"
	"coil/replay/record"
	"coil/rules/bot"
)

// mostAnalyses is how many lines of one game keep their analysis. An older one can always be made again.
const mostAnalyses = 12

type keptAnalysis struct {
	GameID string
	Line   string
	// HashedPlayers is the Players tag that release 1 hashed into Line. It is empty in later rows.
	HashedPlayers string
	CreatedAt     time.Time
	Analysis      *analysis.Analysis `gorm:"serializer:json"`
	Messages      languages.Stored   `gorm:"serializer:json"`
}

func (keptAnalysis) TableName() string { return "analyses" }

// LineKey identifies what was played in the line through a step. Names, comments and other lines do not change it.
func (r Replay) LineKey(through *replay.Step) string { return r.lineKey(through, "") }

func (r Replay) lineKey(through *replay.Step, players string) string {
	hash := sha256.New()
	_, _ = fmt.Fprintf(hash, "%d %q %q\n", r.Walked.Stars, r.Walked.Record.Tags.Get(record.TagVariant), playersIn(players))
	for _, step := range analysis.Line(r.Walked, through) {
		_, _ = fmt.Fprintln(hash, step.Address(), step.Action)
	}
	return hex.EncodeToString(hash.Sum(nil))
}

func playersIn(tag string) []string {
	return record.Tags{{Name: record.TagPlayers, Value: tag}}.Players()
}

// SaveAnalysis keeps the analysis of the line through a step, in place of any that it had.
func (s *Store) SaveAnalysis(ctx context.Context, r Replay, through *replay.Step, made *analysis.Analysis) error {
	kept := keptAnalysis{GameID: r.Game.ID, Line: r.LineKey(through), CreatedAt: now(), Analysis: made, Messages: languages.Store(made)}
	return s.write(ctx, func(tx *gorm.DB) error {
		if err := tx.Clauses(clause.Insert{Modifier: "OR REPLACE"}).Create(&kept).Error; err != nil {
			return err
		}
		return tx.Exec(`DELETE FROM analyses WHERE rowid IN
			(SELECT rowid FROM analyses WHERE game_id = ? ORDER BY created_at DESC LIMIT -1 OFFSET ?)`, r.Game.ID, mostAnalyses).Error
	})
}

// HasAnalyses reports whether any line of a game was ever analysed. It does not read the game.
func (s *Store) HasAnalyses(ctx context.Context, game string) (bool, error) {
	var count int64
	err := s.read(ctx).Model(&keptAnalysis{}).Where("game_id = ?", game).Count(&count).Error
	return count > 0, err
}

// Analysis returns the analysis of the line through a step, with the names that the players have now.
// It is nil if that line has none or has changed since.
func (s *Store) Analysis(ctx context.Context, r Replay, through *replay.Step) (*analysis.Analysis, error) {
	var keys []string
	if err := s.read(ctx).Model(&keptAnalysis{}).Where("game_id = ?", r.Game.ID).Distinct().Pluck("hashed_players", &keys).Error; err != nil {
		return nil, err
	}
	for i, players := range keys {
		keys[i] = r.lineKey(through, players)
	}
	var kept keptAnalysis
	err := s.read(ctx).Order("created_at DESC").Take(&kept, "game_id = ? AND line IN ?", r.Game.ID, keys).Error
	switch {
	case errors.Is(err, ErrNotFound):
		return nil, nil
	case err != nil:
		return nil, err
	case len(kept.Analysis.Sides) != r.Walked.Rules.Seats():
		// The same first moves may have been played at a table with more seats.
		return nil, nil
	case kept.HashedPlayers != "":
		kept.Analysis.Players = playersIn(kept.HashedPlayers)
	}
	if made := kept.Analysis; made.BotVersion == 0 {
		made.Bot, made.BotVersion = bot.Expert, 1
		made.Strength, _ = made.Bot.Strength()
	}
	kept.Analysis.Outdated = kept.Analysis.BotVersion < bot.Version && !kept.Analysis.Exact
	return languages.Restore(kept.Messages, kept.Analysis).WithNamesOf(r.Walked)
}
