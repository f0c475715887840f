package games

import (
	"net/http"
	"strconv"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/web/internal/site"
)

// gameView is a game with its move list.
type gameView struct {
	db.Game
	Name string `json:"name"`
	// Kind is the scenario's `game` key.
	Kind string `json:"game"`
	// Revision is the number of the scenario's revision that it was played on.
	Revision int           `json:"revision"`
	Seats    []string      `json:"seats"`
	Comment  string        `json:"comment,omitempty"`
	Moves    []turnView    `json:"moves"`
	Error    *replay.Error `json:"error,omitempty"`
	Warnings []string      `json:"warnings,omitempty"`
	// Last is the last step of the main line that could be played.
	Last     replay.Address `json:"last"`
	Undoable bool           `json:"undoable"`
}

type turnView struct {
	Number  int        `json:"number"`
	Player  string     `json:"player,omitempty"`
	Comment string     `json:"comment,omitempty"`
	Steps   []stepView `json:"steps"`
	// End is the address of its end. That is among the Steps only if it has something to tell.
	End   replay.Address `json:"end,omitempty"`
	Sides [][]turnView   `json:"sides,omitempty"`
}

type stepView struct {
	At replay.Address `json:"at"`
	// Action is empty for a turn's end.
	Action  string   `json:"action"`
	Story   string   `json:"story,omitempty"`
	Rules   []string `json:"rules,omitempty"`
	Comment string   `json:"comment,omitempty"`
	Allowed bool     `json:"allowed,omitempty"`
	// Bent is the rule that an allowed action broke.
	Bent string `json:"bent,omitempty"`
	// Unplayed is true from an illegal step on.
	Unplayed bool          `json:"unplayed,omitempty"`
	Error    *replay.Error `json:"error,omitempty"`
}

func (g games) describe(c *gin.Context, r db.Replay) error {
	return site.Answer(c, http.StatusOK, viewOf(r), nil)
}

func viewOf(r db.Replay) gameView {
	walked := r.Walked
	names := playersOf(walked)
	view := gameView{
		Game: r.Game, Name: r.Game.Name(), Kind: walked.Rules.Name(), Revision: r.On.Revision.Number,
		Comment: walked.Record.Comment, Moves: lineView(walked.Main, names), Error: walked.Err, Warnings: walked.Warnings,
		Last: walked.Last.Address(), Undoable: r.Undoable,
	}
	for seat := range names.seats {
		view.Seats = append(view.Seats, names.of(1, seat))
	}
	return view
}

func lineView(line *replay.Line, names players) []turnView {
	turns := make([]turnView, len(line.Turns))
	for i, turn := range line.Turns {
		view := turnView{Number: turn.Number, Comment: turn.Comment, Steps: []stepView{}}
		if len(turn.Steps) > 0 && turn.Steps[0].Previous.Played {
			view.Player = names.of(turn.Number, turn.Seat)
		}
		for _, step := range turn.Steps {
			if step.EndsTurn() {
				if view.End = step.Address(); step.Story == "" && step.Err == nil {
					continue
				}
			}
			entry := stepView{
				At: step.Address(), Action: step.Notation(), Story: step.Story, Rules: step.Rules, Comment: step.Written.Comment,
				Allowed: step.Written.Allowed, Unplayed: !step.Played, Error: step.Err,
			}
			if step.Bent != nil {
				entry.Bent = step.Bent.Message
			}
			view.Steps = append(view.Steps, entry)
		}
		for _, side := range turn.Sides {
			view.Sides = append(view.Sides, lineView(side, names))
		}
		turns[i] = view
	}
	return turns
}

// players knows whose turn it is.
type players struct {
	names []string
	seats int
}

func playersOf(walked *replay.Game) players {
	return players{walked.Record.Tags.Players(), walked.Rules.Seats()}
}

// of names a seat's player. Those who play together take the turns in their order.
func (p players) of(turn, seat int) string {
	switch {
	case p.seats > 1 && seat < len(p.names) && p.names[seat] != "":
		return p.names[seat]
	case p.seats > 1:
		return "Player " + strconv.Itoa(seat+1)
	case len(p.names) == 0 || turn == record.SetupTurn:
		return ""
	}
	return p.names[(turn-1)%len(p.names)]
}

// turnToPlay is the number of the turn that the next action belongs to.
func turnToPlay(status rules.Status) int {
	if status.UnderWay || status.SettingUp || status.Result != rules.Open {
		return status.Turn
	}
	return status.Turn + 1
}
