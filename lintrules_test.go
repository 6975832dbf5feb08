//go:build ruleguard

// This file holds the project's own rules for the linter. It is no part of the program or of its tests.

package main

import "github.com/quasilyte/go-ruleguard/dsl"

// workInHeader finds a statement that hides in the header of an if or a switch.
// Declaring what the condition tests is idiomatic, and passes, as does assigning err.
func workInHeader(m dsl.Matcher) {
	const advice = "put the statement on a line of its own, before the condition"
	m.Match(`if $x = $_; $_ { $*_ }`, `if $x = $_; $_ { $*_ } else { $*_ }`).Where(m["x"].Text != "err").Report(advice)
	m.Match(`if $_, $*_ = $*_; $_ { $*_ }`).Where(m["$$"].Text.Matches(`^if [^=;]*,[^=;]*=`)).Report(advice)
	m.Match(
		`if $_ += $_; $_ { $*_ }`,
		`if $_ -= $_; $_ { $*_ }`,
		`if $_++; $_ { $*_ }`,
		`if $_, $_ := $_, $_; $_ { $*_ }`,
	).Report(advice)
	m.Match(`switch $init; { $*_ }`).Where(m["$$"].Text.Matches(`^switch [^{\n]*; \{`)).Report(advice)
}
