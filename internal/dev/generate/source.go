package main

import (
	"cmp"
	"errors"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

const modulePath = "github.com/sobremesa-games/sobremesa/"

// source is the Go code that schemas come from, type-checked.
type source struct {
	files *token.FileSet
	// packages are by their paths from the root.
	packages map[string]*packages.Package
	// comments are those of types and fields.
	comments map[types.Object]string
	bodies   map[types.Object]*ast.BlockStmt
	// values are the type, and the constant if any, of each expression.
	values map[ast.Expr]types.TypeAndValue
}

func loadSource(root string) (*source, error) {
	loaded, err := packages.Load(&packages.Config{Dir: root, Mode: packages.LoadSyntax},
		"./game", "./games/...", "./internal/protocol", "./internal/engine/...",
		"./internal/files/...", "./internal/gametools/...", "./internal/builtin/...")
	if err != nil {
		return nil, err
	}
	if packages.PrintErrors(loaded) > 0 {
		return nil, errors.New("the Go code does not compile")
	}
	s := &source{
		files:    loaded[0].Fset,
		packages: map[string]*packages.Package{},
		comments: map[types.Object]string{},
		bodies:   map[types.Object]*ast.BlockStmt{},
		values:   map[ast.Expr]types.TypeAndValue{},
	}
	for _, pkg := range loaded {
		s.packages[strings.TrimPrefix(pkg.PkgPath, modulePath)] = pkg
		maps.Copy(s.values, pkg.TypesInfo.Types)
		for _, file := range pkg.Syntax {
			s.index(file, pkg.TypesInfo.Defs)
		}
	}
	return s, nil
}

func (s *source) index(file *ast.File, defined map[*ast.Ident]types.Object) {
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			s.bodies[defined[node.Name]] = node.Body
		case *ast.Field:
			for _, name := range node.Names {
				s.comments[defined[name]] = cmp.Or(node.Doc, node.Comment).Text()
			}
		case *ast.GenDecl:
			for _, spec := range node.Specs {
				if spec, ok := spec.(*ast.TypeSpec); ok {
					s.comments[defined[spec.Name]] = cmp.Or(spec.Doc, node.Doc).Text()
				}
			}
		}
	}
}

// find looks up a type such as "games/climb.View", or a field such as
// "games/climb.View.Hand". It gives nil if there is none.
func (s *source) find(path string) types.Object {
	folder, rest, _ := strings.Cut(path, ".")
	name, field, isField := strings.Cut(rest, ".")
	pkg := s.packages[folder]
	if pkg == nil {
		return nil
	}
	found := pkg.Types.Scope().Lookup(name)
	if found != nil && isField {
		found, _, _ = types.LookupFieldOrMethod(found.Type(), true, pkg.Types, field)
	}
	return found
}

// method finds a method of a type or of its pointer, in any letter case.
func method(t types.Type, name string) types.Object {
	for selection := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if strings.EqualFold(selection.Obj().Name(), name) {
			return selection.Obj()
		}
	}
	return nil
}

// nodesOf lists the nodes of one kind in a function's body. There are none outside this module.
func nodesOf[N ast.Node](s *source, function types.Object) (nodes []N) {
	if s.bodies[function] == nil {
		return nil
	}
	for node := range ast.Preorder(s.bodies[function]) {
		if node, ok := node.(N); ok {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// constantsOf lists the string constants of a named type, as they stand in the source.
func (s *source) constantsOf(t types.Type) (values []any) {
	named, ok := t.(*types.Named)
	if !ok || named.Obj().Pkg() == nil {
		return nil
	}
	var found []*types.Const
	scope := named.Obj().Pkg().Scope()
	for _, name := range scope.Names() {
		c, ok := scope.Lookup(name).(*types.Const)
		if ok && types.Identical(c.Type(), t) && c.Val().Kind() == constant.String {
			found = append(found, c)
		}
	}
	slices.SortFunc(found, func(a, b *types.Const) int {
		x, y := s.files.Position(a.Pos()), s.files.Position(b.Pos())
		return cmp.Or(cmp.Compare(x.Filename, y.Filename), x.Offset-y.Offset)
	})
	for _, c := range found {
		values = append(values, constant.StringVal(c.Val()))
	}
	return values
}

// stringsOf lists the values that an expression can have, if it is a string
// constant or converts a type that has some.
func (s *source) stringsOf(e ast.Expr) []any {
	if value := s.values[e].Value; value != nil && value.Kind() == constant.String {
		return []any{constant.StringVal(value)}
	}
	if call, ok := e.(*ast.CallExpr); ok && s.values[call.Fun].IsType() {
		return s.constantsOf(s.values[call.Args[0]].Type)
	}
	return nil
}
