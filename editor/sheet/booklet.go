package sheet

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"coil/editor/campaign"
	"coil/editor/draw"
	"coil/editor/internal/pdf"
	"coil/editor/internal/photo"
	"coil/editor/internal/prose"
	"coil/editor/internal/ruletext"
	"coil/editor/internal/typeset"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// ErrNoChanges refuses a booklet of Changes.
var ErrNoChanges = message.Errorf("a campaign has no sheet of changes: choose full, chapter or card")

// A binder puts a campaign's booklet together. It speaks through its first chapter's builder.
type binder struct {
	*builder
	campaign *campaign.Campaign
	paper    pdf.Paper
	chapters []*builder
	// length is that of the booklet. The chapters are told without the basic rules.
	length Length
}

// BookletPDF makes a campaign's booklet: cover, contents, the basic rules, the chapters and a page for the players'
// progress. The Length is Full unless it is set: Chapter leaves the basic rules out, and Card makes only each chapter's
// card. The Look is the first chapter's unless it is set. With fold, the pages are imposed for folding in the middle.
func BookletPDF(ctx context.Context, c *campaign.Campaign, o Options, fold bool) (file []byte, warnings []string, err error) {
	b, err := newBinder(ctx, c, o)
	if err != nil {
		return nil, nil, err
	}
	for _, chapter := range b.chapters {
		chapter.album.options = photo.Options{Grey: o.SaveInk}
		draw.Unpack(ctx, chapter.game)
	}
	file, more, err := typeset.Booklet(ctx, b.booklet(), b.setting(b.paper), fold)
	return file, b.allWarnings(more), err
}

func newBinder(ctx context.Context, c *campaign.Campaign, o Options) (b *binder, err error) {
	b = &binder{length: Full}
	if o.Length != "" {
		b.length, err = ParseLength(string(o.Length))
	}
	var noPaper, noVariant error
	b.paper, noPaper = pdf.ParsePaper(o.Paper)
	b.campaign, noVariant = c.InVariant(o.Variant)
	if err := cmp.Or(c.Err(), err, noPaper, noVariant); err != nil {
		return nil, err
	}
	if o.Length, o.Language = Chapter, c.File.LanguageOr(o.Language); b.length == Changes {
		return nil, ErrNoChanges
	} else if b.length == Card {
		o.Length = Card
	}
	o.Text, o.Files, o.Difficulty, o.SayDifficulty = nil, nil, nil, false
	if err := b.addChapters(ctx, o); err != nil {
		return nil, err
	}
	b.builder = b.chapters[0]
	return b, nil
}

func (b *binder) addChapters(ctx context.Context, o Options) error {
	var parts []string
	for _, chapter := range b.campaign.Chapters {
		own := o
		parts = append(parts, ruletext.Parts(chapter.Scenario.Game)...)
		own.Variant, own.LeaveOut = chapter.Variant, nil
		built, err := newBuilder(ctx, chapter.Scenario, own)
		if err != nil {
			return err
		}
		for _, name := range o.LeaveOut {
			built.omit[asKey(name)] = true
		}
		b.chapters, o.Look = append(b.chapters, built), built.Look
	}
	if i := slices.IndexFunc(o.LeaveOut, func(name string) bool { return !slices.Contains(parts, asKey(name)) }); i >= 0 {
		return checkArrangement(b.chapters[0].scenario, Options{LeaveOut: o.LeaveOut[i:]})
	}
	return nil
}

func (b *binder) allWarnings(more []message.Message) []string {
	all := &builder{ctx: b.ctx}
	for i, chapter := range b.chapters {
		for _, warning := range chapter.warnings {
			all.warn("Chapter {number}: {problem}", i+1, warning)
		}
	}
	return all.sayWarnings(more...)
}

