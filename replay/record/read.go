package record

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"coil/editor/plaintext"
)

// carriedMark begins every line of a carried scenario.
const carriedMark = "|"

// Read reads all the games of a file. It fails only for a file that is too large, empty or not text:
// a flaw in one game is that game's Fault, and the others are still read.
func Read(src []byte) ([]*Record, error) {
	lines, commented, err := readLines(src)
	if err != nil {
		return nil, err
	}
	games, err := splitGames(lines, commented)
	if err != nil {
		return nil, err
	}
	if len(games) == 0 {
		return nil, ErrEmpty
	}
	records := make([]*Record, len(games))
	guess, guessed := plaintext.FirstGuess(src)
	for i, game := range games {
		r, end := game.parse(), len(lines)
		if i+1 < len(games) {
			end = games[i+1].start.Line - 1
		}
		if guessed && game.start.Line <= guess.Line && guess.Line <= end {
			r.Warnings = append(r.Warnings, Warning{Position{guess.Line, guess.Column}, guess.Said()})
		}
		if r.Fault != nil {
			r.Typed = withoutCarried(lines[game.start.Line-1:end], commented[game.start.Line-1:end])
		}
		records[i] = r
	}
	return records, nil
}

// readLines decodes a file that is within the limits, and marks the lines that begin inside a comment.
func readLines(src []byte) (lines []string, commented []bool, err error) {
	if len(src) > MaxFileSize {
		return nil, nil, tooLarge("the record is too large: with the scenario that it carries, the limit is {limit} MiB", MaxFileSize>>20)
	}
	pastLimit := tooLarge("the record is too large: the limit is {limit} MiB", MaxSize>>20)
	text, err := plaintext.Decode(src)
	if len(src) > MaxSize && (err != nil || strings.Count(text, "\n") > MaxSize) {
		return nil, nil, pastLimit
	} else if err != nil {
		return nil, nil, err
	}
	lines = strings.SplitAfter(text, "\n")
	commented = commentedLines(lines)
	size := 0
	for i, line := range lines {
		if commented[i] || !isCarried(line) {
			size += len(line)
		}
	}
	if min(size, len(src)) > MaxSize {
		return nil, nil, pastLimit
	}
	return lines, commented, nil
}

func withoutCarried(lines []string, commented []bool) string {
	var text strings.Builder
	for i, line := range lines {
		if commented[i] || !isCarried(line) {
			text.WriteString(line)
		}
	}
	return text.String()
}

func isCarried(line string) bool {
	return strings.HasPrefix(strings.TrimLeftFunc(line, unicode.IsSpace), carriedMark)
}

// ReadOne reads a text that must hold a single game.
func ReadOne(src []byte) (*Record, error) {
	records, err := Read(src)
	if err != nil {
		return nil, err
	}
	if len(records) > 1 {
		return nil, errorAt(records[1].Start, "a second game begins here, but there is room for only one")
	}
	return records[0], nil
}

// sourceLine is a line of the file, or the end of one.
type sourceLine struct {
	start Position
	text  string
}

// skip drops the first characters of the line.
func (l sourceLine) skip(characters int) sourceLine {
	for range characters {
		_, size := utf8.DecodeRuneInString(l.text)
		l.text = l.text[size:]
	}
	l.start.Column += characters
	return l
}

func (l sourceLine) trimmed() string {
	return strings.TrimSpace(plaintext.Straighten(l.text))
}

var turnStart = regexp.MustCompile(`^(?:\d+ ?[.):](?:$|[^\d]|\d+(?:$|[^.\d]))|(?i:set-? ?up)\b)`)

// startsTurn is true of "12. " and "12) ", but not of a date such as 25.12.2026.
func (l sourceLine) startsTurn() bool {
	return turnStart.MatchString(l.trimmed())
}

// gameText is the lines of one game, sorted by what they are.
type gameText struct {
	start    Position
	tags     Tags
	body     []sourceLine
	carried  []string // without their bars
	hasTurns bool
	// titleInDoubt is set when the title may as well be the end of the game before.
	titleInDoubt bool
}

// usualLines is enough for most games, which are alone in their file.
const usualLines = 4096

// splitGames cuts a file where tags follow turns, or where the Scenario tag comes again.
func splitGames(lines []string, commented []bool) ([]*gameText, error) {
	var games []*gameText
	var game *gameText
	for i, raw := range lines {
		number, raw := i+1, strings.TrimSuffix(raw, "\n")
		if commented[i] {
			if !commented[i-1] { // a comment may have millions of lines
				game.body = slices.Grow(game.body, 1+leadingTrue(commented[i:]))
			}
			game.body = append(game.body, sourceLine{Position{number, 1}, raw})
			continue
		}
		tags, line := cutTags(sourceLine{Position{number, 1}, raw})
		switch {
		case game == nil && strings.TrimSpace(plaintext.Straighten(raw)) == "":
			continue
		case game == nil:
			game = &gameText{start: Position{number, 1}, body: make([]sourceLine, 0, min(len(lines), usualLines))}
			games = append(games, game)
		case game.endsBefore(tags):
			game = game.next(Position{number, 1})
			games = append(games, game)
		}
		if len(games) > MaxGames {
			return nil, tooLarge("the file is too large: the limit is {limit} games", MaxGames)
		}
		game.add(tags, line)
	}
	return joinClosingTags(games), nil
}

