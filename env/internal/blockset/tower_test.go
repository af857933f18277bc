package blockset

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/internal/parsetest"
	"github.com/jenga-alpha/jenga/sim"
)

func TestEveryFormGivesTheSameTower(t *testing.T) {
	want := Tower{Taps: map[sim.Spot]float64{}, Loose: map[sim.Spot]bool{0: true, 1: false}, set: sim.NominalBlock()}
	for _, spot := range []sim.Spot{0, 1, 3, 5, 7} {
		want.Pieces = append(want.Pieces, sim.Piece{Spot: spot})
	}
	for _, text := range []string{
		".X.\nX.X\nLT.\n",
		"My tower on Friday\n\n- x -  # top\n\nx _ x\nl t .",
		"3: .X.\n2: X.X\n1: LT.",
		"3. .X.\n2.X.X\n1. L T .",
		"Layer 3: .X.\nLayer 2: X.X\nLayer 1: LT.",
		"tower1.txt\nL2 - .X.\nEbene 1 = X.X\n(0) LT.",
		"3rd level .X.\n第2层：X.X\nLayer 1;L;T;",
		"top: .X.\nX.X\nbottom: LT.",
		"X = block, L = loose, T = tight\n.X. (top layer)\nX.X\nLT. <- bottom",
		"oben -> .X.\n- X.X\nLT. - unten",
		"| 3 | . | X | . |\n[X.X] 2\nLT. 1",
		"layer,slot,present,feel\n0,0,1,l\n0,1,1,t\n0,2,0,\n1,0,yes,\n1,1,FALSE,t\n1,2,1.0,\n2,1,1,\n3,0,0,",
		"layer,slot,Is removed?,feel,gap_mm\n0,0,,l,2\n0,1,0,t\n0,2,x,\n1,0,no,\n1,1,1,\n1,2,,\n2,1,,",
		"layer,slot,status,feel,mass\n0,0,ok,l\n0,1,ok,t\n0,2,missing,,0\n1,0\n1,1,,gap\n1,2\n2,1",
		`[{"layer": 0, "slot": 0, "feel": "l"}, {"layer": 0, "slot": 1, "feel": "t"}, {"layer": 0, "slot": 2, "removed": true},
			{"layer": 1, "slot": 0}, {"layer": 1, "slot": 2, "removed": false}, {"layer": 2, "slot": 1}]`,
		"2 .X.\n1 X.X\n0 LT.",
		";X;\nX;;X\n;;\nL;T;",
		"```\n\".X.\",\nX.X,\nLT.,\n```",
		`[".X.", "X.X", "LT."]`,
		`[[0, 1.0, 0], [true, false, true], ["loose", "t", false]]`,
		`{"blocks": 5, "layers": [[".", "X", ""], "X.X", ["L", "T", "-"]]}`,
		`{"layers": [{"layer": 0, "slot": 0, "feel": "l"}, {"layer": 0, "slot": 1, "feel": "t"}, {"layer": 1, "slot": 0}, {"layer": 1, "slot": 2}, {"layer": 2, "slot": 1}]}`,
		"#\n### Tower 3\n#####\n# XXX\n#XXX\n#my tower\n.X.#\nX.X # ##\nLT.",
		`{"Layers": [".X.", "X.X", "LT."]}`,
		"layer,slot,feel\n0,0,loose\n0,1,tight\n1,0,\n1,2,\n2,1,",
		"Tower 7\nFeel;SLOT;Layer\n;middle;2\n\n?;left;1\n;right;1\nT;1;0\nL;0;0,0",
		`{"blocks": [{"layer": 0, "slot": 0, "feel": "loose"}, {"layer": 0, "slot": 1, "feel": "tight"},
			{"layer": 1, "slot": 0, "force_n": null}, {"layer": 1, "slot": 2}, {"layer": 2, "slot": 1}]}`,
	} {
		got, err := ParseTower([]byte(text), sim.NominalBlock())
		if got.Notes = nil; err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %+v, %v", text, got, err)
		}
	}
}

func TestATowersMeasuresComeInSIUnits(t *testing.T) {
	for _, text := range []string{
		"layer,slot,force_n,x_mm,y_mm,yaw_deg,thickness_mm\n0,1,0.981,-2,3,90,14.5\n1,1\n2,1",
		"Layer;Slot;Tap;Offset X;Y;Yaw;Height\n;;gf;cm;m;°;cm\n0;1;100;-0,2;0,003;90;1,45\n1;1\n2;1",
		"layer\tslot\tforce\tx\ty\tyaw\tthickness\n0\t1\t981 mN\t−2 mm\t3mm\t90°\t14.5\n1\t1\n2\t1",
	} {
		got, err := ParseTower([]byte(text), sim.NominalBlock())
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		p := got.Pieces[0]
		for i, pair := range [][2]float64{{got.Taps[1], 0.981}, {p.Offset.X, -0.002}, {p.Offset.Y, 0.003}, {p.Offset.Yaw, math.Pi / 2}, {p.Thickness, 0.0145}, {p.Mass, 0}} {
			if !(math.Abs(pair[0]-pair[1]) < 1e-9) {
				t.Errorf("%q: measure %d is %v, want %v", text, i, pair[0], pair[1])
			}
		}
	}
}

