package prose

import "coil/editor/draw"

// Booklet is several documents between two covers.
type Booklet struct {
	// Front has what the cover and every footer show. Its Blocks follow the contents.
	Front *Document
	// Boards and two Figures stand on the cover if Front has no Cover.
	Boards, Figures []*draw.Picture
	Parts           []Part
	// Progress is the last part, for the players to fill in. Without it, the parts are loose pages with no cover or contents.
	Progress *Progress
}

// Part begins on a new page. The contents list it with its Label, such as "Chapter 2", and its Icon, if it has them.
type Part struct {
	*Document
	Label string
	Icon  *draw.Picture
}

// Progress has a Stage for each chapter.
type Progress struct {
	Title, Subtitle string
	Stages          []Stage
}

// Stage is what the players note of one chapter.
type Stage struct {
	Title  string
	Icon   *draw.Picture
	Blanks []Blank
}

// Blank is a box to tick after each card, or without any a line to write on.
type Blank struct {
	Label string
	Boxes []Card
}
