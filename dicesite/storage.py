"""Where static files are collected."""

from collections.abc import Iterable
from typing import Any

from whitenoise.storage import CompressedManifestStaticFilesStorage


class HashedFiles(CompressedManifestStaticFilesStorage):
    """Also rewrites the imports of ES modules to hashed names."""

    support_js_module_import_aggregation = True

    def compress_files(self, paths: Iterable[str]) -> Any:
        """Compressing the admin's files would double the first start, for pages that only staff see."""
        return super().compress_files([path for path in paths if not path.startswith("admin/")])  # type: ignore[no-untyped-call]
