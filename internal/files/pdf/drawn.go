package pdf

import (
	"bytes"
	"image/png"

	"github.com/sobremesa-games/sobremesa/game"
)

// DrawnText is a text as a browser drew it, with the fonts of its device.
type DrawnText struct {
	Text string `json:"text"`
	// Size is the font's size in pixels.
	Size int    `json:"size"`
	PNG  []byte `json:"png"`
}

// Lettering says where text may come from, beside the document's own fonts.
type Lettering struct {
	// Drawn texts are printed as their pictures.
	Drawn []DrawnText
	// System allows the machine's fonts. Their memory is not counted in [MaxCost], so it is for commands.
	System bool
}

const mostDrawnPixels = 1 << 20

type drawnText struct {
	picture *Picture
	size    float64
}

// Letter applies to the texts that are set after it.
func (d *Doc) Letter(l Lettering) error {
	d.fonts.system = l.System
	for _, text := range l.Drawn {
		size, err := png.DecodeConfig(bytes.NewReader(text.PNG))
		if err != nil || text.Size < 1 || int64(size.Width)*int64(size.Height) > mostDrawnPixels {
			return game.Refuse("bad_picture", "the drawn text %.40q needs a size, and a PNG of at most %d pixels", text.Text, mostDrawnPixels)
		}
		file, err := plainPNG(text.PNG)
		if err != nil {
			return game.Refuse("bad_picture", "the PNG of the drawn text %.40q is damaged", text.Text)
		}
		picture, err := d.NewPicture(file, White)
		if err != nil {
			return err
		}
		d.drawn[text.Text] = drawnText{picture, float64(text.Size)}
	}
	return nil
}

func (d *Doc) placeDrawn(text drawnText, box Box, style Style) {
	scale := min(style.Size/text.size, box.W/text.picture.width, box.H/text.picture.height)
	width := text.picture.width * scale
	d.Picture(text.picture, Box{style.Align.start(box, width), box.Y, width, box.H})
}
