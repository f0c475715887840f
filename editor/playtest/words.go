package playtest

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// percent never rounds a share to none or all when it is not.
func percent(share float64) string {
	rounded := math.Round(100 * share)
	switch {
	case rounded == 0 && share > 0:
		return "under 1%"
	case rounded == 100 && share < 1:
		return "over 99%"
	}
	return fmt.Sprintf("%.0f%%", rounded)
}

// percentAtMost rounds an upper bound up, to one digit where it is under 1%.
func percentAtMost(share float64) string {
	step := min(0.01, math.Pow(10, math.Floor(math.Log10(share))))
	return exactPercent(step * math.Ceil(share/step))
}

// exactPercent writes a share as it was typed.
func exactPercent(share float64) string {
	return strconv.FormatFloat(100*share, 'f', -1, 32) + "%"
}

func percentOf(part, whole int) string { return percent(ratio(part, whole)) }

// count is a number with its noun, which must take a plain s.
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return number(n) + " " + noun
}

func number(n int) string { return message.NewPrinter(language.English).Sprint(n) }

// list joins names as a sentence does, and counts those past the first few.
func list(names []string) string {
	const most = 4
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most-1], ", "), len(names)-most+1)
	}
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}

func quoted(name string) string { return "“" + name + "”" }

// Label names a setting for people: "2 stars", or "expert, 2 stars".
func (s Setting) Label() string {
	if s.Variant == "" {
		return count(s.Stars, "star")
	}
	return s.Variant + ", " + count(s.Stars, "star")
}

func (r *Result) note(topic, format string, args ...any) {
	r.Findings = append(r.Findings, Finding{Topic: topic, Text: fmt.Sprintf(format, args...)})
}

func (r *Result) warn(topic, format string, args ...any) {
	r.Findings = append(r.Findings, Finding{Topic: topic, Warning: true, Text: fmt.Sprintf(format, args...)})
}

// interval is the rate's 95% interval in words.
func (r Rate) interval() string {
	return fmt.Sprintf("most likely between %.0f%% and %.0f%%", math.Floor(100*r.WinRateLow), math.Ceil(100*r.WinRateHigh))
}

// warnOf warns of some things by name, if there are any.
func (r *Result) warnOf(topic, one, many string, names []string) {
	if len(names) == 1 {
		r.warn(topic, one, names[0])
	} else if len(names) > 1 {
		r.warn(topic, many, list(names))
	}
}
