//go:build trace

package quad

import (
	"fmt"
	"math"
	"path"
	"reflect"
	"runtime"
	"strings"

	"github.com/jenga-alpha/jenga/internal/asm"
)

// Generate writes source files that give each kernel a twin with Fast at the
// end of its name. The twins use AVX2 and fused multiply-adds where the
// processor has them, and call the kernels otherwise. No two arguments of a
// call may point to the same numbers if either is written.
func Generate(kernels ...any) error {
	f := &asm.File{Import: reflect.TypeFor[Quad]().PkgPath(), PortableTags: []string{"trace"}}
	var constants []Quad
	for _, kernel := range kernels {
		function := reflect.ValueOf(kernel)
		var name string
		f.Package, name, _ = strings.Cut(path.Base(runtime.FuncForPC(function.Pointer()).Name()), ".")
		parameters := make([]string, function.Type().NumIn())
		for i := range parameters {
			parameters[i] = fmt.Sprintf("p%d %s", i, strings.ReplaceAll(function.Type().In(i).String(), f.Package+".", ""))
		}
		a := allocator{File: f, nodes: optimise(record(function)), homes: map[*node]address{}, constants: &constants}
		f.Twin(name+"Fast", name, strings.Join(parameters, ", "), pointers[:len(parameters)], a.write)
	}
	f.Assembly("\n")
	for i, q := range constants {
		for lane, x := range q.Lanes() {
			f.Assembly("DATA constants<>+%d(SB)/8, $%#x // %g\n", asm.VectorBytes*i+8*lane, math.Float64bits(x), x)
		}
	}
	f.Assembly("GLOBL constants<>(SB), RODATA|NOPTR, $%d\n", asm.VectorBytes*len(constants))
	return f.Write()
}
