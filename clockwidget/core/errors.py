"""Errors for people. Each is a key in the catalogues, so it can be shown in any language."""

from collections.abc import Iterator
from contextlib import contextmanager


class UserError(ValueError):
    """Bad input from a person. Its message is the catalogue's `error.KEY`, filled from `values`.

    A value that is itself a `UserError` is translated too. So is the value `name`, if the catalogue
    has `term.NAME`. Other names are those of arguments or options, which are never translated.
    """

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values
        self.lang = "en"  # The language of `str(error)`.

    @classmethod
    def about_file(cls, file: object, error: OSError) -> "UserError":
        if isinstance(error, FileNotFoundError):
            return UserError("file.in", file=file, cause=UserError("file.missing"))
        return UserError(
            "file.in", file=file, cause=UserError("file.unopened", cause=error.strerror)
        )

    def words(self, lang: str) -> str:
        from clockwidget.language.catalogue import error_words

        return error_words(self, lang)

    def __str__(self) -> str:
        return self.words(self.lang)


@contextmanager
def errors_in(lang: str) -> Iterator[None]:
    """Set the language of any `UserError` that is raised inside the block."""
    try:
        yield
    except UserError as error:
        error.lang = lang
        raise
