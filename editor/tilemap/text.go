package tilemap

import (
	"encoding/csv"
	"image"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"coil/editor/plaintext"
	"coil/rules/message"
)

// codeFence comes along when cells are copied from a chat or a forum.
var codeFence = regexp.MustCompile("^ *```\\w* *$")

// readText reads pasted cells, or a file of them.
func (g *grid) readText(src []byte) error {
	text, err := plaintext.Decode(src)
	if err != nil {
		return message.Errorf("{cause}: save the sheet as .csv, .xlsx or .ods", err)
	}
	if guess, ok := plaintext.FirstGuess(src); ok {
		g.warnings.add("Line {line}: {warning}", guess.Line, guess)
	}
	lines, err := linesOf(text)
	if err != nil {
		return err
	}
	rows, err := g.split(lines)
	if err != nil {
		return err
	}
	for y, row := range rows {
		for x, cell := range row {
			if err := g.put(image.Pt(x, y), cell); err != nil {
				return err
			}
		}
	}
	return nil
}

// linesOf leaves out what stands around the cells. A line of nothing but spaces comes out empty.
func linesOf(text string) (lines []string, err error) {
	const mostLines = 8 * maxSide
	for line := range strings.SplitSeq(strings.Trim(text, "\n"), "\n") {
		if len(lines) > mostLines {
			return nil, errTooWide
		}
		if strings.Trim(plaintext.Straighten(line), " ") == "" {
			line = ""
		}
		// Excel may name the separator in a line of its own.
		isPreamble := len(lines) == 0 && (line == "" || strings.HasPrefix(strings.TrimPrefix(fold(line), `"`), "sep="))
		if !isPreamble && !codeFence.MatchString(line) {
			lines = append(lines, line)
		}
	}
	for len(lines) > 0 && lines[len(lines)-1] == "" {
		lines = lines[:len(lines)-1]
	}
	return lines, nil
}

func (g *grid) split(lines []string) ([][]string, error) {
	filled := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return line == "" })
	separator, err := separatorOf(filled)
	switch {
	case err != nil:
		return nil, err
	case separator == '|':
		return splitAt(withoutTableFrame(filled), separator)
	case separator == '\t':
		return splitAt(filled, separator)
	case separator != 0:
		rows, err := splitAt(filled, separator)
		rows = withoutClosingSeparators(rows)
		g.doubtEmptyEdges(rows)
		return rows, err
	case isOneColumn(filled):
		rows := make([][]string, len(lines))
		for y, line := range lines { // a spreadsheet writes an empty line for an empty cell
			rows[y] = []string{unquoted(line)}
		}
		return rows, nil
	}
	return g.splitSigns(filled), nil
}

// separatorOf is 0 for lines without one. No map sign is a separator, so counting tells them apart.
func separatorOf(lines []string) (rune, error) {
	var best rune
	most, tied := 0, false
	text := strings.Join(lines, "\n")
	for _, separator := range "\t,;" {
		n := strings.Count(text, string(separator))
		if separator == '\t' && tabsOnlyTrail(lines) && !isOneColumn(lines) {
			continue
		}
		tied = tied && n < most || n == most && n > 0
		if n > most {
			best, most = separator, n
		}
	}
	switch {
	case most > (maxSide+1)*maxSide || strings.Count(text, "|") > (maxSide+1)*(maxSide+1):
		return 0, errTooWide
	case tied:
		return 0, message.Errorf("the cells are parted by a mix of tabs, commas and semicolons: use one of them")
	case best == 0 && barsPartCells(lines):
		return '|', nil
	}
	return best, nil
}

func tabsOnlyTrail(lines []string) bool {
	return !slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(strings.TrimRight(line, " \t"), "\t") })
}

// barsPartCells is false of a drawing that has bars for its walls, with rows of signs between them.
func barsPartCells(lines []string) bool {
	for _, line := range withoutTableFrame(lines) {
		isRun := func(cell string) bool {
			cell = unquoted(cell)
			return !isOneSign(cell) && !isWord(cell) && !isNumber(cell)
		}
		if !strings.Contains(line, "|") || slices.ContainsFunc(strings.SplitN(line, "|", maxSide), isRun) {
			return false
		}
	}
	return len(lines) > 0
}

var tableRule = regexp.MustCompile(`^[\s|:]*---[\s|:-]*$`)

// withoutTableFrame takes the rule and the outer bars off a Markdown table.
func withoutTableFrame(lines []string) (rows []string) {
	if len(lines) < 2 || !tableRule.MatchString(lines[1]) {
		return lines
	}
	for _, line := range slices.Concat(lines[:1], lines[2:]) {
		rows = append(rows, strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(line), "|"), "|"))
	}
	return rows
}

func splitAt(lines []string, separator rune) ([][]string, error) {
	reader := csv.NewReader(strings.NewReader(strings.Join(lines, "\n")))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	rows, err := reader.ReadAll()
	if err != nil {
		return nil, message.Errorf("the cells cannot be read: {cause}", err)
	}
	return rows, nil
}

