package db

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"

	"gorm.io/gorm"
)

// A line at least this long is a picture, and gets a chunk of its own.
const longLine = 4096

func digestOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// split cuts a scenario file around its pictures. The editor saves after every stroke, and a traced photo stays the same.
func split(source []byte) (chunks [][]byte) {
	start, end := 0, 0
	for line := range bytes.Lines(source) {
		if len(line) >= longLine {
			chunks = append(chunks, source[start:end], line)
			start = end + len(line)
		}
		end += len(line)
	}
	return append(chunks, source[start:])
}

func putSource(tx *gorm.DB, revisionID int64, source []byte) error {
	for position, data := range split(source) {
		if len(data) == 0 {
			continue
		}
		digest := digestOf(data)
		if err := tx.Exec("INSERT INTO chunks VALUES (?, ?) ON CONFLICT DO NOTHING", digest, data).Error; err != nil {
			return err
		}
		if err := tx.Exec("INSERT INTO revision_chunks VALUES (?, ?, ?)", revisionID, position, digest).Error; err != nil {
			return err
		}
	}
	return nil
}

// Source returns the scenario file of a revision, byte for byte as it was saved.
func (s *Store) Source(ctx context.Context, revision Revision) ([]byte, error) {
	var chunks []struct{ Data []byte }
	err := s.read(ctx).Table("revision_chunks").Joins("JOIN chunks USING (digest)").
		Select("data").Where("revision_id = ?", revision.ID).Order("position").Find(&chunks).Error
	if err != nil {
		return nil, err
	}
	var source []byte
	for _, chunk := range chunks {
		source = append(source, chunk.Data...)
	}
	if digestOf(source) != revision.Digest {
		return nil, ErrCorrupt
	}
	return source, nil
}
