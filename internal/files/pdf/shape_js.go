package pdf

// In a browser the page draws each text that needs shaping, which spares it the download of a shaper.
type shaper struct{}

func (*fontFile) parseWhole() error { return errBadFont }

func (d *Doc) shapedWidth(string, bool) float64 { return 0 }

func (d *Doc) shapeLines(lines []string, _ bool) []line {
	for _, text := range lines {
		for _, char := range text {
			d.noteMissing(char, text)
		}
	}
	return nil
}