func (b *binder) booklet() *prose.Booklet {
	c := b.campaign
	book := &prose.Booklet{Front: &prose.Document{
		Title: cmp.Or(c.File.Title, b.text("Untitled")), Author: c.File.Author, Subtitle: b.byline(), Frieze: draw.Frieze(b.game), Cover: c.Cover(),
		Revision: cmp.Or(b.Revision, b.text("rules {fingerprint}", c.Fingerprint())), Language: b.language,
	}}
	var warming errgroup.Group
	warming.SetLimit(2) // so that no core waits for a chapter's last photo
	for i, chapter := range b.chapters {
		book.Boards = append(book.Boards, draw.Thumbnail(chapter.game))
		warming.Go(func() error { chapter.warmPhotos(c.File.Stories(i)); return nil })
	}
	_ = warming.Wait() // none fails
	if g, hasWitch := b.game.(*salamamba.Game); hasWitch {
		book.Figures = []*draw.Picture{draw.Icon("picture-gnome"), draw.Witch(g)}
	}
	if b.length == Card {
		for _, chapter := range b.chapters {
			book.Parts = append(book.Parts, prose.Part{Document: chapter.document()})
		}
		return book
	}
	book.Front.Blocks = b.section("How it all begins", b.markdown(c.File.Story, 3))
	basics, rulings := b.sharedParts()
	before := book.Front
	if book.Parts = basics; len(basics) > 0 {
		before = basics[len(basics)-1].Document
	}
	before.Blocks = append(before.Blocks, b.section("What you carry along", listed(b.bullets(c.SayCarry())))...)
	for i := range b.chapters {
		book.Parts = append(book.Parts, prose.Part{Document: b.chapter(i, book.Front), Label: b.text("Chapter {number}", i+1), Icon: book.Boards[i]})
	}
	book.Parts, book.Progress = append(book.Parts, rulings...), b.progress(book.Boards)
	return book
}

// warmPhotos has all cores prepare the photos of the scenario's text and of some more.
func (b *builder) warmPhotos(texts []string) {
	const most = 16
	names := ruletext.Images(strings.Join(append(texts, b.scenario.Text), "\n\n"))
	var images []photo.Image
	for _, name := range names[:min(len(names), most)] {
		if image, found := b.scenario.Image(name); found && b.Length != Card {
			images = append(images, image)
		}
	}
	b.album.expect(b.scenario.Text)
	photo.Warm(b.ctx, b.album.options, images...)
}

func (b *binder) byline() string {
	c := b.campaign
	parts := []message.Message{message.New("A story in {count, plural, one {one chapter} other {# chapters}}", len(c.Chapters))}
	if name, chosen := c.Variants().Get(c.Variant); chosen {
		parts = append(parts, message.New("variant: {name}", name))
	}
	if c.File.Author != "" {
		parts = append(parts, message.New("by {author}", c.File.Author))
	}
	return b.say(message.Join(" · ", parts))
}

// section puts a heading over some blocks, if there are any.
func (b *builder) section(heading message.Pattern, blocks []prose.Block) []prose.Block {
	if len(blocks) == 0 {
		return nil
	}
	return slices.Insert(blocks, 0, prose.Block(b.heading(2, words(b.text(heading)))))
}

func (b *binder) chapter(i int, front *prose.Document) *prose.Document {
	c, chapter := b.campaign, b.chapters[i]
	before := chapter.markdown(c.File.Chapters[i].Story, 3)
	d := chapter.document()
	if d.Subtitle = b.text("Chapter {number}", i+1); chapter.Variant != "" {
		d.Subtitle += " · " + b.text("variant: {name}", chapter.scenario.VariantName(chapter.Variant))
	}
	if c.File.Cover == "" && i == slices.IndexFunc(b.chapters, func(each *builder) bool { return draw.Cover(each.game) != nil }) {
		d.Cover = nil // it is on the booklet's cover
	}
	if c.CarriesInto(i) {
		reminder := b.text("Bring along what you have noted on the page “{page}”.", message.New(progressTitle))
		before = append(before, prose.Paragraph{Spans: prose.Spans{{Text: reminder, Style: prose.Italic}}})
	}
	var after []prose.Block
	for _, outcome := range c.Outcomes(i) {
		way := prose.Paragraph{Spans: prose.Spans{{Text: b.say(c.SayWay(outcome.Way)), Style: prose.Bold}}}
		after = slices.Concat(after, []prose.Block{chapter.heading(3, words(b.say(outcome.Name)))}, chapter.markdown(outcome.Story, 4), []prose.Block{prose.Quote{Blocks: []prose.Block{way}}})
	}
	d.Blocks, d.Revision = slices.Concat(before, d.Blocks, chapter.section("When the game is over", after)), front.Revision
	return d
}
