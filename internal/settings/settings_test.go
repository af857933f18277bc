package settings

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/parsetest"
)

type Game struct {
	Rules     string `toml:"rules" choices:"zero solo" help:"which rules"`
	TowerSeed uint64 `toml:"tower-seed" help:"one fixed tower"`
}

type config struct {
	Game
	Learning struct {
		Discount float64 `toml:"discount" help:"discount factor"`
		Hidden   []int   `toml:"hidden" help:"widths"`
	}
	Episodes int  `toml:"episodes" help:"how many games"`
	Double   bool `toml:"double-q" help:"double Q"`
	Private  int  `toml:"-"`
}

func defaults() config {
	c := config{Game: Game{Rules: "zero"}, Episodes: 10}
	c.Learning.Discount, c.Learning.Hidden = 1, []int{64, 64}
	return c
}

func parseFlags[T any](defaults T, args ...string) (*Flags[T], error) {
	flags := NewFlags(defaults)
	for _, arg := range args {
		name, text, _ := strings.Cut(arg, "=")
		i := slices.IndexFunc(flags.List(), func(f Flag) bool { return f.Name == name })
		if i < 0 {
			return nil, errors.New("unknown flag")
		}
		if err := flags.List()[i].Set(text); err != nil {
			return nil, err
		}
	}
	return flags, nil
}

type declared struct {
	Widths  []int   `toml:"widths" default:"8,4" range:"1 1e3"`
	Workers int     `toml:"workers" weights:"no"`
	Speed   float64 `toml:"speed" default:"75" range:"5 1000"`
	Way     string  `toml:"way" default:"random" choices:"random chosen"`
	Error   float64 `toml:"error" default:"1" range:"0 5"`
}

func TestDeclaredRangesAndChoicesAreChecked(t *testing.T) {
	for text, want := range map[string]string{
		"":                   "<nil>",
		"widths = [1000, 1]": "<nil>",
		"widths = [8, 1001]": "widths is 8,1001; give a value from 1 to 1000",
		"speed = 4.5":        "speed is 4.5; give a value from 5 to 1000",
		"speed = 0":          "speed is 0; give a value from 5 to 1000",
		"error = -1":         "error is -1; give a value from 0 to 5",
		"way = 'up'":         `way is "up"; give random or chosen`,
	} {
		c, err := Unmarshal([]byte(text), Default[declared]())
		if got := fmt.Sprint(cmp.Or(err, Check(c))); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
	c := Default[declared]()
	if c.Speed = math.NaN(); Check(c) == nil {
		t.Error("NaN is in range")
	}
}

func TestOnlyGivenFlagsOverlay(t *testing.T) {
	// --episodes repeats its default, and must still win over the base.
	flags, err := parseFlags(defaults(), "episodes=10", "hidden=8,4", "double-q=true", "tower-seed=0")
	if err != nil {
		t.Fatal(err)
	}
	base := defaults()
	base.Rules, base.Episodes, base.TowerSeed = "solo", 99, 5
	want := defaults()
	want.Rules, want.Double, want.TowerSeed, want.Learning.Hidden = "solo", true, 0, []int{8, 4}
	if got := flags.Overlay(base); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if base.Learning.Hidden[0] != 64 {
		t.Error("the overlay wrote into its base")
	}
}

func TestBadFlagValuesAreRefused(t *testing.T) {
	for _, arg := range []string{"discount=NaN", "discount=0,5", "episodes=1.5", "hidden=8,x", "tower-seed=-1", "private=1"} {
		if _, err := parseFlags(defaults(), arg); err == nil {
			t.Errorf("%s was accepted", arg)
		}
	}
}

func TestMarshalRoundTrips(t *testing.T) {
	odd := config{Game: Game{"a \"b\"\\\n\x01é", math.MaxUint64}, Double: true}
	odd.Learning.Discount, odd.Learning.Hidden = 1e-7/3, []int{}
	for _, want := range []config{defaults(), odd} {
		got, err := Unmarshal(Marshal(want), config{Episodes: 5})
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
	}
}

func TestBadFilesNameLineAndCause(t *testing.T) {
	path := filepath.Join(t.TempDir(), "c.toml")
	for text, want := range map[string]string{
		"\ndiscuont = 1":               `line 2: unknown setting "discuont"; did you mean "discount"?`,
		"Tower_Sed = 1":                `did you mean "tower-seed"?`,
		"double_q=true\ndouble-q=true": "the same setting",
		"discount = 1,000":             "line 1: discount is \"1,000\"; its comma could mark decimals or thousands",
		"episodes = 1,000":             "give a whole number",
		"episodes = 16.000":            "line 1: episodes is \"16.000\"; it is ambiguous",
		"hidden = [8, 1.000]":          "ambiguous",
		"#\nrules = \"a\\best\"":       "line 2: a backslash",
		`rules = "C:\Users\me"`:        "single quotes",
		`rules = “runs\new\”`:          "single quotes",
		"My run\nepisodes = 1":         "start other text with #",
		"colour = 1":                   "--help",
		"episodes = 1.5":               `line 1: episodes is "1.5"; give a whole number`,
		"episodes = [1]":               "not a list",
		"discount = nan":               "give a number",
		"[game]\nrules = 'x'":          "top level",
		"\n\nrules = zero":             "line 3",
		"format-version = 3":           "update jenga",
		"rules='a'\nrules='b'":         "rules",
		strings.Repeat("#", 2e6):       "larger than",
	} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Read[config](path); !fault.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
	if _, err := Read[config](path + "x"); !fault.IsInput(err) {
		t.Errorf("a missing file gave %v", err)
	}
}

func TestWindowsEncodingsReadTheSame(t *testing.T) {
	const text = "\ufeffrules = 'solo'\r\nepisodes = 1e3\r\n"
	wide, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune(text)))
	path := filepath.Join(t.TempDir(), "c.toml")
	for _, data := range [][]byte{[]byte(text), wide} {
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		file, err := Read[config](path)
		if c := file.Overlay(defaults()); err != nil || c.Rules != "solo" || c.Episodes != 1000 {
			t.Errorf("%q: got %+v, %v", data, c, err)
		}
	}
}

