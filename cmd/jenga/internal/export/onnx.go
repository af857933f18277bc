package export

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/jenga-alpha/jenga/agent/network"
)

const (
	irVersion   = 7
	operatorSet = 13
	floatType   = 1 // TensorProto.FLOAT
	intType     = 2 // AttributeProto.INT
)

// LeakyRelu's default slope is the network's.
var operators = map[string]string{"relu": "Relu", "leaky_relu": "LeakyRelu", "tanh": "Tanh"}

// encodeONNX returns a model from "features" [batch, inputs] to "value" [batch, 1] and, if q has
// a collapse network, "collapse_chance" [batch, 1]. Its metadata "meta" is meta. The field numbers
// are those of onnx.proto.
func encodeONNX(q network.Q, meta []byte) []byte {
	graph := slices.Concat(text(2, "jenga"), message(11, port("features", q.Value.Spec().Inputs)), message(12, port("value", 1)))
	if q.Collapse == nil {
		graph = append(graph, layers(q.Value, "", "value")...)
	} else {
		graph = slices.Concat(graph,
			message(12, port("collapse_chance", 1)),
			layers(q.Value, "value.", "standing_value"),
			layers(q.Collapse, "collapse.", "collapse_logit"),
			layers(q.CollapseReward, "collapse_reward.", "collapse_reward"),
			initializer("one", []float32{1}, 1),
			message(1, node("Sigmoid", "collapse_chance", "collapse_logit")),
			message(1, node("Sub", "standing_chance", "one", "collapse_chance")),
			message(1, node("Mul", "standing_part", "standing_chance", "standing_value")),
			message(1, node("Mul", "collapse_part", "collapse_chance", "collapse_reward")),
			message(1, node("Add", "value", "standing_part", "collapse_part")))
	}
	return slices.Concat(
		integer(1, irVersion),
		text(2, "jenga"), // the producer
		message(7, graph),
		message(8, integer(2, operatorSet)),
		message(14, text(1, "meta"), message(2, meta)))
}

// layers returns the fields of the graph that lead from "features" through net to output.
func layers(net *network.Network, prefix, output string) (graph []byte) {
	spec, x := net.Spec(), "features"
	for i, l := range net.Layers() {
		y := fmt.Sprint(prefix, 2*i)
		weight, bias, hidden := y+".weight", y+".bias", i < len(spec.Hidden)
		if !hidden {
			y = output
		}
		transposeWeights := message(5, text(1, "transB"), integer(3, 1), integer(20, intType))
		graph = slices.Concat(graph,
			initializer(weight, l.Weights, l.Out, l.In),
			initializer(bias, l.Biases, l.Out),
			message(1, node("Gemm", y, x, weight, bias), transposeWeights))
		if hidden {
			x = fmt.Sprint(prefix, 2*i+1)
			graph = append(graph, message(1, node(operators[spec.Activations[i]], x, y))...)
		}
	}
	return graph
}

// node returns the fields of a NodeProto.
func node(operator, output string, inputs ...string) (fields []byte) {
	for _, input := range inputs {
		fields = append(fields, text(1, input)...)
	}
	return slices.Concat(fields, text(2, output), text(4, operator))
}

// port returns the fields of a ValueInfoProto for a matrix with any number of rows.
func port(name string, cols int) []byte {
	shape := message(2, message(1, text(2, "batch")), message(1, integer(1, cols)))
	return slices.Concat(text(1, name), message(2, message(1, integer(1, floatType), shape)))
}

// initializer returns a TensorProto as a field of the graph.
func initializer(name string, data []float32, shape ...int) []byte {
	var dimensions, raw []byte
	for _, length := range shape {
		dimensions = append(dimensions, integer(1, length)...)
	}
	for _, v := range data {
		raw = binary.LittleEndian.AppendUint32(raw, math.Float32bits(v))
	}
	return message(5, dimensions, integer(2, floatType), text(8, name), message(9, raw))
}

func integer(field protowire.Number, v int) []byte {
	return protowire.AppendVarint(protowire.AppendTag(nil, field, protowire.VarintType), uint64(v))
}

func text(field protowire.Number, s string) []byte { return message(field, []byte(s)) }

func message(field protowire.Number, fields ...[]byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(nil, field, protowire.BytesType), slices.Concat(fields...))
}
