package game

import (
	"cmp"
	"strings"

	"github.com/jenga-alpha/jenga/cmd/jenga/internal/towertext"
)

// Name returns a player's name as short, plain text, or the fallback if it is blank.
func Name(given, fallback string) string {
	const longest = 24
	name := []rune(towertext.Plain(strings.Join(strings.Fields(given), " ")))
	if len(name) == 0 {
		return fallback
	}
	return string(name[:min(len(name), longest)])
}

// Rename names the person in a seat, if there is one. A blank name restores the seat's own.
func (m *Match) Rename(seat int, name string) {
	if seat < 0 || seat >= len(m.Seats) || m.Seats[seat].Agent != nil {
		return
	}
	s := &m.Seats[seat]
	s.unnamed = cmp.Or(s.unnamed, s.Name)
	s.Name = Name(name, s.unnamed)
}

// NameOf returns what a seat is called, which is never what the other is.
func (m *Match) NameOf(seat int) string {
	if seat == 0 {
		return m.Seats[0].Name
	}
	return distinct(m.Seats[seat].Name, m.Seats[0].Name)
}

// distinct numbers the second player's name if the first has it too.
func distinct(second, first string) string {
	if second == first {
		return second + " (2)"
	}
	return second
}
