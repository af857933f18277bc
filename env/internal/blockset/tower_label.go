package blockset

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// labelWord matches a number or a word that is not all marks, with the punctuation that ends it.
	labelWord = regexp.MustCompile(`(\d+)\.|([\pL\pN]*(?:[^\PL` + blockMarks + `]|\pN)[\pL\pN\pM]*)(?:\.\s|[,;|\t])?`)
	// ornament matches arrows, brackets and bullets, and a dash that stands apart from three marks.
	ornament = regexp.MustCompile(`[-=]+>|<[-=]+|[:：=()\[\]<>←→*•]|^\s*[-–—]\s+(\S{3}\s*)$|^(\s*\S{3})\s+[-–—]\s+$`)
	digits   = regexp.MustCompile(`\d{1,4}`)
	// mistyped matches what no title has, but a layer with a wrong mark may.
	mistyped = regexp.MustCompile(`X[.O0_-]?X|:\s*[XLT.]{2,4}\s*$`)
)

// splitLabelled finds the marks in a line such as "LAYER 6: XXX" or "X.X <- BOTTOM".
// It returns none if the line says more than a label would, but still reports
// whether a layer seems to be in it.
func splitLabelled(line string) (l typedLayer, holdsLayer bool) {
	const mostWords = 3
	l.number = unnumbered
	for _, match := range labelWord.FindAllStringSubmatch(line, mostWords+1) {
		l.words = append(l.words, match[1]+match[2])
	}
	if n, err := strconv.Atoi(digits.FindString(strings.Join(l.words, " "))); err == nil {
		l.number = n
	}
	runs := 0 // of marks, between the words
	for _, between := range labelWord.Split(line, -1) {
		found := splitTyped(ornament.ReplaceAllString(between, "$1$2"))
		if strings.ContainsAny(string(found.marks), blockMarks) {
			runs, l.marks, holdsLayer = runs+1, found.marks, holdsLayer || found.whole()
		}
	}
	if runs != 1 || len(l.words) > mostWords {
		l.marks = nil
	}
	return l, holdsLayer || mistyped.MatchString(line)
}

// mayBeTitle reports whether nothing sets a layer's words apart as a label, as in "Jenga XXL".
func (l typedLayer) mayBeTitle(line string) bool {
	named := slices.Contains(l.words, "TOP") || slices.Contains(l.words, "BOTTOM")
	return l.words != nil && l.number == unnumbered && !named && !ornament.MatchString(line)
}
