package serpent

// SetThrow begins a turn with one of Game.Throws, whose move is yet to be chosen. The sticks must not be Thrown.
func (s *State) SetThrow(score int) {
	s.turn++
	s.phase, s.score = thrown, score
}

// Rewind sets the turn's number back as far as it goes. It is no action of the game: it lets a search
// go on past the turn limit, which the search must then keep itself.
func (s *State) Rewind() {
	if s.turn = 0; s.phase == thrown {
		s.turn = 1
	}
}
