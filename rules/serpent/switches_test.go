package serpent_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/editor"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/serpent"
)

func TestRecordedRaces(t *testing.T) {
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join("..", "..", "replay", "testdata", "cases-2", name))
		require.NoError(t, err)
		return data
	}
	var answers map[string]struct {
		Valid         bool
		Turns, Winner int
		Result        string
		State         serpent.Summary
		Error         struct{ Turn, Line int }
	}
	require.NoError(t, json.Unmarshal(read("races.json"), &answers))
	require.NotEmpty(t, answers)
	for name, want := range answers {
		written, err := record.ReadOne(read(name))
		require.NoError(t, err)
		game, err := replay.Open(written, editor.Read(read(written.Tags.Get(record.TagScenario))))
		require.NoError(t, err)
		got := want
		report, err := json.Marshal(game.Report(game.Last))
		require.NoError(t, err)
		got.Winner, got.State = 0, serpent.Summary{}
		require.NoError(t, json.Unmarshal(report, &got))
		if want.Valid {
			assert.Equal(t, want, got, name)
		} else {
			assert.Equal(t, []any{false, want.Error.Turn, want.Error.Line}, []any{got.Valid, game.Err.Turn, game.Err.Line}, name)
		}
	}
}

const (
	pairOnFourAndFive = "1 enter, 2 pass, 3 1-4, 2 pass, 1 enter, 2 pass, 4 1-5, 1 enter, 2 4-6*, 1 1-2, 2 6-4*, "
	turnedRound       = toTheHead + "6 ascend, 2 1-3, "
	firstHome         = turnedRound + "6 12-6, 1 3-4, 6 6-home, 1 4-5, "
)

func TestSwitchesAreToldAsTheyAct(t *testing.T) {
	for _, c := range []struct{ keys, turns, story string }{
		{"hit: home", "1 enter, 2 pass, 3 1-4, 1 enter, 1 4-5, 4 1-5", "It hits player 1's animal, which must enter again."},
		{"hit: back 3, seats: {1: {head_start: 4}, 2: {head_start: 6}}", "2 4-6", "It hits player 2's animal, which goes back to 3."},
		{"hit: back 3, seats: {1: {head_start: 1}, 2: {head_start: 3}}", "2 1-3", "It hits player 2's animal, which must enter again."},
		{"hit: back 3, players: 3, seats: {1: {head_start: 4}, 2: {head_start: 6}, 3: {head_start: 3}}", "2 4-6", "which goes back to 2."},
		{"ascend_at_once: true, win: divine 1, seats: {1: {head_start: 9}}", "3 9-12", "It ascends at once, and is now divine. Player 1 wins."},
		{"ascend_at_once: true, way_home: true, marks: {11: to 12}, seats: {1: {head_start: 9}}", "2 9-11", "It turns round at once"},
		{"marks: {4: trap}", "1 enter, 2 pass, 3 1-4", "The trap on 4 holds the animal"},
		{"marks: {4: trap}", "1 enter, 2 pass, 3 1-4, 2 pass, 2 pass, 2 pass, 6 4-10", "from 4 to 10"},
		{"marks: {4: prize, 6: prize, 8: prize}, win: prizes 2", "1 enter, 2 pass, 3 1-4", "Player 1 takes the prize on 4. That makes 1 of 2."},
		{"marks: {4: prize, 6: prize, 8: prize}, win: prizes 2", "1 enter, 2 pass, 3 1-4, 2 pass, 2 4-6", "the prize on 6. The prizes are counted: 2 : 0. Player 1 wins."},
		{"marks: {1: prize, 3: prize}, win: prizes 5", "1 enter, 2 pass, 1 1-2, 1 enter, 2 2-4, 2 1-3", "Player 2 takes the prize on 3. The prizes are counted: 1 : 1. Player 2 wins."},
		{"marks: {4: prize}, win: divine 1, seats: {1: {head_start: 12}, 2: {head_start: 2}}", "2 pass, 2 2-4, 1 ascend", "now divine. The prizes are counted: 0 : 1. Player 2 wins."},
		{"catch: home, animals: 1, win: catches 2, seats: {1: {head_start: 12}, 2: {head_start: 7}}", "1 ascend, 2 7-9, 3 12-9", "It catches player 2's animal, which must enter again. That makes 1 of 2."},
		{"catch: home, animals: 1, seats: {1: {head_start: 12}, 2: {head_start: 7}}", "1 ascend, 2 7-9, 3 12-9", "must enter again. Player 1 wins."},
		{"tries: 3", "2 pass, 2 pass", "Player 1 throws a 2 and passes. Player 1 has another try."},
		{"tries: 3", "2 pass, 2 pass, 2 pass, 2 pass, 2 pass", "Player 2 has another try."},
		{"tries: 3", "2 pass, 1 enter, 1 pass, 2 pass, 2 pass, 2 1-3", "Player 1 throws a 2 and moves"},
		{"throw_again: [2], most_throws: 2", "2 pass, 2 pass", "That was the last turn that player 1 may have in a row."},
		{"throw_again: [2], most_throws: 2", "2 pass, 2 pass, 2 pass", "A 2 gives player 2 another turn."},
		{"finish: bounce", "1 enter, 2 pass, 6 1-7, 2 pass, 3 7-10, 2 pass, 5 10-9", "from 10 to the head and back to 9"},
		{"finish: any, win: divine 1", "1 enter, 2 pass, 6 1-7, 2 pass, 6 7-12, 2 pass, 6 ascend", "Player 1 wins."},
		{"win: divine 2", toTheHead + "6 ascend", "That makes 1 of 2."},
		{"players: 3, teams: [[3, 1]], win: divine 1", "2 pass, 2 pass, 1 enter, 2 pass, 2 pass, 6 1-7, 2 pass, 2 pass, 5 7-12, 2 pass, 2 pass, 1 ascend", "Player 1 and player 3 win."},
		{"marks: {4: [miss, to 9]}", "1 enter, 2 pass, 3 1-4, 2 pass", "Player 1 misses a turn."},
		{"marks: {4: [miss, again]}", "1 enter, 2 pass, 3 1-4", "gives player 1 another turn. The mark on 4 costs player 1 a turn."},
		{"seats: {1: {name: hare, bonus: 1}}", "1 enter, 2 pass, 2 1-4", "moves the hare from 1 to 4"},
		{"seats: {2: {special: [2], throw_again: [2]}}", "2 pass, 2 enter", "A 2 gives player 2 another turn."},
		{"way_home: true", turnedRound + "5 12-7", "moves an animal from 12 to 7"},
		{"way_home: true, win: home 1", turnedRound + "6 12-6, 1 3-4, 6 6-home", "brings an animal home from 6. Player 1 wins."},
		{"way_home: true, lion: 1", turnedRound + "6 12-6, 1 3-4, 6 6-home", "Player 1's lion wakes."},
		{"way_home: true, lion: 1, animals: 1", firstHome + "1 lion, 1 5-6, 5 1-6", "moves the lion from 1 to 6. It destroys player 2's animal. Player 2 is out. Player 1 wins."},
	} {
		_, last, violation := play(t, c.keys, c.turns)
		require.Nil(t, violation, c.keys)
		assert.Contains(t, last.Story, c.story, c.keys)
	}
}

