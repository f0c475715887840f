package sheet

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"coil/editor/draw"
	"coil/editor/internal/prose"
)

func words(text string) prose.Spans { return prose.Spans{{Text: text}} }

func paragraph(format string, args ...any) prose.Block {
	return prose.Paragraph{Spans: words(fmt.Sprintf(format, args...))}
}

// named is a paragraph that begins in bold.
func named(name, text string) prose.Block {
	return prose.Paragraph{Spans: prose.Spans{{Text: name, Style: prose.Bold}, {Text: " " + text}}}
}

func bullets(texts []string) prose.List {
	var list prose.List
	for _, text := range texts {
		list.Items = append(list.Items, item(nil, paragraph("%s", text)))
	}
	return list
}

func steps(texts []string) prose.List {
	list := bullets(texts)
	list.Ordered, list.Start = true, 1
	return list
}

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

func table(rows [][]string, aligns ...prose.Align) prose.Table {
	t := prose.Table{Aligns: aligns}
	for _, row := range rows {
		cells := make([]prose.Spans, len(row))
		for i, text := range row {
			cells[i] = words(text)
		}
		t.Rows = append(t.Rows, cells)
	}
	return t
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

func sentence(clause string) string {
	if strings.HasSuffix(clause, ".") || strings.HasSuffix(clause, "?") {
		return capital(clause)
	}
	return capital(clause) + "."
}

// title turns a key such as "kitchen-door" into "Kitchen door".
func title(key string) string { return capital(strings.NewReplacer("-", " ", "_", " ").Replace(key)) }

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// join lists things as in a sentence, with "and" or "or" before the last.
func join(things []string, last string) string {
	if n := len(things) - 1; n > 0 {
		return strings.Join(things[:n], ", ") + " " + last + " " + things[n]
	}
	return strings.Join(things, "")
}

func each[T, U any](things []T, say func(T) U) []U {
	said := make([]U, len(things))
	for i, thing := range things {
		said[i] = say(thing)
	}
	return said
}

func numbers(list []int, last string) string { return join(each(list, strconv.Itoa), last) }
