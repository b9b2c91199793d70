"""The download's first code. It does what Python and a terminal would, and then runs `heist`."""

import multiprocessing
import os
import sys

CERTIFICATES = (
    "/etc/ssl/certs/ca-certificates.crt",
    "/etc/pki/tls/certs/ca-bundle.crt",
    "/etc/ssl/ca-bundle.pem",
    "/etc/ssl/cert.pem",
)


def trust_what_the_system_does() -> None:
    """The bundled OpenSSL looks for certificates where the machine that built it kept them."""
    if found := next(filter(os.path.isfile, CERTIFICATES), None):
        os.environ.setdefault("SSL_CERT_FILE", found)


def without_a_console(words: list[str]) -> int:
    """Whatever stops the game, such as a crash, is told in a message box."""
    import io

    import pygame

    from game import TITLE
    from game.cli import main

    if "--text" in words or "--json" in words:
        status, said = 2, "To play by typing, run heist.exe in a terminal."
    else:
        sys.stdout, sys.stderr = io.StringIO(), (errors := io.StringIO())
        status, said = main(words), errors.getvalue().strip()
    if status and said:
        pygame.display.message_box(TITLE, said, message_type="error")
    return status


def run() -> int:
    multiprocessing.freeze_support()
    from game.cli import main
    from game.core.launching import MODULE, heist_command

    words = sys.argv[1:]
    # A Tiled project's commands start the game as they would with Python.
    if tuple(words[: len(MODULE)]) == MODULE:
        words = words[len(MODULE) :]
    if sys.platform != "win32":
        trust_what_the_system_does()
    elif heist_command()[0].lower() != sys.executable.lower():
        return without_a_console(words)
    return main(words)


if __name__ == "__main__":
    sys.exit(run())