func TestSwitchesExplainWhatTheyForbid(t *testing.T) {
	for _, c := range []struct{ keys, turns, code, says string }{
		{"hit: never", "1 enter, 2 pass, 3 1-4, 1 enter, 1 4-5, 4 1-5", "no-hit", "may not land on an opponent"},
		{"blockades: true", pairOnFourAndFive + "2 2-4", "blockade", "The pieces on 4 and 5"},
		{"blockades: true", pairOnFourAndFive + "5 2-7", "blockade", "The pieces on 4 and 5"},
		{"finish: bounce", "1 enter, 2 pass, 6 1-7, 2 pass, 3 7-10, 2 pass, 4 10-10", "own-piece", "where it began"},
		{"marks: {4: trap}", "1 enter, 2 pass, 3 1-4, 2 pass, 2 4-6", "trapped", "in a trap"},
		{"seats: {1: {head_start: 4}, 2: {head_start: 6, safe: true}}", "2 4-6", "no-hit", "No ordinary animal may land on player 2's animal"},
		{"seats: {1: {animals: 1}}", "1 enter, 2 pass, 2 1-3, 2 pass, 1 enter", "none-waiting", "no animal waiting"},
		{"must_hit: true, seats: {1: {head_start: 4}, 2: {head_start: 5}}", "1 enter", "must-hit", "can play 4-5"},
		{"seats: {1: {bonus: 2}}", "1 enter, 2 pass, 2 1-3", "wrong-distance", "With its bonus of 2"},
		{"seats: {1: {bonus: -2}}", "1 enter, 2 pass, 2 1-3", "too-slow", "too slow"},
		{"seats: {1: {special: [2]}}", "1 enter", "not-special", "It takes a 2"},
		{"way_home: true", "1 enter, 2 pass, 2 1-home", "not-homeward", "turned round"},
		{"way_home: true", turnedRound + "5 12-home", "wrong-distance", "only to 7"},
		{"way_home: true, lion: 2", firstHome + "1 lion", "no-lion", "no lion waiting"},
	} {
		_, _, violation := play(t, c.keys, c.turns)
		require.NotNil(t, violation, c.keys)
		assert.Equal(t, c.code, violation.Code, c.keys)
		assert.Contains(t, violation.Message, c.says)
	}
}

