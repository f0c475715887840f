package games

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/editor/draw"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/message"
	"coil/web/internal/site"
)

// position is the table after a step. Its pictures are SVG that takes its symbols from the sprite in the page.
type position struct {
	At replay.Address `json:"at"`
	// Resume is the step to play on from, which is the turn's end once nothing else can follow.
	Resume replay.Address `json:"resume"`
	// Turn, Seat and Player say who is to act.
	Turn   int             `json:"turn"`
	Seat   int             `json:"seat"`
	Player message.Message `json:"player,omitzero"`
	// Place is who is to act among the game's places, and Mine is true if that is the viewer's.
	Place  int             `json:"place"`
	Mine   bool            `json:"mine"`
	Prompt message.Message `json:"prompt"`
	Result rules.Result    `json:"result"`
	// State is what `coil replay --json` prints.
	State         any            `json:"state"`
	Board         string         `json:"board"`
	Geometry      draw.Geometry  `json:"geometry"`
	Track         string         `json:"track,omitempty"`
	TrackGeometry *draw.Geometry `json:"track_geometry,omitempty"`
	// Cells are those that the step touched.
	Cells []string `json:"cells,omitempty"`
	// Last is the action that led here, and Peeked what that showed to the viewer alone.
	Last   *lastAction `json:"last,omitempty"`
	Peeked []peek      `json:"peeked,omitempty"`
	// Error is set when the step is illegal or follows one that is. The position is then the one before that.
	Error   *replay.Error `json:"error,omitempty"`
	Choices []choice      `json:"choices" nullable:"false"`
	CanEnd  bool          `json:"can_end"`

	Dice []thing `json:"dice,omitempty"`
	// Faces has a picture of each face that the choices name.
	Faces  map[string]string `json:"faces" nullable:"false"`
	Goal   []progress        `json:"goal,omitempty"`
	Hand   []thing           `json:"hand,omitempty"`
	Supply []thing           `json:"supply,omitempty"`
	Sides  []thing           `json:"sides,omitempty"`
	Bags   []bag             `json:"bags,omitempty"`
	// GoalText is the designer's own wording of the Goal.
	GoalText string `json:"goal_text,omitempty"`
	// FaceNames has the names of those of the Faces that are the scenario's own.
	FaceNames map[string]string `json:"face_names,omitempty"`
	Counters  []thing           `json:"counters,omitempty"`
	// Figures have their cells as notes.
	Figures []thing `json:"figures,omitempty"`
	// Held is what the snake carries besides the Hand.
	Held  []thing `json:"held,omitempty"`
	Decks []deck  `json:"decks,omitempty"`
	// Bans are those in force.
	Bans []message.Message `json:"bans,omitempty"`
	// Switches tell the house rules that always hold.
	Switches []message.Message `json:"switches,omitempty"`
	Ending   *thing            `json:"ending,omitempty"`

	// Head is the cell of the snake's head, and Tokens are the cells with a token.
	Head   string   `json:"head,omitempty"`
	Tokens []string `json:"tokens,omitempty"`
	// Shown has the tokens that hindsight shows, by their cells.
	Shown map[string]string `json:"shown,omitempty"`

	language *message.Language
}

type lastAction struct {
	Place int     `json:"place"`
	Dice  []thing `json:"dice" nullable:"false"`
}

type peek struct {
	Cell  string `json:"cell"`
	Thing thing  `json:"thing"`
}

type choice struct {
	rules.Choice
	// Item and Piece are the keys, in the hand and the supply, of what it uses.
	Item  string `json:"item,omitempty"`
	Piece string `json:"piece,omitempty"`
	// Leaves is true for a grow that ends off the board.
	Leaves bool `json:"leaves,omitempty"`
	// Thing is the card that it draws, or the option that it chooses.
	Thing *thing `json:"thing,omitempty"`
}

// deck is the cards that the next draw is made from.
type deck struct {
	Name string  `json:"name"`
	Left []thing `json:"left" nullable:"false"`
}

// thing is something on the table, with its picture.
type thing struct {
	Key     string          `json:"key"`
	Name    message.Message `json:"name"`
	Count   int             `json:"count"`
	Note    message.Message `json:"note,omitzero"`
	Picture string          `json:"picture"`
}

type progress struct {
	Text message.Message `json:"text"`
	Have int             `json:"have"`
	Need int             `json:"need"`
	Met  bool            `json:"met"`
}

// bag is what a section's unseen tokens can be. Each of its Cells has the same odds.
type bag struct {
	Section string   `json:"section"`
	Cells   []string `json:"cells" nullable:"false"`
	Left    []thing  `json:"left" nullable:"false"`
}

func (p *position) inPage(picture *draw.Picture) string {
	if picture == nil {
		return ""
	}
	return picture.In(p.language).Linked("")
}

