package games

import (
	"iter"
	"reflect"
	"slices"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/message"
)

// gameView is a game with its move list.
type gameView struct {
	db.Game
	Name message.Message `json:"name"`
	// Kind is the scenario's `game` key.
	Kind string `json:"game"`
	// Revision is the number of the scenario's revision that it was played on.
	Revision int               `json:"revision"`
	Seats    []message.Message `json:"seats" nullable:"false"`
	Bots     []string          `json:"bots" nullable:"false" jsonschema:"For each seat, the bot that it was given to, or an empty text"`
	Comment  string            `json:"comment,omitempty"`
	Moves    []turnView        `json:"moves" nullable:"false"`
	Error    *replay.Error     `json:"error,omitempty"`
	Warnings []message.Message `json:"warnings,omitempty"`
	// Opening is what house rules did before the first action.
	Opening *stepView `json:"opening,omitempty"`
	// Last is the last step of the main line that could be played.
	Last     replay.Address `json:"last"`
	Undoable bool           `json:"undoable"`
	// CanTakeBack is true if the edit "take-back" has something to undo.
	CanTakeBack bool `json:"can_take_back"`

	Stamp   string  `json:"stamp" jsonschema:"Differs after any change, also of the dice or the seats"`
	Dice    string  `json:"dice" enum:"coil,table"`
	Places  []place `json:"places" nullable:"false"`
	Watched bool    `json:"watched" jsonschema:"Whether a device has joined to show the table view"`
	Guest   bool    `json:"guest" jsonschema:"Whether whoever asks was let in by a code, for this game alone"`
	Veiled  bool    `json:"veiled" jsonschema:"Whether what other players peeked at is left out. The game can then only be played on"`
}

type turnView struct {
	Number  int             `json:"number"`
	Player  message.Message `json:"player,omitzero"`
	Place   int             `json:"place"`
	Comment string          `json:"comment,omitempty"`
	Steps   []stepView      `json:"steps" nullable:"false"`
	// End is the address of its end. That is among the Steps only if it has something to tell.
	End   replay.Address `json:"end,omitempty"`
	Sides [][]turnView   `json:"sides,omitempty"`
}

type stepView struct {
	At replay.Address `json:"at"`
	// Action is empty for a turn's end.
	Action string          `json:"action"`
	Story  message.Message `json:"story,omitzero"`
	Rules  []string        `json:"rules,omitempty"`
	// Aloud is what the scenario gives to be read aloud.
	Aloud []string `json:"aloud,omitempty"`
	// RuleTitles are what the Rules are called.
	RuleTitles []message.Message `json:"rule_titles,omitempty"`
	Comment    string            `json:"comment,omitempty"`
	Allowed    bool              `json:"allowed,omitempty"`
	// Bent is the rule that an allowed action broke.
	Bent message.Message `json:"bent,omitzero"`
	// Unplayed is true from an illegal step on.
	Unplayed bool          `json:"unplayed,omitempty"`
	Error    *replay.Error `json:"error,omitempty"`
}

func (g games) describe(c *gin.Context, r db.OpenGame) error {
	return answerWithMoves(c, viewOf(r, viewerOf(c)), movesOf(r.Journal, 0, r.Journal.Turns()))
}

// viewOf leaves the moves out.
func viewOf(r db.OpenGame, viewer db.Viewer) gameView {
	j := r.Journal
	view := gameView{
		Game: r.Game, Name: r.Game.SayName(), Kind: j.Rules.Name(), Revision: r.On.Revision.Number, Bots: botsOf(j.Tags, j.Rules.Seats()),
		Comment: j.Comment, Moves: []turnView{}, Error: j.Err, Warnings: j.Warnings, Last: j.Last, Undoable: r.Undoable && !viewer.Guest,
		CanTakeBack: canTakeBack(r) && !viewer.Guest, Stamp: r.Game.Stamp(), Dice: diceOf(r.Game),
		Places: placesOf(r, viewer), Watched: r.Game.Taken.Has(db.Watching), Guest: viewer.Guest, Veiled: r.Veiled(),
	}
	if opening := j.Opening(); !isSilent(opening) {
		view.Opening = &stepView{At: replay.StartAddress, Story: opening.Said, Rules: opening.Rules, RuleTitles: opening.RuleTitles, Aloud: opening.Aloud}
	}
	names := playersOf(j)
	for seat := range j.Rules.Seats() {
		view.Seats = append(view.Seats, names.of(1, seat))
	}
	return view
}

