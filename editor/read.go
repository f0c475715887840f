package editor

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"coil/editor/internal/tree"
	"coil/editor/plaintext"
	"coil/rules"
)

// The limits of a scenario file. MaxSize does not count its images, and MaxFileSize does.
const (
	MaxSize     = 2 << 20
	MaxFileSize = 64 << 20
	MaxVariants = 64
)

// maxWithVariants bounds the work of a check, which reads the whole scenario again for each variant.
const maxWithVariants = 4 << 20

// Read reads a scenario file in YAML or JSON. It never fails: whatever is wrong is in the Problems.
func Read(source []byte) *Scenario {
	s := &Scenario{Problems: []Problem{}}
	if s.parse(source) && s.recognise() {
		s.readEditions()
	}
	s.Problems = tidy(s.Problems)
	return s
}

func (s *Scenario) fail(at tree.Pos, format string, args ...any) bool {
	s.Problems = append(s.Problems, errorAt(at, format, args...))
	return false
}

func (s *Scenario) failSize(at tree.Pos, what string, limit int) bool {
	s.fail(at, "%s larger than the limit of %d MiB", what, limit>>20)
	s.Problems[len(s.Problems)-1].TooLarge = true
	return false
}

func (s *Scenario) parse(source []byte) bool {
	const withoutImages = "without its images, the scenario is"
	if len(source) > MaxFileSize {
		return s.failSize(tree.Pos{}, "with its images, the scenario is", MaxFileSize)
	}
	text, err := plaintext.Decode(source)
	if err != nil {
		return s.fail(tree.Pos{}, "%v", err)
	}
	size := len(text) - base64Bytes(text)
	if size > MaxSize {
		return s.failSize(tree.Pos{}, withoutImages, MaxSize)
	}
	text = withoutFence(text)
	s.lines = strings.Split(text, "\n")
	root, fault := tree.Parse(text, MaxSize-size)
	switch {
	case fault != nil && fault.Fault == tree.TooLarge:
		return s.failSize(fault.Pos, "with its aliases written out, the scenario is", MaxSize)
	case (fault != nil || root.Kind != tree.Map) && fenceLine(s.lines) > 0:
		return s.fail(tree.Pos{Line: fenceLine(s.lines)}, "this line is a Markdown code fence; keep only the scenario inside the fence")
	case fault != nil:
		return s.fail(fault.Pos, "%s", fault.Message)
	case root.Kind == tree.Null:
		return s.fail(root.Pos, "the file is empty")
	case root.Kind != tree.Map:
		return s.fail(root.Pos, `this is not a scenario, which begins with lines such as "format: 1" and "game: salamamba"`)
	}
	size = len(text)
	for _, child := range root.Children {
		if canonicalKey(child.Key) == "images" {
			for _, image := range child.Children {
				size -= len(image.Value)
			}
		}
	}
	if size > MaxSize {
		return s.failSize(tree.Pos{}, withoutImages, MaxSize)
	}
	s.root = root
	return true
}

// recognise reads the two keys that say how to read the rest.
func (s *Scenario) recognise() bool {
	find := func(key string) *tree.Node {
		if i := slices.IndexFunc(s.root.Children, func(n *tree.Node) bool { return canonicalKey(n.Key) == key }); i >= 0 {
			return s.root.Children[i]
		}
		return nil
	}
	format, game := find("format"), find("game")
	s.Title = strings.TrimSpace(find("title").String())
	if version, err := strconv.Atoi(strings.TrimSpace(format.String())); err == nil && version > Format {
		return s.fail(format.Pos, "this file has format %d, which needs a newer Coil; this one reads format %d", version, Format)
	}
	name := strings.ToLower(strings.TrimSpace(game.String()))
	switch {
	case game == nil:
		return s.fail(s.root.Pos, `the file must say which game it is for: "game: salamamba" or "game: serpent"`)
	case games[name] == nil:
		return s.fail(game.Pos, `the game is %.40q, but must be "salamamba" or "serpent"`, game.String())
	}
	s.Game, game.Value = name, name
	return true
}

func (s *Scenario) readEditions() {
	shape := reflect.TypeOf(games[s.Game]()).Elem()
	keys := keyMender{}
	keys.mend(s.root, shape, nil)
	s.Problems = append(s.Problems, keys.problems...)

	base := s.readEdition(edition{root: s.root}, keys.problems).header
	s.Title, s.Author, s.Text, s.BasedOn = strings.TrimSpace(base.Title), strings.TrimSpace(base.Author), base.Text, base.BasedOn
	s.checkHeader(base)
	s.readImages(base.Images)

	if len(base.Variants) > MaxVariants {
		s.fail(s.root.Get("variants").Start(), "there are %d variants, past the limit of %d", len(base.Variants), MaxVariants)
		return
	}
	if n := len(base.Variants); (n+1)*s.root.Without("text", "images", "variants").Size() > maxWithVariants && n > 0 {
		s.failSize(s.root.Get("variants").Start(), "counted again for each of its variants, the scenario is", maxWithVariants)
		return
	}
	for _, variant := range base.Variants {
		s.readVariant(variant.Key, variant.Value, shape, keys.problems)
	}
}

func (s *Scenario) checkHeader(base header) {
	if format := s.root.Get("format"); base.Format != Format {
		if format == nil {
			format = s.root
		}
		s.fail(format.Pos, `the file must have the line "format: %d"`, Format)
	}
	if s.Title == "" {
		missing := rules.Problem{Severity: rules.Warning, Path: []string{"title"}, Message: "The scenario has no title."}
		s.Problems = append(s.Problems, s.locate(&s.editions[0], missing))
	}
}

// readEdition decodes and compiles. It keeps quiet about values that are only missing because their key
// was misspelt or their value of the wrong sort.
func (s *Scenario) readEdition(unread edition, keyFaults []Problem) *edition {
	contents := games[s.Game]()
	d := decoder{}
	d.decode(unread.root, reflect.ValueOf(contents).Elem(), nil)
	unread.header, unread.fingerprints = contents.head(), fingerprintsOf(unread.root)
	s.editions = append(s.editions, unread)
	e := &s.editions[len(s.editions)-1]
	for _, problem := range d.problems {
		s.Problems = append(s.Problems, e.own(problem))
	}

	explained := map[string]bool{}
	for _, fault := range slices.Concat(keyFaults, d.problems) {
		explained[strings.Join(fault.Path, "\x00")] = len(fault.Path) > 0
	}
	game, problems := contents.compile()
	for _, problem := range problems {
		follows := false
		for n := range problem.Path {
			follows = follows || explained[strings.Join(problem.Path[:n+1], "\x00")]
		}
		if !follows {
			s.Problems = append(s.Problems, s.locate(e, problem))
		}
	}
	if !problems.HasError() && len(d.problems) == 0 {
		e.game = game
	}
	return e
}
