// This file keeps Studio's source, and any Go files in node_modules, out of the main module.
module github.com/mortise-engine/mortise/web

go 1.26.0