func TestDiff(t *testing.T) {
	other := defaults()
	other.TowerSeed, other.Learning.Hidden = 3, []int{64}
	want := []Difference{{"tower-seed", "0", "3"}, {"hidden", "[64, 64]", "[64]"}}
	if got := Diff(defaults(), other); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if changes := Diff(declared{Workers: 2}, declared{}); changes != nil {
		t.Errorf("%v affect the weights", changes)
	}
}

var sameConfig = []string{
	"rules = 'solo'\ndiscount = 0.125\nhidden = [8, 4]\ndouble-q = true\n",
	"Rules = 'SOLO'\n\n\tDISCOUNT\t=\t0.125\nhidden = '8 4'\nDouble_Q = 'True'",
	"```toml\nrules =\u00a0“solo”\ndiscount = 0,125 # a comma\nhidden = 8,4\ndouble-q = true\n```\n",
}

func TestAConfigReadsTheSameHoweverItIsTyped(t *testing.T) {
	want := defaults()
	want.Rules, want.Learning.Discount, want.Learning.Hidden, want.Double = "solo", 0.125, []int{8, 4}, true
	for _, text := range sameConfig {
		if got, err := Unmarshal([]byte(text), defaults()); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
}

func TestWhatIsNotAmbiguousReads(t *testing.T) {
	for text, want := range map[string]string{
		"episodes = 16.0":                     "16",
		"episodes = 1.0":                      "1",
		"episodes = 2e4":                      "20000",
		"episodes = 1.500e3":                  "1500",
		"episodes = 16_000 # \"a\\b\" 16.000": "16000",
		"discount = 1.000":                    "1",
		"discount = 1.125":                    "1.125",
		"hidden = 64,128":                     "[64, 128]",
		`rules = 'a\b "c\d" 1.000'`:           `"a\\b \"c\\d\" 1.000"`,
		`rules = "a\\b \u00e9 1.0"`:           `"a\\b é 1.0"`,
		"rules = 50%":                         `"50%"`,
	} {
		name, _, _ := strings.Cut(text, " ")
		if c, err := Unmarshal([]byte(text), config{}); err != nil || !strings.Contains(string(Marshal(c)), "\n"+name+" = "+want+"\n") {
			t.Errorf("%s: got %+v, %v; want %s", text, c, err, want)
		}
	}
}

func FuzzUnmarshal(f *testing.F) {
	for _, text := range sameConfig {
		f.Add([]byte(text))
	}
	f.Add(Marshal(defaults()))
	f.Add([]byte("a.b = {c = [1979-05-27, 0x1f, inf]}\n[[d]]\nhost = '::1'"))
	f.Add([]byte("hidden = " + strings.Repeat("[", 300)))
	f.Fuzz(func(t *testing.T, text []byte) {
		var c config
		if !parsetest.Check(t, len(text), func() (err error) {
			c, err = Unmarshal(text, defaults())
			return err
		}) {
			return
		}
		if back, err := Unmarshal(Marshal(c), config{}); err != nil || Diff(c, back) != nil {
			t.Errorf("%+v came back as %+v, %v", c, back, err)
		}
	})
}

func TestARepeatedListFlagGrows(t *testing.T) {
	type lists struct {
		Hidden []int  `toml:"hidden" default:"64,64"`
		Drop   string `toml:"drop" words:"yes"`
		Rules  string `toml:"rules"`
	}
	flags, err := parseFlags(Default[lists](), "hidden=8", "drop=b", "rules=zero", "hidden=4,2", "drop=A,b", "rules=solo")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := flags.Overlay(lists{}), (lists{[]int{8, 4, 2}, "a,b", "solo"}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAStringOfSeveralLinesReadsAsTOMLDefinesIt(t *testing.T) {
	for text, want := range map[string]string{
		"\"\"\"so\\\n  lo\"\"\"":       "solo",
		"\"\"\"so\\ \t \n\n  lo\"\"\"": "solo",
		"\"\"\"so\\  \r\n  lo\"\"\"":   "solo",
		`"""a\""" 1.0 b"""`:            `a""" 1.0 b`,
		`"""a"""" # as in "C:\towers"`: `a"`,
	} {
		if table, err := Decode([]byte("key = " + text + "\n")); err != nil || table["key"] != want {
			t.Errorf("%q gave %q, %v", text, table, err)
		}
	}
	if _, err := Decode([]byte(`key = """C:\towers"""`)); err == nil {
		t.Error("the backslash of a path was read as a tab")
	}
}
