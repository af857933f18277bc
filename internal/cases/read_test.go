package cases

import (
	"reflect"
	"strings"
	"testing"
)

func readAll(text string) (all []Case, err error) {
	for c, err := range Read(strings.NewReader(text)) {
		if err != nil {
			return all, err
		}
		all = append(all, c)
	}
	return all, nil
}

func TestEveryLayoutGivesTheSameCases(t *testing.T) {
	one := strings.TrimSpace(smallCase)
	want, err := readAll(smallCase + smallCase)
	if err != nil || len(want) != 2 {
		t.Fatal(want, err)
	}
	indented := strings.ReplaceAll(one, ",", ",\r\n  ")
	for _, text := range []string{
		one + "\r" + one + "\r", "[" + one + "," + one + "]", "\ufeff[\n" + indented + ",\n" + indented + "\n]\n",
		indented + "\n" + indented, "[" + one + "]\n[]\n[" + one + "]",
	} {
		if got, err := readAll(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
	if got, err := readAll("[" + strings.Repeat(one+",", 4000) + one + "]"); err != nil || len(got) != 4001 {
		t.Errorf("a list longer than any one case may be gave %d cases, %v", len(got), err)
	}
}

func TestErrorsNameThePlaceInPlainWords(t *testing.T) {
	one := strings.TrimSpace(smallCase)
	for text, want := range map[string]string{
		one + "\r\r7\r":                                  `line 3: "7" is not a case`,
		one + "\r\n" + one[:90] + "\r\n" + one:           "line 2: not a case",
		"[\n" + one + ",\n{\n}\n]":                       `line 3: case 2: a case needs "blocks"`,
		"[" + one:                                        "line 1: not a case (unexpected EOF)",
		`{"blocks": {}}`:                                 `"blocks" cannot be an object`,
		`{"blocks": [{"slot": "left"}]}`:                 `"blocks/0/slot" cannot be text`,
		`{"id": "` + strings.Repeat("a", 3*maxCaseBytes): "line 1: a case is over",
	} {
		if _, err := readAll(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}
