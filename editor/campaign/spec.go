// Package campaign joins scenarios into one story: which chapter follows which, and what is carried between them.
//
// Read gives a File, which knows the way through the story. File.Open finds its scenarios, and gives a Campaign
// to check, play, test and print.
package campaign

import "coil/editor"

// Format is the version that a campaign file names. An older Coil then asks for a newer one.
const Format = 2

// The limits of a campaign. MaxSize does not count enclosed scenarios, and MaxFileSize does.
const (
	MaxChapters = 32
	MaxLead     = 20
	MaxSize     = 512 << 10
	MaxFileSize = editor.MaxFileSize
	// MaxGames is how many games one journey through it may take.
	MaxGames = 200
)

// What Way.Next may be besides a chapter's key.
const (
	// Again plays the chapter once more, with what it began with.
	Again = "again"
	// End ends the story. After a win the campaign is then finished.
	End = "end"
)

// Spec is a campaign as its file has it. Stories are Markdown, with a chapter's placeholders and images.
type Spec struct {
	Format   int    `json:"format"`
	Title    string `json:"title"`
	Author   string `json:"author,omitempty"`
	Language string `json:"language,omitempty"`
	// Cover names an image of one of the chapters.
	Cover string `json:"cover,omitempty"`
	// Story opens the campaign, and belongs to the first chapter.
	Story    string        `json:"story,omitempty"`
	Carry    Carry         `json:"carry,omitzero"`
	Chapters []ChapterSpec `json:"chapters" nullable:"false"`
}

// Carry says what goes from one chapter into the next.
type Carry struct {
	// Items are those that were not used.
	Items    bool     `json:"items,omitempty"`
	Counters []string `json:"counters,omitempty"`
	// Lead counts the last spaces of the witch's path. For each that he has reached, he begins one space further on.
	Lead int `json:"lead,omitempty"`
}

// ChapterSpec is one chapter. Its Story is told before it is played.
type ChapterSpec struct {
	// Key is what ways call it. It is Scenario unless it is given.
	Key string `json:"key,omitempty"`
	// Scenario names one that the file encloses, a built-in, or one that a Finder knows.
	Scenario string      `json:"scenario"`
	Variant  string      `json:"variant,omitempty"`
	Story    string      `json:"story,omitempty"`
	Won      Way         `json:"won,omitzero"`
	Endings  []EndingWay `json:"endings,omitempty"`
	Lost     Way         `json:"lost,omitzero"`
}

// Way is what follows a game. Without Next, a win leads to the next chapter in the list and a loss is played Again.
type Way struct {
	Next  string `json:"next,omitempty"`
	Story string `json:"story,omitempty"`
}

// EndingWay follows one of a scenario's own endings. What it leaves out is as after any win.
type EndingWay struct {
	Ending string `json:"ending"`
	Way
}
