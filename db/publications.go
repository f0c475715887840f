package db

import (
	"context"
	"crypto/rand"
	"errors"
	"iter"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"coil/editor/publish"
	"coil/rules/message"
)

// Publication is a revision that anybody with its link may read.
type Publication struct {
	// Token is the secret part of the link: 130 random bits.
	Token      string `json:"-" gorm:"primaryKey"`
	ScenarioID string `json:"scenario"`
	RevisionID int64  `json:"-"`
	// Revision is that revision's number.
	Revision    int       `json:"revision" gorm:"->"`
	PublishedAt time.Time `json:"published_at"`
	// Settings are never nil in a publication that the store returns.
	Settings *publish.Settings `json:"settings" gorm:"serializer:json" nullable:"false"`
	// HasFont is true if a fallback font is kept for publishing again.
	HasFont bool `json:"has_font" gorm:"->"`
}

type publishedFont struct {
	Token string
	Part  int
	Data  []byte
}

type publishedPart struct {
	Token, Name string
	Part        int
	Data        []byte
}

const partSize = 1 << 20

func storeFile(tx *gorm.DB, token string, file publish.File) error {
	first := min(len(file.Data), partSize)
	if err := tx.Create(&publishedFile{token, file.Name, file.Data[:first]}).Error; err != nil {
		return err
	}
	for i, part := range slices.Collect(slices.Chunk(file.Data[first:], partSize)) {
		if err := tx.Create(&publishedPart{token, file.Name, i, part}).Error; err != nil {
			return err
		}
	}
	return nil
}

// wholeFile reads a file with all its parts, in one query so that publishing again cannot come between them.
func (s *Store) wholeFile(ctx context.Context, token, name string) ([]byte, error) {
	var parts [][]byte
	err := s.read(ctx).Raw(`SELECT data FROM (
		SELECT -1 AS part, data FROM published_files WHERE token = @token AND name = @name UNION ALL
		SELECT part, data FROM published_parts WHERE token = @token AND name = @name ORDER BY part)`,
		map[string]any{"token": token, "name": name}).Pluck("data", &parts).Error
	if err == nil && len(parts) == 0 {
		err = ErrNotFound
	}
	return slices.Concat(parts...), err
}

type publishedFile struct {
	Token, Name string
	Data        []byte
}

func findPublication(tx *gorm.DB, scenario string) (p Publication, err error) {
	err = tx.Select("publications.*, revisions.number AS revision, publications.token IN (SELECT token FROM published_fonts) AS has_font").
		Joins("JOIN revisions ON revisions.id = publications.revision_id").
		Take(&p, "publications.scenario_id = ?", scenario).Error
	return p, missing(err, "a publication of the scenario {id} was not found", message.Quote(scenario))
}

// Publication finds a scenario's publication.
func (s *Store) Publication(ctx context.Context, scenario string) (Publication, error) {
	p, err := findPublication(s.read(ctx), scenario)
	if err != nil || p.Settings != nil {
		return p, err
	}
	var files []publishedFile
	err = s.read(ctx).Order("name").Find(&files, "token = ? AND name IN ?", p.Token, []string{publish.Index, publish.KitA4}).Error
	if p.Settings = new(publish.DefaultSettings()); len(files) == 2 {
		*p.Settings = publish.SettingsOf(files[0].Data, files[1].Data)
	}
	return p, err
}

// Publish is PublishWith for files that were made with the default settings.
func (s *Store) Publish(ctx context.Context, revision Revision, files []publish.File) (p Publication, err error) {
	return s.PublishWith(ctx, revision, files, publish.DefaultSettings(), nil)
}

// PublishWith puts the files made from a revision behind its scenario's link, in place of any that were there.
// It keeps the settings and the font, which may be nil, for the next time.
func (s *Store) PublishWith(ctx context.Context, revision Revision, files []publish.File, settings publish.Settings, font []byte) (p Publication, err error) {
	err = s.write(ctx, func(tx *gorm.DB) error {
		earlier, err := findPublication(tx, revision.ScenarioID)
		if errors.Is(err, ErrNotFound) {
			earlier.Token = strings.ToLower(rand.Text())
		} else if err != nil {
			return err
		}
		p = Publication{earlier.Token, revision.ScenarioID, revision.ID, revision.Number, now(), &settings, font != nil}
		if err := tx.Delete(&p).Error; err != nil {
			return err
		}
		if err := tx.Create(&p).Error; err != nil {
			return err
		}
		for _, file := range files {
			if err := storeFile(tx, p.Token, file); err != nil {
				return err
			}
		}
		for i, part := range slices.Collect(slices.Chunk(font, partSize)) {
			if err := tx.Create(&publishedFont{p.Token, i, part}).Error; err != nil {
				return err
			}
		}
		return nil
	})
	return p, err
}

// PublishedFont returns the font of a publication that has one. Its link does not lead to it.
func (s *Store) PublishedFont(ctx context.Context, p Publication) ([]byte, error) {
	var parts [][]byte
	err := s.read(ctx).Model(&publishedFont{}).Where("token = ?", p.Token).Order("part").Pluck("data", &parts).Error
	return slices.Concat(parts...), err
}

// Withdraw ends a scenario's link for good. Publishing again makes a new one.
func (s *Store) Withdraw(ctx context.Context, scenario string) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		p, err := findPublication(tx, scenario)
		if err != nil {
			return err
		}
		return tx.Delete(&p).Error
	})
}

// PublishedFile finds a file by its link. While a scenario is in the trash, its link finds nothing.
func (s *Store) PublishedFile(ctx context.Context, token, name string) ([]byte, error) {
	var file publishedFile
	err := s.read(ctx).Select("published_files.name").
		Joins("JOIN publications ON publications.token = published_files.token").
		Joins("JOIN scenarios ON scenarios.id = publications.scenario_id AND scenarios.trashed_at IS NULL").
		Take(&file, "published_files.token = ? AND published_files.name = ?", token, name).Error
	if err != nil {
		return nil, err
	}
	return s.wholeFile(ctx, token, name)
}

// PublishedFiles returns all the files of a publication.
func (s *Store) PublishedFiles(ctx context.Context, p Publication) (files []publish.File, err error) {
	for file, err := range s.EachPublishedFile(ctx, p) {
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

// EachPublishedFile is PublishedFiles, but holds only one of them at a time.
func (s *Store) EachPublishedFile(ctx context.Context, p Publication) iter.Seq2[publish.File, error] {
	return func(yield func(publish.File, error) bool) {
		var names []string
		if err := s.read(ctx).Model(&publishedFile{}).Where("token = ?", p.Token).Order("name").Pluck("name", &names).Error; err != nil {
			yield(publish.File{}, err)
			return
		}
		for _, name := range names {
			data, err := s.wholeFile(ctx, p.Token, name)
			if !yield(publish.File{Name: name, Data: data}, err) {
				return
			}
		}
	}
}
