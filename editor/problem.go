package editor

import (
	"cmp"
	"slices"
	"strings"

	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
	"coil/rules"
	"coil/rules/message"
)

// Problem is something wrong in a scenario file, and where.
type Problem struct {
	Severity rules.Severity `json:"severity" enum:"error,warning"`
	Line     int            `json:"line"`
	Column   int            `json:"column"`
	// Message is Sentence in English.
	Message  string          `json:"message"`
	Sentence message.Message `json:"-" says:"Message"`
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

func (p Problem) Error() string { return p.Said().String() }

// Said is the problem with its place.
func (p Problem) Said() message.Message {
	said := cmp.Or(p.Sentence, message.Verbatim(p.Message))
	if p.Variant != "" {
		return message.New("line {line}, column {column}, in the variant {variant}: {problem}", p.Line, p.Column, cmp.Or(p.VariantName, p.Variant), said)
	}
	return message.New("line {line}, column {column}: {problem}", p.Line, p.Column, said)
}

func problemAt(severity rules.Severity, at tree.Pos, said message.Message) Problem {
	return Problem{Severity: severity, Line: max(at.Line, 1), Column: max(at.Column, 1), Message: said.String(), Sentence: said}
}

func errorAt(at tree.Pos, pattern message.Pattern, args ...any) Problem {
	return problemAt(rules.Error, at, message.New(pattern, args...))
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
	problem := problemAt(p.Severity, at, cmp.Or(p.Said, message.Verbatim(p.Message)))
	problem.Path, problem.Cells = p.Path, p.Cells
	return e.own(problem)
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

func pathKey(path []string) string { return strings.Join(path, "\x00") }

// sayWhatIsBroken is for problems whose words do not tell which part of the scenario has them: those of a part that
// names something missing, and those that several parts share. Each gets its part's name, and a part has it once.
func (s *Scenario) sayWhatIsBroken(e *edition, problems rules.Problems) (said rules.Problems) {
	if len(problems) == 0 {
		return nil
	}
	faulty, parts := map[*tree.Node]bool{}, map[message.Message]map[string]bool{}
	for _, p := range problems {
		faulty[gamefile.Item(e.root, p.Path)] = true
		if parts[p.Said] == nil {
			parts[p.Said] = map[string]bool{}
		}
		parts[p.Said][pathKey(s.game.Part(p.Path))] = true
	}
	dangling, seen := s.game.Dangling(e.root, faulty), map[message.Message]bool{}
	for _, p := range problems {
		if part := s.game.Part(p.Path); part != nil && (dangling[gamefile.Item(e.root, p.Path)] || len(parts[p.Said]) > 1) {
			p.Said = message.New("{part, capital}: {problem}", s.game.Subject(gamefile.Edition{View: e.root}, part), p.Said)
			if seen[p.Said] {
				continue
			}
			seen[p.Said] = true
		}
		said = append(said, p)
	}
	return said
}

// mostListed is how many errors are listed, and how many warnings. Nobody reads more, and finding them takes time.
const mostListed = 200

// listed sorts problems by their place, and leaves out a variant's repeats of what is already said and all past mostListed.
func listed(problems []Problem) []Problem {
	type sameness struct{ path, message string }
	seen := map[sameness]bool{}
	problems = slices.DeleteFunc(problems, func(p Problem) bool {
		key := sameness{pathKey(p.Path), p.Message}
		if p.Variant == "" {
			seen[key] = true
		}
		return p.Variant != "" && seen[key]
	})
	slices.SortStableFunc(problems, func(a, b Problem) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	kept, counts := problems[:0], map[rules.Severity]int{}
	for _, p := range problems {
		switch counts[p.Severity]++; {
		case counts[p.Severity] <= mostListed:
			kept = append(kept, p)
		case counts[p.Severity] == mostListed+1:
			kept = append(kept, problemAt(p.Severity, tree.Pos{Line: p.Line, Column: p.Column}, message.New(
				"There are more {severity, select, error {errors} other {warnings}} from here on, past the limit of {limit} that are listed.", string(p.Severity), mostListed)))
		}
	}
	return kept
}
