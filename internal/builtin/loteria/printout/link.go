package printout

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"reflect"
	"regexp"
	"slices"

	"rsc.io/qr"

	"github.com/sobremesa-games/sobremesa/games/loteria"
	"github.com/sobremesa-games/sobremesa/internal/builtin/decks/art"
	"github.com/sobremesa-games/sobremesa/internal/files/pdf"
)

const (
	longestAddress = 300
	// A link of easyLink bytes scans readily, and no QR code holds more than longestLink.
	easyLink    = 1400
	longestLink = 2900
)

// portablePicture matches a picture that is built in or uploaded, as a file's name is not.
var portablePicture = regexp.MustCompile(`^(art:\d+|[0-9a-f]{32})$`)

// link opens the set in the page. It leaves out the clues, then the pictures, and at last the deck, until it fits.
// complete is whether it would bring all of the deck to another server, which has none of the photos.
func (p *printer) link() (link string, complete bool, err error) {
	bare := p.Address + "#code=" + p.code
	if reflect.DeepEqual(p.deck, loteria.ClassicDeck()) {
		link, err = p.linkWith(bare, nil)
		return link, true, err
	}
	var whole, pictured, names loteria.Deck
	hasPhotos := false
	for _, card := range p.deck {
		hasPhotos = hasPhotos || card.Picture != "" && art.Find(card.Picture) == nil
		if !portablePicture.MatchString(card.Picture) {
			card.Picture = ""
		}
		whole = append(whole, card)
		pictured = append(pictured, loteria.Card{Name: card.Name, Picture: card.Picture})
		names = append(names, loteria.Card{Name: card.Name})
	}
	for i, deck := range []loteria.Deck{whole, pictured, names} {
		link, err := p.linkWith(bare, deck)
		if err != nil || len(link) <= []int{easyLink, easyLink, longestLink}[i] {
			return link, !hasPhotos && slices.Equal(deck, whole), err
		}
	}
	return bare, false, nil
}

// linkWith adds the set as the page's backups hold it. A nil deck is the built-in one.
func (p *printer) linkWith(bare string, deck loteria.Deck) (string, error) {
	set := map[string]any{"set": p.code, "cards": p.printed.Cards, "side": p.printed.Side, "free": p.printed.Free, "count": p.printed.Count}
	if deck != nil {
		set["deck"] = map[string]any{"id": p.code, "name": p.Title, "cards": deck}
	}
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	err := json.NewEncoder(packer).Encode(map[string]any{"sets": []any{set}})
	err = errors.Join(err, packer.Close())
	return bare + "&kept=" + base64.RawURLEncoding.EncodeToString(packed.Bytes()), err
}

// placeQR takes the foot of area for the link's QR code and its caption.
func (p *printer) placeQR(area *pdf.Box) error {
	link, complete, err := p.link()
	if err != nil {
		return err
	}
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return err
	}
	caption := p.scanPart
	if complete {
		caption = p.scan
	}
	const quiet, module, smallest = 4, 1.5, 100
	size := float64(code.Size + 2*quiet)
	var dots pdf.Path
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				left, top := float64(x+quiet), float64(y+quiet)
				dots = append(dots, pdf.Line(left, top, left+1, top, left+1, top+1, left, top+1)...)
			}
		}
	}
	drawing := pdf.NewDrawing(size, size)
	drawing.Fill(dots, pdf.Black)
	foot := cutBottom(area, max(smallest, module*size))
	p.doc.Place(drawing, cutLeft(&foot, foot.H))
	p.doc.Text(caption, foot, pdf.Style{Size: 12, Color: p.ink(), Align: pdf.Left})
	return nil
}
