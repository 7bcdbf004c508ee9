package tools

import (
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sobremesa-games/sobremesa/games/snakes"
	"github.com/sobremesa-games/sobremesa/internal/builtin/snakes/drawing"
	"github.com/sobremesa-games/sobremesa/internal/cli/cmdkit"
	"github.com/sobremesa-games/sobremesa/internal/engine/text"
	"github.com/sobremesa-games/sobremesa/internal/files/pdf"
	"github.com/sobremesa-games/sobremesa/internal/gametools/toolio"
)

func showCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "show",
		Short: "Draw a board as text, SVG or a PDF to play on",
		Example: "sobremesa snakes show --rules classroom\n" +
			"sobremesa snakes show --board mine.xlsx --pdf mine.pdf --title 'Rainy day'",
		Args: cobra.NoArgs,
	}
	options := optionFlags(cmd)
	asJSON := cmdkit.JSONFlag(cmd)
	pictures := pictureFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := checkOutputs(*asJSON, pictures.svg, pictures.pdf); err != nil {
			return err
		}
		o, err := options()
		if err != nil {
			return err
		}
		switch err := pictures.write(cmd, o.Board); {
		case err != nil:
			return err
		case *asJSON:
			return cmdkit.PrintJSON(cmd.OutOrStdout(), o.Board)
		case pictures.svg != "" || pictures.pdf != "":
			return nil
		}
		_, err = io.WriteString(cmd.OutOrStdout(), o.Board.Text())
		return err
	}
	return cmd
}

type pictures struct{ svg, pdf, title, paper string }

func pictureFlags(cmd *cobra.Command) *pictures {
	p := &pictures{}
	cmd.Flags().StringVar(&p.svg, "svg", "", "draw the board in this SVG `FILE`")
	cmd.Flags().StringVar(&p.pdf, "pdf", "", "lay the board out for printing in this PDF `FILE`")
	cmd.Flags().StringVar(&p.title, "title", "", "the `TEXT` above the board in the PDF")
	cmd.Flags().StringVar(&p.paper, "paper", "a4", "the PDF's paper `SIZE`: a4 or letter")
	return p
}

func (p *pictures) write(cmd *cobra.Command, board snakes.Board) error {
	paper, err := pdf.ParsePaper(p.paper)
	if err != nil {
		return err
	}
	if p.pdf != "" {
		file, err := drawing.PDF(cmd.Context(), board, p.title, paper, pdf.Lettering{System: true})
		if err != nil {
			return err
		}
		if err := writeFile(cmd, p.pdf, file); err != nil {
			return err
		}
	}
	if p.svg != "" {
		return writeFile(cmd, p.svg, drawing.SVG(board))
	}
	return nil
}

// checkOutputs refuses two results on standard output, and a flag that was
// taken for a file's name, as in `--svg --json`.
func checkOutputs(asJSON bool, paths ...string) error {
	if i := slices.IndexFunc(paths, func(path string) bool { return strings.HasPrefix(path, "--") }); i >= 0 {
		return cmdkit.Usage("%s is no file name; give one before it, or - for standard output", paths[i])
	}
	taken := asJSON
	for _, path := range paths {
		if path == cmdkit.Standard && taken {
			return cmdkit.Usage("only one result can go to standard output; name a file instead of -")
		}
		taken = taken || path == cmdkit.Standard
	}
	return nil
}

func writeFile(cmd *cobra.Command, path string, content []byte) error {
	err := toolio.WriteFile(cmd, path, content)
	if err == nil && path != cmdkit.Standard {
		cmd.PrintErrf("Wrote %s\n", text.Safe(path))
	}
	return err
}
