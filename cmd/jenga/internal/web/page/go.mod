// This folder holds no Go. Being a module of its own keeps the go command out of node_modules.
module page

go 1.26.0
