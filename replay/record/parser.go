package record

import (
	"strings"

	"coil/rules/message"
)

// parser builds the tree of turns. It stops at the first flaw, which becomes the record's Fault.
type parser struct {
	lex      *lexer
	record   *Record
	turns    int
	actions  int
	comments commentRun
}

// commentRun joins comments that follow each other, in time that grows only in step with their length.
type commentRun struct {
	target *string
	text   strings.Builder
}

func (run *commentRun) add(target *string, comment string) {
	if target != run.target || *target == "" {
		*run = commentRun{target: target}
		run.text.WriteString(*target)
	}
	if run.text.Len() > 0 && comment != "" {
		run.text.WriteByte('\n')
	}
	run.text.WriteString(comment)
	*target = run.text.String()
}

func parseBody(r *Record, lines []sourceLine) {
	p := &parser{lex: newLexer(lines), record: r}
	main := lineBuilder{parser: p}
	main.read()
	r.Main = main.line
	r.doubtLastComment(main.lastComment)
}

// lineBuilder gathers the turns of the main line or of one side line.
type lineBuilder struct {
	*parser
	line   Line
	depth  int
	opened Position // the bracket of a side line
	// replaced is the number of the turn that a side line replaces.
	replaced int
	// early is a comment that stands before a side line's first turn.
	early string
	// inAction is set while a word would go on with the last action rather than begin one.
	inAction bool
	// lastComment is the latest comment of the current turn.
	lastComment token
}

func (b *lineBuilder) turn() *Turn {
	if len(b.line) == 0 {
		return nil
	}
	return b.line[len(b.line)-1]
}

func (b *lineBuilder) turnNumber() int {
	if turn := b.turn(); turn != nil {
		return turn.Number
	}
	return b.replaced
}

func (b *lineBuilder) lastAction() *Action {
	if turn := b.turn(); turn != nil && len(turn.Actions) > 0 {
		return &turn.Actions[len(turn.Actions)-1]
	}
	return nil
}

func (b *lineBuilder) fail(at Position, pattern message.Pattern, args ...any) {
	b.record.Fault = errorAt(at, pattern, args...)
	b.record.Fault.Turn = b.turnNumber()
}

func (b *lineBuilder) failPastLimit(at Position, pattern message.Pattern, limit int) {
	b.fail(at, pattern, limit)
	b.record.Fault.TooLarge = true
}

func (b *lineBuilder) read() {
	for midLine := false; b.record.Fault == nil; {
		if number, at, ok := b.lex.label(b.turnNumber()+1, midLine); ok {
			b.beginTurn(number, at)
			midLine = true
			continue
		}
		next := b.lex.next()
		if next.kind == endOfText || next.kind == closeSide {
			b.finish(next)
			return
		}
		b.take(next)
		midLine = next.kind != lineBreak && (midLine || next.kind != commentToken)
	}
}

func (b *lineBuilder) finish(last token) {
	switch inSide := b.depth > 0; {
	case inSide && last.kind == endOfText:
		b.line = nil
		b.fail(b.opened, `this side line is never closed: a ")" is missing`)
	case !inSide && last.kind == closeSide:
		b.fail(last.at, `this ")" closes no side line`)
	case inSide && len(b.line) == 0:
		b.fail(b.opened, "this side line has no turn")
	}
}

func (b *lineBuilder) take(next token) {
	switch next.kind {
	case wordToken:
		b.addWord(Word{next.text, next.at})
	case commentToken:
		b.addComment(next.text)
		b.lastComment = next
	case allowedMark:
		b.markAllowed(next.at)
	case ellipsis:
		b.leaveUnfinished(next.at)
	case openSide:
		b.addSide(next.at)
	case unclosedComment:
		b.fail(next.at, `this comment is never closed: a "{brace}" is missing`, "}")
	case strayBrace:
		b.fail(next.at, `this "{brace}" closes no comment`, "}")
	case separator, lineBreak, endOfText, closeSide:
		b.inAction = false
	}
}

func (b *lineBuilder) beginTurn(number int, at Position) {
	if b.turns++; b.turns > MaxTurns {
		b.failPastLimit(at, "the record is too long: the limit is {limit} turns", MaxTurns)
		return
	}
	b.line = append(b.line, &Turn{Number: number, At: at, End: at, Comment: b.early})
	b.early, b.inAction, b.lastComment = "", false, token{}
}

func (b *lineBuilder) addWord(word Word) {
	turn := b.turn()
	switch {
	case turn == nil:
		b.failBeforeTurn(word)
		return
	case turn.Unfinished:
		b.fail(word.At, `{word} follows "...", which must end its turn`, message.Quote(word.Text))
		return
	}
	// No action begins with "B3=gnome" or "J2>H6", so a comma before one only lists.
	action := b.lastAction()
	goesOn := action != nil && (b.inAction || isListed(word.Text))
	switch {
	case goesOn && len(action.Words) == maxWords:
		b.failPastLimit(word.At, "this action is too long: the limit is {limit} words", maxWords)
		return
	case goesOn:
		action.Words = append(action.Words, word)
	case b.actions == MaxActions:
		b.failPastLimit(word.At, "the record is too long: the limit is {limit} actions", MaxActions)
		return
	default:
		b.actions++
		turn.Actions = append(turn.Actions, Action{Words: append(make([]Word, 0, 2), word)})
	}
	turn.End, b.inAction = word.At, true
}

func isListed(word string) bool {
	return strings.ContainsAny(word, "=>")
}

func (b *lineBuilder) failBeforeTurn(word Word) {
	switch {
	case b.depth > 0:
		b.fail(word.At, `a side line begins with a turn's number, as in "({turn}. "; a comment stands in {braces}`, b.replaced, "{}")
	case strings.HasPrefix(word.Text, "["):
		b.fail(word.At, `this tag cannot be read: write it as [Name "value"]`)
	default:
		b.fail(word.At, `expected a tag or a numbered turn such as "1. ", but found {word}`, message.Quote(word.Text))
	}
}

func (b *lineBuilder) addComment(text string) {
	target := &b.record.Comment
	switch action, turn := b.lastAction(), b.turn(); {
	case action != nil:
		target = &action.Comment
	case turn != nil:
		target = &turn.Comment
	case b.depth > 0:
		target = &b.early
	}
	b.comments.add(target, text)
}

func (b *lineBuilder) markAllowed(at Position) {
	action := b.lastAction()
	if action == nil || !b.inAction {
		b.fail(at, `"*" stands at the end of the action that was allowed, as in "grow EEN*"`)
		return
	}
	action.Allowed = true
}

func (b *lineBuilder) leaveUnfinished(at Position) {
	turn := b.turn()
	if turn == nil {
		b.fail(at, `"..." ends a turn that is under way, but no turn has begun`)
		return
	}
	turn.Unfinished, turn.End = true, at
}

func (b *lineBuilder) addSide(at Position) {
	turn := b.turn()
	switch {
	case turn == nil:
		b.fail(at, "a side line stands after the turn that it replaces")
		return
	case b.depth == MaxDepth:
		b.failPastLimit(at, "side lines are nested too deeply: the limit is {limit}", MaxDepth)
		return
	}
	side := lineBuilder{parser: b.parser, depth: b.depth + 1, opened: at, replaced: turn.Number}
	side.read()
	if b.record.Fault == nil {
		turn.Sides = append(turn.Sides, side.line)
	}
	b.inAction = false
}
