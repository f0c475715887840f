package rules_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/content"
	"coil/editor"
	"coil/replay"
	"coil/replay/record"
	"coil/rules"
	"coil/rules/salamamba"
	"coil/rules/serpent"
)

// forEachGame runs a test on every variant of every built-in, of the scenarios of the recorded cases, and on random rules.
func forEachGame(t *testing.T, test func(*testing.T, rules.Game)) {
	scenarios := map[string]*editor.Scenario{}
	for _, name := range content.Names() {
		scenarios[name], _ = content.Load(name)
	}
	paths, err := filepath.Glob("../replay/testdata/cases/*.yaml")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		source, err := os.ReadFile(path)
		require.NoError(t, err)
		scenarios[filepath.Base(path)] = editor.Read(source)
	}
	for seed := range uint64(randomScenarios) {
		scenarios[fmt.Sprint("random-rules-", seed)] = withRandomRules(t, seed)
	}
	for name, scenario := range scenarios {
		for _, variant := range append(scenario.Variants(), "") {
			t.Run(name+"/"+variant, func(t *testing.T) {
				t.Parallel()
				game, err := scenario.Rules(variant)
				require.NoError(t, err)
				test(t, game)
			})
		}
	}
}

const mostSteps = 200

// step plays a random legal action, or now and then ends a turn that could go on.
func step(t *testing.T, state rules.State, random *rules.Rand) {
	legal := state.Legal()
	if len(legal) == 0 || random.IntN(8) == 0 {
		if _, violation := state.EndTurn(); violation == nil {
			return
		}
		require.NotEmpty(t, legal, "nothing is legal, and the turn cannot end")
	}
	// Verbs are drawn evenly, or the broom's many sweeps would crowd out all else.
	verb := legal[random.IntN(len(legal))].Verb
	if verbs := slices.CompactFunc(slices.Clone(legal), func(a, b rules.Choice) bool { return a.Verb == b.Verb }); random.IntN(3) == 0 {
		verb = verbs[random.IntN(len(verbs))].Verb
	}
	legal = slices.DeleteFunc(legal, func(c rules.Choice) bool { return c.Verb != verb })
	choice := legal[random.IntN(len(legal))]
	_, violation := state.Play(rules.Attempt{Words: state.Draw(strings.Fields(choice.Action), random)})
	require.Nil(t, violation, "%s\n%s", choice.Action, state.Diagram())
}

func snapshot(state rules.State) []any {
	return []any{state.Summary(), state.Status(), state.Diagram(), len(state.Legal())}
}

func TestRandomPlay(t *testing.T) {
	forEachGame(t, func(t *testing.T, game rules.Game) {
		for seed := range uint64(2) {
			random, stars := rules.NewRand(seed, 0), int(seed)%game.Levels()+1
			recorder := replay.NewRecorder(game.Start(stars), record.Tags{{Name: record.TagStars, Value: string(rune('0' + stars))}})
			for range mostSteps {
				if recorder.Status().Result != rules.Open {
					assert.Empty(t, recorder.Legal())
					break
				}
				before := snapshot(recorder.State)
				everyListedActionApplies(t, recorder.State, &random)
				require.Equal(t, before, snapshot(recorder.State), "playing on a copy changed the original")
				step(t, recorder, &random)
				conserved(t, recorder.State)
			}

			written, err := record.ReadOne([]byte(recorder.Record().String()))
			require.NoError(t, err)
			walked, err := replay.Walk(written, game)
			require.NoError(t, err)
			require.Nil(t, walked.Err)
			assert.Equal(t, snapshot(recorder.State), snapshot(walked.State(walked.Last)))
		}
	})
}

func everyListedActionApplies(t *testing.T, state rules.State, random *rules.Rand) {
	seen := map[string]bool{}
	for _, choice := range state.Legal() {
		require.False(t, seen[choice.Action], "%s is listed twice", choice.Action)
		seen[choice.Action] = true
		twin := state.Clone()
		if _, violation := twin.Play(rules.Attempt{Words: twin.Draw(strings.Fields(choice.Action), random)}); violation != nil {
			require.Fail(t, "a listed action was refused", "%s: %v\n%s", choice.Action, violation, state.Diagram())
		}
	}
}

func conserved(t *testing.T, state rules.State) {
	switch s := state.(type) {
	case *salamamba.State:
		piecesConserved(t, s)
		tokensConserved(t, s)
	case *serpent.State:
		game, onSquares := s.Game().(*serpent.Game), 0
		for square := 1; square <= game.Squares; square++ {
			onSquares += min(1, int(s.At(square)))
		}
		for seat, side := range s.Sides() {
			inPlay, most := side.Waiting+len(side.Animals)+len(side.Divine), game.Animals+min(game.Lion, 1)
			if side.LionWaits {
				inPlay++
			}
			require.Equal(t, s.Left(seat), inPlay)
			require.LessOrEqual(t, s.Left(seat), most)
			for _, square := range s.Squares(seat) {
				require.Equal(t, seat, s.At(int(square)).Seat())
				onSquares--
			}
		}
		require.Zero(t, onSquares)
	default:
		t.Fatalf("say what %T conserves", state)
	}
}

