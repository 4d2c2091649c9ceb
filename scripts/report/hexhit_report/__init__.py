"""Turns the result folders of hexhit-verify and hexhit-bench into a page of figures."""
