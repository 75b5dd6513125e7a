"""Python runs this as it starts. It applies the two patches that must come before most imports."""

# isort: off
import _importer  # noqa: F401
import _snippets  # noqa: F401
