package games

import (
	"errors"
	"math/rand/v2"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/web/internal/site"
)

// edit is one change to a game.
type edit struct {
	// Version is the game's as the caller last saw it.
	Version int            `json:"version"`
	Op      string         `json:"op" jsonschema:"play, end-turn, replace, insert, remove, allow, disallow, insert-turn, remove-turn, renumber, comment, promote, delete-line, cut, describe, text or undo"`
	At      replay.Address `json:"at,omitempty"`
	// Text is actions, a comment or the whole record, as the Op needs.
	Text string `json:"text,omitempty"`
	// Draw lets Coil roll the dice and draw the tokens that a played action leaves open.
	Draw    bool   `json:"draw,omitempty"`
	Title   string `json:"title,omitempty"`
	Players string `json:"players,omitempty"`
	Date    string `json:"date,omitempty"`
}

type edited struct {
	Game gameView `json:"game"`
	// At is the step to show now.
	At replay.Address `json:"at"`
}

func (g games) edit(c *gin.Context, r db.Replay) error {
	request := edit{At: replay.StartAddress}
	if err := site.Bind(c, &request, recordRequest); err != nil {
		return err
	}
	if request.Version != r.Game.Version {
		return db.ErrGameChanged
	}
	ctx := c.Request.Context()
	if request.Op == "undo" {
		undone, at, err := g.Store.UndoRecord(ctx, r)
		if err != nil {
			return err
		}
		return site.Answer(c, http.StatusOK, edited{viewOf(undone), undone.Walked.Nearest(at).Address()}, nil)
	}

	change, err := request.apply(r)
	if violation, ok := errors.AsType[*rules.Violation](err); ok {
		return site.Errorf(http.StatusUnprocessableEntity, "%s", violation.Message).With("violation", violation)
	} else if err != nil {
		return err
	}
	if change.Game != r.Walked {
		if r, err = g.Store.ChangeRecord(ctx, r, r.On.Keep(change.Game), request.At); err != nil {
			return err
		}
	}
	return site.Answer(c, http.StatusOK, edited{viewOf(r), r.Walked.Nearest(change.At).Address()}, nil)
}

func (e edit) apply(r db.Replay) (replay.Change, error) {
	game := r.Walked
	if e.Op == "text" {
		typed, err := r.On.Walk(e.Text)
		return replay.Change{Game: typed, At: e.At}, err
	}
	step, err := find(game, e.At)
	if err != nil {
		return replay.Change{}, err
	}
	switch e.Op {
	case "play", "replace", "insert", "insert-turn":
		return e.write(game, step)
	case "end-turn":
		return game.Play(step, record.Action{})
	case "remove":
		return game.Replace(step, nil)
	case "allow", "disallow":
		return game.Allow(step, e.Op == "allow")
	case "remove-turn":
		return game.RemoveTurn(step)
	case "renumber":
		return game.Renumber(step)
	case "comment":
		return game.Comment(step, e.Text)
	case "promote":
		return game.Promote(step)
	case "delete-line":
		return game.DeleteLine(step)
	case "cut":
		return game.Cut(step)
	case "describe":
		return game.Describe(step, record.Tags{
			{Name: record.TagTitle, Value: e.Title}, {Name: record.TagPlayers, Value: e.Players}, {Name: record.TagDate, Value: e.Date},
		})
	}
	return replay.Change{}, site.Errorf(http.StatusBadRequest, "There is no edit called %.40q.", e.Op)
}

// mostActionsAtOnce bounds a request's work, as each action walks the game again.
const mostActionsAtOnce = 64

func (e edit) write(game *replay.Game, step *replay.Step) (replay.Change, error) {
	actions, err := replay.ReadActions(e.Text)
	switch {
	case err != nil:
		return replay.Change{}, err
	case e.Op == "replace":
		return game.Replace(step, actions)
	case e.Op == "insert":
		return game.Insert(step, actions)
	case e.Op == "insert-turn":
		return game.InsertTurn(step, actions)
	case len(actions) > mostActionsAtOnce:
		return replay.Change{}, site.Errorf(http.StatusUnprocessableEntity, "That is more than the limit of %d actions at once.", mostActionsAtOnce)
	}
	change := replay.Change{Game: game, At: step.Address()}
	random := rules.NewRand(rand.Uint64(), 0) //nolint:gosec // dice, not secrets
	for _, action := range actions {
		step = change.Game.Nearest(change.At)
		if e.Draw {
			action.Words = record.NewAction(strings.Join(change.Game.State(step).Draw(action.Fields(), &random), " ")).Words
		}
		if change, err = change.Game.Play(step, action); err != nil {
			return change, err
		}
	}
	return change, nil
}
