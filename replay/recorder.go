package replay

import (
	"coil/replay/record"
	"coil/rules"
)

// Recorder is a rules.State that writes down what is played on it. Its clones record nothing.
type Recorder struct {
	rules.State
	record *record.Record
}

// NewRecorder records a game from its start under the given tags, such as those from Tags.
func NewRecorder(start rules.State, tags record.Tags) *Recorder {
	return &Recorder{State: start, record: &record.Record{Tags: tags}}
}

// Play implements rules.State.
func (r *Recorder) Play(attempt rules.Attempt) (rules.Step, *rules.Violation) {
	step, violation := r.State.Play(attempt)
	if violation != nil {
		return step, violation
	}
	turn := r.underWay()
	if turn == nil {
		turn = &record.Turn{Number: r.Status().Turn, Unfinished: true}
		r.record.Main = append(r.record.Main, turn)
	}
	if step.Completes && len(turn.Actions) > 0 {
		turn.Actions = turn.Actions[:len(turn.Actions)-1]
	}
	action := record.NewAction(step.Action)
	action.Allowed = step.Bent != nil
	turn.Actions = append(turn.Actions, action)
	return step, nil
}

// EndTurn implements rules.State.
func (r *Recorder) EndTurn() (rules.Step, *rules.Violation) {
	step, violation := r.State.EndTurn()
	if turn := r.underWay(); turn != nil && violation == nil {
		turn.Unfinished = false
	}
	return step, violation
}

func (r *Recorder) underWay() *record.Turn {
	if turns := r.record.Main; len(turns) > 0 && turns[len(turns)-1].Unfinished {
		return turns[len(turns)-1]
	}
	return nil
}

// Record returns what has been played so far, with a Result tag once the game is over.
func (r *Recorder) Record() *record.Record {
	written := r.record.Clone()
	if result := r.Status().Result; result != rules.Open {
		written.Tags.Set(record.TagResult, string(result))
	}
	return written
}
