package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coil/rules"
	"coil/rules/salamamba"
)

// largestChapter has the largest board with the most tokens, and tunnels that make the bots map it again and again.
// Its witch never moves if magic has no hats.
func largestChapter(magic string) string {
	const side, apart = salamamba.MaxBoardSide, 8
	var rows, spaces []string
	for y := range side {
		row := []byte(strings.Repeat(".", side))
		for x := range row {
			if x%apart == 2 && y%apart == 2 {
				spaces = append(spaces, salamamba.CellName(x, y))
			} else if y > 0 && (3*x+5*y)%11 == 0 {
				row[x] = 'T'
			}
		}
		rows = append(rows, string(row))
	}
	return fmt.Sprintf(`format: 1
game: salamamba
title: Largest
sections: {a: {map: "%s", spaces: [%s]}}
layout: {a: {at: A1}}
bags: {a: {gnome: 128, shovel: 64, key: 64}}
pieces: {S: 2, L: 2, SS: 2, SL: 2, LR: 1, SSS: 1}
tunnels: [1, 1, 1, 1, 1, 1]
dice: {magic: [%s], snake: [2, 3, 4]}
track: {last: 1000, stars: [0, 10, 20]}
start: a.A1 E
goal: [have 40 gnome]
turn_limit: %d
`, strings.Join(rows, `\n`), strings.Join(spaces, ", "), magic, rules.MaxTurns)
}

func withMostVariants(source string) string {
	source += "variants:\n"
	for i := range 64 {
		source += fmt.Sprintf("  v%d: {turn_limit: %d}\n", i, rules.MaxTurns-1-i)
	}
	return source
}

// BenchmarkBotsMemory gives the peak memory of a process that playtests, tunes or analyses at the limits, on more
// workers than fit. Work that takes longer than a minute is interrupted then.
func BenchmarkBotsMemory(b *testing.B) {
	folder := b.TempDir()
	file := func(name, text string) string {
		require.NoError(b, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
		return filepath.Join(folder, name)
	}
	chapters := file("chapters.yaml", withMostVariants(largestChapter("hat1, hat2")))
	endless := file("endless.yaml", withMostVariants(largestChapter("eye")))
	crowded := fmt.Sprintf("format: 1\ngame: serpent\ntitle: Crowded\nsquares: 1000\nplayers: 6\nanimals: 64\nturn_limit: %d\n", rules.MaxTurns)
	spirals := file("spirals.yaml", withMostVariants(crowded))
	var waiting strings.Builder
	for turn := range rules.MaxTurns - 1 {
		fmt.Fprintf(&waiting, "%d. roll eye 2\n", turn+1)
	}
	longChase := runCoil(b, "play", spirals, "--bot", "random").stdout

	for name, args := range map[string][]string{
		"playtest-largest-board":  {"playtest", chapters, "--all", "--games", "4"},
		"playtest-expert":         {"playtest", chapters, "--bot", "expert"},
		"playtest-longest-games":  {"playtest", endless, "--all", "--bot", "random", "--games", "2"},
		"playtest-largest-spiral": {"playtest", spirals, "--all", "--bot", "random", "--games", "16"},
		"tune-largest-board":      {"tune", chapters, "-o", filepath.Join(folder, "tuned.yaml")},
		"analyze-largest-board":   {"analyze", file("game.coil", runCoil(b, "play", chapters).stdout), "--effort", "100"},
		"analyze-longest-game":    {"analyze", file("waiting.coil", waiting.String()), "--scenario", endless},
		"analyze-largest-spiral":  {"analyze", file("chase.coil", longChase)},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				peak := peakMemory(b, append(args, "--workers", "16", "--json"))
				b.ReportMetric(peak, "peak-MB")
				assert.Less(b, peak, 400.0)
			}
		})
	}
}

func peakMemory(b *testing.B, args []string) (megabytes float64) {
	ctx, cancel := context.WithTimeout(b.Context(), time.Minute)
	defer cancel()
	binary, err := os.Executable()
	require.NoError(b, err)
	var complaint strings.Builder
	process := coilProcess(b, binary, args...)
	process.Stderr = &complaint
	require.NoError(b, process.Start())
	defer context.AfterFunc(ctx, func() { _ = process.Process.Signal(os.Interrupt) })()
	if err := process.Wait(); ctx.Err() == nil {
		require.NoError(b, err, complaint.String())
	}
	return float64(process.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) * 1024 / 1e6
}
