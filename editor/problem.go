package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"coil/editor/internal/tree"
	"coil/rules"
)

// Problem is something wrong in a scenario file, and where.
type Problem struct {
	Severity rules.Severity `json:"severity"`
	Line     int            `json:"line"`
	Column   int            `json:"column"`
	Message  string         `json:"message"`
	// Variant is set for a problem that the base does not have.
	Variant string `json:"variant,omitempty"`
	// VariantName is what people call that variant.
	VariantName string `json:"variant_name,omitempty"`
	// Path is the keys and list indexes that lead to the value at fault, once the variant is applied.
	Path []string `json:"path,omitempty"`
	// Cells are the cells involved, in their sections' own frames ("glade.A3"), or Serpent squares.
	Cells []string `json:"cells,omitempty"`
	// TooLarge is true when the file is past a limit on its size.
	TooLarge bool `json:"too_large,omitempty"`
}

func (p Problem) Error() string {
	if p.Variant != "" {
		return fmt.Sprintf("line %d, column %d, in the variant %s: %s", p.Line, p.Column, cmp.Or(p.VariantName, p.Variant), p.Message)
	}
	return fmt.Sprintf("line %d, column %d: %s", p.Line, p.Column, p.Message)
}

func errorAt(at tree.Pos, format string, args ...any) Problem {
	return Problem{Severity: rules.Error, Line: max(at.Line, 1), Column: max(at.Column, 1), Message: sentence(fmt.Sprintf(format, args...))}
}

func warningAt(at tree.Pos, format string, args ...any) Problem {
	problem := errorAt(at, format, args...)
	problem.Severity = rules.Warning
	return problem
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

func sentence(clause string) string {
	if !strings.HasSuffix(clause, ".") && !strings.HasSuffix(clause, "?") {
		clause += "."
	}
	return capital(clause)
}

// locate finds a problem's place in the file. A value that is missing is blamed on the nearest key above it.
func (s *Scenario) locate(e *edition, p rules.Problem) Problem {
	path := p.Path
	for e.root.Get(path...) == nil {
		path = path[:len(path)-1]
	}
	node := e.root.Get(path...)
	at := node.Pos
	switch {
	case p.OnKey || len(path) < len(p.Path) || !node.IsScalar():
		at = node.Start()
	case p.Row > 0:
		at = s.within(node, p.Row, p.Column)
	}
	return e.own(Problem{Severity: p.Severity, Line: max(at.Line, 1), Column: max(at.Column, 1), Message: p.Message, Path: p.Path, Cells: p.Cells})
}

// within points into a text written as a block. In any other text it points at the start.
func (s *Scenario) within(node *tree.Node, row, column int) tree.Pos {
	at := node.Pos
	if at.Line < 1 || at.Line+row > len(s.lines) {
		return at
	}
	if opening := []rune(s.lines[at.Line-1]); at.Column > len(opening) || opening[at.Column-1] != '|' {
		return at
	}
	rows := strings.SplitN(node.Value, "\n", row+1)
	indent := max(0, strings.Index(s.lines[at.Line+row-1], rows[min(row, len(rows))-1]))
	return tree.Pos{Line: at.Line + row, Column: indent + column}
}

// mostListed is how many errors are listed, and how many warnings. Nobody reads more, and finding them takes time.
const mostListed = 200

// tidy sorts problems by their place, and leaves out a variant's repeats of what is already said and all past mostListed.
func tidy(problems []Problem) []Problem {
	type sameness struct{ path, message string }
	seen := map[sameness]bool{}
	problems = slices.DeleteFunc(problems, func(p Problem) bool {
		key := sameness{strings.Join(p.Path, "\x00"), p.Message}
		if p.Variant == "" {
			seen[key] = true
		}
		return p.Variant != "" && seen[key]
	})
	slices.SortStableFunc(problems, func(a, b Problem) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	listed, counts := problems[:0], map[rules.Severity]int{}
	for _, p := range problems {
		switch counts[p.Severity]++; {
		case counts[p.Severity] <= mostListed:
			listed = append(listed, p)
		case counts[p.Severity] == mostListed+1:
			message := fmt.Sprintf("There are more %ss from here on, past the limit of %d that are listed.", p.Severity, mostListed)
			listed = append(listed, Problem{Severity: p.Severity, Line: p.Line, Column: p.Column, Message: message})
		}
	}
	return listed
}
