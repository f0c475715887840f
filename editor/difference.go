package editor

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"coil/editor/internal/tree"
	"coil/rules/salamamba"
)

// Difference says in words what has changed from one version of a scenario to another.
func Difference(before, after *Scenario) []Remark {
	if len(before.editions) == 0 || len(after.editions) == 0 {
		if slices.Equal(before.lines, after.lines) {
			return []Remark{}
		}
		return []Remark{{Text: "The source has changed, and one of the two versions cannot be read."}}
	}
	remarks := compare(&before.editions[0], &after.editions[0])
	inBase := map[string]bool{}
	for _, remark := range remarks {
		inBase[remark.Text] = true
	}
	for _, name := range before.Variants() {
		if _, err := after.edition(name); err != nil {
			remarks = append(remarks, Remark{Text: fmt.Sprintf("The variant “%s” is gone.", name)})
		}
	}
	for i := 1; i < len(after.editions); i++ {
		now := &after.editions[i]
		was, err := before.edition(now.variant)
		if err != nil {
			remarks, was = append(remarks, Remark{Text: fmt.Sprintf("The variant “%s” is new.", now.variant)}), &after.editions[0]
		} else if tree.Equal(before.root.Get("variants", was.variant), after.root.Get("variants", now.variant)) {
			continue
		}
		remarks = append(remarks, slices.DeleteFunc(compare(was, now), func(r Remark) bool { return inBase[r.Text] })...)
	}
	return remarks
}

// VariantDifferences says in words how each variant differs from the base.
func (s *Scenario) VariantDifferences() []Remark {
	remarks := []Remark{}
	for i := 1; i < len(s.editions); i++ {
		base := s.editions[0]
		base.root = base.root.Without("images")
		remarks = append(remarks, compare(&base, &s.editions[i])...)
	}
	return remarks
}

type comparison struct {
	before, after *edition
	remarks       []Remark
}

func compare(before, after *edition) []Remark {
	c := comparison{before, after, []Remark{}}
	ignored := []string{"variants"}
	if after.variant != "" {
		ignored = append(ignored, "images")
	}
	c.children(before.root.Without(ignored...), after.root.Without(ignored...), nil)
	return c.remarks
}

func (c *comparison) say(path []string, format string, args ...any) *Remark {
	text := fmt.Sprintf(format, args...)
	if !strings.HasSuffix(text, ".") {
		text += "."
	}
	c.remarks = append(c.remarks, Remark{Text: sentence(text), Variant: c.after.variant, Path: path})
	return &c.remarks[len(c.remarks)-1]
}

func (c *comparison) children(was, now *tree.Node, path []string) {
	old, current := was.ByKey(), now.ByKey()
	for _, child := range now.All() {
		c.value(old[child.Key], child, append(slices.Clip(path), child.Key))
	}
	for _, child := range was.All() {
		if current[child.Key] == nil {
			c.value(child, nil, append(slices.Clip(path), child.Key))
		}
	}
	if slices.Equal(path, []string{"rules"}) && !slices.Equal(keysIn(was, current), keysIn(now, old)) {
		c.say(path, "the rules fire in another order")
	}
}

func keysIn(node *tree.Node, others map[string]*tree.Node) (keys []string) {
	for _, child := range node.All() {
		if others[child.Key] != nil {
			keys = append(keys, child.Key)
		}
	}
	return keys
}

// alike is tree.Equal for values whose keys may stand in any order.
func alike(a, b *tree.Node) bool {
	if a == nil || b == nil || a.Kind != tree.Map || b.Kind != tree.Map {
		return tree.Equal(a, b)
	}
	return maps.EqualFunc(a.ByKey(), b.ByKey(), alike)
}

func (c *comparison) value(was, now *tree.Node, path []string) {
	pattern, either := patternOf(path), cmp.Or(now, was)
	named := strings.Count(pattern, "/") == len(path)-1 && pattern != ""
	switch {
	case alike(was, now) && !slices.Equal(path, []string{"rules"}):
	case len(path) == 3 && path[0] == "sections" && path[2] == "map":
		c.terrain(was.String(), now.String(), path)
	case either.Kind == tree.Map && (!named || pattern == "bags/*" || was != nil && now != nil && (pattern == "sections/*" || pattern == "tokens/*" || pattern == "portals/*")):
		c.children(was, now, path)
	case pattern == "sections/*/spaces" || pattern == "sections/*/passages" || pattern == "exits":
		c.members(was, now, path)
	case slices.Contains([]string{"bags/*/*", "pieces/*", "dust/*", "throw/*"}, pattern):
		c.say(path, "%s is %s, not %s", c.after.subject(path), cmp.Or(now.String(), "0"), cmp.Or(was.String(), "0"))
	default:
		c.whole(was, now, path)
	}
}

func (c *comparison) whole(was, now *tree.Node, path []string) {
	subject, old, current := c.after.subject(path), c.before.words(was, path), c.after.words(now, path)
	var remark *Remark
	switch {
	case now == nil:
		remark = c.say(path, "%s is gone", c.before.subject(path))
	case was == nil && current == "":
		remark = c.say(path, "%s is new", subject)
	case was == nil:
		remark = c.say(path, "%s is new: %s", subject, current)
	case current == "" || old == "" || current == old:
		remark = c.say(path, "%s has changed", subject)
	case path[0] == "rules" || path[0] == "goal":
		remark = c.say(path, "%s is now: %s (it was: %s)", subject, current, old)
	default:
		remark = c.say(path, "%s is %s, not %s", subject, current, old)
	}
	if len(path) == 2 && (path[0] == "placed" || path[0] == "marks") {
		remark.Cells = path[1:]
	} else if cell, _, _ := strings.Cut(now.String(), " "); path[0] == "start" && cell != "" {
		remark.Cells = []string{cell}
	}
}

