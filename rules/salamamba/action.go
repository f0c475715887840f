package salamamba

// Verb is a kind of action.
type Verb uint8

// The verbs. The comments name the fields of Action that each one reads.
const (
	RollStart    Verb = iota // Face
	RollEntrance             // Kind: the portal's token; Score
	Roll                     // Face, or NoFace once the witch has a pace; Score
	UseOrb                   // as Roll
	UseBook                  // Face for the magic die, or NoFace and Score for the snake die
	Keep
	Peek       // Cell
	Reveal     // Cell
	Pick       // Cell
	UseGlasses // Cell
	Grow       // Path
	UseBalloon // Path
	UseJug     // Path
	Shrink
	Reverse
	PlacePortal // Kind: the portal's token; Cell; Direction
	UseBroom    // Cell and To: the token on Cell changes places with whatever is on To
	UseShovel   // Direction
	UseStar     // Kind
	UseItem     // Kind
	DrawCard    // Index: the card
	Choose      // Index: the option
	Show
	Reroll // as Roll

)

const verbs = int(Reroll) + 1

var verbWords = [verbs]string{
	"start", "entrance", "roll", "orb", "book", "keep", "peek", "reveal", "pick", "glasses",
	"grow", "balloon", "jug", "shrink", "reverse", "portal", "broom", "shovel", "star", "use", "draw", "choose", "show", "reroll",
}

// String is the verb's word in a record.
func (v Verb) String() string { return verbWords[v] }

// IsMove reports whether the verb costs one of the snake die's moves.
func (v Verb) IsMove() bool { return v == Grow || v == UseBalloon || v == Shrink || v == Reverse }

// ImpliesKeep reports whether a record may leave out "keep" before this verb, which then resolves the dice itself.
func (v Verb) ImpliesKeep() bool {
	return v.IsMove() || v == Peek || v == Reveal || v == Pick || v.answers()
}

// answers reports whether the verb does what an effect asked for.
func (v Verb) answers() bool { return v == DrawCard || v == Choose || v == Show }

func (v Verb) grows() bool { return v == Grow || v == UseBalloon || v == UseJug }

func (v Verb) looks() bool { return v == Peek || v == Reveal || v == Pick || v == UseGlasses }

// Action is an action without the tokens that it turns: State.Deal or State.Learn settles those first.
type Action struct {
	Path      Path
	Cell, To  Cell
	Kind      Kind
	Index     int16
	Verb      Verb
	Direction Direction
	Face      Face
	Score     int8
}

// Item is the magic item that the action spends, or NoKind.
func (a Action) Item() Kind {
	if a.Verb == UseStar || a.Verb == UseItem {
		return a.Kind
	}
	if item := verbItems[a.Verb]; item != 0 {
		return item
	}
	return NoKind
}

// verbItems has the item that a verb needs. The first kind, a gnome, is none.
var verbItems = [verbs]Kind{UseOrb: Orb, UseBook: Book, UseGlasses: Glasses, UseBalloon: Balloon, UseJug: Jug, UseBroom: Broom, UseShovel: Shovel}

// Path is the head's steps in one grow, up to MaxPieceCells of them. The zero Path has none.
type Path uint32

// A path holds its length in the lowest bits, then two bits for each step.
const pathLengthBits = 4

// Len is the number of steps, and so the number of cells in the piece.
func (p Path) Len() int { return int(p & (1<<pathLengthBits - 1)) }

// Step is the direction of step i, from 0.
func (p Path) Step(i int) Direction { return Direction(p>>(pathLengthBits+2*i)) & 3 }

func (p Path) then(d Direction) Path { return (p | Path(d)<<(pathLengthBits+2*p.Len())) + 1 }

func (p Path) String() string {
	letters := make([]byte, p.Len())
	for i := range letters {
		letters[i] = directionLetters[p.Step(i)]
	}
	return string(letters)
}

// tokenSweep is one token moved by the broom.
type tokenSweep struct{ From, To Cell }
