package kit

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"coil/content"
	"coil/editor/draw"
	"coil/editor/internal/pdf"
	"coil/rules"
	"coil/rules/salamamba"
)

// boxChapters are the built-ins that tell what a game's published box holds. Those in one group play with the same tokens.
var boxChapters = map[string][][]string{"salamamba": {{"hide-and-seek", "where-is-the-egg"}, {"four-keys"}}}

// A stock counts things by their likeness.
type stock map[string]int

// publishedStock is what a game's box holds, or nil if none was published.
func (k *kit) publishedStock(game string) stock {
	if boxChapters[game] == nil {
		return nil
	}
	whole := stock{}
	for _, group := range boxChapters[game] {
		most, isToken := stock{}, map[string]bool{}
		for _, name := range group {
			s, _ := content.Load(name)
			editions, _ := editionsOf(Chapter{Scenario: s}) // built-ins have no errors
			for _, e := range editions {
				counts := stock{}
				for _, c := range k.needed(e) {
					counts[c.likeness]++
					most[c.likeness], isToken[c.likeness] = max(most[c.likeness], counts[c.likeness]), c.part == tokensPart
				}
				for _, section := range sectionsOf(e.game) {
					whole[section.likeness] = 1
				}
			}
		}
		for likeness, n := range most {
			if isToken[likeness] {
				n += whole[likeness]
			}
			whole[likeness] = max(n, whole[likeness])
		}
	}
	return whole
}

var spoken = regexp.MustCompile(` (?:role|aria-label|aria-hidden)="[^"]*"`)

// likenessOf is the same for pictures that look alike, whatever they are called.
func likenessOf(pictures ...*draw.Picture) string {
	looks := make([]string, len(pictures))
	for i, picture := range pictures {
		looks[i] = spoken.ReplaceAllString(picture.Linked(""), "")
	}
	slices.Sort(looks)
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(looks, ""))))
}

// A section is a part of a board.
type section struct {
	*salamamba.Section
	// likeness is its terrain and its token spaces, however it is turned and wherever it lies.
	likeness string
}

func sectionsOf(game rules.Game) (sections []section) {
	g, ok := game.(*salamamba.Game)
	if !ok {
		return nil
	}
	marks := make([][]string, len(g.Sections))
	mark := func(cell salamamba.Cell, what any) {
		if i := g.SectionAt(cell); i != salamamba.NoSection {
			marks[i] = append(marks[i], fmt.Sprint(strings.TrimPrefix(g.LocalName(cell), g.Sections[i].Key), " ", what))
		}
	}
	for cell := range salamamba.Cell(g.Cells()) {
		mark(cell, int(g.Terrain(cell)))
	}
	for i := range g.Sections {
		for _, space := range g.Sections[i].Spaces {
			mark(g.Spaces[space].Cell, "space")
		}
		slices.Sort(marks[i])
		sections = append(sections, section{&g.Sections[i], fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(marks[i], ""))))})
	}
	return sections
}

// within is the section's rectangle in a picture of its board.
func (s section) within(board *draw.Picture, game *salamamba.Game) pdf.Rect {
	margin := (board.Width - float64(game.Width)*board.Cell) / 2
	return pdf.Rect{X: margin + float64(s.X)*board.Cell, Y: margin + float64(s.Y)*board.Cell, Width: float64(s.Width) * board.Cell, Height: float64(s.Height) * board.Cell}
}

// newSections cuts a board down to the sections that the box lacks. With none from the box, the board stays whole.
func (k *kit) newSections(whole poster, game rules.Game, printed stock) (posters []poster) {
	sections, used := sectionsOf(game), stock{}
	var lacking []section
	for _, s := range sections {
		if used[s.likeness]++; used[s.likeness] > k.published[s.likeness] {
			lacking = append(lacking, s)
		}
	}
	if len(lacking) == len(sections) {
		return []poster{whole}
	}
	clear(used)
	for _, s := range lacking {
		if used[s.likeness]++; used[s.likeness] > printed[s.likeness] {
			printed[s.likeness]++
			part := whole
			part.name, part.crop = k.say("{poster}: {section}", whole.name, s.Noun()), s.within(whole.picture, game.(*salamamba.Game))
			posters = append(posters, part)
		}
	}
	return posters
}