// members compares two lists of cells, passages or exits.
func (c *comparison) members(was, now *tree.Node, path []string) {
	gained, lost := missingFrom(was, now), missingFrom(now, was)
	var parts []string
	if len(gained) > 0 {
		parts = append(parts, "gain "+strings.Join(gained, ", "))
	}
	if len(lost) > 0 {
		parts = append(parts, "lose "+strings.Join(lost, ", "))
	}
	remark := c.say(path, "%s %s", c.after.subject(path), cmp.Or(strings.Join(parts, " and "), "are in another order"))
	for _, member := range slices.Concat(gained, lost) {
		if path[0] == "exits" {
			cell, _, _ := strings.Cut(member, " ")
			remark.Cells = append(remark.Cells, cell)
			continue
		}
		for cell := range strings.SplitSeq(member, "-") {
			remark.Cells = append(remark.Cells, path[1]+"."+cell)
		}
	}
}

func missingFrom(list, others *tree.Node) (missing []string) {
	has := map[string]bool{}
	for _, item := range list.All() {
		has[item.String()] = true
	}
	for _, item := range others.All() {
		if !has[item.String()] {
			missing = append(missing, item.String())
		}
	}
	return missing
}

func mapRows(text string) (rows [][]rune) {
	for line := range strings.Lines(text) {
		if signs := strings.Join(strings.Fields(line), ""); signs != "" {
			rows = append(rows, []rune(signs))
		}
	}
	return rows
}

func (c *comparison) terrain(was, now string, path []string) {
	old, current, section := mapRows(was), mapRows(now), c.after.sectionName(path[1])
	if len(old) == 0 || len(current) == 0 {
		c.say(path, "the map of %s has changed", section)
		return
	}
	if len(old) != len(current) || len(old[0]) != len(current[0]) {
		c.say(path, "%s is %d by %d cells, not %d by %d", section, len(current[0]), len(current), len(old[0]), len(old))
		return
	}
	var order []salamamba.Terrain
	painted := map[salamamba.Terrain][]string{}
	for y, row := range current {
		for x, sign := range row[:min(len(row), len(old[y]))] {
			before, _ := salamamba.ParseTerrain(old[y][x])
			if terrain, _ := salamamba.ParseTerrain(sign); terrain != before {
				if painted[terrain] == nil {
					order = append(order, terrain)
				}
				painted[terrain] = append(painted[terrain], salamamba.CellName(x, y))
			}
		}
	}
	const mostNamed = 6
	for _, terrain := range order {
		cells := painted[terrain]
		where := strings.Join(cells[:min(len(cells), mostNamed)], ", ")
		if len(cells) > mostNamed {
			where += fmt.Sprintf(" and %d more", len(cells)-mostNamed)
		}
		remark := c.say(path, "in %s there is now %s on %s", section, terrain, where)
		for _, cell := range cells {
			remark.Cells = append(remark.Cells, path[1]+"."+cell)
		}
	}
}

// words says a value in a sentence. It is empty for one that is too long for that.
func (e *edition) words(node *tree.Node, path []string) string {
	g, compiled := e.game.(*salamamba.Game)
	switch pattern := patternOf(path); {
	case node == nil || slices.Contains([]string{"text", "images/*", "sections/*", "sections/*/photo", "tokens/*", "portals/*"}, pattern):
		return ""
	case pattern == "goal" && compiled:
		return g.ConditionsClause(g.Goal)
	case pattern == "rules/*" && compiled:
		if i := slices.IndexFunc(g.Rules, func(rule salamamba.Rule) bool { return rule.Name == path[1] }); i >= 0 {
			said := strings.TrimSuffix(g.RuleSentence(g.Rules[i]), ".")
			return strings.ToLower(said[:1]) + said[1:]
		}
	case pattern == "layout/*" && cmp.Or(node.Get("rotate").String(), "0") != "0":
		return fmt.Sprintf("%s (turned by %s°)", node.Get("at"), node.Get("rotate"))
	case pattern == "layout/*":
		return node.Get("at").String()
	case pattern == "track/mushrooms/*":
		return "for " + e.sectionName(node.String())
	case pattern == "placed/*":
		return e.tokenName(node.String())
	case pattern == "title" || pattern == "author" || strings.HasSuffix(pattern, "/name"):
		return "“" + node.String() + "”"
	}
	return plainly(node)
}

func plainly(node *tree.Node) string {
	if node.Kind == tree.Bool {
		return map[bool]string{true: "on", false: "off"}[truthWords[strings.ToLower(node.Value)]]
	}
	if node.IsScalar() {
		return node.Value
	}
	parts := make([]string, len(node.Children))
	for i, child := range node.Children {
		if parts[i] = plainly(child); child.Key != "" {
			parts[i] = child.Key + ": " + parts[i]
		}
	}
	return "[" + strings.Join(parts, ", ") + "]"
}
