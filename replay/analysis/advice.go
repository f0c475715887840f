package analysis

import (
	"context"

	"coil/rules"
	"coil/rules/bot"
	"coil/rules/message"
)

// Advice is what the expert would do, for as far as that does not depend on chance.
type Advice struct {
	// Choices are its actions in order. It has none if the expert would just end the turn.
	Choices []rules.Choice `json:"choices" nullable:"false"`
	// Text says the same in words, to follow "I would".
	Text string          `json:"text"`
	Said message.Message `json:"-" says:"Text"`
}

func newAdvice(choices []rules.Choice, said message.Message) Advice {
	return Advice{Choices: append([]rules.Choice{}, choices...), Text: said.String(), Said: said}
}

// Hint is the expert's advice for an open game. It goes by what the players have seen, and leaves the state as it is.
func Hint(state rules.State) (Advice, error) { return HintContext(context.Background(), state) }

// HintContext is Hint, but gives up once ctx ends. On a large board a hint takes seconds.
func HintContext(ctx context.Context, state rules.State) (Advice, error) {
	c, err := newCoach(state.Game(), bot.Casual)
	if err != nil {
		return Advice{}, err
	}
	advice, _ := c.advise(ctx, state)
	return advice, ctx.Err()
}

// actions are the choices as a record has them, without what chance decides.
func (a Advice) actions() []string {
	actions := make([]string, len(a.Choices))
	for i, choice := range a.Choices {
		if actions[i] = choice.Action; choice.Dice != "" {
			actions[i] = choice.Dice
		}
	}
	return actions
}

// oneAfterAnother joins things that are done one after the other.
func oneAfterAnother(deeds []message.Message) message.Message {
	last := len(deeds) - 1
	if last == 0 {
		return deeds[0]
	}
	return message.New("{first} and then {last}", message.Join(", ", deeds[:last]), deeds[last])
}
