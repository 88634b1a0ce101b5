"""The experiments behind `dasim reproduce`.

Only `protocol.run_protocol` is public. Every other name here serves the command and the book,
and may change in any release.
"""
