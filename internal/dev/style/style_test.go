package style

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

func TestOneStatementDoesOneThing(t *testing.T) {
	files := token.NewFileSet()
	err := filepath.WalkDir("../../..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && (entry.Name() == "node_modules" || entry.Name() == ".tools") {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if fault := faultOf(node); fault != "" {
				t.Errorf("%s: %s", files.Position(node.Pos()), fault)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func faultOf(node ast.Node) string {
	var first ast.Stmt
	switch node := node.(type) {
	case *ast.IfStmt:
		first = node.Init
	case *ast.SwitchStmt:
		first = node.Init
	case *ast.AssignStmt:
		if len(node.Rhs) > 2 {
			return "three assignments at once"
		}
	}
	if assignment, ok := first.(*ast.AssignStmt); first == nil || ok && assignment.Tok == token.DEFINE {
		return ""
	}
	return "a statement hidden in a condition"
}
