package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"coil/editor"
	"coil/editor/campaign"
	"coil/editor/playtest"
	"coil/rules/message"
)

// givenCampaign is the error of reading a SCENARIO argument that is a campaign. A command that takes those goes on with it.
type givenCampaign struct {
	arg    string
	source []byte
}

func (g *givenCampaign) Error() string { return g.Said().String() }

func (g *givenCampaign) Said() message.Message {
	return message.New("{name} is a campaign, and this takes one scenario: name one of its chapters", g.arg)
}

func asCampaign(err error) (*givenCampaign, bool) { return errors.AsType[*givenCampaign](err) }

// open finds the scenarios that the campaign does not enclose in files beside it. It may have errors.
func (g *givenCampaign) open(cmd *cobra.Command) *campaign.Campaign {
	limitMemory(usualMemory)
	file := campaign.Read(g.source)
	g.source = nil
	return file.Open(chosenLanguage(cmd), func(name string) (campaign.Found, error) {
		path := beside(g.arg, name)
		if err := keepInput(cmd, path); err != nil {
			return campaign.Found{}, err
		}
		source, err := readFile(path, editor.MaxFileSize)
		if errors.Is(err, fs.ErrNotExist) {
			return campaign.Found{}, message.Errorf("{name} is neither built in, enclosed in the file, nor a file beside it", message.Quote(name))
		} else if err != nil {
			return campaign.Found{}, err
		}
		return campaign.Found{Scenario: editor.Read(source), Source: func() ([]byte, error) { return source, nil }}, nil
	})
}

// playable is open for a campaign that must have no errors.
func (g *givenCampaign) playable(cmd *cobra.Command) (*campaign.Campaign, error) {
	c := g.open(cmd)
	if err := c.Err(); err != nil {
		return nil, message.Errorf("{path}: {cause}", g.arg, err)
	}
	return c, nil
}

// refuseFlags names the first of some flags that was given, as they are not for this sort of argument.
func refuseFlags(cmd *cobra.Command, pattern message.Pattern, names ...string) error {
	for _, name := range names {
		if cmd.Flags().Changed(name) {
			return wrongCall(pattern, name)
		}
	}
	return nil
}

const (
	notForCampaigns  message.Pattern = "--{flag} is for one scenario, not for a campaign"
	onlyForCampaigns message.Pattern = "--{flag} is for a campaign, not for one scenario"
)

// campaignOutline tells the way through a campaign without errors.
func campaignOutline(c *campaign.Campaign) []message.Message {
	lines := []message.Message{message.Verbatim(c.File.Title + "\n")}
	for i := range c.Chapters {
		lines = append(lines, c.SayChapter(i))
		for _, outcome := range c.Outcomes(i) {
			lines = append(lines, message.New("  {outcome}: {way}", outcome.Name, c.SayWay(outcome.Way)))
		}
	}
	lines = append(lines, message.Message{})
	if carry := c.SayCarry(); len(carry) > 0 {
		lines = append(append(lines, carry...), message.Message{})
	}
	return lines
}

func addTriesFlag(cmd *cobra.Command) {
	cmd.Flags().Int("tries", campaign.DefaultTries, help("how often bots may lose a chapter of a campaign before they give up"))
}

func playtestCampaign(cmd *cobra.Command, given *givenCampaign, o playtest.Options, all bool, csv *output, asJSON bool) error {
	trial := campaign.Trial{Bot: o.Bots[0], Journeys: o.Games, Seed: o.Seed, Workers: o.Workers}
	trial.Tries, _ = cmd.Flags().GetInt("tries") // addTriesFlag has added it
	switch {
	case len(o.Bots) > 1:
		return wrongCall("a campaign is played by one bot in every seat")
	case trial.Tries < 1 || trial.Tries > campaign.MaxTries:
		return wrongCall("--tries must be from 1 to {most}", campaign.MaxTries)
	}
	c, err := given.playable(cmd)
	if err != nil {
		return err
	}
	if all {
		o.Settings = c.Settings()
	}
	reports := make([]*campaign.Report, len(o.Settings))
	bar := newProgress(cmd, say(cmd, "Playing"))
	for i := 0; i < len(reports) && err == nil; i++ {
		trial.Setting = o.Settings[i]
		reports[i], err = campaign.Playtest(cmd.Context(), c, trial, func(done int) { bar.set(i*o.Games+done, len(reports)*o.Games) })
	}
	if bar.close(); err == nil && csv.path != "" {
		err = csv.write(func(w io.Writer) error { return campaign.WriteCSV(w, reports) })
	}
	if err != nil {
		return err
	}
	if asJSON {
		// The first report stands at the top, with the chance of finishing where scripts look for a win rate.
		return printJSON(cmd, struct {
			*campaign.Report
			playtest.Rate
			Results []*campaign.Report `json:"results"`
		}{reports[0], reports[0].Finished, reports})
	}
	texts := make([]string, len(reports))
	for i, report := range reports {
		texts[i] = report.In(chosenLanguage(cmd))
	}
	_, err = fmt.Fprint(cmd.OutOrStdout(), plain(strings.Join(texts, "\n")))
	return err
}
