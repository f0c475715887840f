package record

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"coil/editor/plaintext"
)

// The tags that Coil gives a meaning. Any other is kept as it is.
const (
	TagTitle       = "Title"
	TagScenario    = "Scenario"
	TagVariant     = "Variant"
	TagStars       = "Stars"
	TagFingerprint = "Fingerprint"
	TagPlayers     = "Players"
	TagSeats       = "Seats"
	TagBots        = "Bots"
	TagDate        = "Date"
	TagResult      = "Result"
	TagMinutes     = "Minutes"
	TagCampaign    = "Campaign"
	TagCarried     = "Carried"
)

var knownTags = []string{
	TagTitle, TagScenario, TagVariant, TagStars, TagFingerprint, TagPlayers, TagSeats, TagBots, TagDate, TagMinutes, TagResult,
	TagCampaign, TagCarried,
}

// Tag is a fact about a game, written as [Name "value"].
type Tag struct {
	Name  string
	Value string
	At    Position // of the value
}

// Tags are a record's tags in their order. Names match in any letter case.
type Tags []Tag

// Find returns the first tag of that name.
func (t Tags) Find(name string) (Tag, bool) {
	if i := t.index(name); i >= 0 {
		return t[i], true
	}
	return Tag{}, false
}

// Get returns a tag's value without the spaces around it, or "" if there is no such tag.
func (t Tags) Get(name string) string {
	tag, _ := t.Find(name)
	return strings.TrimSpace(tag.Value)
}

// Set gives a tag a value on one line. An empty value removes the tag.
func (t *Tags) Set(name, value string) {
	value = strings.Join(strings.Fields(strings.ReplaceAll(value, "\x00", "")), " ")
	switch i := t.index(name); {
	case value == "":
		*t = slices.DeleteFunc(*t, func(tag Tag) bool { return strings.EqualFold(tag.Name, name) })
	case i < 0:
		*t = append(*t, Tag{Name: name, Value: value})
	default:
		(*t)[i].Value = value
	}
}

// Players returns the names in the Players tag, in the order of their seats.
func (t Tags) Players() []string {
	var names []string
	for name := range strings.FieldsFuncSeq(t.Get(TagPlayers), func(r rune) bool { return r == ',' || r == ';' }) {
		// Every step's story repeats a name, so only its start is used.
		names = append(names, fmt.Sprintf("%.100s", strings.TrimSpace(name)))
	}
	return names
}

func (t Tags) index(name string) int {
	return slices.IndexFunc(t, func(tag Tag) bool { return strings.EqualFold(tag.Name, name) })
}

// tagPattern takes a value in any kind of quotes, or in none.
var tagPattern = regexp.MustCompile(`^\s*\[\s*([\pL_][\pL\pN_-]*)\s*[:=]?\s*` +
	`(?:"((?:\\.|[^\\])*?\\?)"|'(.*?)'|[«»]\s*(.*?)\s*[«»]|([^\s"'\]][^"\]]*?))\s*\][\s;,]*`)

var (
	tagUnescaper = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\]`, `]`)
	tagEscaper   = strings.NewReplacer(`\`, `\\`, `"`, `\"`, `]`, `\]`)
)

// cutTags reads the tags that a line begins with, and returns what follows them.
func cutTags(line sourceLine) (Tags, sourceLine) {
	var tags Tags
	if isCarried(line.text) {
		return nil, line
	}
	for plain := plaintext.Straighten(line.text); strings.HasPrefix(strings.TrimSpace(plain), "["); {
		match := tagPattern.FindStringSubmatchIndex(plain)
		if match == nil {
			break
		}
		tags = append(tags, tagOf(line, plain, match))
		line = line.skip(utf8.RuneCountInString(plain[:match[1]]))
		plain = plain[match[1]:]
	}
	return tags, line
}

// tagOf takes the value from the line as typed, so that a name keeps its own quotes and dashes.
func tagOf(line sourceLine, plain string, match []int) Tag {
	tag := Tag{Name: plain[match[2]:match[3]]}
	if i := slices.IndexFunc(knownTags, func(name string) bool { return strings.EqualFold(name, tag.Name) }); i >= 0 {
		tag.Name = knownTags[i]
	}
	for group := 4; group < len(match); group += 2 {
		if from, to := match[group], match[group+1]; from >= 0 {
			value := line.skip(utf8.RuneCountInString(plain[:from]))
			after := value.skip(utf8.RuneCountInString(plain[from:to]))
			tag.Value = tagUnescaper.Replace(strings.TrimSuffix(value.text, after.text))
			tag.At = value.start
		}
	}
	// As parts of the file's text they would keep all of it in memory, with a carried scenario's pictures.
	tag.Name, tag.Value = strings.Clone(tag.Name), strings.Clone(tag.Value)
	return tag
}

var typedMinutes = regexp.MustCompile(`^\D*(?:(\d{1,3}) ?[:h] ?)?(\d{1,5}(?:\.\d+)?)?\D*$`)

// Minutes is how long the game took by its Minutes tag, such as "25", "12,5 min" or "1:10". It is 0 if that does not say.
func (t Tags) Minutes() float64 {
	parts := typedMinutes.FindStringSubmatch(strings.ReplaceAll(t.Get(TagMinutes), ",", "."))
	if parts == nil {
		return 0
	}
	hours, _ := strconv.ParseFloat(parts[1], 64) // a part that is left out is 0
	minutes, _ := strconv.ParseFloat(parts[2], 64)
	return 60*hours + minutes
}
