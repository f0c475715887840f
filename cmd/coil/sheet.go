package main

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"coil/editor"
	"coil/editor/plaintext"
	"coil/editor/playtest"
	"coil/editor/sheet"
	"coil/rules/message"
)

const (
	maxTextSize   = 2 << 20
	maxReportSize = 64 << 20
	maxFontSize   = 128 << 20
	heapFloor     = 32 << 20
)

// printFlags are what the commands that make printable files share.
type printFlags struct {
	output               *output
	paper, variant, font string
	saveInk              bool
	asJSON               *bool
}

func addPrintFlags(cmd *cobra.Command) *printFlags {
	f := &printFlags{asJSON: jsonFlag(cmd)}
	f.output = outputFlag(cmd, "output", "o", help("where to write"))
	cmd.Flags().StringVar(&f.variant, "variant", "", help("print one variant only"))
	cmd.Flags().StringVar(&f.font, "font", "", help("a TrueType or OpenType font for characters that Coil's fonts lack"))
	cmd.Flags().BoolVar(&f.saveInk, "save-ink", false, help("draw in black lines on white"))
	_ = cmd.MarkFlagRequired("output") // fails only for an unknown flag
	return f
}

func (f *printFlags) withPaper(cmd *cobra.Command) *printFlags {
	cmd.Flags().StringVar(&f.paper, "paper", "a4", help("a4 or letter"))
	return f
}

func lengthFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("length", "chapter", help("chapter, full (with the basic rules), changes (from the built-in it is a copy of) or card (one page of pictures)"))
}

// read checks the flags and reads the scenario and the font.
func (f *printFlags) read(cmd *cobra.Command, arg string) (scenario *editor.Scenario, font []byte, err error) {
	if err := sheet.CheckPaper(f.paper); err != nil {
		return nil, nil, usageError{err}
	}
	if f.font != "" {
		if font, err = readFile(f.font, maxFontSize); err != nil {
			return nil, nil, err
		}
	}
	scenario, err = playableScenario(cmd, arg)
	return scenario, font, err
}

func (f *printFlags) extension() string { return strings.ToLower(filepath.Ext(f.output.path)) }

func (f *printFlags) write(cmd *cobra.Command, file []byte, warnings []string) error {
	if err := f.output.writeBytes(file); err != nil {
		return err
	}
	return f.report(cmd, warnings)
}

func (f *printFlags) report(cmd *cobra.Command, warnings []string) error {
	if *f.asJSON {
		return printJSON(cmd, map[string]any{"output": f.output.path, "warnings": append([]string{}, warnings...)})
	}
	for _, warning := range warnings {
		printWarning(cmd, warning)
	}
	return nil
}

func sheetCommand() *cobra.Command {
	var textPath, reportPath, look string
	var leaveOut []string
	var pace float64
	cmd := &cobra.Command{
		Use:   "sheet SCENARIO -o OUT.pdf|OUT.html",
		Short: help("Make a scenario's rule sheet"),
		Example: `  coil sheet hide-and-seek -o rules.pdf --length full
  coil sheet wolf-in-the-wood -o card.pdf --length card
  coil sheet three-chapters -o booklet.pdf --fold
  coil sheet brook.yaml -o brook.html --text story.md`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeScenario,
	}
	flags, length := addPrintFlags(cmd).withPaper(cmd), lengthFlag(cmd)
	cmd.Flags().StringVar(&look, "look", "", help("storybook, plain or large-print, if not the scenario's own"))
	cmd.Flags().StringSliceVar(&leaveOut, "leave-out", nil, help("parts not to print, such as rulings,variants"))
	fold := cmd.Flags().Bool("fold", false, help("put a campaign's pages two to a side, for folding into a booklet"))
	cmd.Flags().StringVar(&textPath, "text", "", help("a Markdown file to use instead of the scenario's text"))
	cmd.Flags().StringVar(&reportPath, "playtest", "", help(`what "coil playtest --json" printed, to say how hard the scenario is`))
	addPaceFlag(cmd, &pace)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		// Collecting garbage from a tiny heap would take a fifth of a sheet's time. Memory that is never touched costs nothing.
		defer runtime.KeepAlive(make([]byte, heapFloor))
		render := sheet.PDFContext
		if extension := flags.extension(); extension == ".html" || extension == ".htm" {
			render = sheet.HTMLContext
		} else if extension != ".pdf" {
			return wrongCall("the output's name must end in .pdf or .html")
		}
		options := sheet.Options{Paper: flags.paper, Variant: flags.variant, SaveInk: flags.saveInk, LeaveOut: leaveOut, Language: chosenLanguage(cmd)}
		if options.Length, err = sheet.ParseLength(*length); err != nil {
			return usageError{err}
		}
		if options.Look, err = sheet.ParseLook(look); err != nil {
			return usageError{err}
		}
		var scenario *editor.Scenario
		scenario, options.Font, err = flags.read(cmd, args[0])
		if given, is := asCampaign(err); is {
			return writeBooklet(cmd, given, flags, options, *fold)
		} else if err = cmp.Or(err, refuseFlags(cmd, onlyForCampaigns, "fold")); err != nil {
			return err
		}
		if options.SayDifficulty = reportPath != ""; options.SayDifficulty {
			if options.Playtest, err = readPlaytest(reportPath); err != nil {
				return err
			}
			options.Playtest = options.Playtest.AtPace(pace)
		} else if pace != 0 {
			return wrongCall("--pace needs --playtest, which says how many turns a game takes")
		}
		var doubts []string
		if textPath != "" {
			if options.Text, doubts, err = readText(cmd, textPath); err != nil {
				return err
			}
			// A text may show the images in its own folder, and no other files.
			options.Files = inputFolder(cmd, filepath.Dir(textPath))
		}
		file, warnings, err := render(cmd.Context(), scenario, options)
		if err != nil {
			return err
		}
		return flags.write(cmd, file, append(doubts, warnings...))
	}
	return cmd
}

// readText warns of a file whose encoding had to be guessed.
func readText(cmd *cobra.Command, path string) (text *string, warnings []string, err error) {
	source, err := readFile(path, maxTextSize)
	if err != nil {
		return nil, nil, err
	}
	decoded, err := plaintext.Decode(source)
	if err != nil {
		return nil, nil, message.Errorf("{path}: {cause}", path, err)
	}
	if guess, guessed := plaintext.FirstGuess(source); guessed {
		warnings = append(warnings, say(cmd, "{path}:{line}:{column}: {warning}", path, guess.Line, guess.Column, guess))
	}
	return &decoded, warnings, nil
}

// readPlaytest reads what "coil playtest --json" printed.
func readPlaytest(path string) (*playtest.Report, error) {
	source, err := readFile(path, maxReportSize)
	if err != nil {
		return nil, err
	}
	var report playtest.Report
	if text, err := plaintext.Decode(source); err != nil || json.Unmarshal([]byte(text), &report) != nil || len(report.Results) == 0 {
		return nil, message.Errorf(`{path} is not a report from "coil playtest --json"`, path)
	}
	return &report, nil
}