func piecesConserved(t *testing.T, s *salamamba.State) {
	game := s.Game().(*salamamba.Game)
	laid, cells := make([]int, len(game.Pieces)), 0
	for _, piece := range s.Laid() {
		laid[piece.Piece]++
		cells += len(game.Pieces[piece.Piece].Shape)
	}
	fixedSupply := !slices.ContainsFunc(slices.Collect(game.AllWrites()), func(w salamamba.Access) bool { return w.Part == salamamba.PartSnake && w.By != 0 })
	for i, piece := range game.Pieces {
		require.GreaterOrEqual(t, s.Supply(i), 0)
		if have := s.Supply(i) + laid[i]; fixedSupply && (have > piece.Count || have < piece.Count && !piece.Dust) {
			require.Fail(t, "pieces are not conserved", "%d of %d %s", have, piece.Count, piece.Shape)
		}
	}
	if len(s.Snake()) > 0 {
		require.Len(t, s.Snake(), cells+2)
	}
	covered := map[salamamba.Cell]bool{}
	for _, segment := range s.Snake() {
		require.False(t, covered[segment.Cell] && segment.Cell != salamamba.Nowhere, "the snake crosses herself")
		covered[segment.Cell] = true
	}
	for cell := salamamba.Cell(1); int(cell) < game.Cells(); cell++ {
		if s.Covers(cell) != covered[cell] {
			require.Fail(t, "the board and the snake disagree", "at %s", game.CellName(cell))
		}
	}
}

// tokensConserved holds each bag to its unseen tokens, and lets no kind outnumber what the section began with.
func tokensConserved(t *testing.T, s *salamamba.State) {
	for i, section := range s.Game().(*salamamba.Game).Sections {
		left, unseen := map[salamamba.Kind]int{}, 0
		for _, lot := range section.Bag {
			left[lot.Kind] = lot.Count
		}
		for _, lot := range s.AppendUnseen(nil, i) {
			left[lot.Kind] -= lot.Count
			unseen += lot.Count
		}
		for _, space := range section.Spaces {
			if token := s.Token(space); token.Unseen() {
				unseen--
			} else if token.Lie != salamamba.Gone {
				left[token.Kind]--
			}
		}
		require.Zero(t, unseen)
		for kind, count := range left {
			require.True(t, count >= 0 || s.Game().(*salamamba.Game).MostGiven()[kind] > 0, "a token came from nowhere")
		}
	}
}

// scramble makes an action out of the words of others, as a slip of the pen might.
func scramble(heard [][]string, random *rules.Rand) []string {
	words := slices.Clone(heard[random.IntN(len(heard))])
	switch other := heard[random.IntN(len(heard))]; random.IntN(6) {
	case 0:
		words[0] = other[0]
	case 1:
		words[len(words)-1] = other[len(other)-1]
	case 2:
		words = append(words, other[len(other)-1])
	case 3:
		words = []string{[]string{"grow", "grow", "balloon", "jug", "shovel"}[random.IntN(5)], ""}
		for range 1 + random.IntN(4) {
			words[1] += string("NESW"[random.IntN(4)])
		}
	}
	return words
}

func TestWrongActionsAreRefusedOrAllowedWithoutHarm(t *testing.T) {
	forEachGame(t, func(t *testing.T, game rules.Game) {
		random := rules.NewRand(7, 0)
		var heard [][]string
		for range 4 {
			state := game.Start(1)
			for n := 0; n < mostSteps && state.Status().Result == rules.Open; n++ {
				legal := state.Legal()
				if len(legal) > 0 {
					heard = append(heard, state.Draw(strings.Fields(legal[random.IntN(len(legal))].Action), &random))
				}
				diagram := state.Diagram()
				for range 4 {
					if tryWrong(t, state, diagram, scramble(heard, &random), &random) {
						diagram = state.Diagram()
					}
				}
				step(t, state, &random)
			}
		}
	})
}

// tryWrong now and then plays on the state itself, and says whether it did.
func tryWrong(t *testing.T, state rules.State, before string, words []string, random *rules.Rand) (changed bool) {
	twin := state.Clone()
	played, violation := twin.Play(rules.Attempt{Words: words})
	if violation == nil {
		if words[0] == "grow" && !slices.ContainsFunc(state.Legal(), func(c rules.Choice) bool { return c.Verb == "keep" }) {
			listed := strings.Join(strings.Fields(played.Action)[:2], " ")
			require.True(t, slices.ContainsFunc(state.Legal(), func(c rules.Choice) bool { return c.Action == listed }), "%s is legal but not listed", listed)
		}
		return false
	}
	require.NotEmpty(t, violation.Code, "%v", words)
	require.True(t, strings.HasSuffix(violation.Message, ".") && !strings.Contains(violation.Message, "%!"), violation.Message)
	require.Less(t, violation.Word, len(words))
	require.Equal(t, before, twin.Diagram(), "a refusal changed the state")

	if changed = random.IntN(10) == 0; changed {
		twin = state
	}
	played, refused := twin.Play(rules.Attempt{Words: words, Allowed: true})
	require.Equal(t, violation.Allowable, refused == nil, "%v: %v", words, violation)
	require.Equal(t, refused == nil, played.Bent != nil)
	return changed
}