func TestBadSwitchesAreNamed(t *testing.T) {
	for keys, want := range map[string]string{
		"win: divine":                    `"divine" is no way to win`,
		"win: home 2":                    "only come home in a game with the way home",
		"win: divine 4":                  "only animals enough for 3",
		"way_home: true, win: catches 1": "only a lion catches",
		"lion: 1":                        "needs the way home",
		"catch: eat":                     "destroy and home",
		"win: prizes 2":                  "No square has a prize",
		"marks: {3: prize}":              "count for nothing",
		"hit: bump":                      "swap, home, never and back N",
		"hit: back":                      "how many squares back",
		"hit: back 0":                    "at least 1",
		"seats: {1: {head_start: 5}, 2: {head_start: 5}}": "holds only one",
		"teams: [[1, 3]]":                       "no player 3",
		"teams: [[1, 2]]":                       "nobody to play against",
		"players: 4, teams: [[1, 2], [2, 3]]":   "only one team",
		"marks: {3: [to 5, to 6]}":              "two squares",
		"seats: {3: {bonus: 1}}":                "Seat 3 is only taken",
		"seats: {2: {special: []}}":             "can never enter",
		"seats: {1: {name: Hase, gender: des}}": "not a gender",
	} {
		problems := editor.Read([]byte("{format: 2, game: serpent, title: T, " + keys + "}")).Problems
		require.Len(t, problems, 1, keys)
		assert.Contains(t, problems[0].Message, want)
	}
}

func TestOnlyNewWordsRaiseTheFormatOrAreSaid(t *testing.T) {
	usual := compile(t, "marks: {3: safe}")
	assert.Equal(t, 1, usual.Format())
	assert.Empty(t, usual.SaySwitches())
	for _, keys := range []string{"marks: {3: miss}", "marks: {3: [safe, again]}", "hit: swap"} {
		assert.Equal(t, 2, compile(t, keys).Format(), keys)
	}
	var said []string
	for _, s := range compile(t, "win: catches 2, seats: {2: {name: hare, bonus: 1, hit: never}}").SaySwitches() {
		said = append(said, s.Key+": "+s.Said.String())
	}
	assert.Equal(t, []string{
		"win: The first side to destroy 2 opposing pieces wins. The last side with an animal left wins too.",
		"seats/2: Player 2 plays the hare. Player 2's ordinary animals go 1 square farther with each step and jump. " +
			"For player 2 alone: An ordinary animal may not land on an opposing piece.",
	}, said)
}

func TestTeamsKeepTheSeatsThatAreTaken(t *testing.T) {
	game := compile(t, "players: 4, teams: [[1, 2], [3, 4]]")
	for seats, want := range map[int][][]int{2: nil, 3: {{0, 1}}, 6: {{0, 1}, {2, 3}}} {
		seated, ok := game.WithSeats(seats)
		require.True(t, ok)
		assert.Equal(t, want, seated.(*serpent.Game).Teams)
	}
}

// randomSwitches writes a small game with any mix of switches.
func randomSwitches(random *rules.Rand) string {
	one := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	hit, finish := func() string { return one("swap", "home", "never", "back 2") }, func() string { return one("exact", "bounce", "any") }
	mark := func() string {
		return one("safe", "again", "miss", "trap", "prize", "[prize, to 3]", "to 2", "to 7", "[miss, again]", "[safe, miss, to 3]")
	}
	return strings.Join([]string{
		"turn_limit: 150", one("squares: 8", "squares: 14"), one("animals: 2", "animals: 3"), one("throw_again: []", "throw_again: [6]"),
		one("players: 2", "players: 3, teams: [[1, 3]]", "players: 4, teams: [[1, 3], [2, 4]]", "players: 4"),
		one("win: last", "win: prizes 2", "win: divine 2", "win: catches 1", "way_home: true", "way_home: true, win: divine 9",
			"way_home: true, lion: 1", "way_home: true, lion: 2, win: home 3", "way_home: true, lion: 1, win: catches 2"),
		"hit: " + hit(), one("catch: destroy", "catch: home"), "finish: " + finish(), one("blockades: true", "blockades: false"),
		one("ascend_at_once: true", "ascend_at_once: false"), one("must_hit: true", "must_hit: false"), one("most_throws: 0", "most_throws: 2"), one("tries: 1", "tries: 3"),
		fmt.Sprintf("marks: {1: %s, 5: %s, 8: %s}", mark(), mark(), mark()),
		fmt.Sprintf("seats: {2: {bonus: %d, head_start: %d, special: [2, 6], hit: %s, finish: %s}}", random.IntN(12)-2, random.IntN(3), hit(), finish()),
		one("rulings: {}", "rulings: {swap_divine: false, swap_on_head: false}"),
	}, ", ")
}

