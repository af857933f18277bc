package chart

import (
	"bytes"
	"context"
	"image/png"
	"path/filepath"
	"strings"

	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/jenga-alpha/jenga/internal/atomicfile"
	"github.com/jenga-alpha/jenga/internal/fault"
	"github.com/jenga-alpha/jenga/internal/interrupt"
)

const dotsPerInch = 144

var encoders = map[string]func(Chart) ([]byte, error){".png": Chart.png, ".svg": Chart.svg}

// CheckName reports a file name that says no format that [Chart.Save] writes.
func CheckName(path string) error {
	if encoders[strings.ToLower(filepath.Ext(path))] == nil {
		return fault.Input("cannot tell what to write in %q; end the name with .png or .svg", path)
	}
	return nil
}

// Save replaces the PNG or SVG file at path with the chart, or leaves it untouched.
func (c Chart) Save(ctx context.Context, path string) error {
	if err := CheckName(path); err != nil {
		return err
	}
	data, err := interrupt.Await(ctx, func() ([]byte, error) { return encoders[strings.ToLower(filepath.Ext(path))](c) })
	if err != nil {
		return err
	}
	return atomicfile.WriteBytes(path, data)
}

func (c Chart) png() ([]byte, error) {
	p, labels, err := c.layout()
	if err != nil {
		return nil, err
	}
	canvas := vgimg.NewWith(vgimg.UseWH(pageSize(labels)), vgimg.UseDPI(dotsPerInch))
	c.draw(draw.New(canvas), p, labels)
	var data bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&data, canvas.Image())
	return data.Bytes(), err
}

func (c Chart) svg() ([]byte, error) {
	p, labels, err := c.layout()
	if err != nil {
		return nil, err
	}
	canvas := vgsvg.New(pageSize(labels))
	c.draw(draw.New(canvas), p, labels)
	var data bytes.Buffer
	_, err = canvas.WriteTo(&data)
	// Few machines have Liberation Sans. These have the same widths.
	const family = `style="font-family:Liberation Sans`
	return bytes.ReplaceAll(data.Bytes(), []byte(family), []byte(family+",Arial,Helvetica,sans-serif")), err
}
