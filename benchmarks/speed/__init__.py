"""`make bench`: each command and its Python call, beside the peers. docs/speed.md gives the method."""
