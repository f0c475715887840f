package rules

import (
	"fmt"
	"slices"

	"coil/rules/message"
)

// Severity says whether a problem stops a scenario from being played.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Problem is something wrong in a scenario.
type Problem struct {
	Severity Severity
	// Path is the keys and list indexes that lead to the value at fault, which may be missing from the file.
	Path []string
	// OnKey is true when the fault is the last key itself, not its value.
	OnKey bool
	// Row and Column point into a value of several lines, such as a map, from 1. They are 0 otherwise.
	Row, Column int
	// Message is Said in English.
	Message string
	Said    message.Message `json:"-" says:"Message"`
	// Cells are the cells involved, in their sections' own frames ("glade.A3"), or Serpent squares.
	Cells []string
}

// Problems collects what compiling a scenario finds. Past a thousand, it takes only the error that
// would otherwise go unnoticed.
type Problems []Problem

const mostProblems = 1000

// Fail adds an error. The result is for adding details at once, before the next problem.
func (p *Problems) Fail(path []string, pattern message.Pattern, args ...any) *Problem {
	return p.add(Error, path, message.New(pattern, args...))
}

// Warn adds a warning, as Fail adds an error.
func (p *Problems) Warn(path []string, pattern message.Pattern, args ...any) *Problem {
	return p.add(Warning, path, message.New(pattern, args...))
}

// Within reports whether value lies from low to high, and adds an error if it does not.
func (p *Problems) Within(path []string, what message.Message, value, low, high int) bool {
	switch {
	case value < low:
		p.Fail(path, "{what} must be at least {least}, not {value}.", what, low, value)
	case value > high:
		p.Fail(path, "{what} is {value}, past the limit of {limit}.", what, value, high)
	}
	return low <= value && value <= high
}

// Errorf is Fail for text that is not translated.
func (p *Problems) Errorf(path []string, format string, args ...any) *Problem {
	return p.add(Error, path, message.Verbatim(fmt.Sprintf(format, args...)))
}

// Warnf is Warn for text that is not translated.
func (p *Problems) Warnf(path []string, format string, args ...any) *Problem {
	return p.add(Warning, path, message.Verbatim(fmt.Sprintf(format, args...)))
}

// InRange is Within for text that is not translated.
func (p *Problems) InRange(path []string, what string, value, low, high int) bool {
	return p.Within(path, message.Verbatim(what), value, low, high)
}

// HasError reports whether any problem is an error.
func (p *Problems) HasError() bool {
	return slices.ContainsFunc(*p, func(problem Problem) bool { return problem.Severity == Error })
}

func (p *Problems) add(severity Severity, path []string, said message.Message) *Problem {
	if n := len(*p); n >= mostProblems && (severity != Error || (*p)[n-1].Severity == Error) {
		return &Problem{}
	}
	*p = append(*p, Problem{Severity: severity, Path: slices.Clone(path), Message: said.String(), Said: said})
	return &(*p)[len(*p)-1]
}
