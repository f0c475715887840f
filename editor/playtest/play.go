package playtest

import (
	"context"
	"strings"
	"sync/atomic"

	"coil/content/languages"
	"coil/editor"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/bot"
	"coil/rules/message"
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
	tags := replay.Tags(name, scenario, s.Variant, s.Stars)
	tags.Set(record.TagPlayers, languages.Of(ctx).Say(playersOf(s.bots)))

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
		return nil, message.Errorf("the game is too long to write down: a record has a limit of {limit} MiB", record.MaxSize>>20)
	}
	return written, played.writer.err
}

func playersOf(bots []bot.Name) message.Message {
	if len(bots) == 1 {
		return message.New("The {bot} bot", botName(bots[0]))
	}
	players := make([]message.Message, len(bots))
	for seat, name := range bots {
		players[seat] = message.New("{bot, capital} bot {seat}", botName(name), seat+1)
	}
	return message.Join(", ", players)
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
	w.check(violation)
}

func (w *recordWriter) endTurn() {
	_, violation := w.recorder.EndTurn()
	w.check(violation)
}

func (w *recordWriter) check(violation *rules.Violation) {
	if violation != nil && w.err == nil {
		w.err = message.Errorf("a bot broke the rules, which is a fault in Coil: {violation}", violation)
	}
}
