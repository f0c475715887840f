package editor

import (
	"slices"
	"strings"

	"coil/editor/internal/edit"
	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
	"coil/rules"
	"coil/rules/message"
)

// Thing is a sort of thing that a scenario defines under a key: one of these, or another that Edit lists.
type Thing string

// The things that phrases name.
const (
	Section Thing = "section"
	Token   Thing = "token"
	Portal  Thing = "portal"
)

// Edit is a change that reaches from one key of a scenario into others. It never makes a rule mean something else:
// a phrase whose cell, section or token is gone stays, as an error to mend.
type Edit struct {
	// Op is what to do. Resize and move are for sections, sign gives a terrain the letter in Name, and revert is for one of the VariantDifferences.
	// Draw gives a section new terrain and token spaces, and spaces gives it only those.
	Op string `json:"op" enum:"resize,move,rename,delete,revert,sign,draw,spaces"`
	// Variant is the one to change. An edit of the standard game changes every variant with it.
	Variant string `json:"variant,omitempty"`
	Thing   Thing  `json:"thing,omitempty" enum:"section,token,portal,rule,variant,image,counter,terrain,area,figure,face,deck,card,choice,option,ending"`
	// Key says which section or other thing.
	Key string `json:"key,omitempty"`
	// Name is the new name, as it was typed.
	Name string `json:"name,omitempty"`
	// Top, Bottom, Left and Right are the cells that a resize adds in the section's own frame. Below 0, it cuts them off.
	Top    int `json:"top,omitempty"`
	Bottom int `json:"bottom,omitempty"`
	Left   int `json:"left,omitempty"`
	Right  int `json:"right,omitempty"`
	// X and Y are where a move lays the section's corner, from 0 and perhaps below, and Rotate is its turn in degrees.
	X      int `json:"x,omitempty"`
	Y      int `json:"y,omitempty"`
	Rotate int `json:"rotate,omitempty"`
	// Path and Cells are those of the difference to revert.
	Path  []string `json:"path,omitempty"`
	Cells []string `json:"cells,omitempty"`
	// Seed decides what is drawn.
	Seed uint64 `json:"seed,omitempty"`
}

// Edited is a scenario after an edit.
type Edited struct {
	Scenario *Scenario
	Source   []byte
	// Key is that of a renamed thing.
	Key string
	// Costs are all that is lost, and all that the check would newly find, in the base and in every variant.
	Costs []Remark
}

func (s *Scenario) document() edit.Document { return edit.Document{Game: s.game, Root: s.tidy()} }

// Apply works out an edit and what it would cost. The scenario itself stays as it is.
func (s *Scenario) Apply(change Edit) (Edited, error) {
	variant, err := s.VariantKey(change.Variant)
	if err != nil {
		return Edited{}, err
	}
	d, thing := s.document(), string(change.Thing)
	if slices.Contains([]string{"resize", "move", "draw", "spaces"}, change.Op) {
		thing = gamefile.Section
	}
	key, _ := d.Spelling(thing, change.Key)
	var result edit.Result
	switch change.Op {
	case "resize":
		return s.resize(variant, key, edit.Margins{Top: change.Top, Right: change.Right, Bottom: change.Bottom, Left: change.Left})
	case "move":
		result, err = d.Move(variant, key, edit.Point{X: change.X, Y: change.Y}, change.Rotate)
	case "rename":
		return s.rename(variant, thing, key, change.Name)
	case "delete":
		result, err = d.Delete(variant, thing, key)
		result.Costs = append(result.Costs, s.lossOfVariant(thing, key)...)
	case "sign":
		result, err = d.ChangeSign(variant, key, change.Name)
	case "draw":
		result, err = d.Draw(variant, key, change.Seed)
	case "spaces":
		result, err = d.PlaceSpaces(variant, key, change.Seed)
	case "revert":
		result, err = d.Revert(variant, change.Path, change.Cells)
	default:
		err = message.Errorf("there is no edit called {op}", message.Quote(change.Op))
	}
	if err != nil {
		return Edited{}, err
	}
	edited, _ := s.withNewProblems(result, Check(s))
	return edited, nil
}

// rename costs nothing. It takes the next key if the game reads the first as a word of its own, as it would a counter "witch".
func (s *Scenario) rename(variant, thing, key, name string) (Edited, error) {
	result, err := s.document().Rename(variant, thing, key, name)
	if err != nil {
		return Edited{}, err
	}
	edited := s.edited(result)
	if countErrors(edited.Scenario) > countErrors(s) {
		result, _ = s.document().Rename(variant, thing, key, name, result.Key) // it fails where the first does
		edited = s.edited(result)
	}
	return edited, nil
}

func countErrors(s *Scenario) int {
	return len(slices.DeleteFunc(slices.Clone(s.Problems), func(p Problem) bool { return p.Severity != rules.Error }))
}

// resize keeps the section's ground where it lies on the table, unless keeping its corner there breaks less.
func (s *Scenario) resize(variant, section string, margins edit.Margins) (Edited, error) {
	result, err := s.document().Resize(variant, section, margins, edit.KeepGround)
	if err != nil {
		return Edited{}, err
	}
	other, _ := s.document().Resize(variant, section, margins, edit.KeepCorner) // it fails where the first does
	differs, known := !tree.Equal(result.Root, other.Root), Check(s)
	edited, problems := s.withNewProblems(result, known)
	if problems > 0 && differs {
		if otherwise, fewer := s.withNewProblems(other, known); fewer < problems {
			return otherwise, nil
		}
	}
	return edited, nil
}

