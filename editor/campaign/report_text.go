package campaign

import (
	"cmp"
	"slices"
	"strings"

	"coil/editor/playtest"
	"coil/rules/message"
)

// SayRate is a chance with its 95% interval.
func SayRate(r playtest.Rate) message.Message {
	return message.New("{rate} ({low} to {high})", message.Percent(r.WinRate, 1), message.Decimal(100*r.WinRateLow, 1), message.Decimal(100*r.WinRateHigh, 1))
}

// SayFindings tells how the campaign went as a whole.
func (r *Report) SayFindings() []message.Message {
	findings := []message.Message{
		message.New("The chance of finishing is {rate}, with {tries, plural, one {one try} other {up to # tries}} at each chapter.", SayRate(r.Finished), r.Tries),
		message.New("The chance of finishing without losing a game is {rate}.", SayRate(r.Unbeaten)),
	}
	if r.Finished.Wins > 0 {
		findings = append(findings, message.New("Finishing takes {games} games on average.", message.Decimal(r.MeanGames, 1)))
	}
	return findings
}

// SaySetting names the bot, the variant and the star level.
func (r *Report) SaySetting() message.Message {
	parts := []message.Message{
		message.New("{count, plural, one {# star} other {# stars}}", r.Stars),
		message.New("{bot, select, random {Random} casual {Casual} expert {Expert} other {{bot}}}##the bot of a playtest", string(r.Bot)),
		message.New("{count, plural, one {# journey} other {# journeys}}", r.Journeys),
	}
	if r.Variant != "" {
		parts = slices.Insert(parts, 0, message.Verbatim(r.VariantName))
	}
	return message.Join(" · ", parts)
}

func (c ChapterReport) meanItems() (total float64) {
	for _, item := range c.Items {
		total += item.Mean
	}
	return total
}

// SayCarried lists what a game of the chapter began with on average.
func (c ChapterReport) SayCarried() (things []message.Message) {
	if len(c.Items) > 0 {
		commonest := slices.MaxFunc(c.Items, func(a, b Mean) int { return cmp.Compare(a.Mean, b.Mean) })
		things = append(things, message.New("{count} items, most often {name}", message.Decimal(c.meanItems(), 2), commonest.Name))
	}
	for _, counter := range c.Counters {
		things = append(things, message.New("{counter}: {value}", counter.Name, message.Decimal(counter.Mean, 1)))
	}
	if c.Lead > 0 {
		things = append(things, message.New("a lead of {spaces} spaces for the witch", message.Decimal(c.Lead, 2)))
	}
	return things
}

// SayEndings lists how the chapter's wins ended.
func (c ChapterReport) SayEndings() (endings []message.Message) {
	for _, ending := range c.Endings {
		endings = append(endings, message.New("{ending}: {share}", ending.Name, message.Percent(ending.Mean, 0)))
	}
	return endings
}

// In is the report for a terminal.
func (r *Report) In(l *message.Language) string {
	var out strings.Builder
	line := func(indent string, said message.Message) { out.WriteString(indent + l.Say(said) + "\n") }
	line("", r.SaySetting())
	for _, finding := range r.SayFindings() {
		line("", finding)
	}
	for i, c := range r.Chapters {
		line("\n", message.New("Chapter {number}: {title}", i+1, c.Title))
		if c.Games == 0 {
			line("  ", message.New("No journey came here."))
			continue
		}
		line("  ", message.New("{share} of journeys come here. A game is won with a chance of {rate}, and takes {turns} turns.",
			message.Percent(c.Reached, 1), SayRate(c.Rate), message.Decimal(c.MeanTurns, 1)))
		if things := c.SayCarried(); len(things) > 0 {
			line("  ", message.New("Carried in, on average: {things}.", message.Join("; ", things)))
		}
		if endings := c.SayEndings(); len(endings) > 0 {
			line("  ", message.New("Its wins end like this: {endings}.", message.Join("; ", endings)))
		}
	}
	return out.String()
}
