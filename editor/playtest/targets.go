package playtest

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"coil/rules/message"
)

const starLevels = 3

// A comma parts two rates, unless it follows a lone 0, which is no rate, or the rates are parted by semicolons.
var (
	decimalComma = regexp.MustCompile(`(^|[^\d.])0,(\d)`)
	spacedSign   = regexp.MustCompile(`\s+%`)
)

// ParseTargets reads a list of win rates as people type them: "80, 60, 40", "80% 60%", "0.8,0.6" or "0,8; 0,6".
func ParseTargets(text string) ([]float64, error) {
	text = spacedSign.ReplaceAllString(norm.NFKC.String(text), "%")
	if strings.Contains(text, ";") {
		text = strings.ReplaceAll(text, ",", ".")
	}
	text = decimalComma.ReplaceAllString(text, "${1}0.$2")
	var targets []float64
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;/ \t", r) }) {
		digits, hasSign := strings.CutSuffix(word, "%")
		target, err := strconv.ParseFloat(digits, 64)
		if err != nil {
			return nil, message.Errorf("{word} is not a win rate such as 80, 80% or 0.8", message.Quote(word))
		}
		if hasSign || target >= 1 {
			target /= 100
		}
		targets = append(targets, target)
	}
	return targets, CheckTargets(targets)
}

// CheckTargets says what is wrong with a list of win rates to tune for, if anything is. They are shares from 0 to 1.
func CheckTargets(targets []float64) error {
	if len(targets) < 1 || len(targets) > starLevels {
		return message.Errorf("name a win rate for each of up to {most} star levels, not {count}", starLevels, len(targets))
	}
	for i, target := range targets {
		if !(target > 0 && target < 1) {
			return message.Errorf("a win rate must lie between 0 and 100%, and {rate} does not", exactPercent(target))
		}
		if i > 0 && target >= targets[i-1] {
			return message.Errorf("each star makes the game harder, so the win rates must fall, but {rate} is not below {before}",
				exactPercent(target), exactPercent(targets[i-1]))
		}
	}
	return nil
}
