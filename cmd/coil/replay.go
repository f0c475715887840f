package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"coil/db"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/message"
)

// verdict is the report on one game of one file.
type verdict struct {
	File string `json:"file"`
	// Game counts from 1 in a file of several.
	Game int `json:"game,omitempty"`
	replay.Report

	players string
	walked  *replay.Game
	step    *replay.Step
}

func replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay RECORD...",
		Short: help("Check recorded games and tell them step by step"),
		Long: help(`Check recorded games against the rules. One game is told turn by turn and ends with its board.
Several files, or a file of several games, get a line each.`),
		Example: `  coil replay sunday.coil
  coil replay sunday.coil --turn 5
  coil replay games/*.coil --scenario brook.yaml`,
		Args: cobra.MinimumNArgs(1),
	}
	finder, asJSON := newScenarioFinder(cmd), jsonFlag(cmd)
	turn := cmd.Flags().Int("turn", 0, help("stop after this turn; 0 is the position after the set-up"))
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if *turn < 0 {
			return wrongCall("--turn must be 0 or more")
		}
		if !cmd.Flags().Changed("turn") {
			*turn = -1
		}
		var verdicts []verdict
		for _, path := range paths {
			judged := judgeFile(finder, path, *turn)
			if len(paths) > 1 {
				judged[0].walked, judged[0].step = nil, nil
			}
			verdicts = append(verdicts, judged...)
		}
		return printVerdicts(cmd, verdicts, *asJSON)
	}
	return cmd
}

func readRecords(path string) ([]*record.Record, error) {
	source, err := readFile(path, record.MaxFileSize)
	if err != nil {
		return nil, err
	}
	return record.Read(source)
}

func judgeFile(finder *scenarioFinder, path string, turn int) []verdict {
	records, err := readRecords(path)
	if err != nil {
		return []verdict{{File: path, Report: replay.Failure(err)}}
	}
	verdicts := make([]verdict, len(records))
	for i, r := range records {
		v := &verdicts[i]
		if v.File, v.players = path, r.Tags.Get(record.TagPlayers); len(records) > 1 {
			v.Game = i + 1
		}
		if v.walked, _, err = finder.open(path, r); err == nil {
			err = v.stopAfter(turn)
		}
		if err != nil {
			v.Report = replay.Failure(err)
		}
		if err != nil || len(records) > 1 {
			v.walked, v.step = nil, nil // only a lone game is told, and thousands would fill the memory
		}
	}
	return verdicts
}

func (v *verdict) stopAfter(turn int) error {
	v.step = v.walked.Last
	if step, found := v.walked.AfterTurn(turn); found {
		v.step = step
	} else if turn >= 0 && v.walked.Err == nil {
		return message.Errorf("there is no turn {turn}: the game has {turns, plural, one {# turn} other {# turns}}", turn, v.walked.Status.Turn)
	}
	v.Report = v.walked.Report(v.step)
	return nil
}

func printVerdicts(cmd *cobra.Command, verdicts []verdict, asJSON bool) (err error) {
	valid := true
	for _, v := range verdicts {
		valid = valid && v.Valid
	}
	switch {
	case asJSON && len(verdicts) == 1:
		err = printJSON(cmd, verdicts[0])
	case asJSON:
		err = printJSON(cmd, map[string]any{"valid": valid, "games": verdicts})
	default:
		for _, v := range verdicts {
			err = printLines(cmd, append(v.story(), v.line())...)
		}
	}
	if err == nil && !valid {
		return errReported
	}
	return err
}

// story is empty but for a lone game.
func (v *verdict) story() (lines []message.Message) {
	if v.walked == nil {
		return nil
	}
	for step := v.walked.Start; step != v.step.Next; step = step.Next {
		label := ""
		if step.Turn != nil && step.Previous.Turn != step.Turn {
			label = (&record.Turn{Number: step.Turn.Number}).Label()
		}
		action := step.Action
		if step.Bent != nil {
			action += "*"
		}
		told := step.Said
		if len(step.RuleTitles) > 0 {
			told = message.Sentences(told, message.New("(House rule: {rules}.)", message.Join(", ", step.RuleTitles)))
		}
		if action != "" || !told.IsZero() {
			lines = append(lines, message.New("{notation} {story}", fmt.Sprintf("%5s %-28s", label, action), told))
		}
		for _, aloud := range step.Aloud {
			lines = append(lines, message.New("{notation} {story}", fmt.Sprintf("%34s", ""), message.New("“{words}”##read aloud", aloud)))
		}
	}
	state, blank := v.walked.State(v.step), message.Message{}
	return append(lines, blank, message.New("{board}{prompt}", rules.SayDiagram(state), rules.SayPrompt(state, v.walked.Record.Tags.Players())), blank)
}

func (v *verdict) line() message.Message {
	name := message.Verbatim(v.File)
	if v.Game > 0 {
		name = message.New("{file}, game {number}", v.File, v.Game)
	}
	outcome := db.Game{Players: v.players, Result: v.Result, Winner: v.Winner, Partners: db.SeatsOf(v.Partners)}.SayOutcome()
	line := message.New("{name}: valid, {outcome} after {turns, plural, one {# turn} other {# turns}}.", name, outcome, v.Turns)
	if !v.Valid {
		line = message.New("{name}: {error}", name, v.Error)
	}
	for _, warning := range v.WarningsSaid {
		line = message.Sentences(line, message.New("Warning: {warning}", warning))
	}
	return line
}
