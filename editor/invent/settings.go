package invent

import (
	"slices"

	"coil/editor/internal/landscape"
	"coil/rules/message"
)

// Setting is where a chapter of Salamamba takes place.
type Setting struct {
	Key  string          `json:"key"`
	Name message.Message `json:"name"`
	// Picture names one of the symbols of package draw.
	Picture string `json:"picture"`
}

// Settings lists them all.
func Settings() []Setting {
	all := make([]Setting, len(settings))
	for i, s := range settings {
		all[i] = Setting{s.id(), s.key.Said(), s.picture}
	}
	return all
}

type setting struct {
	key     landscape.Setting
	picture string
	// inBox is the built-in section that is most like it.
	inBox     string
	treasures []string
	// places are nouns, and each opening tells of one.
	places, openings []message.Pattern
}

func (s setting) id() string { return string(s.key) }

func (s setting) isIndoors() bool { return s.inBox == firstRoom }

func keysOf[T interface{ id() string }](table []T) (all []string) {
	for _, row := range table {
		all = append(all, row.id())
	}
	return all
}

func settingOf(key string) (setting, bool) {
	i := slices.Index(keysOf(settings), key)
	return settings[max(i, 0)], i >= 0
}

var settings = []setting{
	{
		landscape.Forest, "tree-oak", "grove", []string{"gnome", "crystal", "bell", "lantern", "honey"},
		[]message.Pattern{"Whispering Wood|Whispering Woods", "Mossy Forest|Mossy Forests", "Cuckoo Wood|Cuckoo Woods", "Bramble Hollow|Bramble Hollows"},
		[]message.Pattern{
			"It is so quiet in {place, the} that you can hear the mushrooms grow.",
			"Salamamba was dozing on a warm root in {place, the} when a jay came screeching with the news.",
			"In {place, the} the trees put their heads together, as they do when something is wrong.",
			"The morning smells of moss and resin, and in {place, the} nobody has had breakfast yet.",
		},
	},
	{
		landscape.Meadow, "picture-flower", "meadow", []string{"gnome", "carrot", "honey", "bell", "cupcake"},
		[]message.Pattern{"Buttercup Valley|Buttercup Valleys", "Bumblebee Garden|Bumblebee Gardens", "Dandelion Dell|Dandelion Dells", "Clover Park|Clover Parks"},
		[]message.Pattern{
			"The bees are humming in {place, the}, and it could be such a lazy day.",
			"In {place, the} the grass is so tall that only the tip of Salamamba's tail shows.",
			"A grasshopper comes bounding through {place, the}, quite out of breath.",
			"The dew is still wet in {place, the}, and already there is a to-do.",
		},
	},
	{
		landscape.Pond, "picture-frog", "marsh", []string{"gnome", "lantern", "crystal", "star", "bell"},
		[]message.Pattern{"Gurgling Marsh|Gurgling Marshes", "Misty Moor|Misty Moors", "Croaking Fen|Croaking Fens", "Dragonfly Swamp|Dragonfly Swamps"},
		[]message.Pattern{
			"Blub, says the water in {place, the}. Blub, blub. That is never a good sign.",
			"The frogs in {place, the} have stopped in the middle of their song.",
			"Mist lies over {place, the} like milk in a saucer.",
			"In {place, the} the old heron stands on one leg and shakes his head.",
		},
	},
	{
		landscape.Stream, "picture-fish", "marsh", []string{"gnome", "bell", "carrot", "cheese", "star"},
		[]message.Pattern{"Otter Valley|Otter Valleys", "Beaver Dell|Beaver Dells", "Kingfisher Glen|Kingfisher Glens", "Watermill Wood|Watermill Woods"},
		[]message.Pattern{
			"The brook in {place, the} babbles all day long, and today it has something to tell.",
			"A boat made of bark comes sailing through {place, the}, with a letter for Salamamba.",
			"In {place, the} the beaver slaps the water three times, and that means trouble.",
			"Salamamba was just cooling her tail in {place, the} when a trout whispered the news.",
		},
	},
	{
		landscape.Cave, "picture-bat", "crag", []string{"gnome", "crystal", "cheese", "star", "lantern"},
		[]message.Pattern{"Echo Cave|Echo Caves", "Dripping Grotto|Dripping Grottoes", "Rumbling Mine|Rumbling Mines", "Glittering Cavern|Glittering Caverns"},
		[]message.Pattern{
			"“Help!” calls somebody in {place, the}. “Elp, elp, elp,” says the echo.",
			"The bats in {place, the} are so upset that some are hanging the right way up.",
			"Drip, drop, goes the water in {place, the}, and Salamamba's eyes grow used to the dark.",
			"A pebble comes skipping down into {place, the}, with a letter tied to it.",
		},
	},
	{
		landscape.Castle, "picture-crown", firstRoom, []string{keys, "gnome", "cheese", "cupcake", "crystal"},
		[]message.Pattern{"Crooked Castle|Crooked Castles", "Cobweb Tower|Cobweb Towers", "Creaking Manor|Creaking Manors", "Raven Keep|Raven Keeps"},
		[]message.Pattern{
			"Fiesolix has gone out to buy toads, and in {place, the} a window has been left ajar.",
			"The clock in {place, the} strikes thirteen. Salamamba slips in through the cat flap.",
			"In {place, the} every floorboard creaks. How lucky that snakes have no feet.",
			"It smells of burnt porridge in {place, the}, so Fiesolix cannot be far.",
		},
	},
	{
		landscape.House, "picture-house", firstRoom, []string{keys, "gnome", "cupcake", "honey", "cheese"},
		[]message.Pattern{"Lopsided Cottage|Lopsided Cottages", "Old Mill|Old Mills", "Gingerbread House|Gingerbread Houses", "Higgledy House|Higgledy Houses"},
		[]message.Pattern{
			"Everybody in {place, the} is asleep, except for a snake behind the stove.",
			"Rain drums on the roof, and in {place, the} something has just gone bump.",
			"Nobody has tidied up in {place, the} since the winter before last.",
			"The cat in {place, the} opens one eye, and decides that this is a job for a snake.",
		},
	},
}

