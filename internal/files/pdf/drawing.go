package pdf

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"slices"
	"strconv"
	"sync"

	"github.com/signintech/gopdf"
)

// Drawing is vector art with coordinates of its own, from the top left corner.
// A document holds it once, however often it is placed.
type Drawing struct {
	width, height float64
	content       []byte
	inks          map[Color]*Drawing
}

// NewDrawing returns an empty drawing. What falls outside its size is cut off.
func NewDrawing(width, height float64) *Drawing {
	return &Drawing{width, height, []byte("1 J 1 j\n"), map[Color]*Drawing{}}
}

// Fill paints the inside of a path, by the nonzero rule as SVG does.
func (g *Drawing) Fill(p Path, color Color) {
	g.setColor(color, "rg")
	g.trace(p, "f")
}

// Within keeps what draw adds to the drawing inside a path.
func (g *Drawing) Within(p Path, draw func()) {
	g.write("q")
	g.trace(p, "W n")
	draw()
	g.write("Q")
}

// Stroke draws a path with round ends and corners. Any dashes are the lengths
// of strokes and gaps in turn.
func (g *Drawing) Stroke(p Path, color Color, width float64, dashes ...float64) {
	g.setColor(color, "RG")
	g.write("w [", width)
	g.write("] 0 d", dashes...)
	g.trace(p, "S")
}

func (g *Drawing) setColor(color Color, operator string) {
	red, green, blue := color.rgb()
	g.content = fmt.Appendf(g.content, "%.3f %.3f %.3f %s\n", float64(red)/255, float64(green)/255, float64(blue)/255, operator)
}

func (g *Drawing) trace(p Path, paint string) {
	for _, step := range p {
		g.write(step.operator, step.numbers...)
	}
	g.write(paint)
}

func (g *Drawing) write(operator string, numbers ...float64) {
	for _, n := range numbers {
		g.content = append(strconv.AppendFloat(g.content, n, 'f', 2, 64), ' ')
	}
	g.content = append(append(g.content, operator...), '\n')
}

// Place stretches a finished drawing over box.
func (d *Doc) Place(g *Drawing, box Box) {
	if !d.afford(placeCost) {
		return
	}
	f, ok := d.forms[g]
	if !ok {
		f = d.embed(g)
		d.forms[g] = f
	}
	d.pdf.UseImportedTemplate(f.template, box.X, box.Y, box.W, box.H)
}

type form struct {
	template int
	// The importer knows a source by its address, which must not be used again.
	source *io.ReadSeeker
}

// unitPage is a PDF of one empty page, a point wide and high.
var unitPage = sync.OnceValue(func() []byte {
	var pdf gopdf.GoPdf
	pdf.Start(gopdf.Config{PageSize: gopdf.Rect{W: 1, H: 1}})
	pdf.AddPage()
	pdf.SetLineWidth(1)
	return pdf.GetBytesPdf()
})

const formPrefix = "/GOFPDITPL"

// embed adds a drawing as a form XObject. gopdf cannot fill a path of curves,
// and places only forms that it has imported. So it is given an empty page to
// import, and that page's name is then bound to our own object.
func (d *Doc) embed(g *Drawing) form {
	source := io.ReadSeeker(bytes.NewReader(unitPage()))
	d.importer.SetSourceStream(&source)
	template := d.importer.ImportPage(1, "/MediaBox")

	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	_, err := packer.Write(g.content)
	d.fail(err)
	d.fail(packer.Close())

	id := d.pdf.GetNextObjectID()
	d.pdf.ImportObjects(map[int]string{id: fmt.Sprintf(
		"<</Type/XObject/Subtype/Form/BBox[0 0 %.2f %.2f]/Matrix[%.9f 0 0 %.9f 0 1]/Resources<<>>/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream\n",
		g.width, g.height, 1/g.width, -1/g.height, packed.Len(), packed.Bytes())}, id)
	d.pdf.ImportTemplates(map[string]int{formPrefix + strconv.Itoa(template): id})
	return form{template, &source}
}

// sortFormNames orders, in place, the list of forms that gopdf writes in map order.
func sortFormNames(file []byte) {
	prefix := []byte("\t\t" + formPrefix)
	start := bytes.Index(file, prefix)
	if start < 0 {
		return
	}
	var lines [][]byte
	for line := range bytes.Lines(file[start:]) {
		if !bytes.HasPrefix(line, prefix) {
			break
		}
		lines = append(lines, line)
	}
	slices.SortFunc(lines, bytes.Compare)
	copy(file[start:], bytes.Join(lines, nil))
}
