package cases

import (
	"strings"
	"testing"

	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/parsetest"
	"github.com/jenga-alpha/jenga/internal/physics"
	"github.com/jenga-alpha/jenga/sim"
)

const smallCase = `{"id":"a","layers":2,"pull":{"layer":0,"slot":0,"direction":-1,"speed_mm_s":75},"blocks":[` +
	`{"layer":0,"slot":0,"thickness_mm":15,"mass_g":18,"friction":0.4},` +
	`{"layer":0,"slot":1,"thickness_mm":14.9,"mass_g":18,"friction":0.4,"length_mm":75,"width_mm":25},` +
	`{"layer":1,"slot":1,"thickness_mm":15,"mass_g":1.8e1,"friction":0.4}]}` + "\n"

// Whatever is read as a case must also run.
func FuzzRead(f *testing.F) {
	f.Add(smallCase)
	f.Add("\ufeff" + smallCase + "\r\n" + smallCase[:100])
	f.Add(strings.Replace(smallCase, `"layer":1`, `"layer":299`, 1))
	f.Add(`{"id":[{"\u00e9":null}],"blocks":[null,{}],"pull":{}}`)
	f.Fuzz(func(t *testing.T, text string) {
		var all []Case
		parsetest.Check(t, len(text), func() error {
			for c, err := range Read(strings.NewReader(text)) {
				if err != nil {
					if !fault.IsInput(err) {
						t.Errorf("%v does not blame the input", err)
					}
					return err
				}
				all = append(all, c)
			}
			return nil
		})
		for _, c := range all {
			if _, err := c.Run(func(t sim.Tower) (sim.Engine, error) { return physics.Options{}.New(physics.Statics, t) }); err != nil {
				t.Error(err)
			}
		}
	})
}
