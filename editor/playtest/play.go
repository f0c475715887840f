package playtest

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"

	"coil/editor"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/bot"
)

// Game names one game of a playtest.
type Game struct {
	Setting
	// Bots has one bot for every seat, or one for each.
	Bots []bot.Name
	Seed uint64
	// Number counts the games of a seed from 0.
	Number int
}

// Play plays one game, just as Run does, and returns its record. name is what the record calls its scenario.
func Play(ctx context.Context, scenario *editor.Scenario, name string, game Game) (*record.Record, error) {
	s, err := newSetup(scenario, game.Setting, game.Bots)
	if err != nil {
		return nil, err
	}
	simulator, err := s.tester.newSimulator()
	if err != nil {
		return nil, err
	}
	players := make([]string, len(s.bots))
	for seat, name := range s.bots {
		if players[seat] = "The " + string(name) + " bot"; len(s.bots) > 1 {
			players[seat] = fmt.Sprintf("%s%s bot %d", strings.ToUpper(string(name[:1])), name[1:], seat+1)
		}
	}
	tags := replay.Tags(name, scenario, s.Variant, s.Stars)
	tags.Set(record.TagPlayers, strings.Join(players, ", "))

	var stopped atomic.Bool
	defer context.AfterFunc(ctx, func() { stopped.Store(true) })()
	played := newBotGame(game.Seed, game.Number, s.Stars, &stopped)
	played.writer = &recordWriter{recorder: replay.NewRecorder(s.game.Start(s.Stars), tags), stopped: &stopped}
	simulator.play(&played, newTally())
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	written := played.writer.recorder.Record()
	if played.writer.size > record.MaxSize || len(written.String()) > record.MaxSize {
		return nil, fmt.Errorf("the game is too long to write down: a record has a limit of %d MiB", record.MaxSize>>20)
	}
	return written, played.writer.err
}

// recordWriter writes a game down by playing it again through the notation, so every action is checked on the way.
type recordWriter struct {
	recorder *replay.Recorder
	stopped  *atomic.Bool
	size     int // of the actions so far
	err      error
}

func (w *recordWriter) write(action string) {
	if w.size += len(action); w.size > record.MaxSize {
		w.stopped.Store(true)
	}
	_, violation := w.recorder.Play(rules.Attempt{Words: strings.Fields(action)})
	w.check(action, violation)
}

func (w *recordWriter) endTurn() {
	_, violation := w.recorder.EndTurn()
	w.check("the end of a turn", violation)
}

func (w *recordWriter) check(what string, violation *rules.Violation) {
	if violation != nil && w.err == nil {
		w.err = fmt.Errorf("a bot broke the rules with %s, which is a fault in Coil: %w", what, violation)
	}
}