func (s *Scenario) lossOfVariant(thing, key string) (notes []edit.Note) {
	if e := s.withKey(key); thing == gamefile.Variant && e != nil && key != edit.Standard {
		for _, note := range s.differencesOf(e) {
			notes = append(notes, edit.Note{Said: message.New("This difference is lost: {difference}", note.Said)})
		}
	}
	return notes
}

func (s *Scenario) edited(result edit.Result) Edited {
	source := s.write(result.Root)
	return Edited{Scenario: Read(source), Source: source, Key: result.Key, Costs: s.remarks(result.Costs...)}
}

// withNewProblems adds to an edit's costs the problems that it has not announced itself, and counts them.
func (s *Scenario) withNewProblems(result edit.Result, known []Problem) (edited Edited, count int) {
	edited = s.edited(result)
	for _, p := range s.newProblems(known, Check(edited.Scenario)) {
		announced := slices.ContainsFunc(result.Costs, func(note edit.Note) bool {
			return note.Severity != "" && (note.Variant == edit.Standard || note.Variant == p.Variant) && slices.Equal(s.game.Part(note.Path), s.game.Part(p.Path))
		})
		if !announced {
			note := edit.Note{Said: p.Sentence, Variant: p.Variant, Path: p.Path, Cells: p.Cells, Severity: p.Severity}
			edited.Costs, count = append(edited.Costs, s.remarks(note)...), count+1
		}
	}
	return edited, count
}

// newProblems matches problems by their words and then by their place, as an edit may move the cells that one names.
func (s *Scenario) newProblems(before, after []Problem) []Problem {
	place := func(p Problem) string {
		return strings.Join(append([]string{p.Variant, string(p.Severity)}, s.game.Part(p.Path)...), "\x00")
	}
	before = slices.Clone(before)
	for _, same := range []func(a, b Problem) bool{
		func(a, b Problem) bool { return a.Message == b.Message && place(a) == place(b) },
		func(a, b Problem) bool { return sameWords(a.Message, b.Message) && place(a) == place(b) },
	} {
		after = slices.DeleteFunc(after, func(p Problem) bool {
			i := slices.IndexFunc(before, func(old Problem) bool { return same(old, p) })
			if i >= 0 {
				before = slices.Delete(before, i, i+1)
			}
			return i >= 0
		})
	}
	return after
}

// sameWords compares two sentences but for their cells and numbers.
func sameWords(a, b string) bool {
	words := func(sentence string) []string {
		return slices.DeleteFunc(strings.Fields(sentence), func(word string) bool { return strings.ContainsAny(word, "0123456789") })
	}
	return slices.Equal(words(a), words(b))
}

// Carry brings what has changed in the standard game into the variants, cell by cell and item by item. earlier has the
// documents that led up to this one as JSON, the oldest first. The Costs say where a variant kept its own instead.
// If no variant changes, the Scenario is this one and there is no Source.
func (s *Scenario) Carry(earlier ...string) (Edited, error) {
	const mostEarlier = 100
	if len(earlier) > mostEarlier {
		return Edited{}, message.Errorf("there are {count} earlier documents, past the limit of {limit}", len(earlier), mostEarlier)
	}
	if len(earlier) == 0 || len(s.editions) < 2 {
		return Edited{Scenario: s, Costs: []Remark{}}, nil
	}
	var roots []*tree.Node
	for _, document := range earlier {
		root, err := parseDocument(document)
		if err != nil {
			return Edited{}, err
		}
		if root = root.Without("images", "text"); root.Size() > MaxSize {
			return Edited{}, message.Errorf("an earlier document is larger than the limit of {size} MiB", MaxSize>>20)
		}
		roots = append(roots, s.game.Respell(root))
	}
	result := s.document().Carry(roots)
	if tree.Equal(result.Root, s.tidy()) {
		return Edited{Scenario: s, Costs: s.remarks(result.Costs...)}, nil
	}
	return s.edited(result), nil
}

// Rename returns the file with a thing's key changed wherever the base, a variant or the rule text names it.
func (s *Scenario) Rename(thing Thing, from, to string) ([]byte, error) {
	if s.game == nil {
		return nil, message.Errorf("the scenario has no {thing} of its own called {key}", string(thing), message.Quote(from))
	}
	root, err := s.document().ChangeKey(string(thing), from, to)
	if err != nil {
		return nil, err
	}
	return s.write(root), nil
}

// Dependants lists what would be left dangling if a thing were deleted.
func (s *Scenario) Dependants(thing Thing, name string) []Remark {
	if s.game == nil {
		return []Remark{}
	}
	notes := s.document().Dependants(string(thing), name)
	for i, note := range notes {
		if note.Variant != edit.Standard {
			note.Said = message.New("{subject}, in the variant {variant}", note.Said, s.VariantName(note.Variant))
		}
		notes[i].Said = message.Sentence(note.Said)
	}
	return s.remarks(notes...)
}
