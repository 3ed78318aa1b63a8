"""Judging the library by AMD's own test programs, as Debian builds them. See docs/contributing/conformance.md."""
