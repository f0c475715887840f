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
	e, err := newEntry(scenario, game.Setting, game.Bots)
	if err != nil {
		return nil, err
	}
	table, err := newTable(e)
	if err != nil {
		return nil, err
	}
	players := make([]string, len(e.bots))
	for seat, name := range e.bots {
		if players[seat] = "The " + string(name) + " bot"; len(e.bots) > 1 {
			players[seat] = fmt.Sprintf("%s%s bot %d", strings.ToUpper(string(name[:1])), name[1:], seat+1)
		}
	}
	tags := replay.Tags(name, scenario, e.Variant, e.Stars)
	tags.Set(record.TagPlayers, strings.Join(players, ", "))

	var stopped atomic.Bool
	defer context.AfterFunc(ctx, func() { stopped.Store(true) })()
	d := newDeal(game.Seed, game.Number, e.Stars, &stopped)
	d.scribe = &scribe{recorder: replay.NewRecorder(e.game.Start(e.Stars), tags), stopped: &stopped}
	table.play(&d, newTally())
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	played := d.scribe.recorder.Record()
	if d.scribe.size > record.MaxSize || len(played.String()) > record.MaxSize {
		return nil, fmt.Errorf("the game is too long to write down: a record has a limit of %d MiB", record.MaxSize>>20)
	}
	return played, d.scribe.err
}

// scribe writes a game down by playing it again through the notation, so every action is checked on the way.
type scribe struct {
	recorder *replay.Recorder
	stopped  *atomic.Bool
	size     int // of the actions so far
	err      error
}

func (s *scribe) write(action string) {
	if s.size += len(action); s.size > record.MaxSize {
		s.stopped.Store(true)
	}
	_, violation := s.recorder.Play(rules.Attempt{Words: strings.Fields(action)})
	s.check(action, violation)
}

func (s *scribe) endTurn() {
	_, violation := s.recorder.EndTurn()
	s.check("the end of a turn", violation)
}

func (s *scribe) check(what string, violation *rules.Violation) {
	if violation != nil && s.err == nil {
		s.err = fmt.Errorf("a bot broke the rules with %s, which is a fault in Coil: %w", what, violation)
	}
}