// A treasure is what the snake is sent to find.
type treasure struct {
	// key is a built-in token's, or else also names its picture.
	key string
	// noun is empty for a built-in token.
	noun message.Pattern
	// Each title may name the place.
	troubles, titles []message.Pattern
}

func (t treasure) id() string { return t.key }

func treasureOf(key string) treasure { return treasures[slices.Index(keysOf(treasures), key)] }

// keys also open the doors.
const keys = "key"

var treasures = []treasure{
	{
		"gnome", "",
		[]message.Pattern{
			"The gnomes have been playing hide-and-seek, and hid so well that they cannot find themselves.",
			"The gnomes sat down for a very short rest, and now they are snoring all over the place.",
			"A sneeze from Fiesolix has blown the gnomes in every direction, hats and all.",
		},
		[]message.Pattern{"Red Hats in {place, the}", "Gnomes Astray in {place, the}", "Hide and Squeak in {place, the}"},
	},
	{
		"crystal", "",
		[]message.Pattern{
			"The crystals that keep the rainbow up have rolled away, and it is beginning to sag.",
			"A magpie has dropped the fairies' crystals, and cannot for the life of her remember where.",
		},
		[]message.Pattern{"A Glitter in {place, the}", "The Crystal Hunt in {place, the}", "Sparks in {place, the}"},
	},
	{
		keys, "",
		[]message.Pattern{
			"Fiesolix has hidden all the keys, and so cleverly that he has to climb in by the chimney himself.",
			"The keys have hopped off their ring, and are keeping very still so as not to jingle.",
		},
		[]message.Pattern{"Lost Keys in {place, the}", "Click, Clack in {place, the}", "The Key Hunt in {place, the}"},
	},
	{
		"bell", "bell|bells",
		[]message.Pattern{
			"The bells that ring in the spring have gone, and without them it will be winter for ever.",
			"The goats have lost their bells, and now they keep bumping into each other.",
		},
		[]message.Pattern{"A Jingle in {place, the}", "Not a Tinkle in {place, the}", "Ding, Dong in {place, the}"},
	},
	{
		"lantern", "lantern|lanterns",
		[]message.Pattern{
			"Tonight is the lantern parade, and Fiesolix has hidden the lanterns because he was not invited.",
			"The glow-worms have mislaid their lanterns, and dare not go home in the dark.",
		},
		[]message.Pattern{"Lights Out in {place, the}", "The Lantern Parade in {place, the}", "A Flicker in {place, the}"},
	},
	{
		"honey", "honey pot|honey pots",
		[]message.Pattern{
			"The bear has woken with a sore throat, and has forgotten where he buried his honey pots.",
			"The bees' cart has lost a wheel, and the honey pots have gone trundling off.",
		},
		[]message.Pattern{"Sticky Business in {place, the}", "The Honey Hunt in {place, the}", "Sweet Trouble in {place, the}"},
	},
	{
		"carrot", "carrot|carrots",
		[]message.Pattern{
			"Seventeen rabbits are coming to supper, and the mole has pulled the carrots down and pushed them up somewhere else.",
			"Fiesolix has bewitched the carrots, and they have run away on their little roots.",
		},
		[]message.Pattern{"Runaway Carrots in {place, the}", "Supper Time in {place, the}", "A Crunch in {place, the}"},
	},
	{
		"cupcake", "cupcake|cupcakes",
		[]message.Pattern{
			"The hedgehog put too much baking powder in the cupcakes, and they have floated off the tray.",
			"Fiesolix has pinched the cupcakes for the party, and tucked them away for later.",
		},
		[]message.Pattern{"Crumbs in {place, the}", "The Tea Party in {place, the}", "The Cupcake Caper in {place, the}"},
	},
	{
		"star", "shooting star|shooting stars",
		[]message.Pattern{
			"Last night some shooting stars leaned out too far and fell. They must be back up before the moon counts them.",
			"Shooting stars have come down here, each with a wish still inside, and Fiesolix has some very nasty wishes.",
		},
		[]message.Pattern{"Stardust in {place, the}", "Fallen Stars in {place, the}", "A Twinkle in {place, the}"},
	},
	{
		"cheese", "cheese|cheeses",
		[]message.Pattern{
			"The mice are getting married today, and the wedding cheeses have rolled away.",
			"Fiesolix wants the cheeses for his stink spell. You need only follow your nose.",
		},
		[]message.Pattern{"A Whiff of Cheese in {place, the}", "The Mouse Wedding in {place, the}", "Say Cheese in {place, the}"},
	},
}

// treasuresOf lists what may be hidden in a setting.
func (b *brief) treasuresOf(s setting) []string {
	// The box has one crystal to a section, and a short game has one section.
	isShort := b.turns < usualTurns
	switch {
	case b.Box && s.isIndoors():
		return []string{keys}
	case b.Box && isShort:
		return []string{"gnome"}
	case b.Box:
		return []string{"gnome", "crystal"}
	}
	return s.treasures
}

// What is left to do once the treasures are found.
const (
	justGather = "gather"
	comeHome   = "home"
	fetchEgg   = "egg"
	// grandTour is both, for a game that would else be too short.
	grandTour = "tour"
)

var quests = []string{justGather, comeHome, fetchEgg}
