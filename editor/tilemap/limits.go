package tilemap

import (
	"strings"

	"coil/rules/message"
	"coil/rules/salamamba"
)

// MaxSize is the most bytes that a file may have.
const MaxSize = 10 << 20

const (
	maxSide = salamamba.MaxBoardSide
	// maxUnpacked is the most bytes that a file's compressed parts may unpack to, together.
	maxUnpacked = 16 << 20
	// maxElements is the most XML elements or JSON values. Each takes far more room in memory than in the file.
	maxElements = 250_000
	maxSheets   = 1000
	// longestName bounds the text of a cell or the name of a tile, which is read again for each cell that has it.
	longestName = 100
)

var (
	errTooLarge   = message.Errorf("the file is larger than the limit of {limit} MiB", MaxSize>>20)
	errUnpacked   = message.Errorf("the file unpacks to more than the limit of {limit} MiB", maxUnpacked>>20)
	errTooWide    = message.Errorf("the map is larger than the limit of {side} by {side} cells", maxSide)
	errCrowded    = message.Errorf("the file has more than the limit of {limit} elements, such as layers, objects and formatted cells", maxElements)
	errManySheets = message.Errorf("the file has too many sheets, names and links: the limit is {limit} sheets", maxSheets)
)

// xmlElements is raised for a text with far more attributes than elements.
func xmlElements(text string) int {
	const usualAttributes = 4
	return max(strings.Count(text, "<")-strings.Count(text, "</"), strings.Count(text, "=")/usualAttributes)
}

// jsonValues leaves out the numbers in a layer's data, which are not decoded one by one.
func jsonValues(text string) (n int) {
	for text != "" {
		before, after, _ := strings.Cut(text, `"data"`)
		n += strings.Count(before, ",")
		if text = strings.TrimLeft(after, " \t\n"); strings.HasPrefix(text, ":") {
			text = strings.TrimLeft(text, ":[0123456789, \t\n")
		}
	}
	return n
}

func shortName(name string) string {
	return strings.ToValidUTF8(name[:min(len(name), longestName)], "")
}
