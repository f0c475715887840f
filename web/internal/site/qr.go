package site

import (
	"fmt"
	"html/template"
	"strings"

	"rsc.io/qr"
)

// QR draws a link for a phone's camera. The label is for those who cannot see it. A link too long for a code gets none.
func QR(link, label string) template.HTML {
	const margin = 4 // which scanners need
	code, err := qr.Encode(link, qr.M)
	if err != nil {
		return ""
	}
	var dark strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&dark, "M%d %dh1v1h-1z", x+margin, y+margin)
			}
		}
	}
	//nolint:gosec // the label is escaped
	return template.HTML(fmt.Sprintf(
		`<svg xmlns="http://www.w3.org/2000/svg" class="qr" viewBox="0 0 %[1]d %[1]d" role="img" aria-label="%[2]s" shape-rendering="crispEdges">`+
			`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="%[3]s"/></svg>`,
		code.Size+2*margin, template.HTMLEscapeString(label), &dark))
}
