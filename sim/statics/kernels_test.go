package statics

import (
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"testing"
	"unsafe"
)

// twins holds each kernel with the twin that is generated from it.
var twins = [][2]any{
	{resetRow, resetRowFast},
	{eliminate1, eliminate1Fast},
	{eliminate2, eliminate2Fast},
	{eliminate3, eliminate3Fast},
	{eliminate4, eliminate4Fast},
	{eliminate5, eliminate5Fast},
	{eliminate6, eliminate6Fast},
	{substitute1, substitute1Fast},
	{substitute2, substitute2Fast},
	{substitute3, substitute3Fast},
	{substitute4, substitute4Fast},
	{substitute5, substitute5Fast},
	{substitute6, substitute6Fast},
	{addPenetrating, addPenetratingFast},
	{addActiveSet, addActiveSetFast},
	{addToLine, addToLineFast},
	{startIterate, startIterateFast},
	{addIterate, addIterateFast},
	{updateIterate, updateIterateFast},
	{addFriction, addFrictionFast},
	{updateFriction, updateFrictionFast},
}

// callAtRandom calls a kernel on random numbers, and returns them as it leaves them.
func callAtRandom(kernel reflect.Value, seed uint64) (after []float64) {
	rng := rand.New(rand.NewPCG(seed, 0))
	var arguments []reflect.Value
	var memory [][]float64
	for i := range kernel.Type().NumIn() {
		pointer := reflect.New(kernel.Type().In(i).Elem())
		numbers := unsafe.Slice((*float64)(pointer.UnsafePointer()), pointer.Type().Elem().Size()/8)
		scale := []float64{1, 1, stickSpeed}[seed%3] // the last leaves corners stuck
		for k := range numbers {
			numbers[k] = scale * rng.NormFloat64()
		}
		if rows, ok := pointer.Interface().(*bandWindow); ok {
			rows[0].diagonal[0].A, rows[0].diagonal[1].B, rows[0].diagonal[2].C = 9, 8, 7
		}
		arguments, memory = append(arguments, pointer), append(memory, numbers)
	}
	kernel.Call(arguments)
	for _, numbers := range memory {
		after = append(after, numbers...)
	}
	return after
}

func TestKernelsMatchTheirTwins(t *testing.T) {
	if len(scalarTwins) != len(twins) {
		t.Fatalf("%d scalar twins of %d kernels; run go generate", len(scalarTwins), len(twins))
	}
	for i, pair := range twins {
		kernel := reflect.ValueOf(pair[0])
		for _, twin := range []reflect.Value{reflect.ValueOf(pair[1]), reflect.ValueOf(scalarTwins[i])} {
			for seed := range uint64(60) {
				want, got := callAtRandom(kernel, seed), callAtRandom(twin, seed)
				for k := range want {
					if got[k] != want[k] && !(math.Abs(got[k]-want[k]) <= 1e-12+1e-9*math.Abs(want[k])) {
						t.Fatalf("%s, seed %d: number %d is %g, want %g; run go generate",
							runtime.FuncForPC(twin.Pointer()).Name(), seed, k, got[k], want[k])
					}
				}
			}
		}
	}
}