// movesOf yields the main line's turns from one index to before another.
func movesOf(j *replay.Journal, from, to int) iter.Seq[turnView] {
	names := playersOf(j)
	return func(yield func(turnView) bool) {
		for turn := range j.MainLine(from, to) {
			if !yield(turnViewOf(turn, names)) {
				return
			}
		}
	}
}

// mostTurnsCompared keeps the search for what an edit left alone to edits that walked only a few turns.
const mostTurnsCompared = 200

// changedMoves yields the turns that an edit changed, and gives the index of the first.
func changedMoves(before, after *replay.Journal) (int, iter.Seq[turnView]) {
	from, to := after.ChangedSince(before)
	if to-from > mostTurnsCompared {
		return from, movesOf(after, from, to)
	}
	old, moves := slices.Collect(movesOf(before, from, min(to, before.Turns()))), slices.Collect(movesOf(after, from, to))
	same := func(i int) bool { return i < len(old) && reflect.DeepEqual(old[i], moves[i]) }
	first, end := 0, len(moves)
	for first < end && same(first) {
		first++
	}
	for first < end && same(end-1) {
		end--
	}
	return from + first, slices.Values(moves[first:end])
}

// isSilentEnd is true of a turn's end that has nothing to tell, and so no entry in the move list.
func isSilentEnd(step *replay.Step) bool {
	return step.EndsTurn() && isSilent(step.Step) && step.Err == nil
}

func isSilent(step rules.Step) bool { return step.Story == "" && len(step.Rules)+len(step.Aloud) == 0 }

func turnViewOf(turn *replay.Turn, names players) turnView {
	view := turnView{Number: turn.Number, Place: names.placeOf(turn.Number, turn.Seat), Comment: turn.Comment, Steps: []stepView{}}
	if len(turn.Steps) > 0 && (turn.Steps[0].Played || turn.Steps[0].Err != nil) {
		view.Player = names.of(turn.Number, turn.Seat)
	}
	for _, step := range turn.Steps {
		if step.EndsTurn() {
			view.End = step.Address()
		}
		if isSilentEnd(step) {
			continue
		}
		entry := stepView{
			At: step.Address(), Action: step.Notation(), Story: step.Said, Rules: step.Rules, RuleTitles: step.RuleTitles, Aloud: step.Aloud, Comment: step.Written.Comment,
			Allowed: step.Written.Allowed, Unplayed: !step.Played, Error: step.Err,
		}
		if step.Bent != nil {
			entry.Bent = step.Bent.Said
		}
		view.Steps = append(view.Steps, entry)
	}
	for _, side := range turn.Sides {
		turns := make([]turnView, len(side.Turns))
		for i, turn := range side.Turns {
			turns[i] = turnViewOf(turn, names)
		}
		view.Sides = append(view.Sides, turns)
	}
	return view
}

// players knows whose turn it is.
type players struct {
	names []string
	seats int
	// takers is how many players the rules tell apart where there is one seat.
	takers  int
	placeOf func(turn, seat int) int
}

func playersOf(j *replay.Journal) players {
	p := players{names: j.Tags.Players(), seats: j.Rules.Seats(), takers: 1, placeOf: j.PlaceOf}
	if table, err := tableOf(j.Rules); err == nil {
		p.takers = table.turnTakers()
	}
	return p
}

// of names a seat's player. Those who play together take the turns in their order.
func (p players) of(turn, seat int) message.Message {
	switch {
	case p.seats > 1 && seat < len(p.names) && p.names[seat] != "":
		return message.Verbatim(p.names[seat])
	case p.seats > 1:
		return replay.SaySeat(nil, seat)
	case turn == record.SetupTurn, len(p.names) == 0 && p.takers <= 1:
		return message.Message{}
	case len(p.names) == 0:
		return replay.SaySeat(nil, (turn-1)%p.takers)
	case p.takers > 1 && p.takers != len(p.names):
		return message.New("{name}, as {player}", p.names[(turn-1)%len(p.names)], rules.SayPlayer(nil, (turn-1)%p.takers))
	}
	return message.Verbatim(p.names[(turn-1)%len(p.names)])
}

// ofPlace names whoever has a place.
func (p players) ofPlace(place int) message.Message {
	if place < len(p.names) && p.names[place] != "" {
		return message.Verbatim(p.names[place])
	}
	return replay.SaySeat(nil, place)
}

// turnToPlay is the number of the turn that the next action belongs to.
func turnToPlay(status rules.Status) int {
	if status.UnderWay || status.SettingUp || status.Result != rules.Open {
		return status.Turn
	}
	return status.Turn + 1
}
