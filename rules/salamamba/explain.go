package salamamba

import (
	"coil/rules"
	"coil/rules/message"
)

// Opening tells what the `start` rules did in a game that begins without set-up rolls.
func (s *State) Opening() (step rules.Step) {
	var events []Event
	fresh := s.game.blankState()
	fresh.Watch(&events)
	fresh.Reset(int(s.stars))
	story := storyteller{game: s.game}
	story.tell(events)
	story.finish(&step)
	return step
}

// Explain says what each house rule would make of an action, or of the turn's end if there are no words: first the bans
// that leave fewer actions to choose from, then those whose moment comes, in that order, and then the rest.
func (s *State) Explain(words []string) (firings []rules.Firing) {
	var events []Event
	g, trial := s.game, s.Copy()
	trial.Watch(&events)
	if words == nil {
		_, _ = trial.EndTurn() // a refused action fires nothing, which is the answer
	} else {
		_, _ = trial.Play(rules.Attempt{Words: words, Allowed: true})
	}
	for index, ban := range g.Bans {
		if action, forbids := s.forbiddenBy(index); forbids {
			why := message.Sentences(message.Sentence(g.SayBan(ban)), message.New("Without this rule, {action} would have been allowed here.", message.Quote(action)))
			firings = append(firings, rules.Firing{Rule: ban.Name, Title: ban.Title, Fired: true, Why: why})
		}
	}
	came := make([]bool, len(g.Rules))
	for _, event := range events[:min(len(events), mostEvents)] {
		if event.Type == RuleFired || event.Type == RuleSkipped {
			rule := &g.Rules[event.N]
			came[event.N] = true
			firings = append(firings, rules.Firing{Rule: rule.Name, Title: rule.Title, Fired: event.Type == RuleFired, Why: g.sayFiring(rule, event)})
		}
		if event.Type == Forbidden {
			ban := g.Bans[event.N]
			firings = append(firings, rules.Firing{Rule: ban.Name, Title: ban.Title, Fired: true, Why: g.SayBan(ban)})
		}
	}
	for i, rule := range g.Rules {
		if !came[i] {
			why := message.New("Its moment did not come: it fires {when}.", g.words.trigger(rule.When).say(g, rule.When))
			firings = append(firings, rules.Firing{Rule: rule.Name, Title: rule.Title, Why: why, Idle: true})
		}
	}
	return firings
}

func (g *Game) sayFiring(rule *Rule, event Event) message.Message {
	switch {
	case event.Type == RuleFired:
		return g.SayRule(*rule)
	case event.From == alreadySpent:
		return message.New("It fires only once, and already has.")
	case event.From == stillRunning:
		return message.New("It was already running, and a rule never sets itself off.")
	}
	return message.New("It fires only if {condition}, and that was not so.", g.SayConditions(rule.If[event.From]))
}
