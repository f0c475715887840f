package pdf

import (
	"fmt"
	"slices"
	"strconv"
)

// A formKey is a symbol with the style that it inherits.
type formKey struct {
	symbol string
	style  style
}

// form names the PDF object that draws a symbol, so that a board of trees holds one tree and thousands of references.
// It is empty for a symbol with lettering, which only a page can set.
func (p *painter) form(symbol string, s style) string {
	key := formKey{symbol, s}
	name, known := p.doc.forms[key]
	if known {
		return name
	}
	if root := p.drawing.symbols[symbol]; !p.drawing.hasText(root) {
		inner := painter{doc: p.doc, drawing: p.drawing, window: Rect{-100, -100, 200, 200}, onPage: identity, inForm: true}
		inner.paint(root, identity, s)
		name = "/Symbol" + strconv.Itoa(len(p.doc.forms))
		p.doc.ImportObjects(map[string][]byte{name: fmt.Appendf(nil,
			"<</Type /XObject /Subtype /Form /BBox [-100 -100 100 100] /Resources <<>> /Length %d>>\nstream\n%s\nendstream\nendobj", len(inner.out), inner.out)})
		p.doc.ImportTemplates(map[string]string{name: name})
	}
	p.doc.forms[key] = name
	return name
}

func (d *drawing) hasText(e *element) bool {
	if used := d.symbols[e.text]; e.name == "use" && used != nil {
		e = used
	}
	return e.name == "text" || slices.ContainsFunc(e.children, d.hasText)
}
