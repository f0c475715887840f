package db

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"gorm.io/gorm"

	"coil/editor/publish"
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
}

type publishedFile struct {
	Token, Name string
	Data        []byte
}

func findPublication(tx *gorm.DB, scenario string) (p Publication, err error) {
	err = tx.Select("publications.*, revisions.number AS revision").
		Joins("JOIN revisions ON revisions.id = publications.revision_id").
		Take(&p, "publications.scenario_id = ?", scenario).Error
	return p, notFound(err, "a publication of the scenario %.40q", scenario)
}

// Publication finds a scenario's publication.
func (s *Store) Publication(ctx context.Context, scenario string) (Publication, error) {
	return findPublication(s.read(ctx), scenario)
}

// Publish puts the files made from a revision behind its scenario's link, in place of any that were there.
func (s *Store) Publish(ctx context.Context, revision Revision, files []publish.File) (p Publication, err error) {
	err = s.write(ctx, func(tx *gorm.DB) error {
		earlier, err := findPublication(tx, revision.ScenarioID)
		if errors.Is(err, ErrNotFound) {
			earlier.Token = strings.ToLower(rand.Text())
		} else if err != nil {
			return err
		}
		p = Publication{earlier.Token, revision.ScenarioID, revision.ID, revision.Number, now()}
		if err := tx.Delete(&p).Error; err != nil {
			return err
		}
		if err := tx.Create(&p).Error; err != nil {
			return err
		}
		for _, file := range files {
			if err := tx.Create(&publishedFile{p.Token, file.Name, file.Data}).Error; err != nil {
				return err
			}
		}
		return nil
	})
	return p, err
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
	err := s.read(ctx).Select("published_files.*").
		Joins("JOIN publications ON publications.token = published_files.token").
		Joins("JOIN scenarios ON scenarios.id = publications.scenario_id AND scenarios.trashed_at IS NULL").
		Take(&file, "published_files.token = ? AND published_files.name = ?", token, name).Error
	return file.Data, err
}

// PublishedFiles returns all the files of a publication.
func (s *Store) PublishedFiles(ctx context.Context, p Publication) (files []publish.File, err error) {
	err = s.read(ctx).Model(&publishedFile{}).Where("token = ?", p.Token).Order("name").Find(&files).Error
	return files, err
}
