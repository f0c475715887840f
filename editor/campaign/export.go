package campaign

import (
	"slices"
	"strconv"
	"strings"

	"coil/content"
	"coil/editor"
	"coil/editor/internal/ruletext"
	"coil/editor/internal/tree"
	"coil/editor/plaintext"
	"coil/rules/message"
)

// ErrTooLarge refuses to write a file that no Coil would read.
var ErrTooLarge = message.Errorf("with its scenarios, the campaign would be larger than the limit of {size} MiB", MaxFileSize>>20)

// Export writes the campaign as one file, which encloses every scenario that is not built in.
func (c *Campaign) Export() ([]byte, error) {
	return c.export(func(chapter int) ([]byte, error) { return c.Chapters[chapter].Source() })
}

// ExportForPublic is Export without the images that nothing shows, and without camera data.
func (c *Campaign) ExportForPublic() ([]byte, error) { return c.export(c.withoutUnusedImages) }

func (c *Campaign) export(sourceOf func(chapter int) ([]byte, error)) ([]byte, error) {
	taken := content.Names()
	var enclosed []byte
	own, err := c.Relink(func(chapter int) (string, error) {
		source, err := sourceOf(chapter)
		if err != nil {
			return "", err
		}
		text, err := plaintext.Decode(source)
		if err != nil {
			return "", err
		}
		// A scenario that was cut out of such a file may still have the line that announced it.
		if before, within := split(text); len(within) > 0 {
			text = before + within[0].text
		}
		stem := plaintext.Slug(c.Title(chapter), "chapter")
		name := stem
		for n := 2; slices.Contains(taken, name); n++ {
			name = stem + "-" + strconv.Itoa(n)
		}
		taken = append(taken, name)
		if enclosed = append(append(enclosed, announcement+name+"\n"...), text...); !strings.HasSuffix(text, "\n") {
			enclosed = append(enclosed, '\n')
		}
		return name, nil
	})
	if len(own)+len(enclosed) > MaxFileSize {
		return nil, ErrTooLarge
	}
	return append(own, enclosed...), err
}

// Relink writes the campaign alone, with a new name for each scenario that is not built in.
// rename is called once for each, with the first chapter that has it.
func (c *Campaign) Relink(rename func(chapter int) (string, error)) (source []byte, err error) {
	spec := c.File.Spec
	spec.Chapters = slices.Clone(spec.Chapters)
	for i, chapter := range c.Chapters {
		if first := c.firstUse(i); first < i {
			spec.Chapters[i].Scenario = spec.Chapters[first].Scenario
		} else if chapter.Source != nil {
			if spec.Chapters[i].Scenario, err = rename(i); err != nil {
				return nil, err
			}
		}
	}
	return c.File.Rewrite(spec)
}

func (c *Campaign) withoutUnusedImages(chapter int) ([]byte, error) {
	s := c.Chapters[chapter].Scenario
	bare := s.WithoutUnusedImages()
	if bare == nil {
		return c.Chapters[chapter].Source()
	}
	var shown []string
	for i := range c.Chapters {
		if c.firstUse(i) != chapter {
			continue
		}
		if i == c.coverChapter() {
			shown = append(shown, c.File.Cover)
		}
		for _, story := range c.File.Stories(i) {
			shown = append(shown, ruletext.Images(story)...)
		}
	}
	if len(shown) == 0 {
		return bare, nil
	}
	shown = append(shown, editor.Read(bare).Images()...)
	whole := s.WithoutCameraData()
	if whole == nil {
		whole = s.YAML()
	}
	root, fault := tree.Parse(string(whole), 0)
	if fault != nil {
		return nil, fault
	}
	if images := root.Get("images"); images != nil {
		images.Children = slices.DeleteFunc(images.Children, func(image *tree.Node) bool { return !slices.Contains(shown, image.Key) })
	}
	return root.YAML(), nil
}
