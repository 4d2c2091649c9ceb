"""Reads and checks the programs' files. Nothing outside this package touches their JSON."""