// withoutClosingSeparators drops the empty last column of a file that ends its rows with a separator, as LDtk and
// Tiled do. Where other cells are empty too, the column is ground like them.
func withoutClosingSeparators(rows [][]string) [][]string {
	if len(rows) == 0 || len(rows[0]) < 2 {
		return rows
	}
	width := len(rows[0]) - 1
	cut := make([][]string, len(rows))
	onlyNumbers := true
	for y, row := range rows {
		isClosed := len(row) == width+1 && strings.TrimSpace(row[width]) == ""
		if !isClosed && (y < len(rows)-1 || len(row) != width) {
			return rows
		}
		cut[y] = row[:width]
		for _, cell := range cut[y] {
			if cell = strings.TrimSpace(cell); cell == "" {
				return rows
			}
			onlyNumbers = onlyNumbers && isNumber(cell)
		}
	}
	if onlyNumbers || len(rows[len(rows)-1]) == width {
		return cut
	}
	return rows
}

// doubtEmptyEdges is for a file, where a program may have added them. Whoever pastes cells chose their extent.
func (g *grid) doubtEmptyEdges(rows [][]string) {
	if len(rows) == 0 {
		return
	}
	isFilled := func(cell string) bool { return strings.TrimSpace(cell) != "" }
	if !slices.ContainsFunc(rows, func(row []string) bool { return isFilled(row[len(row)-1]) }) {
		g.warnings.add("Every row ends with a separator, so the map has an empty last column, which is ground.")
	}
	if !slices.ContainsFunc(rows[len(rows)-1], isFilled) {
		g.warnings.add("The file ends with a row of empty cells, which is part of the map as ground.")
	}
}

func unquoted(cell string) string { return strings.Trim(cell, "\" \t") }

func isOneSign(cell string) bool { return uniseg.GraphemeClusterCount(shortName(cell)) <= 1 }

// isWord is true of "lava" and "deep water", and false of a run of map signs such as "TooT".
func isWord(cell string) bool {
	return !strings.ContainsFunc(cell, func(char rune) bool { return char != ' ' && isNoLetter(char) }) &&
		strings.ContainsFunc(cell, func(char rune) bool { return char != ' ' && !isTerrain(string(char)) })
}

// isOneColumn tells lines that are one cell each from lines that are rows of signs. Rows are equally long, and spell no terrain.
func isOneColumn(lines []string) bool {
	lengths := map[int]bool{}
	hasWord, onlyPairs, onlyWords, onlyTabbed := false, true, true, true
	for _, line := range lines {
		cell := unquoted(line)
		words := strings.Fields(cell)
		if len(words) > 2 || len(words) == 2 && (isTerrain(words[0]) || !isTerrain(words[1])) || strings.ContainsAny(cell, ",;") {
			return false
		}
		lengths[uniseg.GraphemeClusterCount(shortName(cell))] = true
		hasWord = hasWord || !isOneSign(cell) && isWord(cell) && (isTerrain(cell) || strings.HasPrefix(line, `"`))
		onlyWords = onlyWords && (isOneSign(cell) || isWord(cell) || isNumber(cell))
		onlyPairs, onlyTabbed = onlyPairs && len(words) == 2, onlyTabbed && strings.HasSuffix(line, "\t")
	}
	if onlyPairs && !onlyTabbed {
		return false
	}
	return hasWord || onlyWords && (len(lengths) > 1 || lengths[1] || onlyTabbed)
}

// splitSigns reads rows of signs, with or without spaces between them.
func (g *grid) splitSigns(lines []string) [][]string {
	rows := make([][]string, len(lines))
	width := 0 // of the rows without spaces
	for y, line := range lines {
		if rows[y] = strings.Fields(line); len(rows[y]) > maxSide {
			return rows[:y+1]
		}
		if len(rows[y]) == 1 {
			if word := rows[y][0]; width == 0 && isWord(word) && utf8.RuneCountInString(word) > 2 {
				g.warnings.add("{word} was read as a row, with a cell for each letter. If it is one cell, put it in quotes.", message.Quote(word))
			}
			rows[y] = signsOf(rows[y][0])
			width = max(width, len(rows[y]))
		}
	}
	for y, line := range lines {
		// In a drawing such as "#  #", the spaces are ground.
		if drawn := signsOf(strings.TrimSpace(line)); len(drawn) == width && len(rows[y]) != width {
			rows[y] = drawn
		}
	}
	if y := slices.IndexFunc(rows, func(row []string) bool { return len(row) != len(rows[0]) }); y >= 0 {
		g.warnings.add("Row {row} is not as long as the first row. Short rows were filled up with ground.", y+1)
	}
	return rows
}

// signsOf keeps an emoji of several code points in one cell. It stops just past the limit.
func signsOf(text string) (signs []string) {
	for state := -1; text != "" && len(signs) <= maxSide; {
		var sign string
		sign, text, _, state = uniseg.FirstGraphemeClusterInString(text, state)
		signs = append(signs, sign)
	}
	return signs
}
