package ideas

// Hints are what a chapter is invented around an idea by. content/ideas/README.md says what each means.
type Hints struct {
	Tale   string
	Titles []string
	Shows  []string

	// These are by the names of the idea's questions.
	PerTurn  map[string]float64 `yaml:"per_turn"`
	Load     map[string]float64
	Bolder   map[string]int
	Personal []string
	Animals  string

	OnTheWay  bool `yaml:"on_the_way"`
	Roomy     bool
	Boxed     bool
	AskedOnly bool     `yaml:"asked_only"`
	NotWith   []string `yaml:"not_with"`

	Sets   []string
	Herd   int
	Uneven bool
}

func (h Hints) in(say speaker) Hints {
	titles := make([]string, len(h.Titles))
	for i, title := range h.Titles {
		titles[i] = say(title)
	}
	h.Tale, h.Titles = say(h.Tale), titles
	return h
}
