package landscape

import (
	"image"
	"slices"
	"strings"

	"coil/rules/message"
)

// Setting is where a board's story takes place. An unknown one is the forest.
type Setting string

// The settings.
const (
	Forest Setting = "forest"
	Meadow Setting = "meadow"
	Pond   Setting = "pond"
	Stream Setting = "stream"
	Cave   Setting = "cave"
	Castle Setting = "castle"
	House  Setting = "house"
)

type setting struct {
	key  Setting
	name message.Pattern
	// A board begins in one of the first scenes. The rest of those come before any of the others.
	first, others []*scene
}

var settings = []setting{
	{Forest, "Forest", []*scene{grove, glade}, []*scene{brook, pasture, crag, orchard}},
	{Meadow, "Meadow", []*scene{pasture, garden}, []*scene{orchard, brook, pond, grove}},
	{Pond, "Pond", []*scene{pond}, []*scene{marsh, pasture, grove, brook, orchard}},
	{Stream, "Stream", []*scene{brook}, []*scene{pasture, grove, crag, marsh, orchard}},
	{Cave, "Cave", []*scene{cave, grotto}, []*scene{crag, circle, cave, grotto}},
	{Castle, "Castle", []*scene{courtyard, hall}, []*scene{laboratory, library, kitchen, parlour}},
	{House, "House", []*scene{kitchen, parlour, library}, []*scene{laboratory, hall, garden}},
}

// Settings lists them all.
func Settings() (all []Setting) {
	for _, s := range settings {
		all = append(all, s.key)
	}
	return all
}

func (s Setting) entry() setting {
	return settings[max(0, slices.IndexFunc(settings, func(known setting) bool { return known.key == s }))]
}

// Said is the setting's name, as on a button.
func (s Setting) Said() message.Message { return message.New(s.entry().name) }

func (s Setting) scenes(n int, d *dice) []*scene {
	e := s.entry()
	// The likeliest neighbours stand first in the list.
	near := min(len(e.others), max(n-len(e.first), 2))
	all := slices.Concat(shuffled(d, e.first), shuffled(d, e.others[:near]), e.others[near:])[:n]
	if n > 2 {
		copy(all[1:], shuffled(d, all[1:]))
	}
	return all
}

// A scene is what one section shows.
type scene struct {
	key         string
	name        message.Pattern
	theme, back string
	// One of the spines runs through the whole section, however large. Each part without it has one of the landmarks.
	spines, landmarks, details []feature
	// cover is the percentage of the floor that things should stand on.
	cover       int
	walled, wet bool
}

// crossed is a landmark that fits nearly anywhere, even round a passage that is there already.
func (s *scene) crossed() feature {
	switch {
	case s.theme == "marsh":
		return barrier(water, 2, thicket)
	case s.theme == "rocks":
		return barrier(stone, 2, thicket)
	case s.theme == "meadow":
		return barrier(tree, 2, hedge)
	case s.walled:
		return counter
	}
	return barrier(tree, 2, thicket)
}

// kin lists the scene, and then those that may share a section with it.
func (s *scene) kin() []*scene {
	return append([]*scene{s}, slices.DeleteFunc(scenesOf(s.theme), func(other *scene) bool {
		return other == s || other.walled != s.walled || len(s.spines)+len(other.spines) > 0
	})...)
}

// scenesOf lists those in a theme. An unknown theme is the forest, as it is in a picture.
func scenesOf(theme string) (all []*scene) {
	for _, setting := range settings {
		for _, s := range slices.Concat(setting.first, setting.others) {
			if strings.EqualFold(s.theme, strings.TrimSpace(theme)) && !slices.Contains(all, s) {
				all = append(all, s)
			}
		}
	}
	if all == nil {
		return scenesOf(grove.theme)
	}
	return all
}

