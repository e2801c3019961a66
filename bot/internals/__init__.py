"""Every use of a library's private or undocumented names, in modules named after it.

Each use states its reason, has a test in tests/internals that fails when the library changes it,
and has a version bound in pyproject.toml to match.
"""
