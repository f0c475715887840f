package sheet

import (
	"strings"

	"coil/editor/draw"
	"coil/editor/internal/prose"
	"coil/rules/message"
)

// A voice makes blocks of messages, in the sheet's language.
type voice struct{ language *message.Language }

func (v voice) say(m message.Message) string { return v.language.Say(m) }

func (v voice) text(pattern message.Pattern, args ...any) string {
	return v.language.Text(pattern, args...)
}

func (v voice) paragraph(pattern message.Pattern, args ...any) prose.Block {
	return plain(v.text(pattern, args...))
}

// named is a paragraph that begins in bold.
func (v voice) named(name, text message.Message) prose.Block {
	return prose.Paragraph{Spans: prose.Spans{{Text: v.say(name), Style: prose.Bold}, {Text: " " + v.say(text)}}}
}

// defined is an item of a list that gives a name, and then what it stands for.
func (v voice) defined(icon *draw.Picture, name any, text message.Message) prose.Item {
	return item(icon, v.named(message.New("{name, sentence}", name), text))
}

func (v voice) bullets(texts []message.Message) prose.List {
	var list prose.List
	for _, text := range texts {
		list.Items = append(list.Items, item(nil, plain(v.say(text))))
	}
	return list
}

func (v voice) steps(texts []message.Message) prose.List {
	list := v.bullets(texts)
	list.Ordered, list.Start = true, 1
	return list
}

func (v voice) card(picture *draw.Picture, pattern message.Pattern, args ...any) prose.Card {
	return prose.Card{Picture: picture, Text: v.text(pattern, args...)}
}

func (v voice) table(rows [][]message.Message, aligns ...prose.Align) prose.Table {
	return prose.Table{Aligns: aligns, Rows: each(rows, func(row []message.Message) []prose.Spans {
		return each(row, func(cell message.Message) prose.Spans { return words(v.say(cell)) })
	})}
}

func words(text string) prose.Spans { return prose.Spans{{Text: text}} }

func plain(text string) prose.Block { return prose.Paragraph{Spans: words(text)} }

func item(icon *draw.Picture, blocks ...prose.Block) prose.Item {
	return prose.Item{Icon: icon, Blocks: blocks}
}

// listed is the list as the content of a part, which has none if the list is empty.
func listed(list prose.List) []prose.Block {
	if len(list.Items) == 0 {
		return nil
	}
	return []prose.Block{list}
}

// introduced is a list after its introduction, or nothing if it is empty.
func introduced(introduction prose.Block, list prose.List) []prose.Block {
	if len(list.Items) == 0 {
		return nil
	}
	return []prose.Block{introduction, list}
}

// shorten cuts a text down to so many characters.
func shorten(value string, most int) string {
	length := 0
	for i := range value {
		if length++; length > most {
			return strings.TrimSpace(value[:i]) + "…"
		}
	}
	return value
}

func each[T, U any](things []T, say func(T) U) []U {
	said := make([]U, len(things))
	for i, thing := range things {
		said[i] = say(thing)
	}
	return said
}
