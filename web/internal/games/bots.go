package games

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"coil/db"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/bot"
	"coil/web/internal/site"
)

// botNames has a name for the bot in each seat, the same in every language.
var botNames = []string{"Robo Pip", "Robo Tock", "Robo Fizz", "Robo Bolt", "Robo Momo", "Robo Zuzu"}

// botsOf reads the Bots tag, as in "2 casual, 3 expert", into a bot or "" for each seat.
func botsOf(tags record.Tags, seats int) []string {
	bots := make([]string, seats)
	for entry := range strings.SplitSeq(tags.Get(record.TagBots), ",") {
		number, name, _ := strings.Cut(strings.TrimSpace(entry), " ")
		seat, _ := strconv.Atoi(number)
		if player, err := bot.ParseName(name); err == nil && 1 <= seat && seat <= seats {
			bots[seat-1] = string(player)
		}
	}
	return bots
}

func botEntry(seat int, player bot.Name) string { return fmt.Sprintf("%d %s", seat+1, player) }

// botAt is the bot in a place, or "". Where everybody plays together, the tag only tells who played a finished game.
func botAt(j *replay.Journal, place int) string {
	if seats := j.Rules.Seats(); seats > 1 {
		return botsOf(j.Tags, seats)[place]
	}
	return ""
}

// botToAct is the bot whose turn it is in a state of a game, or "".
func botToAct(j *replay.Journal, state rules.State) string {
	if status := state.Status(); status.Result == rules.Open {
		return botAt(j, j.PlaceOf(turnToPlay(status), status.Seat))
	}
	return ""
}

func mustThrow(state rules.State) bool {
	return slices.ContainsFunc(state.Legal(), func(choice rules.Choice) bool { return choice.Dice != "" })
}

// asBot turns the edit "bot" into the bot's next step. Every open page asks for that, and the version lets one of them through.
func (e edit) asBot(viewer db.Viewer, r db.OpenGame) (edit, error) {
	j := r.Journal
	if e.At = cmp.Or(e.At, j.Last); viewer.Guest && e.At != j.Last {
		return e, errHostOnly()
	}
	walked := j.Around(e.At)
	step, err := find(walked, e.At)
	if err != nil {
		return e, err
	}
	step = walked.Resume(step.Reached())
	state := walked.State(step)
	name := botToAct(j, state)
	if name == "" || step.Next != nil {
		return e, site.Refusal(http.StatusConflict, "It is no bot's turn.")
	}
	if r.Game.AtTable && mustThrow(state) {
		return e, site.Refusal(http.StatusConflict, "This game is played with real dice, so somebody must throw for the bot.")
	}
	random := rules.NewRand(rand.Uint64(), 0) //nolint:gosec // a bot's choice, not a secret
	words, err := bot.Suggest(state, bot.Name(name), &random)
	e.Op, e.At, e.Text, e.Draw = "play", step.Address(), strings.Join(words, " "), true
	if len(words) == 0 {
		e.Op = "end-turn"
	}
	return e, err
}

// firstPerson is the first place that no bot has, or -1.
func firstPerson(j *replay.Journal) int {
	for place := range j.Places() {
		if botAt(j, place) == "" {
			return place
		}
	}
	return -1
}

func canTakeBack(r db.OpenGame) bool {
	first := firstPerson(r.Journal)
	return r.Undoable && (first <= 0 || r.Journal.Status.Turn > first)
}

// takeBack undoes what bots have played since, and then a person's last action. Undoing less would only make the bot play again.
func (g games) takeBack(ctx context.Context, r db.OpenGame) (db.OpenGame, replay.Address, error) {
	now := r.Journal
	return g.Store.UndoGameUntil(ctx, r, func(before, after *replay.Journal, at replay.Address) bool {
		walked, from := before.Nearest(at)
		_, since := after.Nearest(at)
		wasPlayed := from.Next == nil && since.Next != nil && before.Places() == now.Places()
		return !wasPlayed || firstPerson(now) < 0 || botToAct(now, walked.State(from)) == ""
	})
}
