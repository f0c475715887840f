package serpent

import (
	"slices"
	"strconv"
	"strings"

	"coil/rules"
	"coil/rules/message"
)

// These are far more than any game gets to.
const mostToWin, mostInARow = 1000, 99

var animalTerm = message.Term("animal|animals##in Serpent")

func (c *compiler) switches(spec *Spec) {
	if spec.Win != "" || spec.Hit != "" || spec.Catch != "" || spec.Finish != "" || spec.Teams != nil || spec.Seats != nil ||
		spec.Blockades != nil || spec.WayHome != nil || spec.Lion != nil || spec.MustHit != nil || spec.AscendAtOnce != nil || spec.MostThrows != nil || spec.Tries != nil {
		c.format = 2
	}
	c.Hit, c.Back = c.hit([]string{"hit"}, spec.Hit)
	if c.AscendsAtOnce = spec.AscendAtOnce != nil && *spec.AscendAtOnce; c.AscendsAtOnce {
		c.effects[c.Squares] |= 1 << Unmarked // so that no move to the head takes Apply's short cut
	}
	c.CatchSendsHome = c.word([]string{"catch"}, spec.Catch, catchWords, 0) == 1
	c.MustHit = spec.MustHit != nil && *spec.MustHit
	c.MostThrows = c.number("most_throws", "The number of turns in a row", spec.MostThrows, 0, 0, mostInARow)
	if c.Tries = c.number("tries", "The number of tries at entering", spec.Tries, 1, 1, mostInARow); c.Tries > 1 {
		c.effects[0] |= 1 << Unmarked // nor does a pass
	}
	c.Finish = Finish(c.word([]string{"finish"}, spec.Finish, finishWords, int(Exact)))
	c.GoalText = strings.TrimSpace(spec.GoalText)
	c.Blockades, c.WayHome = spec.Blockades != nil && *spec.Blockades, spec.WayHome != nil && *spec.WayHome
	if c.Lion = c.number("lion", "The number of animals that bring out the lion", spec.Lion, 0, 0, c.Animals); c.Lion > 0 && !c.WayHome {
		c.Fail([]string{"lion"}, "The lion comes once animals are home, so it needs the way home.")
	}
	c.teams(spec.Teams)
	c.ownSeats(spec.Seats)
	c.win(spec.Win)
	c.findPrizes()
	traps := slices.ContainsFunc(c.effects, func(effects uint8) bool { return effects&(1<<Trap) != 0 })
	c.straight = !c.Blockades && !c.WayHome && !c.MustHit && !c.AscendsAtOnce && !traps && c.prizes == nil && c.Tries == 1 && !slices.ContainsFunc(c.seats[:], func(seat Seat) bool { return seat.Bonus != 0 || seat.Finish != Exact })
}

// hit gives the game's own if nothing is typed.
func (c *compiler) hit(path []string, typed string) (_ Hit, back int) {
	switch fields := strings.Fields(strings.ToLower(typed)); {
	case len(fields) == 0:
		return c.Hit, c.Back
	case fields[0] != SendBack.String():
		return Hit(c.word(path, typed, []string{Swap.String(), SendHome.String(), NoHit.String(), "back N"}, int(Swap))), 0
	default:
		back, err := strconv.Atoi(strings.Join(fields[1:], " "))
		if err != nil {
			c.Fail(path, "Say how many squares back, as in {example}.", message.Quote("back 3"))
		} else {
			c.Within(path, message.New("The number of squares"), back, 1, MaxSquares)
		}
		return SendBack, back
	}
}

// word is the index of a word among the choices, or standard if there is none.
func (c *compiler) word(path []string, typed string, choices []string, standard int) int {
	if strings.TrimSpace(typed) == "" {
		return standard
	}
	i := slices.Index(choices, strings.ToLower(strings.TrimSpace(typed)))
	if i < 0 {
		c.Fail(path, "{word} is not one of the choices here, which are {choices}.", message.Quote(typed), message.And(choices))
		return standard
	}
	return i
}

func (c *compiler) win(text string) {
	path, fields := []string{"win"}, strings.Fields(strings.ToLower(text))
	if len(fields) > 0 {
		aim := slices.Index(aimWords, fields[0])
		count, err := strconv.Atoi(strings.Join(fields[1:], " "))
		switch {
		case aim == int(LastIn) && len(fields) == 1:
		case aim <= int(LastIn) || err != nil:
			c.Fail(path, "{word} is no way to win. Write {forms}.", message.Quote(text), message.Or([]string{"last", "divine N", "catches N", "home N", "prizes N"}))
		case c.Within(path, message.New("The number that wins"), count, 1, mostToWin):
			c.Win = Win{Aim(aim), count}
		}
	}
	nobodyHunts := c.WayHome && c.Lion == 0
	switch {
	case c.Win.Aim == Homecomings && !c.WayHome:
		c.Fail(path, "Animals only come home in a game with the way home.")
	case c.Win.Aim == Catches && nobodyHunts:
		c.Fail(path, "With the way home only a lion catches animals, and this game has none.")
	case c.Win.Aim == LastIn && nobodyHunts:
		c.Win = Win{Homecomings, slices.MinFunc(c.seats[:], func(a, b Seat) int { return a.Animals - b.Animals }).Animals}
	case c.Win.Aim == LastIn && c.CatchSendsHome: // nobody is ever out then
		c.Win = Win{Catches, c.Animals}
	}
}

