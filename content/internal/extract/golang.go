package extract

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/constant"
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

	"coil/rules/message"
)

const messagePackage = "coil/rules/message"

// listed is a package as "go list" describes it.
type listed struct {
	ImportPath, Dir, Export string
	GoFiles, Deps           []string
	DepOnly                 bool
}

// inPackages finds every constant that has the type message.Pattern, wherever it stands.
func inPackages(root string, folders []string) (uses []Use, err error) {
	if len(folders) == 0 {
		return nil, nil
	}
	packages, err := list(root, folders)
	if err != nil {
		return nil, err
	}
	positions := token.NewFileSet()
	config := types.Config{Importer: importer.ForCompiler(positions, "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(packages[slices.IndexFunc(packages, func(p listed) bool { return p.ImportPath == path })].Export)
	})}
	for _, p := range packages {
		if p.DepOnly || p.ImportPath != messagePackage && !slices.Contains(p.Deps, messagePackage) {
			continue
		}
		files := make([]*ast.File, len(p.GoFiles))
		for i, name := range p.GoFiles {
			if files[i], err = parser.ParseFile(positions, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution); err != nil {
				return nil, err
			}
		}
		info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
		if _, err := config.Check(p.ImportPath, positions, files, info); err != nil {
			return nil, err
		}
		for i, file := range files {
			uses = append(uses, inFile(file, strings.TrimPrefix(p.ImportPath, "coil/")+"/"+p.GoFiles[i], info, positions)...)
		}
	}
	return uses, nil
}

func list(root string, folders []string) (packages []listed, err error) {
	arguments := append([]string{"list", "-export", "-deps", "-json=ImportPath,Dir,Export,GoFiles,Deps,DepOnly"}, folders...)
	command := exec.CommandContext(context.Background(), "go", arguments...) //nolint:gosec // the project's own folders
	var complaints bytes.Buffer
	command.Dir, command.Stderr = root, &complaints
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w\n%s", err, &complaints)
	}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More() && err == nil; {
		packages = append(packages, listed{})
		err = decoder.Decode(&packages[len(packages)-1])
	}
	return packages, err
}

func inFile(file *ast.File, name string, info *types.Info, positions *token.FileSet) (uses []Use) {
	given := map[ast.Expr]int{} // how many arguments follow a call's last fixed one
	ast.Inspect(file, func(node ast.Node) bool {
		if call, isCall := node.(*ast.CallExpr); isCall && !call.Ellipsis.IsValid() && takesArguments(info.TypeOf(call.Fun)) {
			fixed := info.TypeOf(call.Fun).Underlying().(*types.Signature).Params().Len() - 1
			given[call.Args[fixed-1]] = len(call.Args) - fixed
		}
		// The English forms are grammar, which each language has its own of.
		if pair, isPair := node.(*ast.KeyValueExpr); isPair && strings.HasPrefix("coil/"+name, messagePackage) && types.ExprString(pair.Key) == "Forms" {
			return false
		}
		expr, _ := node.(ast.Expr)
		found := info.Types[expr]
		if found.Value == nil || found.Type.String() != messagePackage+".Pattern" {
			return true
		}
		use := Use{message.Pattern(constant.StringVal(found.Value)), name, positions.Position(expr.Pos()).Line, -1}
		if count, known := given[expr]; known {
			use.Arguments = count
		}
		if use.Pattern != "" {
			uses = append(uses, use)
		}
		return false
	})
	return uses
}

// takesArguments reports whether a function ends in "args ...any", which by custom are all its pattern's arguments.
func takesArguments(function types.Type) bool {
	if function == nil {
		return false
	}
	signature, ok := function.Underlying().(*types.Signature)
	return ok && signature.Variadic() && signature.Params().Len() > 1 &&
		signature.Params().At(signature.Params().Len()-1).Name() == "args"
}
