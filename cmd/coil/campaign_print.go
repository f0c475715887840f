package main

import (
	"github.com/spf13/cobra"

	"coil/editor/campaign"
	"coil/editor/kit"
	"coil/editor/publish"
	"coil/editor/sheet"
)

// bookletOf opens a campaign for printing. A booklet has the basic rules unless --length says otherwise.
func bookletOf(cmd *cobra.Command, given *givenCampaign, o *sheet.Options) (*campaign.Campaign, error) {
	if !cmd.Flags().Changed("length") {
		o.Length = sheet.Full
	} else if o.Length == sheet.Changes {
		return nil, usageError{sheet.ErrNoChanges}
	}
	return given.playable(cmd)
}

func writeBooklet(cmd *cobra.Command, given *givenCampaign, flags *printFlags, o sheet.Options, fold bool) error {
	isPDF := flags.extension() == ".pdf"
	if fold && !isPDF {
		return wrongCall("--fold needs an output whose name ends in .pdf")
	}
	if err := refuseFlags(cmd, notForCampaigns, "text", "playtest"); err != nil {
		return err
	}
	c, err := bookletOf(cmd, given, &o)
	if err != nil {
		return err
	}
	var file []byte
	var warnings []string
	if isPDF {
		file, warnings, err = sheet.BookletPDF(cmd.Context(), c, o, fold)
	} else {
		file, warnings, err = sheet.BookletHTML(cmd.Context(), c, o)
	}
	if err != nil {
		return err
	}
	return flags.write(cmd, file, warnings)
}

func writeCampaignKit(cmd *cobra.Command, given *givenCampaign, flags *printFlags, o kit.Options) error {
	c, err := given.playable(cmd)
	if err != nil {
		return err
	}
	file, warnings, err := kit.OfCampaign(cmd.Context(), c, o)
	if err != nil {
		return err
	}
	return flags.write(cmd, file, warnings)
}

func publishCampaign(cmd *cobra.Command, given *givenCampaign, o sheet.Options, cell float64) ([]publish.File, []string, error) {
	c, err := bookletOf(cmd, given, &o)
	if err != nil {
		return nil, nil, err
	}
	return publish.CampaignFiles(cmd.Context(), c, o, cell)
}
