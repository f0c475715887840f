package db

import (
	"bytes"
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"math"
	"math/rand/v2"
	"slices"

	"gorm.io/gorm"
)

// A scenario file is stored in chunks that its revisions share, as the editor saves after every stroke. Where
// a chunk ends depends on the content nearby alone, so an edit leaves the other chunks as they were.
// Any way of cutting reads back the same: changing it only loses the sharing with earlier revisions.
const (
	shortestChunk, longestChunk = 2 << 10, 12 << 10
	// A picture never changes in part, and small chunks of it would cost each revision thousands of rows.
	pictureChunk = 1 << 20
)

func digestOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func split(source []byte) (chunks [][]byte) {
	for len(source) > 0 {
		start, end := findPicture(source)
		for text := source[:start]; len(text) > 0; {
			cut := chunkEnd(text)
			chunks, text = append(chunks, text[:cut]), text[cut:]
		}
		chunks = slices.AppendSeq(chunks, slices.Chunk(source[start:end], pictureChunk))
		source = source[end:]
	}
	return chunks
}

// findPicture finds the first long run of base64. Without one, both ends are the source's.
func findPicture(source []byte) (start, end int) {
	const letters = `ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=\` // JSON may escape the slash
	for rest := source; ; {
		_, picture, found := bytes.Cut(rest, []byte(";base64,"))
		if !found {
			return len(source), len(source)
		}
		if rest = bytes.TrimLeft(picture, letters); len(picture)-len(rest) >= shortestChunk {
			return len(source) - len(picture), len(source) - len(rest)
		}
	}
}

// byteHashes has a fixed random number for each byte.
var byteHashes = func() (hashes [256]uint64) {
	random := rand.NewPCG(applicationID, 0)
	for i := range hashes {
		hashes[i] = random.Uint64()
	}
	return hashes
}()

// chunkEnd cuts where a hash of the last 64 bytes is lowest. The usual cut, at a hash below some threshold,
// never comes in a text that repeats itself, as a board does.
func chunkEnd(text []byte) (end int) {
	if len(text) <= longestChunk {
		return len(text)
	}
	hash, lowest := uint64(0), uint64(math.MaxUint64)
	for i, b := range text[:longestChunk] {
		if hash = hash<<1 + byteHashes[b]; i >= shortestChunk && hash <= lowest {
			lowest, end = hash, i
		}
	}
	return end
}

func putSource(tx *gorm.DB, revisionID int64, source []byte) error {
	for position, data := range split(source) {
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

func (s *Store) chunksOf(ctx context.Context, revision Revision) *gorm.DB {
	return s.read(ctx).Table("revision_chunks").Joins("JOIN chunks USING (digest)").Where("revision_id = ?", revision.ID)
}

func (s *Store) sourceSize(ctx context.Context, revision Revision) (size int, err error) {
	err = s.chunksOf(ctx, revision).Select("coalesce(sum(length(data)), 0)").Find(&size).Error
	return size, err
}

// Source returns the scenario file of a revision, byte for byte as it was saved.
func (s *Store) Source(ctx context.Context, revision Revision) ([]byte, error) {
	size, err := s.sourceSize(ctx, revision)
	if err != nil {
		return nil, err
	}
	rows, err := s.chunksOf(ctx, revision).Select("data").Order("position").Rows()
	if err != nil {
		return nil, explain(err)
	}
	defer func() { _ = rows.Close() }()
	source := make([]byte, 0, size)
	for rows.Next() {
		var chunk sql.RawBytes
		if err := rows.Scan(&chunk); err != nil {
			return nil, explain(err)
		}
		source = append(source, chunk...)
	}
	if err := rows.Err(); err != nil {
		return nil, explain(err)
	}
	if digestOf(source) != revision.Digest {
		return nil, ErrCorrupt
	}
	return source, nil
}
