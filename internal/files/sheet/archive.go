package sheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"path"
	"slices"
	"strings"
)

var errWorkbookTooLarge = Facts{}.Refuse("too_large", "the workbook holds too much; save the one sheet that is needed by itself, or as CSV")

const maxParts = 10_000

// openArchive refuses other office files, and an archive that is too large to look through.
func openArchive(data []byte) (*zip.Reader, error) {
	const directoryEntry = "PK\x01\x02"
	if bytes.Count(data, []byte(directoryEntry)) > maxParts {
		return nil, errWorkbookTooLarge
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	// The declared sizes can be trusted: archive/zip fails on a member that unpacks to more.
	left := uint64(maxUnpacked)
	for _, member := range archive.File {
		switch {
		case member.Name == "word/document.xml", member.Name == "ppt/presentation.xml":
			return nil, errDocument
		case member.Name == "mimetype", member.Name == "Index/Document.iwa", member.Name == "xl/workbook.bin":
			return nil, errSpreadsheet
		case member.UncompressedSize64 > left:
			return nil, Facts{}.Refuse("too_large", "unpacked, the workbook is over the limit of %d MiB", maxUnpacked>>20)
		}
		left -= member.UncompressedSize64
	}
	return archive, nil
}

// surveyArchive returns the workbook without its pictures and other parts that
// are not XML, so that excelize gets nothing that was not surveyed.
func surveyArchive(data []byte) (*survey, []byte, error) {
	archive, err := openArchive(data)
	if err != nil {
		return nil, nil, err
	}
	s := &survey{uncalculated: map[string]bool{}, pictured: map[string]bool{}}
	var surveyed bytes.Buffer
	copier := zip.NewWriter(&surveyed)
	for _, member := range archive.File {
		// A part that excelize reads may have any name, so all are tried as XML.
		err := s.scan(member)
		if err != nil && !slices.Contains([]string{".xml", ".rels"}, strings.ToLower(path.Ext(member.Name))) {
			continue
		}
		// A part is held packed, unpacked and parsed.
		s.cost += int64(min(member.CompressedSize64, MaxFile)*2 + member.UncompressedSize64*3)
		switch {
		case s.tooLarge(), errors.Is(err, errWorkbookTooLarge):
			return nil, nil, errWorkbookTooLarge
		case err != nil && strings.HasPrefix(member.Name, "xl/worksheets/"):
			return nil, nil, err
		}
		if err := copier.Copy(member); err != nil {
			return nil, nil, err
		}
	}
	err = copier.Close()
	return s, surveyed.Bytes(), err
}
