package db

import (
	"cmp"
	"context"

	lru "github.com/hashicorp/golang-lru/v2"

	"coil/editor"
)

const untitled = "Untitled"

// documents keeps scenario files that were read lately, by their digests.
// Those with pictures are large, so fewer of them are kept.
type documents struct {
	small, large *lru.Cache[string, *editor.Scenario]
}

const largeDocument = 128 << 10

func newDocuments() *documents {
	small, _ := lru.New[string, *editor.Scenario](128) // fails only for a size below 1
	large, _ := lru.New[string, *editor.Scenario](3)
	return &documents{small, large}
}

func (d *documents) find(digest string) (*editor.Scenario, bool) {
	if document, found := d.small.Get(digest); found {
		return document, true
	}
	return d.large.Get(digest)
}

func (d *documents) read(digest string, source []byte) *editor.Scenario {
	document, found := d.find(digest)
	if !found {
		document = editor.Read(source)
		if len(source) < largeDocument {
			d.small.Add(digest, document)
		} else {
			d.large.Add(digest, document)
		}
	}
	return document
}

// Document returns a revision's scenario file, read. It may be a draft with errors.
func (s *Store) Document(ctx context.Context, revision Revision) (*editor.Scenario, error) {
	if document, found := s.documents.find(revision.Digest); found {
		return document, nil
	}
	source, err := s.Source(ctx, revision)
	if err != nil {
		return nil, err
	}
	return s.documents.read(revision.Digest, source), nil
}

// Edition is a scenario at one of its revisions, with that revision's file read.
type Edition struct {
	Scenario Scenario
	Revision Revision
	Document *editor.Scenario
}

// Edition opens a revision of a scenario by its number, or the current one for 0.
func (s *Store) Edition(ctx context.Context, id string, number int) (e Edition, err error) {
	if e.Scenario, err = s.Scenario(ctx, id); err != nil {
		return e, err
	}
	if e.Revision, err = s.Revision(ctx, id, cmp.Or(number, e.Scenario.Head)); err != nil {
		return e, err
	}
	e.Document, err = s.Document(ctx, e.Revision)
	return e, err
}

// draft is a scenario file on its way into the store.
type draft struct {
	source   []byte
	digest   string
	document *editor.Scenario
	playable bool
}

func (s *Store) draftOf(source []byte) draft {
	digest := digestOf(source)
	document := s.documents.read(digest, source)
	return draft{source, digest, document, editor.FirstError(editor.Check(document)) == nil}
}

// describe leaves what a draft is too broken to say as it was.
func (d draft) describe(scenario *Scenario) {
	scenario.Playable = d.playable
	scenario.Title = cmp.Or(d.document.Title, scenario.Title)
	if d.document.Game != "" {
		scenario.Game, scenario.Author, scenario.BasedOn = d.document.Game, d.document.Author, d.document.BasedOn
	}
}