func corners(sign rune) feature {
	return stamped(sign, ".^^/^XX/^X.", ".^^^/^XXX/^X..", ".^^^/^XXX/^Xx.", ".^^^/^XXx/^XX./^X..", ".^^/^XX/^X.")
}

func clumps(sign rune) feature {
	return stamped(sign, "XX/X.", "XX/Xx", ".XX/XX.", "XXX/.X.", "XX")
}

func fringes(sign rune) feature { return stamped(sign, "^^/XX", "^^^/XXX/.X.", "^^/XX/X.", "^^^/XXx") }

// lone things are few, or they would look scattered.
func lone(sign rune) feature {
	const most = 2
	one := stamped(sign, ",,,/,X,/,,,", ",,,/,X,/,,,", "^^^/,X,")
	return func(p *plot, part image.Rectangle, d *dice) bool {
		alone := 0
		for cell := range cellsOf(part) {
			isThing := func(step image.Point) bool { return !p.open(cell.Add(step)) && !p.bounding(cell.Add(step)) }
			if isThing(image.Point{}) && !slices.ContainsFunc(steps, isThing) {
				alone++
			}
		}
		return alone < most && one(p, part, d)
	}
}

// walledIn allows a feature only where the board has no other rooms.
func walledIn(f feature) feature {
	return func(p *plot, part image.Rectangle, d *dice) bool { return p.alone && part == p.bounds && f(p, part, d) }
}

