package site

import (
	"html/template"
	"slices"
	"time"

	"coil/editor/draw"
	"coil/rules"
	"coil/rules/message"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// Option is an entry of a drop-down, and the dot of the "options" template.
type Option struct {
	Value, Label string
	Chosen       bool
}

// games are those that a scenario may be for.
var games = []*rules.Description{salamamba.Description, serpent.Description}

// functions are what templates can call, for a reader of one language.
func functions(l *message.Language) template.FuncMap {
	return template.FuncMap{
		"t": l.Text,
		// tHTML is t for a pattern with markup. Its arguments are escaped, unless they are markup themselves.
		"tHTML": func(pattern message.Pattern, args ...any) template.HTML {
			for i, arg := range args {
				if markup, isMarkup := arg.(template.HTML); isMarkup {
					args[i] = message.Markup(markup)
				}
			}
			return template.HTML(l.SayEscaped(message.New(pattern, args...), nil, template.HTMLEscapeString)) //nolint:gosec // as said above
		},
		"say": l.Say,
		"icon": func(name string) template.HTML {
			href := template.HTMLEscapeString("#icon-" + name)
			return template.HTML(`<svg class="icon" aria-hidden="true"><use href="` + href + `"/></svg>`) //nolint:gosec // escaped above
		},
		// options pairs values with labels: {{template "options" options $chosen "a" $first "b" $second}}.
		"options": func(chosen string, pairs ...string) (options []Option) {
			for i := 0; i+1 < len(pairs); i += 2 {
				options = append(options, Option{pairs[i], pairs[i+1], pairs[i] == chosen})
			}
			return options
		},
		"gameTitle": func(name string) string {
			if i := slices.IndexFunc(games, func(game *rules.Description) bool { return game.Name == name }); i >= 0 {
				return l.Say(games[i].Title)
			}
			return l.Text("Unknown game")
		},
		"when": func(t time.Time) string { return l.Say(when(t)) },
		"picture": func(picture *draw.Picture) template.HTML {
			if picture == nil {
				return ""
			}
			return Picture(picture.In(l))
		},
	}
}

var shortMonths = [...]message.Pattern{
	"Jan", "Feb", "Mar", "Apr", "May##short", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
}

func when(t time.Time) message.Message {
	t, now := t.Local(), time.Now()
	month, clock := message.New(shortMonths[t.Month()-1]), t.Format("15:04")
	switch {
	case t.Year() != now.Year():
		return message.New("{day} {month} {year}##a date", t.Day(), month, t.Year())
	case t.YearDay() == now.YearDay():
		return message.New("today, {time}", clock)
	}
	return message.New("{day} {month}, {time}##a day of this year", t.Day(), month, clock)
}
