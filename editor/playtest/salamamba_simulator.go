package playtest

import (
	"coil/rules/bot"
	"coil/rules/message"
	"coil/rules/salamamba"
)

type salamambaTester struct {
	game *salamamba.Game
	bot  bot.Name
}

func (t salamambaTester) newSimulator() (simulator, error) {
	player, err := bot.NewSalamamba(t.game, t.bot)
	return &salamambaSimulator{state: t.game.NewState(1), player: player, watcher: newSalamambaWatcher(t.game)}, err
}

func (t salamambaTester) findRule(key string) (houseRule, bool) {
	for _, rule := range t.game.Rules {
		if rule.Name == key {
			return houseRule{key: key, title: message.Verbatim(rule.Title)}, true
		}
	}
	for _, ban := range t.game.Bans {
		if ban.Name == key {
			return houseRule{key: key, title: message.Verbatim(ban.Title), forbids: true}, true
		}
	}
	return houseRule{}, false
}

func (t salamambaTester) describe(counted *tally, r *Result) {
	r.Salamamba = salamambaDetails(t.game, counted, r.Games)
	r.Findings = salamambaFindings(r, counted, t.bot)
	r.addSalamambaExamples(counted)
}

type salamambaSimulator struct {
	state   *salamamba.State
	player  *bot.Salamamba
	watcher *salamambaWatcher
	grows   []salamamba.Action
}

func (sim *salamambaSimulator) play(game *botGame, into *tally) {
	s := sim.state
	sim.watcher.begin(s, into)
	s.Reset(game.stars)
	sim.player.Forget()
	for kept := false; s.Ending() == salamamba.NotOver && !game.stopped.Load(); {
		a, acts := sim.player.Choose(s, &game.chance.Minds)
		if !acts {
			sim.endTurn(game)
			sim.watcher.afterAction(s)
			kept = false
			continue
		}
		a = game.chance.Throw(s, a)
		s.Deal(a, &game.chance.Bags)
		if game.writer != nil {
			sim.write(game.writer, a, kept)
		}
		s.Apply(a)
		kept = a.Verb == salamamba.Keep
		sim.watcher.afterAction(s)
	}
	if game.writer != nil && s.UnderWay() {
		game.writer.endTurn()
	}
	sim.watcher.end(s, game.number, game.stars)
}

func (sim *salamambaSimulator) endTurn(game *botGame) {
	s := sim.state
	if s.Phase() == salamamba.Moving {
		if sim.grows = s.AppendGrows(sim.grows[:0], salamamba.Grow); len(sim.grows) == 0 {
			sim.watcher.noteStuck(s)
		}
	}
	if s.FinishTurn(); game.writer != nil {
		game.writer.endTurn()
	}
}

// write leaves "keep" out wherever the next action implies it, as a person would.
func (sim *salamambaSimulator) write(writer *recordWriter, a salamamba.Action, kept bool) {
	if kept && !a.Verb.ImpliesKeep() {
		writer.write(salamamba.Keep.String())
	}
	if a.Verb != salamamba.Keep {
		writer.write(sim.state.Transcript(a))
	}
}
