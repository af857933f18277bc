package textfile

// HasLongList reports whether an array or object of a JSON text has more than
// limit items, or lies deeper. Decoding would take a hundred bytes for an item of two.
func HasLongList(text []byte, limit int) bool {
	var open []int // the items so far in each
	for i, quoted := 0, false; i < len(text) && len(open) <= limit; i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '[' || c == '{':
			open = append(open, 1)
		case len(open) == 0:
		case c == ']' || c == '}':
			open = open[:len(open)-1]
		case c == ',':
			if open[len(open)-1]++; open[len(open)-1] > limit {
				return true
			}
		}
	}
	return len(open) > limit
}