func leadingTrue(marks []bool) int {
	if i := slices.Index(marks, false); i >= 0 {
		return i
	}
	return len(marks)
}

func (g *gameText) endsBefore(tags Tags) bool {
	if len(tags) == 0 {
		return false
	}
	return g.hasTurns || tags.index(TagScenario) >= 0 && g.tags.index(TagScenario) >= 0
}

func (g *gameText) add(tags Tags, line sourceLine) {
	g.tags = append(g.tags, tags...)
	if carried, ok := strings.CutPrefix(strings.TrimLeftFunc(line.text, unicode.IsSpace), carriedMark); ok {
		g.carried = append(g.carried, strings.TrimPrefix(carried, " "))
		return
	}
	blank := line.trimmed() == ""
	if blank && (len(tags) > 0 || len(g.body) == 0 || g.body[len(g.body)-1].text == "") {
		return
	}
	g.body = append(g.body, line)
	g.hasTurns = g.hasTurns || line.startsTurn()
}

// next begins the following game, and hands it the title that stands above its tags.
func (g *gameText) next(start Position) *gameText {
	end := len(g.body)
	for end > 0 && g.body[end-1].trimmed() == "" {
		end--
	}
	from := end
	for from > 0 && g.body[from-1].couldBeTitle() && g.isBelowTags(g.body[from-1]) {
		from--
	}
	apart := from == 0 || g.body[from-1].trimmed() == ""
	if from == end || !apart && end < len(g.body) {
		return &gameText{start: start}
	}
	next := &gameText{start: g.body[from].start, body: slices.Clone(g.body[from:end])}
	next.titleInDoubt = g.hasTurns && (!apart || looseTurnStart.MatchString(g.body[from].trimmed()))
	g.body = g.body[:from]
	return next
}

func (g *gameText) isBelowTags(line sourceLine) bool {
	return len(g.tags) == 0 || g.tags[0].At.Line <= line.start.Line
}

// couldBeTitle is false of anything that may be part of a turn, a comment or a side line.
func (l sourceLine) couldBeTitle() bool {
	text := l.trimmed()
	first, _ := utf8.DecodeRuneInString(l.text)
	return text != "" && !l.startsTurn() && !unicode.IsSpace(first) && first != '(' &&
		!strings.ContainsAny(text, "{};") && strings.Count(text, "(") == strings.Count(text, ")")
}

// joinClosingTags gives tags that stand under the last game, such as its Result, to that game.
func joinClosingTags(games []*gameText) []*gameText {
	if len(games) < 2 {
		return games
	}
	last, before := games[len(games)-1], games[len(games)-2]
	if last.hasTurns || last.tags.index(TagScenario) >= 0 {
		return games
	}
	before.tags = append(before.tags, last.tags...)
	before.body = append(before.body, last.body...)
	before.carried = append(before.carried, last.carried...)
	return games[:len(games)-1]
}

func (g *gameText) parse() *Record {
	r := &Record{Tags: g.tags, Scenario: joinLines(g.carried), Start: g.start}
	titleLines := g.cutTitle()
	parseBody(r, g.body)
	r.doubtTitle(titleLines, g.titleInDoubt)
	r.doubtTags()
	switch title := joinWords(titleLines); {
	case title == "":
	case r.Tags.index(TagTitle) < 0:
		r.Tags = slices.Insert(r.Tags, 0, Tag{Name: TagTitle, Value: title})
	default:
		r.Comment = strings.TrimSpace(title + "\n" + r.Comment)
	}
	return r
}

// cutTitle takes the lines above the tags out of the body; without tags, those above the first turn.
func (g *gameText) cutTitle() (title []sourceLine) {
	if len(g.tags) == 0 && !g.hasTurns {
		return nil
	}
	end := slices.IndexFunc(g.body, func(line sourceLine) bool {
		return len(g.tags) > 0 && g.isBelowTags(line) || line.startsTurn() || strings.IndexAny(line.trimmed(), "{[") == 0
	})
	if end < 0 {
		end = len(g.body)
	}
	title, g.body = g.body[:end], g.body[end:]
	return title
}

func joinWords(lines []sourceLine) string {
	var text strings.Builder
	for _, line := range lines {
		for word := range strings.FieldsSeq(line.text) {
			text.WriteString(" " + word)
		}
	}
	return strings.TrimPrefix(text.String(), " ")
}

// joinLines makes a carried scenario in one piece, since it may be as large as all the rest.
func joinLines(lines []string) []byte {
	size := len(lines)
	for _, line := range lines {
		size += len(line)
	}
	joined := slices.Grow([]byte(nil), size)
	for _, line := range lines {
		joined = append(append(joined, line...), '\n')
	}
	return joined
}
