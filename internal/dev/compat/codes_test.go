package compat

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sobremesa-games/sobremesa/game"
	"github.com/sobremesa-games/sobremesa/internal/engine/match"
	"github.com/sobremesa-games/sobremesa/internal/server"
	"github.com/sobremesa-games/sobremesa/internal/store/memory"
)

// TestErrorCodes finds the codes in the source, and has a game refuse with each
// to learn the status that the server gives it.
func TestErrorCodes(t *testing.T) {
	t.Parallel()
	tables := server.New(server.Config{Games: match.Catalog{match.Of(refuser)}, Store: new(memory.Store)})
	listener := httptest.NewServer(tables)
	defer listener.Close()
	defer tables.Close()
	c := client{t, listener.URL}
	var opened struct{ Code, Token string }
	c.post("/tables", "", `{"game":"refuser","name":"Ana"}`, &opened)
	c.post("/tables/"+opened.Code+"/start", opened.Token, "{}", new(any))

	status := func(path, body string) int {
		request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/api/v1"+path, strings.NewReader(body))
		request.Header.Set("Authorization", "Bearer "+opened.Token)
		answer := httptest.NewRecorder()
		tables.ServeHTTP(answer, request)
		return answer.Code
	}
	var offered facts
	for _, code := range codesInSource(t) {
		offered.add("%s is %d in play and %d in a set-up", code,
			status("/tables/"+opened.Code+"/moves", fmt.Sprintf(`{"move":%q}`, code)),
			status("/tables", fmt.Sprintf(`{"game":"refuser","options":{"code":%q}}`, code)))
	}
	checkPromises(t, "codes.txt", offered)
}

type refuserOptions struct {
	Code string `json:"code"`
}

// refuser takes its option, and every move, for the code to refuse with.
var refuser = game.Game[refuserOptions, string]{
	Name: "refuser", MinSeats: 1, MaxSeats: 1, Options: []game.Option{{Key: "code"}},
	Parse: func(text string) (string, error) { return text, nil },
	Setup: func(o refuserOptions, _ int) (func(*game.Env) game.State[string], error) {
		if o.Code != "" {
			return nil, game.Refuse(o.Code, "no")
		}
		return func(*game.Env) game.State[string] { return refusing{} }, nil
	},
}

type refusing struct{}

func (refusing) Turn() int                          { return 0 }
func (refusing) Moves(_ int, buf []string) []string { return buf }
func (refusing) Check(_ int, code string) error     { return game.Refuse(code, "no") }
func (refusing) Apply(int, string, *game.Env)       {}
func (refusing) Score(int) (points, rank int)       { return 0, 1 }
func (refusing) View(int) any                       { return nil }

var quotedCode = regexp.MustCompile(`^"[a-z_]+"$`)

func codesInSource(t *testing.T) []string {
	codes := map[string]bool{}
	for _, folder := range []string{"game", "games", "internal"} {
		must(t, filepath.WalkDir(filepath.Join("../../..", folder), func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
			if err != nil {
				return err
			}
			for node := range ast.Preorder(file) {
				if text, ok := codeOf(node).(*ast.BasicLit); ok && quotedCode.MatchString(text.Value) {
					codes[strings.Trim(text.Value, `"`)] = true
				}
			}
			return nil
		}))
	}
	return slices.Collect(maps.Keys(codes))
}

// codeOf is the first argument of a function called Refuse, the result of a
// method called Code, or the value of a snakes.Fault. For all else it is nil.
func codeOf(node ast.Node) ast.Expr {
	switch node := node.(type) {
	case *ast.CallExpr:
		if strings.EqualFold(lastName(node.Fun), "Refuse") && len(node.Args) > 0 {
			return node.Args[0]
		}
	case *ast.FuncDecl:
		if node.Name.Name == "Code" && len(node.Body.List) == 1 {
			if only, ok := node.Body.List[0].(*ast.ReturnStmt); ok {
				return only.Results[0]
			}
		}
	case *ast.ValueSpec:
		if lastName(node.Type) == "Fault" && len(node.Values) == 1 {
			return node.Values[0]
		}
	}
	return nil
}

func lastName(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.SelectorExpr:
		return e.Sel.Name
	case *ast.Ident:
		return e.Name
	}
	return ""
}
