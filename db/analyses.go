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

	"coil/replay"
	"coil/replay/analysis"
	"coil/replay/record"
)

// mostAnalyses is how many lines of one game keep their analysis. An older one can always be made again.
const mostAnalyses = 12

type keptAnalysis struct {
	GameID    string
	Line      string
	CreatedAt time.Time
	Analysis  *analysis.Analysis `gorm:"serializer:json"`
}

func (keptAnalysis) TableName() string { return "analyses" }

// LineKey identifies what was played in the line through a step. Comments and other lines do not change it.
func (r Replay) LineKey(through *replay.Step) string {
	hash, tags := sha256.New(), r.Walked.Record.Tags
	_, _ = fmt.Fprintf(hash, "%d %q %q\n", r.Walked.Stars, tags.Get(record.TagVariant), tags.Players())
	for _, step := range analysis.Line(r.Walked, through) {
		_, _ = fmt.Fprintln(hash, step.Address(), step.Action)
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// SaveAnalysis keeps the analysis of the line through a step, in place of any that it had.
func (s *Store) SaveAnalysis(ctx context.Context, r Replay, through *replay.Step, made *analysis.Analysis) error {
	kept := keptAnalysis{GameID: r.Game.ID, Line: r.LineKey(through), CreatedAt: now(), Analysis: made}
	return s.write(ctx, func(tx *gorm.DB) error {
		if err := tx.Clauses(clause.Insert{Modifier: "OR REPLACE"}).Create(&kept).Error; err != nil {
			return err
		}
		return tx.Exec(`DELETE FROM analyses WHERE rowid IN
			(SELECT rowid FROM analyses WHERE game_id = ? ORDER BY created_at DESC LIMIT -1 OFFSET ?)`, r.Game.ID, mostAnalyses).Error
	})
}

// Analysis returns the analysis of the line through a step, or nil if that line has none or has changed since.
func (s *Store) Analysis(ctx context.Context, r Replay, through *replay.Step) (*analysis.Analysis, error) {
	var kept keptAnalysis
	err := s.read(ctx).Take(&kept, "game_id = ? AND line = ?", r.Game.ID, r.LineKey(through)).Error
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return kept.Analysis, err
}
