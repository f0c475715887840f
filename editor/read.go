package editor

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"coil/content/languages"
	"coil/editor/internal/gamefile"
	"coil/editor/internal/tree"
	"coil/editor/plaintext"
	"coil/rules"
	"coil/rules/message"
)

// The limits of a scenario file. MaxSize does not count its images, and MaxFileSize does.
const (
	MaxSize     = 2 << 20
	MaxFileSize = 64 << 20
	MaxVariants = 64
)

// maxWithVariants bounds the work of a check, which reads the whole scenario again for each variant.
const maxWithVariants = 4 << 20

const tooLargeWithoutImages message.Pattern = "Without its images, the scenario is larger than the limit of {size} MiB."

// typedFreely are the keys in whose values YAML's own signs are likely to be meant as plain text.
var typedFreely = tree.Keys{Prose: []string{"title", "author", "name", "plural", "text", "goal_text", "written_for", "goal_written_for", "say", "back"}, Grids: []string{"map"}}

// Read reads a scenario file in YAML or JSON. It never fails: whatever is wrong is in the Problems.
func Read(source []byte) *Scenario {
	s := &Scenario{Problems: []Problem{}}
	if s.parse(source) && s.recognise() {
		s.readEditions()
	}
	s.blameJoinedRows()
	s.Problems = listed(s.Problems)
	return s
}

// blameJoinedRows makes a map that was read as one row the error, in place of all the cells that then seem to be missing.
func (s *Scenario) blameJoinedRows() {
	follows := func(p Problem) bool { return p.Severity == rules.Error && len(p.Path) > 0 }
	if len(s.joined) == 0 || !slices.ContainsFunc(s.Problems, follows) {
		return
	}
	for _, i := range s.joined {
		s.Problems[i].Severity = rules.Error
	}
	s.Problems = slices.DeleteFunc(s.Problems, follows)
}

func (s *Scenario) fail(at tree.Pos, pattern message.Pattern, args ...any) bool {
	s.Problems = append(s.Problems, errorAt(at, pattern, args...))
	return false
}

func (s *Scenario) failSize(at tree.Pos, pattern message.Pattern, args ...any) bool {
	s.fail(at, pattern, args...)
	s.Problems[len(s.Problems)-1].TooLarge = true
	return false
}

func (s *Scenario) parse(source []byte) bool {
	if len(source) > MaxFileSize {
		return s.failSize(tree.Pos{}, "With its images, the scenario is larger than the limit of {size} MiB.", MaxFileSize>>20)
	}
	text, err := plaintext.Decode(source)
	if err != nil {
		return s.fail(tree.Pos{}, "{clause, sentence}", err)
	}
	size := len(text) - base64Bytes(text)
	if size > MaxSize {
		return s.failSize(tree.Pos{}, tooLargeWithoutImages, MaxSize>>20)
	}
	if guess, unsure := plaintext.FirstGuess(source); unsure {
		s.Problems = append(s.Problems, problemAt(rules.Warning, tree.Pos{Line: guess.Line, Column: guess.Column}, message.New("{clause, sentence}", guess)))
	}
	text = withoutFence(text)
	s.lines = strings.Split(text, "\n")
	root, warnings, fault := tree.Read(text, MaxSize-size, typedFreely)
	switch {
	case fault != nil && fault.Fault == tree.TooLarge:
		return s.failSize(fault.Pos, "With its aliases written out, the scenario is larger than the limit of {size} MiB.", MaxSize>>20)
	case fault != nil && fault.Fault == tree.TooMany:
		return s.failSize(fault.Pos, "{clause, sentence}", fault.Message)
	case (fault != nil || root.Kind != tree.Map) && fenceLine(s.lines) > 0:
		return s.fail(tree.Pos{Line: fenceLine(s.lines)}, "This line is a Markdown code fence; keep only the scenario inside the fence.")
	case fault != nil:
		return s.fail(fault.Pos, "{clause, sentence}", fault.Message)
	case root.Kind == tree.Null:
		return s.fail(root.Pos, "The file is empty.")
	case root.Kind != tree.Map:
		return s.fail(root.Pos, "This is not a scenario, which begins with lines such as {first} and {second}.",
			message.Quote("format: 1"), message.Quote("game: "+gameNames()[0]))
	case len(text)-imageBytes(root) > MaxSize:
		return s.failSize(tree.Pos{}, tooLargeWithoutImages, MaxSize>>20)
	}
	for _, warning := range warnings {
		if warning.Joined {
			s.joined = append(s.joined, len(s.Problems))
		}
		s.Problems = append(s.Problems, problemAt(rules.Warning, warning.Pos, warning.Message))
	}
	s.root = root
	return true
}

func imageBytes(root *tree.Node) (size int) {
	for _, child := range root.Children {
		if canonicalKey(child.Key) == "images" {
			for _, image := range child.Children {
				size += len(image.Value)
			}
		}
	}
	return size
}

