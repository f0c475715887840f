package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"coil/content"
	"coil/editor"
	"coil/editor/campaign"
	"coil/editor/plaintext"
	"coil/replay"
	"coil/replay/record"
	"coil/rules/message"
)

// readScenario reads a SCENARIO argument: a file, or else a built-in's name. The scenario may have errors.
// For a campaign the error is a *givenCampaign.
func readScenario(language *message.Language, arg string) (*editor.Scenario, error) {
	if info, err := os.Stat(arg); err != nil || info.IsDir() {
		if scenario, found := content.LoadIn(strings.ToLower(arg), language); found {
			return scenario, nil
		}
		if source, found := content.Campaign(strings.ToLower(arg), language); found {
			return nil, &givenCampaign{arg, source}
		}
	}
	source, err := readFile(arg, editor.MaxFileSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, message.Errorf("{name} is neither a file nor a built-in scenario ({builtIns})", arg, strings.Join(content.Names(), ", "))
	} else if err != nil {
		return nil, err
	}
	if campaign.Is(source) {
		return nil, &givenCampaign{arg, source}
	}
	return editor.Read(source), nil
}

// playableScenario reads a SCENARIO argument that must have no errors. A built-in comes in the command's language.
func playableScenario(cmd *cobra.Command, arg string) (*editor.Scenario, error) {
	scenario, err := readScenario(chosenLanguage(cmd), arg)
	if err == nil && scenario.Err() != nil {
		err = message.Errorf("{path}: {cause}", arg, scenario.Err())
	}
	return scenario, err
}

func completeScenario(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return append(content.Names(), content.Campaigns()...), cobra.ShellCompDirectiveDefault
}

// scenarioFinder finds the scenarios of records, reading each one once.
type scenarioFinder struct {
	cmd    *cobra.Command
	chosen string // by --scenario, for every record
	read   map[string]*editor.Scenario
}

func newScenarioFinder(cmd *cobra.Command) *scenarioFinder {
	finder := &scenarioFinder{cmd: cmd, read: map[string]*editor.Scenario{}}
	cmd.Flags().StringVar(&finder.chosen, "scenario", "", help("a file or a built-in's name, instead of the one that the record names"))
	_ = cmd.RegisterFlagCompletionFunc("scenario", completeScenario) // fails only for an unknown flag
	return finder
}

// open walks a record of the file at path on its scenario.
func (f *scenarioFinder) open(path string, r *record.Record) (*replay.Game, *editor.Scenario, error) {
	scenario, err := f.find(path, r)
	if err != nil {
		return nil, nil, err
	}
	game, err := replay.Open(r, scenario)
	return game, scenario, err
}

func (f *scenarioFinder) find(path string, r *record.Record) (*editor.Scenario, error) {
	name := r.Tags.Get(record.TagScenario)
	builtInName, builtIn, isBuiltIn := replay.BuiltIn(r)
	switch {
	case f.chosen != "":
		return f.fromFile(f.chosen)
	case len(r.Scenario) > 0:
		return f.fromSource(r, r.Scenario)
	case isBuiltIn:
		return f.fromBuiltIn(builtInName, builtIn), nil
	case name == "" && r.Fault != nil:
		return nil, r.Fault
	case name == "":
		return nil, replay.BlameScenario(r, `The record names no scenario. Add a tag such as [Scenario "hide-and-seek"], or use --scenario.`)
	}
	scenario, err := f.fromFile(beside(path, name))
	if straight := plaintext.Straighten(name); err != nil && straight != name {
		scenario, err = f.fromFile(beside(path, straight))
	}
	if err != nil {
		return nil, replay.BlameScenario(r, "The record's scenario cannot be used: {cause}", err)
	}
	return scenario, nil
}

// beside finds a file that a record names, with either kind of slash, from the record's own folder.
func beside(record, name string) string {
	if name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/")); filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(filepath.Dir(record), name)
}

func (f *scenarioFinder) fromFile(name string) (scenario *editor.Scenario, err error) {
	if scenario = f.read["file "+name]; scenario == nil {
		if err := keepInput(f.cmd, name); err != nil {
			return nil, err
		}
		if scenario, err = playableScenario(f.cmd, name); err != nil {
			return nil, err
		}
		f.read["file "+name] = scenario
	}
	return scenario, nil
}

func (f *scenarioFinder) fromBuiltIn(name string, source []byte) *editor.Scenario {
	key := "built-in " + string(source)
	if f.read[key] == nil {
		f.read[key] = editor.Read(content.Translate(name, source, chosenLanguage(f.cmd)))
	}
	return f.read[key]
}

func (f *scenarioFinder) fromSource(r *record.Record, source []byte) (*editor.Scenario, error) {
	scenario := f.read[string(source)]
	if scenario == nil {
		scenario = editor.Read(source)
		f.read[string(source)] = scenario
	}
	if err := scenario.Err(); err != nil {
		return nil, replay.BlameScenario(r, "The scenario that the record carries has an error on its {problem}", err)
	}
	return scenario, nil
}
