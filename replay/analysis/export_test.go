package analysis

// Thrifty has an analysis play far fewer games out, and solve nothing larger than the pond.
func Thrifty(o Options) Options {
	o.thrift = 8
	return o
}

// Unsolved has it estimate even what could be solved, so that the two can be compared.
func Unsolved(o Options) Options {
	o.unsolved = true
	return o
}
