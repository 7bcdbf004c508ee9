package compat

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/sobremesa-games/sobremesa"

type listed struct {
	ImportPath, Name, Dir, Export string
	GoFiles                       []string
}

func goList(t *testing.T, args ...string) (packages []listed) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", append([]string{"list"}, args...)...)
	cmd.Stderr = t.Output()
	out, err := cmd.Output()
	must(t, err)
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p listed
		must(t, decoder.Decode(&p))
		packages = append(packages, p)
	}
	return packages
}

func TestGoAPI(t *testing.T) {
	t.Parallel()
	var public []string
	for _, p := range goList(t, "-json=ImportPath,Name,Dir,GoFiles", module+"/...") {
		folders := strings.Split(p.ImportPath, "/")
		if p.Name == "main" || len(p.GoFiles) == 0 || slices.Contains(folders, "internal") || slices.Contains(folders, "node_modules") {
			continue
		}
		public = append(public, p.ImportPath)
		for _, file := range append(p.GoFiles, ".") {
			_, err := os.Stat(filepath.Join(p.Dir, file)) // so that go test's cache knows that they count
			must(t, err)
		}
	}
	compiled := map[string]string{}
	for _, p := range goList(t, append([]string{"-json=ImportPath,Export", "-export"}, public...)...) {
		compiled[p.ImportPath] = p.Export
	}
	imports := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	var api facts
	for _, path := range public {
		pkg, err := imports.Import(path)
		must(t, err)
		api = append(api, describe(pkg)...)
	}
	checkPromises(t, "api.txt", api)
}

func TestWhatBreaksAnAPI(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		before, after string
		breaks        bool
	}{
		{"func F(a int)", "func F(b int); func G()", false},
		{"func F(func(a int))", "func F(func(b int))", false},
		{"func F(a int)", "func F(a ...int)", true},
		{"func F[T any](T) {}", "func F[T comparable](T) {}", true},
		{"type I interface{ A() }", "type I interface{ A(); B() }", true},
		{"type I interface{ A() }", "type I interface{ A(); b() }", true},
		{"type S struct{ A, b int }", "type S struct{ A, C int }; func (S) M()", false},
		{"type S struct{ A int }", "type S struct{ A int; b []int }", true},
		{"type S struct{ A int `json:\"a\"` }", "type S struct{ A int `json:\"b\"` }", true},
		{"type S int; func (S) M()", "type S int; func (*S) M()", true},
		{"const (A = iota; B)", "const (A = iota; C; B)", true},
		{"var V int", "var v int", true},
	} {
		if gone := missingFrom(describeSource(t, c.after), describeSource(t, c.before)); (len(gone) > 0) != c.breaks {
			t.Errorf("from %s to %s: gone are %q", c.before, c.after, gone)
		}
	}
}

func describeSource(t *testing.T, source string) facts {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", "package p; "+source, 0)
	must(t, err)
	pkg, err := (&types.Config{IgnoreFuncBodies: true}).Check("p", files, []*ast.File{file}, nil)
	must(t, err)
	return describe(pkg)
}

// describe lists a package's exports so that whatever breaks a user takes a line
// away. An interface is one line, since one more method breaks those who implement it.
func describe(pkg *types.Package) (api facts) {
	spell := func(t types.Type) string {
		return types.TypeString(nameless(t), func(other *types.Package) string {
			if other == pkg {
				return ""
			}
			return other.Name()
		})
	}
	signature := func(f types.Object) string {
		s := f.Type().(*types.Signature)
		return f.Name() + typeParams(s.TypeParams(), spell) + strings.TrimPrefix(spell(s), "func")
	}
	for _, name := range pkg.Scope().Names() {
		if !token.IsExported(name) {
			continue
		}
		switch o := pkg.Scope().Lookup(name).(type) {
		case *types.Const:
			api.add("const %s %s = %s", name, spell(o.Type()), o.Val().ExactString())
		case *types.Var:
			api.add("var %s %s", name, spell(o.Type()))
		case *types.Func:
			api.add("func %s", signature(o))
		case *types.TypeName:
			api = append(api, describeType(o, spell, signature)...)
		}
	}
	for i := range api {
		api[i] = strings.TrimPrefix(pkg.Path(), module+"/") + ": " + api[i]
	}
	return api
}

func describeType(o *types.TypeName, spell func(types.Type) string, signature func(types.Object) string) (api facts) {
	named, ok := o.Type().(*types.Named)
	if !ok {
		api.add("type %s = %s", o.Name(), spell(types.Unalias(o.Type())))
		return api
	}
	name := o.Name() + typeParams(named.TypeParams(), spell)
	switch under := named.Underlying().(type) {
	case *types.Interface:
		var methods []string
		for m := range under.Methods() {
			methods = append(methods, signature(m))
		}
		api.add("type %s interface { %s }", name, strings.Join(methods, "; "))
	case *types.Struct:
		api.add("type %s struct", name)
		if types.Comparable(under) {
			api.add("type %s struct, comparable", o.Name())
		}
		for i := range under.NumFields() {
			if field := under.Field(i); field.Exported() {
				api.add("type %s struct, %s", o.Name(), strings.TrimSpace(field.Name()+" "+spell(field.Type())+" "+under.Tag(i)))
			}
		}
	default:
		api.add("type %s %s", name, spell(under))
	}
	for m := range named.Methods() {
		if m.Exported() {
			api.add("func (%s) %s", spell(m.Signature().Recv().Type()), signature(m))
		}
	}
	return api
}

func typeParams(list *types.TypeParamList, spell func(types.Type) string) string {
	if list.Len() == 0 {
		return ""
	}
	var params []string
	for p := range list.TypeParams() {
		params = append(params, p.Obj().Name()+" "+spell(p.Constraint()))
	}
	return "[" + strings.Join(params, ", ") + "]"
}

// nameless drops the names of a function's parameters, which are free to change.
func nameless(t types.Type) types.Type {
	s, ok := t.(*types.Signature)
	if !ok {
		return t
	}
	strip := func(tuple *types.Tuple) *types.Tuple {
		var vars []*types.Var
		for v := range tuple.Variables() {
			vars = append(vars, types.NewParam(token.NoPos, nil, "", nameless(v.Type())))
		}
		return types.NewTuple(vars...)
	}
	return types.NewSignatureType(nil, nil, nil, strip(s.Params()), strip(s.Results()), s.Variadic())
}
