package games

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"coil/db"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/message"
	"coil/web/internal/site"
)

// edit is one change to a game.
type edit struct {
	// Version is the game's as the caller last saw it.
	Version int            `json:"version"`
	Op      string         `json:"op" enum:"play,end-turn,fill,replace,insert,remove,allow,disallow,insert-turn,remove-turn,renumber,comment,promote,delete-line,cut,describe,text,undo,take-back,bot"`
	At      replay.Address `json:"at,omitempty"`
	// Text is actions, a comment or the whole record, as the Op needs.
	Text string `json:"text,omitempty"`
	// Draw lets Coil roll the dice and draw the tokens that a played action leaves open.
	Draw    bool   `json:"draw,omitempty"`
	Title   string `json:"title,omitempty"`
	Players string `json:"players,omitempty"`
	Date    string `json:"date,omitempty"`

	ChangesOnly bool `json:"changes_only,omitempty" jsonschema:"Answer with only those of the game's moves that changed, and say where they go"`
}

type edited struct {
	// At is the step to show now.
	At      replay.Address `json:"at"`
	Changed *changed       `json:"changed,omitempty"`
	// Warnings are doubts about a text that was read, which the stored record no longer shows.
	Warnings []message.Message `json:"warnings,omitempty"`
	Game     gameView          `json:"game"`
}

// changed says how to bring the moves of the version before up to date.
type changed struct {
	From  int `json:"from" jsonschema:"The index from which the answer's moves overwrite the old ones"`
	Total int `json:"total" jsonschema:"The number of moves that there are now; any beyond it are gone"`
}

func (g games) edit(c *gin.Context, before db.OpenGame) error {
	var request edit
	if err := site.Bind(c, &request, recordRequest); err != nil {
		return err
	}
	if err := cmp.Or(request.checkOp(viewerOf(c), before), before.Changeable()); err != nil {
		return err
	}
	if request.Version != before.Game.Version {
		return db.ErrGameChanged
	}
	after, answer, err := g.carryOut(c, before, request)
	if violation, ok := errors.AsType[*rules.Violation](err); ok {
		return site.Refusal(http.StatusUnprocessableEntity, "{reason}", violation.Said).With("violation", violation)
	} else if err != nil {
		return err
	}
	_, step := after.Journal.Nearest(answer.At)
	answer.At, answer.Game = step.Address(), viewOf(after, viewerOf(c))
	moves := movesOf(after.Journal, 0, after.Journal.Turns())
	if request.ChangesOnly {
		answer.Changed = &changed{Total: after.Journal.Turns()}
		if !before.Veiled() && !after.Veiled() { // or else the journals share nothing to compare by
			answer.Changed.From, moves = changedMoves(before.Journal, after.Journal)
		}
	}
	return answerWithMoves(c, answer, moves)
}

func (g games) carryOut(c *gin.Context, before db.OpenGame, request edit) (after db.OpenGame, answer edited, err error) {
	ctx := c.Request.Context()
	if request.Op == "bot" {
		request, err = request.asBot(viewerOf(c), before)
	} else if request.At = cmp.Or(request.At, replay.StartAddress); viewerOf(c).Guest {
		request, err = request.asGuest(c, before)
	}
	var next *replay.Journal
	switch {
	case err != nil:
	case request.Op == "undo":
		after, answer.At, err = g.Store.UndoGame(ctx, before)
		return after, answer, err
	case request.Op == "take-back":
		after, answer.At, err = g.takeBack(ctx, before)
		return after, answer, err
	case request.Op == "text":
		answer.At = request.At
		next, answer.Warnings, err = before.Retyped(ctx, request.Text)
	default:
		var change replay.Change
		if change, err = request.applyTo(ctx, before); err == nil {
			next, answer.At = change.Game.Journal(), change.At
		}
	}
	if err == nil {
		after, err = g.Store.ChangeGame(ctx, before.Unveiled(), next, request.At)
	}
	return after, answer, err
}

func (e edit) apply(ctx context.Context, game *replay.Game) (replay.Change, error) {
	step, err := find(game, e.At)
	if err != nil {
		return replay.Change{}, err
	}
	switch e.Op {
	case "fill":
		if e.Text == "" {
			return game.Fill(step, record.Action{})
		}
		return e.write(ctx, game, step)
	case "play", "replace", "insert", "insert-turn":
		return e.write(ctx, game, step)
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
	return replay.Change{}, site.Refusal(http.StatusBadRequest, "There is no edit called {name}.", message.Quote(e.Op))
}

// mostActionsAtOnce bounds a request's work, as each action is an edit of its own.
const mostActionsAtOnce = 64

func (e edit) write(ctx context.Context, game *replay.Game, step *replay.Step) (replay.Change, error) {
	actions, err := replay.ReadActions(e.Text)
	play := (*replay.Game).Play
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
		return replay.Change{}, site.Refusal(http.StatusUnprocessableEntity, "That is more than the limit of {limit} actions at once.", mostActionsAtOnce)
	case e.Op == "fill":
		play = (*replay.Game).Fill
	}
	change := replay.Change{Game: game, At: step.Address()}
	for _, action := range actions {
		step = change.Game.Nearest(change.At)
		if e.Draw {
			if action.Words, err = drawn(change.Game, step, action); err != nil {
				return change, err
			}
		}
		if change, err = play(change.Game, step, action); err != nil || ctx.Err() != nil {
			return change, errors.Join(err, ctx.Err())
		}
	}
	return change, nil
}

// drawn fills in what chance decides. A token that the game has shown elsewhere is not dealt anew.
func drawn(game *replay.Game, from *replay.Step, action record.Action) ([]record.Word, error) {
	state := game.State(from)
	t, err := tableOf(game.Rules)
	if err != nil {
		return nil, err
	}
	t.learn(state, replay.Dealt(from.Reached()))
	random := rules.NewRand(rand.Uint64(), 0) //nolint:gosec // dice, not secrets
	return record.NewAction(strings.Join(state.Draw(action.Fields(), &random), " ")).Words, nil
}
