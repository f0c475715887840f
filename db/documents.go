package db

import (
	"cmp"
	"context"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"coil/editor"
	"coil/editor/campaign"
)

// documents keeps scenario files that were read lately, by their digests. Those with pictures are large:
// few of them are kept, and they are read one at a time.
type documents struct {
	small *lru.Cache[string, *editor.Scenario]
	large *lru.Cache[string, sizedDocument]
	// readingLarge is held while a large one is fetched and read.
	readingLarge sync.Mutex
}

type sizedDocument struct {
	document *editor.Scenario
	size     int
}

// The sizes are those of files.
const (
	largeDocument = 128 << 10
	roomForLarge  = editor.MaxFileSize
)

func newDocuments() *documents {
	small, _ := lru.New[string, *editor.Scenario](128) // fails only for a size below 1
	large, _ := lru.New[string, sizedDocument](3)
	return &documents{small: small, large: large}
}

func (d *documents) find(digest string) (*editor.Scenario, bool) {
	if document, found := d.small.Get(digest); found {
		return document, true
	}
	kept, found := d.large.Get(digest)
	return kept.document, found
}

func (d *documents) read(digest string, source []byte) *editor.Scenario {
	document, _ := d.load(digest, len(source), func() ([]byte, error) { return source, nil })
	return document
}

// load returns a file of some size, and calls fetch for it unless it is kept.
func (d *documents) load(digest string, size int, fetch func() ([]byte, error)) (*editor.Scenario, error) {
	isLarge := size >= largeDocument
	if isLarge {
		d.readingLarge.Lock()
		defer d.readingLarge.Unlock()
	}
	if document, found := d.find(digest); found {
		return document, nil
	}
	if isLarge {
		d.makeRoom(size)
	}
	source, err := fetch()
	if err != nil {
		return nil, err
	}
	document := editor.Read(source)
	if isLarge {
		d.large.Add(digest, sizedDocument{document, size})
	} else {
		d.small.Add(digest, document)
	}
	return document, nil
}

func (d *documents) makeRoom(size int) {
	for _, kept := range d.large.Values() {
		size += kept.size
	}
	for size > roomForLarge && d.large.Len() > 0 {
		_, oldest, _ := d.large.RemoveOldest()
		size -= oldest.size
	}
}

// Document returns a revision's scenario file, read. It may be a draft with errors.
func (s *Store) Document(ctx context.Context, revision Revision) (*editor.Scenario, error) {
	if document, found := s.documents.find(revision.Digest); found {
		return document, nil
	}
	size, err := s.sourceSize(ctx, revision)
	if err != nil {
		return nil, err
	}
	return s.documents.load(revision.Digest, size, func() ([]byte, error) { return s.Source(ctx, revision) })
}

// FreeMemory forgets the large files that were read lately, for a caller that is about to need the room.
func (s *Store) FreeMemory() { s.documents.large.Purge() }

// Read is editor.Read for a file that is about to be stored, or may have been: the store then need not read it again.
func (s *Store) Read(source []byte) *editor.Scenario {
	return s.documents.read(digestOf(source), source)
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
	e.Document, err = s.documentOf(ctx, e)
	return e, err
}

// draft is a file on its way into the store. It has either a document or a campaign.
type draft struct {
	source   []byte
	digest   string
	document *editor.Scenario
	campaign *campaign.File
	playable bool
}

// asStored keeps where a photo was taken out of the store, and so out of all that is exported from it.
func (s *Store) asStored(source []byte) (stored []byte, digest string, document *editor.Scenario) {
	digest = digestOf(source)
	document = s.documents.read(digest, source)
	if bare := document.WithoutCameraData(); bare != nil {
		source, digest = bare, digestOf(bare)
		document = s.documents.read(digest, source)
	}
	return source, digest, document
}

func (s *Store) draftOf(source []byte) draft {
	source, digest, document := s.asStored(source)
	return draft{source, digest, document, nil, editor.FirstError(editor.Check(document)) == nil}
}

// describe leaves what a draft is too broken to say as it was.
func (d draft) describe(scenario *Scenario) {
	scenario.Playable = d.playable
	scenario.Title = cmp.Or(d.document.Title, scenario.Title)
	if d.document.Game != "" {
		scenario.Game, scenario.Author, scenario.BasedOn = d.document.Game, d.document.Author, d.document.BasedOn
	}
}