func gameNames() (names []string) {
	for _, game := range gamefile.All() {
		names = append(names, game.Name)
	}
	return names
}

func quotedGames(prefix string) message.Message {
	var choices []message.Message
	for _, name := range gameNames() {
		choices = append(choices, message.Quote(prefix+name))
	}
	return message.Or(choices)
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
	if version, err := strconv.Atoi(strings.TrimSpace(format.String())); err == nil && version > NewestFormat {
		return s.fail(format.Pos, "This file has format {format}, which needs a newer Coil; this one reads format {known}.", version, NewestFormat)
	}
	s.game = gamefile.Find(strings.ToLower(strings.TrimSpace(game.String())))
	switch {
	case game == nil:
		return s.fail(s.root.Pos, "The file must say which game it is for: {games}.", quotedGames("game: "))
	case s.game == nil:
		return s.fail(game.Pos, "The game is {game}, but must be {games}.", message.Quote(game.String()), quotedGames(""))
	}
	s.Game, game.Value = s.game.Name, s.game.Name
	s.tidy = sync.OnceValue(func() *tree.Node { return s.game.Respell(s.root) })
	return true
}

func shapeOf(game *gamefile.Game) reflect.Type { return reflect.TypeOf(game.NewFile()).Elem() }

func (s *Scenario) readEditions() {
	keys := keyMender{}
	keys.mend(s.root, shapeOf(s.game), nil)
	s.Problems = append(s.Problems, keys.problems...)

	unusable := s.readImages()
	base := s.readEdition(edition{root: s.root}, keys.problems).header
	s.readHeader(base)
	for _, problem := range unusable {
		s.Problems = append(s.Problems, s.locate(&s.editions[0], problem))
	}

	if len(base.Variants) > MaxVariants {
		s.fail(s.root.Get("variants").Start(), "There are {count} variants, past the limit of {limit}.", len(base.Variants), MaxVariants)
		return
	}
	if n := len(base.Variants); (n+1)*s.root.Without("text", "images", "variants").Size() > maxWithVariants && n > 0 {
		s.failSize(s.root.Get("variants").Start(), "Counted again for each of its variants, the scenario is larger than the limit of {size} MiB.", maxWithVariants>>20)
		return
	}
	for _, variant := range base.Variants {
		s.readVariant(variant.Key, variant.Value, keys.problems)
	}
}

func (s *Scenario) readHeader(base gamefile.Header) {
	s.Title, s.Author, s.Text, s.BasedOn = strings.TrimSpace(base.Title), strings.TrimSpace(base.Author), base.Text, base.BasedOn
	if format := s.root.Get("format"); base.Format < Format {
		if format == nil {
			format = s.root
		}
		s.fail(format.Pos, "The file must have the line {line}.", message.Quote("format: "+strconv.Itoa(Format)))
	}
	var problems rules.Problems
	if s.Title == "" {
		problems.Warn([]string{"title"}, "The scenario has no title.")
	}
	if language, err := languages.Get(base.Language); err != nil {
		problems.Fail([]string{"language"}, "{clause, sentence}", err)
	} else if strings.TrimSpace(base.Language) != "" {
		s.Language = language.Tag
	}
	for _, problem := range problems {
		s.Problems = append(s.Problems, s.locate(&s.editions[0], problem))
	}
}

// compiled is what became of one edition's view.
type compiled struct {
	header gamefile.Header
	game   rules.Game // nil if there is an error
	// misread are values of the wrong sort, and problems what the game's compiler found.
	misread  []Problem
	problems rules.Problems
}

func (s *Scenario) compileAsTyped(view *tree.Node) compiled {
	contents, d := s.game.NewFile(), decoder{}
	d.decode(view, reflect.ValueOf(contents).Elem(), nil)
	game, problems := contents.Compile(s.images)
	if problems.HasError() || len(d.problems) > 0 {
		game = nil
	}
	return compiled{contents.Head(), game, d.problems, problems}
}

// readEdition keeps quiet about values that are only missing because their key was misspelt or their value of the wrong sort.
func (s *Scenario) readEdition(unread edition, keyFaults []Problem) *edition {
	c := s.compile(unread.root)
	unread.header, unread.game, unread.fingerprints = c.header, c.game, fingerprintsOf(s.game, unread.root)
	s.editions = append(s.editions, unread)
	e := &s.editions[len(s.editions)-1]
	for _, problem := range c.misread {
		s.Problems = append(s.Problems, e.own(problem))
	}

	explained := map[string]bool{}
	for _, fault := range slices.Concat(keyFaults, c.misread) {
		explained[pathKey(fault.Path)] = len(fault.Path) > 0
	}
	problems := slices.DeleteFunc(c.problems, func(problem rules.Problem) bool {
		for n := range problem.Path {
			if explained[pathKey(problem.Path[:n+1])] {
				return true
			}
		}
		return false
	})
	for _, problem := range s.sayWhatIsBroken(e, problems) {
		s.Problems = append(s.Problems, s.locate(e, problem))
	}
	return e
}
