package blockset

import (
	"math"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/internal/parsetest"
)

// Each of these has one block, 14.8 mm thick, of 20 g.
var sameBlock = []string{
	"thickness,mass\n14.8,20\n",
	"My blocks, by weight\n\n#;Mass [g];HEIGHT (mm);\n;;\n1;20;14,8;\n",
	"id\tthickness_m\tmass_kg\n7\t0.0148\t2e-2\n",
	"# measured today\nthicknessCm  weight\n1.48  20\n",
	"Block height in mm, mass\n\"14,8\", 20 g\n",
	"```json\n// mine\n[{\"height\": 14.8, \"mass\": 20}]\n```\n",
	"thickness_cm,mass\ncm,kg\n1.48,0.02\n",
	`[{"thickness_mm": 14.8, "Mass": "20"}]`,
	`{"0": {"height": 14.8, "mass": 20}}`,
	`{"name": "mine", "blocks": [{"height": 14.8, "mass_g": 20}]}`,
}

func TestEveryFormGivesTheSameBlock(t *testing.T) {
	for _, text := range sameBlock {
		set, err := parse([]byte(text))
		if err != nil || len(set.Blocks) != 1 {
			t.Errorf("%q: %+v, %v", text, set, err)
			continue
		}
		if b := set.Blocks[0]; !(math.Abs(b.Thickness-0.0148)+math.Abs(b.Mass-0.02) < 1e-12) || b.Length != 0.075 {
			t.Errorf("%q: read %+v", text, b)
		}
		if !strings.Contains(set.Notes[0], "length 75 mm, width 25 mm, friction 0.4") {
			t.Errorf("%q: notes %q do not give the defaults", text, set.Notes)
		}
	}
}

func TestInchesAreReadHoweverTheyAreWritten(t *testing.T) {
	for _, text := range []string{
		"length,thickness\n3\",0.625\"", "length,thickness\n\"3\"\"\",\"0.625\"\"\"", "length;thickness\n3″;0,625 ”",
		"length,thickness\n3'',.625 in.", "length (\"),thickness [″]\n3,0.625", "length,thickness\n″,in.\n3,5/8",
		"length,thickness\n2 16/16\",5/8\"", `[{"length": "3\"", "thickness": "5/8 in"}]`,
	} {
		set, err := parse([]byte(text))
		if err != nil || !(math.Abs(set.Blocks[0].Length-0.0762)+math.Abs(set.Blocks[0].Thickness-0.015875) < 1e-12) {
			t.Errorf("%q: %+v, %v", text, set, err)
		}
	}
}

func TestLabelsThatAreNoSummaryStillRead(t *testing.T) {
	for _, text := range []string{
		"id,height\noak,15\nash,15\nelm,15", "id,height\n1,15\n2,15\n2a,15", "id,height\n1,15\n2,15\n,15",
		"id,height\nB1,15\nOld Bob,15\nB3,15", "id,height,note\n1,15\n2,15,chipped\n3,15", "height,age\n15,3\n15,4\n15,n/a", "“height”\n15\n15\n15",
	} {
		if set, err := parse([]byte(text)); err != nil || len(set.Blocks) != 3 {
			t.Errorf("%q: %+v, %v", text, set, err)
		}
	}
}

var refused = map[string]string{
	"":                                          "no header",
	"75,25,15\n":                                "no header",
	"thickness\n":                               "no blocks",
	"thickness\n15\n-15\n":                      "line 3: thickness is -15 mm",
	"length,width\n75,15\n":                     "no square tower",
	"length,width\n15,5\n":                      "length_cm",
	"width,thickness\n50,30\n50,7\n":            "line 3: thickness is 7 mm",
	"width\n25\n25\n25\n25\n25\n35\n":           "line 7: width is 35 mm",
	"thickness\n0.015\n":                        "line 2: the thickness 0.015 has no unit",
	"mass\n1.5\n":                               "mass_g or mass_oz",
	"thickness_ft\n15\n":                        "unknown unit",
	"thickness,height\n15,15\n":                 "remove one",
	"thickness,mass\n14,8,19,3\n":               "semicolons",
	"thickness,mass\n15,\n":                     "line 2: the mass is missing",
	"thickness,mass\n#DIV/0!,19\n15,19\n":       `line 2: the thickness is "#DIV/0!"`,
	"thickness\n15\n#N/A\n":                     `line 3: the thickness is "#N/A"`,
	"thickness\nNaN\n":                          "give a number",
	"id,thickness\n1,15\nMean,15\n":             "not a block",
	"id,height\n1,15\n2,15\nMittelwert,15\n":    `line 4 is labelled "Mittelwert"`,
	"height,Nr\n15,B1\n15,B2\n15,平均\n":          `line 4 is labelled "平均"`,
	"id,height\nØ,15\n1,15\n2,15\n":             `line 2 is labelled "Ø"`,
	"id,height\n1,15\n2,15\nMoyenne (n=2),15\n": "line 4 is labelled",
	"id,height,note\n1,15\n2,15\n,15,media\n":   `line 4 is labelled "media"`,
	`[{"id": 1, "height": 15}, {"id": 2, "height": 15}, {"id": "snitt", "height": 15}]`: "entry 3 is labelled",
	`[{"height": 1e999}]`:                "JSON number 1e999",
	"mass\n19\"\n":                       "give a number",
	"[{\"height\": 15},\n":               "line 2",
	`[{"height": 15}, {"Mass": 19}]`:     "entry 2: the thickness is missing",
	`{"height": [15, 15], "mass": null}`: "not an object",
}

func TestWhatIsWrongOrAmbiguousIsRefusedWithItsPlace(t *testing.T) {
	for text, want := range refused {
		if _, err := parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range sameBlock {
		f.Add(text)
	}
	for text := range refused {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var set Set
		parsetest.Check(t, len(text), func() (err error) {
			set, err = parse([]byte(text))
			return err
		})
		for _, b := range set.Blocks {
			if err := b.Validate(); err != nil {
				t.Error(err)
			}
		}
	})
}
