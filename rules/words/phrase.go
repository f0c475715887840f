package words

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Span is a stretch of a phrase's text, in bytes.
type Span struct{ Start, End int }

// In cuts the span out of the text.
func (s Span) In(text string) string { return text[s.Start:s.End] }

// Phrase is a phrase as a tree.
type Phrase struct {
	Form *Form
	// Arguments has one entry for each of the form's blanks.
	Arguments []Argument
	Span      Span
}

// Argument is what fills a blank.
type Argument struct {
	*Blank
	// Text is as written, with plain signs. It is empty for an optional blank that is left out. Of a cell, it is the "A3".
	Text string
	// Span is where Text stands. It is empty for a blank that the spelling leaves out.
	Span
	// Section is a cell's section, and SectionSpan where that stands. Both are empty if the cell lacks one.
	Section     string
	SectionSpan Span
	// Corner is a rectangle's second corner.
	Corner     string
	CornerSpan Span
	// Inner is the phrase in a blank that takes one.
	Inner *Phrase
}

// Number is the argument's number. Too many digits give the largest int.
func (a *Argument) Number() int {
	n, _ := strconv.Atoi(a.Text)
	return n
}

// Value is the argument in its one spelling, but for the letter case of names: "glade.A3", "E", "7".
func (a *Argument) Value() string {
	switch {
	case a.Inner != nil:
		return a.Inner.String()
	case a.Takes.isNumber() && a.Text != "":
		return strconv.Itoa(a.Number())
	case a.Corner != "":
		return a.Section + "." + strings.ToUpper(a.Text+":"+a.Corner)
	case a.Section != "":
		return a.Section + "." + strings.ToUpper(a.Text)
	case a.Takes == Direction && slices.Contains([]string{"n", "e", "s", "w", "north", "east", "south", "west"}, strings.ToLower(a.Text)):
		return strings.ToUpper(a.Text[:1])
	case a.Takes == LocalCell || a.Takes == Shape:
		return strings.ToUpper(a.Text)
	}
	return a.Text
}

// Values has the Value of each blank that is filled, by the blank's name.
func (p *Phrase) Values() map[string]string {
	values := map[string]string{}
	for i := range p.Arguments {
		if arg := &p.Arguments[i]; arg.Text != "" {
			values[arg.Name] = arg.Value()
		}
	}
	return values
}

// String is the phrase in its one spelling.
func (p *Phrase) String() string { return p.Form.Write(p.Values()) }

var blankOrOptional = regexp.MustCompile(`\[[^\]]*\]|\{\w+\}`)

// Write fills the form's blanks by name. A part in square brackets is left out if a blank in it has no value.
func (f *Form) Write(values map[string]string) string {
	text, _ := fillIn(f.Pattern, values)
	return text
}

func fillIn(pattern string, values map[string]string) (text string, complete bool) {
	complete = true
	return blankOrOptional.ReplaceAllStringFunc(pattern, func(part string) string {
		inner := part[1 : len(part)-1]
		if part[0] == '{' {
			complete = complete && values[inner] != ""
			return values[inner]
		}
		if filled, whole := fillIn(inner, values); whole {
			return filled
		}
		return ""
	}), complete
}

// Reference is a name or number in a phrase that stands for something in the scenario.
type Reference struct {
	// To is what it names. A Token blank gives a Kind, which may be the name of a class.
	To Thing
	// Or lists what else it may name. The first of To and these that has a thing of this name is meant.
	Or   []Thing
	Name string
	Span
	// Section is a Cell's section, which also has a reference of its own.
	Section string
	// Corner is set on both corners of a rectangle.
	Corner bool
}

// References lists what the phrase and those within it name, from left to right.
func (p *Phrase) References() (all []Reference) {
	for _, arg := range p.Arguments {
		switch {
		case arg.Inner != nil:
			all = append(all, arg.Inner.References()...)
		case arg.Start == arg.End && arg.Section == "" || arg.Takes == Number:
		case arg.Section != "":
			cell := Reference{To: Cell, Name: arg.Text, Span: arg.Span, Section: arg.Section, Corner: arg.Corner != ""}
			all = append(all, Reference{To: Section, Name: arg.Section, Span: arg.SectionSpan}, cell)
			if cell.Name, cell.Span = arg.Corner, arg.CornerSpan; cell.Corner {
				all = append(all, cell)
			}
		case arg.Takes == Place:
			all = append(all, Reference{To: Section, Or: []Thing{Area, Terrain, Figure}, Name: arg.Text, Span: arg.Span})
		case arg.Takes == Removable:
			all = append(all, Reference{To: Figure, Or: []Thing{Kind}, Name: arg.Text, Span: arg.Span})
		default:
			all = append(all, Reference{To: arg.Takes.named(), Name: arg.Text, Span: arg.Span})
		}
	}
	return all
}

// Replace changes references in the text that the phrase was read from, and leaves the rest as it was written.
// change returns each reference's new name, or its present one.
func (p *Phrase) Replace(text string, change func(Reference) string) string {
	for _, reference := range slices.Backward(p.References()) {
		if name := change(reference); name != reference.Name {
			text = text[:reference.Start] + name + text[reference.End:]
		}
	}
	return text
}