var badTowers = map[string]string{
	"":                         "has 0 layers",
	"XXO\nXXX\nXXX\nXXX":       "line 1",
	"Jenga XXL\nXXX\nXXX\nXXX": "a title or a layer",
	"top: XX\nXXX\nXXX\nXXX":   "line 1",
	"top: XXO\nXXX\nXXX\nXXX":  "line 1",
	"the top layer is now TLT\nXXX\nXXX\nXXX":  "line 1",
	"3. XXX\n2. XT\n1. XXX":                    "line 2",
	"Layer 4: XXX\nLayer 2: XXX\nLayer 1: XXX": "line 1 is numbered 4",
	"bottom: X.X\nXXX\nXXX":                    "upside down",
	"layer,slot,present\n0,1,maybe":            "give 1 or 0",
	"layer,slot,present\n0,1,":                 "give 1 or 0",
	"layer,slot,state\n0,1,0":                  "present or removed",
	`["my tower", "XXX", "XXX", "XXX"]`:        "entry 1",
	"XXX\nXXX\n#.#\nXXX":                       `line 3 is "#.#"`,
	"###\nXXX\nXXX\nXXX":                       "line 1",
	"XXX\n# . #\nXXX\nXXX":                     "write X for a block",
	"XXX\n.#.\nXXX\nXXX":                       "write X for a block",
	"top: ###\nXXX\nXXX\nXXX":                  "write X for a block",
	"XXX\n#L# # the side wobbles\nXXX\nXXX":    "write X for a block",
	"XXX\nXXX\nXXX\n#.# <- bottom":             "write X for a block",
	`["XXX", "#.#", "XXX", "XXX"]`:             "entry 2",
	"[[1, 1, 1], [1, 1], [1, 1, 1]]":           "entry 2 is not a row of three",
	"[[1, 1, 1], [1, 1, 1], [1, 0.4, 1]]":      `entry 3 holds "0.4"`,
	"[[1, 1, null], [1, 1, 1], [1, 1, 1]]":     "entry 1 holds null",
	"XXX\nXXXX\nXXX":                           "line 2",
	"XXX\nXXX\nXXX\nthe end":                   "line 4",
	"XXX\n...\nXXX":                            "layer 1 has no blocks",
	"1 XXX\n2 XXX\n3 XXX":                      "top first",
	"layer,slot\n1,1\n2,1\n3,1":                "number the layers from 0",
	"layer,slot,y_mm\n0,0,20\n0,1\n1,1\n2,1":   "overlaps slot 0",
	"layer,slot\n0,3":                          "line 2: the slot",
	"layer,slot\n0.5,1":                        "line 2: the layer",
	"layer,slot\n0,1\n0,1":                     "already given in line 2",
	"layer,slot,force\n0,1,2":                  "line 2: the force 2 has no unit",
	"layer,slot,force_n\n0,1,-300":             "force_n is -300",
	"layer,slot,x_m\n0,1,2":                    "x_mm is 2000",
	"layer,slot,force_n\n0,1,2,5":              "semicolons",
	"layer,slot,force_lb\n0,1,2":               "force_n",
	"layer,slot,thickness\n0,1,0.015":          "no unit",
	"layer,slot,feel\n0,1,wobbly":              "loose or tight",
	`[{"thickness": 15}]`:                      "need a layer and a slot",
	"{\n\"layers\": [\"XXX\" \"XXX\"]}":        "line 2",
	strings.Repeat("XXX\n", 101):               "101 layers",
}

func TestABadTowerIsRefusedWithItsCause(t *testing.T) {
	for text, cause := range badTowers {
		if _, err := ParseTower([]byte(text), sim.NominalBlock()); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: got %v, want %q", text, err, cause)
		}
	}
}

func TestMarksThatNoTowerCouldGiveAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"XXX\nXXX\nXXX\nL.L\n.L.\nXXX": "check layer 1 (.L., number 5 from the top) and layer 2 (L.L, number 4 from the top)",
		"XXX\nXXX\nLLL":                "layer 0 (LLL",
		"XXX\nL.T\nXXX":                "layer 1 (L.T",
		"XXX\nXXX\nXL.":                "layer 0 (XL.",
		"XTX\nXXX\nXXX":                "top layer (XTX)",
		"LLL\nLXL\nTLT\n.TL\nLTT\nTTT": "",
		"XX.\n.X.\nTLL\nXXX":           "", // the blocks above overhang the tight side
		"XX.\n.X.\nLLT\nXXX":           "check layer 1 (LLT",
	} {
		tower, err := ParseTower([]byte(text), sim.NominalBlock())
		if notes := strings.Join(tower.Notes, "\n"); err != nil || !strings.Contains(notes, want) || (notes == "") != (want == "") {
			t.Errorf("%q: notes %q, %v; want %q", text, notes, err, want)
		}
	}
}

func FuzzParseTower(f *testing.F) {
	for text := range badTowers {
		f.Add(text)
	}
	f.Add("XXX\nL.T\n.X.")
	f.Add("layer,slot,force_n,yaw_deg,mass_g\n0,1,2,3,19\n1,1\n2,1")
	f.Fuzz(func(t *testing.T, text string) {
		var tower Tower
		if !parsetest.Check(t, len(text), func() (err error) {
			tower, err = ParseTower([]byte(text), sim.NominalBlock())
			return err
		}) {
			return
		}
		for i := range tower.Pieces {
			tower.Pieces[i].Block = sim.NominalBlock()
		}
		if err := tower.Pieces.Validate(); err != nil {
			t.Error(err)
		}
	})
}