func (c *compiler) findPrizes() {
	for square := range c.effects {
		if c.HasMark(square, Prize) {
			c.prizes = append(c.prizes, square)
		}
	}
	switch {
	case len(c.prizes) > maxPrizes:
		c.Fail([]string{"marks"}, "There are {count} prizes, and there may be {most} at most.", len(c.prizes), maxPrizes)
	case c.prizes == nil && c.Win.Aim == PrizesTaken:
		c.Warn([]string{"win"}, "No square has a prize yet, so only the last side in can win.")
	case c.prizes != nil && c.Win.Aim == LastIn:
		c.Warn([]string{"win"}, "The prizes count for nothing while the last side in wins. Choose another way to win.")
	}
}

func (c *compiler) teams(teams [][]int) {
	var taken [MaxPlayers]bool
	for i, written := range teams {
		var team []int
		for j, seat := range written {
			switch path := []string{"teams", strconv.Itoa(i), strconv.Itoa(j)}; {
			case seat < 1 || seat > c.Players:
				c.Fail(path, "There is no player {seat}: this game is for {count}.", seat, c.Players)
			case taken[seat-1]:
				c.Fail(path, "Player {seat} can be in only one team, and only once.", seat)
			default:
				team, taken[seat-1] = append(team, seat-1), true
			}
		}
		if len(team) == c.Players {
			c.Fail([]string{"teams", strconv.Itoa(i)}, "All players are in one team, so they have nobody to play against.")
		}
		if slices.Sort(team); len(team) > 1 {
			c.writtenTeams = append(c.writtenTeams, team)
		}
	}
	c.formTeams()
}

func (c *compiler) ownSeats(specs rules.Map[SeatSpec]) {
	for seat := range c.seats {
		c.seats[seat] = Seat{Animals: c.Animals, Special: c.Special, ThrowAgain: c.ThrowAgain, Hit: c.Hit, Back: c.Back, Finish: c.Finish, noun: animalTerm}
	}
	seen := map[int]bool{}
	for _, entry := range specs {
		path := []string{"seats", entry.Key}
		number, ok := c.numberKey(path, message.Term("seat|seats"), MaxPlayers, seen)
		if !ok {
			continue
		}
		if number > c.Players {
			c.Warn(path, "Seat {seat} is only taken when more than the usual {count} play.", number, c.Players).OnKey = true
		}
		c.ownSeat(path, &c.seats[number-1], entry.Value)
	}
}

func (c *compiler) ownSeat(path []string, seat *Seat, spec SeatSpec) {
	const longestName = 500
	at := func(key string) []string { return append(slices.Clip(path), key) }
	short := func(name string) string {
		letters := []rune(strings.TrimSpace(name))
		return string(letters[:min(len(letters), longestName)])
	}
	gender, ok := message.ParseGender(spec.Gender)
	if !ok {
		c.Fail(at("gender"), "{word} is not a gender. Write masculine, feminine or neuter, or der, die or das.", message.Quote(spec.Gender))
	}
	if seat.Name, seat.Picture = short(spec.Name), strings.TrimSpace(spec.Picture); seat.Name != "" {
		seat.noun = message.Own(animalTerm, seat.Name, short(spec.Plural), gender)
	}
	if spec.Special != nil {
		seat.Special = c.scoreList(at("special"), spec.Special)
	}
	if spec.ThrowAgain != nil {
		seat.ThrowAgain = c.scoreList(at("throw_again"), spec.ThrowAgain)
	}
	if c.Within(at("bonus"), message.New("A bonus"), spec.Bonus, -MaxSquares, MaxSquares) {
		seat.Bonus = spec.Bonus
	}
	switch {
	case !c.Within(at("head_start"), message.New("A head start"), spec.HeadStart, 0, c.Squares), spec.HeadStart == 0:
	case slices.ContainsFunc(c.seats[:], func(other Seat) bool { return other.HeadStart == spec.HeadStart }):
		c.Fail(at("head_start"), "Another player's animal begins on square {square}, and a square holds only one.", spec.HeadStart).Cells = numerals(spec.HeadStart)
	default:
		seat.HeadStart = spec.HeadStart
	}
	if spec.Animals != nil && c.Within(at("animals"), message.New("The number of a player's own animals"), *spec.Animals, 1, c.Animals) {
		seat.Animals = *spec.Animals
	}
	seat.Safe = spec.Safe
	seat.Hit, seat.Back = c.hit(at("hit"), spec.Hit)
	seat.Finish = Finish(c.word(at("finish"), spec.Finish, finishWords, int(c.Finish)))
}

// warnOfHighAims speaks up where no side can ever count that far.
func (c *compiler) warnOfHighAims() {
	smallest, largest, sendsHome := c.Players, 1, c.CatchSendsHome
	for seat := range c.Players {
		size := len(c.members(seat))
		smallest, largest, sendsHome = min(smallest, size), max(largest, size), sendsHome || c.seats[seat].Hit == SendHome || c.seats[seat].Hit == SendBack
	}
	most := c.Win.Count
	switch c.Win.Aim {
	case LastIn, PrizesTaken:
	case Ascents:
		if !sendsHome { // or else one animal can ascend again and again
			most = largest * c.Animals
		}
	case Homecomings:
		most = largest * c.Animals
	case Catches:
		if !c.CatchSendsHome {
			most = (c.Players - smallest) * c.Animals // a lion stands in for an animal that is home
		}
	}
	if c.Win.Count > most {
		c.Warn([]string{"win"}, "No side can get to {count}: there are only animals enough for {most}.", c.Win.Count, most)
	}
}