// Every typed move plays the same through its notation, any other move is refused with a reason, and no piece is lost.
func TestRandomSwitches(t *testing.T) {
	verbs, results := map[serpent.Verb]bool{}, map[rules.Result]bool{}
	for seed := range uint64(150) {
		random := rules.NewRand(seed, 0)
		keys := randomSwitches(&random)
		game := compile(t, keys)
		typed, told := game.NewState(), game.NewState()
		destroyed := make([]int, game.Players)
		for !typed.Over() {
			score := game.Throw(&random)
			moves := typed.AppendMoves(nil, score)
			wild := serpent.Move{From: int16(random.IntN(game.Squares + 2)), To: int16(random.IntN(game.Squares + 2)), Verb: serpent.Run}
			if own := typed.Squares(typed.Seat()); len(own) > 0 {
				wild.From = own[random.IntN(len(own))]
			}
			_, violation := told.Copy().Play(rules.Attempt{Words: strings.Fields(wild.Notation(score))})
			require.Equal(t, slices.Contains(moves, wild), violation == nil, keys)
			require.True(t, violation == nil || violation.Code != "", keys)

			move := moves[random.IntN(len(moves))]
			verbs[move.Verb] = true
			if outcome := typed.Apply(score, move); outcome.Destroyed && (!outcome.Met.Divine() || !game.WayHome) {
				destroyed[outcome.Met.Seat()]++
			}
			_, violation = told.Play(rules.Attempt{Words: strings.Fields(move.Notation(score))})
			require.Nil(t, violation, keys)
			_, violation = told.EndTurn()
			require.Nil(t, violation, keys)
			require.Equal(t, typed.Key(), told.Key(), keys)
			requireAllAnimals(t, typed, destroyed, keys)
		}
		results[typed.Result()] = true
	}
	assert.Len(t, verbs, 6)
	assert.Len(t, results, 2)
}

func requireAllAnimals(t *testing.T, s *serpent.State, destroyed []int, keys string) {
	game := s.Game().(*serpent.Game)
	for seat, side := range s.Sides() {
		animals := side.Waiting + len(side.Animals) + side.Home + destroyed[seat]
		if !game.WayHome {
			animals += len(side.Divine)
		}
		require.Equal(t, game.Animals, animals, keys)
		require.Len(t, s.Squares(seat), len(side.Animals)+len(side.Divine), keys)
		for _, square := range s.Squares(seat) {
			require.Equal(t, seat, s.At(int(square)).Seat(), keys)
		}
	}
	require.True(t, s.Over() || s.Left(s.Seat()) > 0, keys)
}

func TestASwitchedGameAllocatesNothing(t *testing.T) {
	game := compile(t, "players: 4, teams: [[1, 3], [2, 4]], hit: home, finish: bounce, blockades: true, way_home: true, lion: 1, marks: {5: [miss, to 9]}")
	state, random, moves := game.NewState(), rules.NewRand(1, 0), make([]serpent.Move, 0, 16)
	assert.Zero(t, testing.AllocsPerRun(3, func() {
		for state.Reset(); !state.Over(); {
			score := game.Throw(&random)
			moves = state.AppendMoves(moves[:0], score)
			state.Apply(score, moves[random.IntN(len(moves))])
		}
	}))
}

// BenchmarkRandomTurn is one throw and one random move of the usual game.
func BenchmarkRandomTurn(b *testing.B) {
	game := compile(b, "")
	state, random, moves := game.NewState(), rules.NewRand(1, 0), make([]serpent.Move, 0, 16)
	for b.Loop() {
		score := game.Throw(&random)
		moves = state.AppendMoves(moves[:0], score)
		if state.Apply(score, moves[random.IntN(len(moves))]); state.Over() {
			state.Reset()
		}
	}
}
