//go:build trace

package quad

import (
	"errors"
	"fmt"
	"go/format"
	"math"
	"os"
	"path"
	"reflect"
	"runtime"
	"strings"

	"github.com/jenga-alpha/jenga/internal/asm"
)

// Generate writes source files that give each kernel a twin with Fast at the
// end of its name. The twins use AVX2 and fused multiply-adds where the
// processor has them, and otherwise call a second twin, in Go, that ends in
// Scalar. No two arguments of a call may point to the same numbers if either
// is written.
func Generate(kernels ...any) error {
	f := &asm.File{Import: reflect.TypeFor[Quad]().PkgPath(), PortableTags: []string{"trace"}}
	var constants []Quad
	var scalars, scalarNames strings.Builder
	for _, kernel := range kernels {
		function := reflect.ValueOf(kernel)
		var name string
		f.Package, name, _ = strings.Cut(path.Base(runtime.FuncForPC(function.Pointer()).Name()), ".")
		parameters := make([]string, function.Type().NumIn())
		for i := range parameters {
			parameters[i] = fmt.Sprintf("p%d %s", i, strings.ReplaceAll(function.Type().In(i).String(), f.Package+".", ""))
		}
		a := allocator{File: f, nodes: optimise(record(function)), homes: map[*node]address{}, constants: &constants}
		f.Twin(name+"Fast", name+"Scalar", strings.Join(parameters, ", "), pointers[:len(parameters)], a.write)
		body := scalarBody(function.Type(), storeEarly(withoutUnused(record(function))))
		fmt.Fprintf(&scalars, "\nfunc %sScalar(%s) {\n%s}\n", name, strings.Join(parameters, ", "), body)
		fmt.Fprintf(&scalarNames, "%sScalar,\n", name)
	}
	f.Assembly("\n")
	for i, q := range constants {
		for lane, x := range q.Lanes() {
			f.Assembly("DATA constants<>+%d(SB)/8, $%#x // %g\n", asm.VectorBytes*i+8*lane, math.Float64bits(x), x)
		}
	}
	f.Assembly("GLOBL constants<>(SB), RODATA|NOPTR, $%d\n", asm.VectorBytes*len(constants))
	source, err := format.Source(fmt.Appendf(nil, scalarFile, f.Package, f.Import, &scalarNames, &scalars))
	if err != nil {
		return err
	}
	return errors.Join(f.Write(), os.WriteFile("kernels_scalar.go", source, 0o666))
}
