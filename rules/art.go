package rules

// Art is a scenario's own pictures. The rules never look at it: whoever compiles a game fills it in for drawing.
type Art struct {
	Images Map[*Image]
	// Cover and Witch name pictures, or are empty.
	Cover, Witch string
}

// Image is a picture file that has been checked.
type Image struct {
	Name, MediaType string
	// Width and Height count its pixels as they are stored. Sideways is true if it is shown turned by a quarter.
	Width, Height int
	Sideways      bool
	// ID differs with the content, and has only letters and digits.
	ID string
	// Data makes the file anew.
	Data func() []byte
}