var (
	clearing = centrepiece(tree,
		".XX,X./X,,,XX/X,*,==/X,,,XX/.X,XX.",
		"..XX,X./.XX,,XX/===,*,,/.XX,,,X/..X,XX.",
		".^^^^^./.XX,,X./.X,*,XX/.,,,,==/.XX,,XX/..X,,X.",
		".X,,X./XX,,XX/,,*,==/XX,,XX/.X,,X.",
		".^^^^./^XX,,X/^X,*,X/^,,,==/^,,XXX",
		".X,X./X,,XX/X,*==/.X,XX")
	ponds = centrepiece(water,
		".XX./XXXX/====/.XXx",
		".XX/XXX/===/XXX/XX.",
		"xXX./XXXX/.===/.XXX/..XX",
		"^^^^/XXXX/.XXX/.===/.XX.",
		"^^^^/XXXx/XXX./===./XX../XX..",
		"XX./XXX/===/.XX")
	pools      = stamped(water, "XX/XX", "XX./XXX", ".^^/^XX/^XX", ".^^^/^XXX/^XX.", "XX./XXX/.XX", "^^^/XXX/XX.")
	alongWalls = stamped(furniture, "^^/XX", "^^^/XXX", "^^^/XXx", ".^^/^XX/^X.", ".^^/^XX")
	closet     = walledIn(stamped(furniture, ".^^^^/^X,,#/^,*,D/^,,,#/^#,##", ".^^^^^/^X,,,#/^,,*,,/^,,,,#/^##D##", ".^^^^^/^XX,,#/^,,*,D/^#,###"))
	counter    = barrier(furniture, 2, hedge)

	grove = &scene{
		key: "grove", name: "The beech grove", theme: "forest", back: "fly agaric", cover: 23,
		landmarks: []feature{barrier(tree, 2, thicket)},
		details:   []feature{corners(tree), clumps(tree), lone(tree), fringes(tree)},
	}
	glade = &scene{
		key: "glade", name: "The clearing", theme: "forest", back: "acorn", cover: 25,
		landmarks: []feature{clearing},
		details:   []feature{corners(tree), lone(tree), fringes(tree), lone(stone)},
	}
	pasture = &scene{
		key: "pasture", name: "The sheep pasture", theme: "meadow", back: "parasol", cover: 19,
		landmarks: []feature{barrier(tree, 3, hedge)},
		details:   []feature{corners(tree), lone(stone), stamped(tree, "XXX", "XXX/X..", "^^^/XXX"), fringes(tree), lone(tree)},
	}
	orchard = &scene{
		key: "orchard", name: "The apple orchard", theme: "forest", back: "leaf", cover: 19,
		landmarks: []feature{
			centrepiece(tree, "X,,X,,X/,,,,,*,/,,===,,/X,,X,,X", "X,X,X/,*,,,/X,X,X/,===,/X,X,X", "X,,X/,,*,/X,,X/,==,/X,,X", "X,X,X/,===,/X,X,X"),
		},
		details: []feature{stamped(tree, "^^^^/XXXx", ".^^^/^XXX/^X.."), lone(stone), lone(tree)},
	}
	garden = &scene{
		key: "garden", name: "The rose garden", theme: "meadow", back: "flower", cover: 20,
		landmarks: []feature{
			centrepiece(tree, "^^^^^^/,,~~,,/,,~~,,/X,,,*X/XX,,XX", "XX,XX/X,,,X/,,~,,/X,,*X/XX,XX", "XX,,XX/X,,,,X/,,~~,,/,,~~,,/X,,,*X/XX,,XX"),
			centrepiece(tree, ".^^^^^/^,,,,X/^,~~,X/^,,,==/^,*,,X/^XX,XX", "^^^^^/X,,,X/X,~,X/X,,==/XX,XX", ".^^^/^~~X/^~*X/^,==/^X,X"),
			centrepiece(tree, "XXX../..X../.===./..X../..XXX", "XXX./X*,,/===,/X,,,/XXX.", "XX/X./==/X./XX"),
		},
		details: []feature{stamped(tree, "^^^/XXX", "^^/XX"), corners(tree), lone(tree)},
	}
	brook = &scene{
		key: "brook", name: "The alder brook", theme: "marsh", back: "clover", cover: 23, wet: true,
		spines: []feature{stream(arm.intoPool), stream(arm.underAnotherLog)}, landmarks: []feature{clumps(tree), pools},
		details: []feature{treeBeside(water), lone(stone), corners(tree), lone(tree)},
	}
	pond = &scene{
		key: "pond", name: "The duck pond", theme: "marsh", back: "feather", cover: 25,
		landmarks: []feature{ponds},
		details:   []feature{treeBeside(water), lone(tree), fringes(tree), lone(stone), pools},
	}
	marsh = &scene{
		key: "marsh", name: "The reed marsh", theme: "marsh", back: "chanterelle", cover: 24,
		landmarks: []feature{
			centrepiece(water, "XX..../XXX,../.X,*,./..,,XX/...XXX", "XXX../XX,../,,*,./..,XX/...XX", "XX.../XX,../.,*XX/...XX"),
			centrepiece(water, ".XXX./XX,XX/X,*,X/X,,==/X,,XX", "XX.../.XX../.===./..XX./...XX", "XX./.X./===/.X./.XX"),
		},
		details: []feature{pools, lone(tree), treeBeside(water), pools},
	}
	crag = &scene{
		key: "crag", name: "The raven crag", theme: "rocks", back: "porcini", cover: 23,
		landmarks: []feature{barrier(stone, 2, thicket)},
		details:   []feature{clumps(stone), fringes(tree), lone(stone), treeBeside(stone), corners(stone)},
	}
	cave = &scene{
		key: "cave", name: "The bat cave", theme: "rocks", back: "bat", cover: 26,
		landmarks: []feature{barrier(stone, 2, thicket)},
		details:   []feature{corners(stone), corners(stone), fringes(stone), lone(stone)},
	}
	grotto = &scene{
		key: "grotto", name: "The grotto", theme: "rocks", back: "candle", cover: 26,
		landmarks: []feature{
			centrepiece(stone,
				"^^^^/X~~X/X~~./.~../.===/.XX./..X.",
				".^^^^/^~~~X/^~~XX/^,,==/^,*,X",
				"^^^^^/X~~~X/.~~XX/..===/...XX",
				"X~~./X~~~/===./XX.."),
			centrepiece(stone, ".XX../X~~../X~~XX/..===/.,*XX", "..XX./.X~~X/.~~~./===../.XX..", "XX,./X~*,/X~~,/.XX,"),
		},
		details: []feature{corners(stone), fringes(stone), lone(stone), clumps(stone)},
	}
	circle = &scene{
		key: "circle", name: "The stone circle", theme: "rocks", back: "moon", cover: 21,
		landmarks: []feature{centrepiece(stone, "..XX../X,,,,X/,,*,,,/X,,,,X/..XX..", ".X,X./X,,,X/,,*==/X,,,X/.X,X.", ".XX./X,,X/,*,,/.XX.")},
		details:   []feature{corners(stone), lone(tree), fringes(stone)},
	}
	courtyard = &scene{
		key: "courtyard", name: "The castle yard", theme: "rocks", back: "crown", cover: 21, walled: true,
		landmarks: []feature{
			centrepiece(wall, "^^^/.X./.X./===/.X./XX./XX.", "^^^/.X./.X./===/XX./XX.", "^^^/.X./===/.X."),
			centrepiece(wall, ".^^^^/^FF,X/^,*,X/^,,==/^,,,X/^X,XX", "^^^^/X,FX/X*,X/X,==/X,XX"),
			centrepiece(tree, "X,,,X/,,,,,/,~~,,/,~~*,/X,,,X", "X,,X/,~~,/,~~,/X,,X"),
		},
		details: []feature{stamped(furniture, "^^/XX", ".^^/^XX/^X."), lone(tree), stamped(stone, "^^/XX"), fringes(tree)},
	}
	hall = &scene{
		key: "hall", name: "The great hall", theme: "parlour", back: "bell", cover: 23, walled: true,
		landmarks: []feature{
			centrepiece(furniture, ",,,,,,/,XXXX,/,XXXX,/,,,,,,", ",,,,,/,XXX,/,XXX,/,,,,,", "XXX/,*,/,,,/XXX"),
			centrepiece(furniture, ".X./.X./===/.X./.X.", "XX/XX/==/XX/XX"), closet,
		},
		details: []feature{alongWalls},
	}
	kitchen = &scene{
		key: "kitchen", name: "The kitchen", theme: "kitchen", back: "pot", cover: 25, walled: true,
		landmarks: []feature{counter, centrepiece(furniture, "XX/XX/==/XX", "XXX/===/XXX"), closet},
		details:   []feature{alongWalls, alongWalls, stamped(furniture, ",,,,/,XX,/,,,,")},
	}
	parlour = &scene{
		key: "parlour", name: "The parlour", theme: "parlour", back: "flame", cover: 24, walled: true,
		landmarks: []feature{centrepiece(furniture, "^^^^/.XX./,,,,/X,*X/X,,X", "XX./X../===/X../XX.", "^^^/.X./.X./===/.XX"), closet},
		details:   []feature{alongWalls, stamped(furniture, ",,,,/,XX,/,,,,"), alongWalls},
	}
	laboratory = &scene{
		key: "laboratory", name: "The laboratory", theme: "laboratory", back: "flask", cover: 25, walled: true,
		landmarks: []feature{counter, closet},
		details:   []feature{alongWalls, stamped(furniture, ",,,,/,XX,/,XX,/,,,,"), alongWalls},
	}
	library = &scene{
		key: "library", name: "The library", theme: "library", back: "quill", cover: 25, walled: true,
		landmarks: []feature{centrepiece(furniture,
			"X,,X/X,,X/,,==/X,,X/X,*X",
			"^^^^/X,,X/X,*X/X,,X/==,,/X,,X",
			"XX,,XX/,,,,==/,*,,XX/XX,,..",
			"XX/XX/==/XX"), closet},
		details: []feature{alongWalls, stamped(furniture, ",,,,/,XX,/,,,,")},
	}
)
