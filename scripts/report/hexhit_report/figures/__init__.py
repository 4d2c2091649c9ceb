"""One module per kind of figure. Each draws from data that has been read and checked."""
