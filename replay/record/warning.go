package record

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"coil/rules/message"
)

// Warning is a place in a record that may not have been read as it was meant.
type Warning struct {
	At Position
	// Message is one or more whole sentences, without the place.
	Message message.Message
}

// Said is the message with its line.
func (w Warning) Said() message.Message {
	return message.New("Line {line}: {warning}", w.At.Line, w.Message)
}

// String is Said in English.
func (w Warning) String() string { return w.Said().String() }

const mostWarnings = 20

func (r *Record) warn(at Position, pattern message.Pattern, args ...any) {
	if len(r.Warnings) < mostWarnings {
		r.Warnings = append(r.Warnings, Warning{at, message.New(pattern, args...)})
	}
}

// looseTurnStart is a turn's number in a form that the notation lacks: "2 ", "#2 ", "2 - " or "Turn 2: ".
var looseTurnStart = regexp.MustCompile(`^(?i:(?:turn|move|zug)\s*)?#?(\d{1,3})[.):]?\s+\S`)

// doubtTitle speaks up where the lines that were taken for a title may be turns.
func (r *Record) doubtTitle(title []sourceLine, mayEndGameBefore bool) {
	if len(title) == 0 {
		return
	}
	firstTurn := slices.IndexFunc(title, func(line sourceLine) bool {
		match := looseTurnStart.FindStringSubmatch(line.trimmed())
		return match != nil && match[1] == "1"
	})
	switch at, words := title[0].start, joinWords(title); {
	case mayEndGameBefore:
		r.warn(at, "{words} was read as this game's title. If it belongs to the game above, begin it with its turn's number and a full stop.", message.Quote(words))
	case len(r.Main) > 0 || r.Fault != nil:
	case firstTurn >= 0:
		r.Fault = errorAt(title[firstTurn].start, `this looks like a turn, but a turn begins with its number and a full stop, as in "1. "`)
	default:
		r.warn(at, `{words} was read as the title, and the game has no turns. A turn begins with its number and a full stop, as in "1. ".`, message.Quote(words))
	}
}

// decidingTags are those that choose what is played.
var decidingTags = []string{TagVariant, TagStars, TagPlayers, TagSeats, TagCarried}

// doubtTags speaks up where a tag that chooses what is played has no effect.
func (r *Record) doubtTags() {
	for _, name := range decidingTags {
		first, found := r.Tags.Find(name)
		for _, tag := range r.Tags {
			switch {
			case tag.Name == name && strings.TrimSpace(tag.Value) != strings.TrimSpace(first.Value):
				r.warn(tag.At, "The tag {name} is given twice. The first one counts, which says {value}.", name, message.Quote(first.Value))
			case !found && isSlipFor(tag.Name, name):
				r.warn(tag.At, "The tag {typed} is kept, but has no effect. Did you mean {known}?", tag.Name, name)
			}
		}
	}
}

// isSlipFor is true of a name with one letter too many or too few, or with its letters out of order.
// A changed letter may well be another word, as Start is.
func isSlipFor(typed, name string) bool {
	typed, name = strings.ToLower(typed), strings.ToLower(name)
	if len(typed) == len(name) {
		return slices.Equal(slices.Sorted(slices.Values([]byte(typed))), slices.Sorted(slices.Values([]byte(name))))
	}
	return len(typed) <= len(name)+1 && levenshtein.ComputeDistance(typed, name) == 1
}

// doubtLastComment speaks up where the game's last comment holds its next turn. Anywhere else, the numbers show the gap.
func (r *Record) doubtLastComment(comment token) {
	if len(r.Main) == 0 {
		return
	}
	next := r.Main[len(r.Main)-1].Number + 1
	if strings.Contains(comment.text, "\n"+strconv.Itoa(next)+". ") {
		r.warn(comment.at, `The comment that opens here takes in a line that looks like turn {turn}. If that is a turn, close the comment with "{brace}" before it.`, next, "}")
	}
}
