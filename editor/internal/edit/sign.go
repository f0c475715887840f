package edit

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"coil/editor/internal/gamefile"
	"coil/rules/message"
	"coil/rules/salamamba"
)

// ChangeSign gives one of the scenario's own terrains another letter, in every map that has it.
func (d Document) ChangeSign(variant, terrain, typed string) (Result, error) {
	if _, err := d.mustDefine(d.View(variant), gamefile.OwnTerrain, terrain); err != nil {
		return Result{}, err
	}
	sign, size := utf8.DecodeRuneInString(strings.TrimSpace(typed))
	if !unicode.IsLetter(sign) || size != len(strings.TrimSpace(typed)) {
		return Result{}, message.Errorf("a terrain's sign is one letter, and {text} is not", message.Quote(typed))
	}
	return d.change(variant, func(s *session) error {
		signs, path := gamefile.OwnSigns(s.before), []string{"terrains", terrain}
		if s.view.Get(path...) == nil {
			return nil
		}
		other, isOwn := signs[sign]
		if _, isBuiltIn := salamamba.ParseTerrain(sign); isOwn && other != terrain || isBuiltIn {
			return message.Errorf("the letter {sign} already stands for {terrain}", message.Quote(string(sign)), gamefile.TerrainWords(s.before, sign))
		}
		for _, section := range Keys(s.view.Get("sections")) {
			grid, changed := gridOf(s.view, section), false
			for cell, was := range grid.All() {
				if signs[was] == terrain {
					grid.set(cell, sign)
					changed = true
				}
			}
			if changed {
				gamefile.Set(s.view, mapPath(section), grid.node())
			}
		}
		gamefile.Set(s.view, append(path, "sign"), text(string(sign)))
		return nil
	})
}
