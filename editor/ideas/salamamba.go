package ideas

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"unicode"

	"coil/editor/internal/tree"
	"coil/rules/message"
	"coil/rules/salamamba"
)

func (b *board) functions() template.FuncMap {
	return template.FuncMap{
		"cell": b.cell, "cells": b.spread, "area": b.area, "chamber": b.chamber,
		"terrain": b.terrain, "hide": b.hide, "hideTogether": b.hideTogether,
		"space":  func(share float64) int { return max(1, int(share*float64(b.lastSpace()))) },
		"longer": func(spaces int) int { return min(b.game.Track.Last+spaces, salamamba.MaxTrack) },
		"start": func() string {
			return b.game.LocalName(b.game.Starts[0].Cell) + " " + b.firstFacing()
		},
		"players":        func(least int) int { return max(least, b.game.Players) },
		"hasMagicDie":    b.game.HasMagicDie,
		"needsMagicDie":  b.needsMagicDie,
		"lowestScore":    func() int { return slices.Min(b.game.SnakeDie) },
		"hasRolledStart": func() bool { return !b.view.Get("start").IsScalar() },
	}
}

// lastSpace is that of the shortest track.
func (b *board) lastSpace() int {
	return slices.MinFunc(b.editions, func(a, b *salamamba.Game) int { return cmp.Compare(a.Track.Last, b.Track.Last) }).Track.Last
}

// firstFacing is as the file has it, in the section's own frame.
func (b *board) firstFacing() string {
	start := b.view.Get("start")
	if !start.IsScalar() {
		start = start.Children[0]
	}
	return start.Value[strings.LastIndex(start.Value, " ")+1:]
}

// needsMagicDie reports whether a rule waits for one of its faces.
func (b *board) needsMagicDie() bool {
	return len(b.game.Faces) > 0 || slices.ContainsFunc([]string{"roll hat", "roll eye", "roll arc"}, func(words string) bool {
		return strings.Contains(b.document, `"`+words)
	})
}

// cell is a free one, at a share of the way from the start to the far end.
func (b *board) cell(share float64) (string, error) {
	cells, err := b.search(share, func(c cell) []cell { return []cell{c} })
	return strings.Join(b.game.LocalNames(cells...), ""), err
}

// spread is so many free cells, from near to far.
func (b *board) spread(count int) (names []string, err error) {
	names = make([]string, count)
	for i := 0; i < count && err == nil; i++ {
		names[i], err = b.cell(float64(i+1) / float64(count+1))
	}
	return names, err
}

// area lists, as a file does, free cells that hang together and that the snake can go round.
func (b *board) area(size int, share float64) (string, error) {
	cells, err := b.search(share, func(c cell) []cell {
		if cells := b.grow(c, size); cells != nil && b.canClose(cells...) {
			return cells
		}
		return nil
	})
	names := b.game.LocalNames(cells...)
	for i := range names {
		names[i] = quote(names[i])
	}
	return "[" + strings.Join(names, ", ") + "]", err
}

// terrain paints patches of a new terrain over the board, and gives its sign: the first free letter of some.
func (b *board) terrain(letters string, patches, size int) (string, error) {
	signs := []rune(letters + "abcegijklmnpqrsuvwxyz")
	i := slices.IndexFunc(signs, func(sign rune) bool {
		_, builtIn := salamamba.ParseTerrain(sign)
		return !builtIn && !slices.ContainsFunc(b.editions, func(game *salamamba.Game) bool {
			return slices.ContainsFunc(game.Terrains, func(own salamamba.OwnTerrain) bool { return unicode.ToLower(own.Sign) == sign })
		})
	})
	if i < 0 {
		return "", misfit{message.Errorf("no letter is left for another terrain")}
	}
	for patch := range patches {
		cells, err := b.search(float64(patch+1)/float64(patches+1), func(c cell) []cell { return b.grow(c, size) })
		if err != nil {
			return "", err
		}
		b.paint(signs[i], cells...)
	}
	return string(signs[i]), nil
}

// chamber is one cell behind a door. Path lies in a row with them, two cells before the door.
type chamber struct{ Inside, Door, Path string }

// chamber walls one in. Its way in is a closed door, or open ground for whoever is to stand there.
func (b *board) chamber(share float64, hasDoor bool) (chamber, error) {
	const inRow = 4
	cells, err := b.search(share, func(inside cell) []cell {
		for _, d := range directions {
			row := []cell{inside}
			for len(row) < inRow && slices.Contains(b.free, b.game.Next(row[len(row)-1], d)) {
				row = append(row, b.game.Next(row[len(row)-1], d))
			}
			walls := slices.DeleteFunc(b.neighbours(inside), func(c cell) bool { return slices.Contains(row, c) })
			areFree := !slices.ContainsFunc(walls, func(c cell) bool { return !slices.Contains(b.free, c) })
			if len(row) == inRow && areFree && b.canClose(slices.Concat(row[:2], walls)...) {
				return append(row, walls...)
			}
		}
		return nil
	})
	if err != nil {
		return chamber{}, err
	}
	b.paint(rune(salamamba.Wall), cells[inRow:]...)
	if hasDoor {
		b.paint(rune(salamamba.Door), cells[1])
	}
	for _, c := range slices.Concat(cells[:2], cells[inRow:]) {
		b.closed[c] = true
	}
	names := b.game.LocalNames(cells...)
	return chamber{names[0], names[1], names[3]}, nil
}

// hide puts tokens into the bags of sections from near to far.
func (b *board) hide(token string, count int) (nothing string, err error) {
	for i := 0; i < count && err == nil; i++ {
		_, err = b.hideOne(token, float64(i+1)/float64(count+1), salamamba.NoSection)
	}
	return "", err
}

// hideTogether puts them into one section's bag, and gives its key.
func (b *board) hideTogether(token string, count int) (key string, err error) {
	section := salamamba.NoSection
	for i := range count {
		if section, err = b.hideOne(token, 0.5+0.3*float64(i%3-1), section); err != nil {
			return "", err
		}
	}
	return b.game.Sections[section].Key, nil
}

// hideOne gives a token a space of its own, ahead of the others: those that were left empty stay so.
func (b *board) hideOne(token string, share float64, section int) (int, error) {
	cells, err := b.search(share, func(c cell) []cell {
		if section != salamamba.NoSection && b.game.SectionAt(c) != section {
			return nil
		}
		return []cell{c}
	})
	if err != nil {
		return 0, err
	}
	section = b.game.SectionAt(cells[0])
	key := b.game.Sections[section].Key
	spaces := entry(b.view.Get("sections", key), "spaces")
	space := &tree.Node{Kind: tree.Text, Value: strings.TrimPrefix(b.game.LocalName(cells[0]), key+".")}
	spaces.Kind, spaces.Children = tree.List, slices.Insert(spaces.Children, 0, space)
	lot := entry(mapping(b.view, "bags", key), token)
	had, _ := strconv.Atoi(lot.Value) // a new one has none
	lot.Kind, lot.Value = tree.Number, strconv.Itoa(had+1)
	return section, nil
}