func find(walked *replay.Game, at replay.Address) (*replay.Step, error) {
	step, found := walked.Find(at)
	if !found {
		return nil, site.Refusal(http.StatusNotFound, "This game has no step {address}.", message.Quote(string(at)))
	}
	return step, nil
}

func (g games) position(c *gin.Context, r db.OpenGame) error {
	at := replay.Address(c.Param("at"))
	walked := r.Journal.Around(at)
	step, err := find(walked, at)
	if err != nil {
		return err
	}
	p, err := positionOf(c, r.Game, walked, step)
	return site.Answer(c, http.StatusOK, p, err)
}

func positionOf(c *gin.Context, game db.Game, walked *replay.Game, step *replay.Step) (position, error) {
	columns, err := site.Number(c, "columns")
	if err != nil {
		return position{}, err
	}
	reached := step.Reached()
	state := walked.State(reached)
	table, err := tableOf(walked.Rules)
	if err != nil {
		return position{}, err
	}
	var options draw.Options
	if site.Flag(c, "hindsight") {
		options.Reveal = replay.Hindsight(reached)
	}
	status, board := state.Status(), draw.Board(state, options)
	names := playersOf(walked.Journal())
	_, cannotEnd := state.Clone().EndTurn()
	p := position{
		At: step.Address(), Resume: walked.Resume(step).Address(), Turn: turnToPlay(status), Seat: status.Seat,
		Prompt: rules.SayPrompt(state, names.names), Result: status.Result, State: state.Summary(),
		Geometry: board.Geometry, language: site.Language(c),
		Choices: []choice{}, CanEnd: cannotEnd == nil && (status.UnderWay || status.SettingUp), Faces: map[string]string{}, FaceNames: map[string]string{},
	}
	p.Board = p.inPage(board)
	if track := draw.Track(state, columns, options); track != nil {
		p.Track, p.TrackGeometry = p.inPage(track), &track.Geometry
	}
	p.Place = names.placeOf(p.Turn, p.Seat)
	p.Mine = botAt(walked.Journal(), p.Place) == "" && viewerOf(c).Plays(game, p.Place)
	p.Player, p.Shown = names.of(p.Turn, p.Seat), options.Reveal
	for bad := step; !bad.Played; bad = bad.Previous {
		p.Error = cmp.Or(bad.Err, walked.Journal().Stop) // which may lie far before these turns
	}
	last := reached
	if last.EndsTurn() {
		last = last.Previous
	}
	if step.Played {
		p.Cells = last.Cells
	}
	if step.Played && last.Turn != nil && !last.EndsTurn() {
		p.Last = &lastAction{names.placeOf(last.Turn.Number, last.Turn.Seat), append([]thing{}, table.dice(&p, walked.State(last), last)...)}
		p.Peeked = table.peeked(&p, last)
	}
	table.show(&p, state, last, names)
	for _, choice := range p.Choices {
		if choice.Thing == nil && (choice.Dice != "" || choice.Verb == "orb") {
			p.addFaces(strings.Fields(strings.ReplaceAll(strings.TrimPrefix(strings.TrimPrefix(choice.Action, choice.Dice), "orb"), "=", "")))
		}
	}
	return p, nil
}

func (p *position) die(face string, name message.Message) thing {
	return thing{Key: face, Name: name, Count: 1, Picture: p.inPage(draw.Die(face))}
}

func (p *position) addFaces(faces []string) {
	for _, face := range faces {
		if p.Faces[face] == "" {
			p.Faces[face] = p.inPage(draw.Die(face))
		}
	}
}

// typing is a record as it stands in the text pane.
type typing struct {
	Text string `json:"text"`
	record.Position
}

type preview struct {
	Position position `json:"position"`
	// Story tells the step at the cursor.
	Story message.Message `json:"story"`
	// Error is the text's first, wherever the cursor is.
	Error    *replay.Error     `json:"error,omitempty"`
	Warnings []message.Message `json:"warnings,omitempty"`
}

// recordRequest leaves room for JSON's escapes around a record at its limit.
const recordRequest = 2 * record.MaxSize

func (g games) preview(c *gin.Context, r db.OpenGame) error {
	var typed typing
	if err := site.Bind(c, &typed, recordRequest); err != nil {
		return err
	}
	j := r.Journal
	if typed.Text != j.Text() {
		if _, err := r.Typed(typed.Text); err != nil {
			return err
		}
		var err error
		if j, err = replay.OpenJournal(c.Request.Context(), typed.Text, r.On.Document); err != nil {
			return err
		}
	}
	walked, step := j.StepAt(typed.Position)
	p, err := positionOf(c, r.Game, walked, step)
	story := step.Said
	if story.IsZero() && step.EndsTurn() {
		story = step.Previous.Said
	}
	return site.Answer(c, http.StatusOK, preview{p, story, j.Err, j.Warnings}, err)
}
