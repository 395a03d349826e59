"""What the commands that copy and serve the notebooks share."""

from argparse import ArgumentParser
from pathlib import Path

from widgets.cli.parser import whole_number
from widgets.cli.terminal import tell
from widgets.launch.notebooks import DEFAULT_FOLDER, update_working_copy


def add_serving_options(parser: ArgumentParser) -> None:
    parser.add_argument("--no-browser", action="store_true", help="print the address, but open no browser")
    parser.add_argument(
        "--port",
        metavar="N",
        type=whole_number(0, 65535),
        help="listen on this port (default: the first free one from 8888; 0 for any)",
    )
    add_folder_option(parser)


def add_folder_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--folder",
        default=DEFAULT_FOLDER,
        help=f"where your copy of the notebooks is kept (default: {DEFAULT_FOLDER})",
    )


def prepare_notebooks(folder: str) -> Path:
    """Bring the working copy up to date, saying which notebooks were held back by edits."""
    copy = update_working_copy(folder)
    for name in copy.held_back:
        tell(f"Kept your own {name}. To get the latest one, rename yours and start again.")
    tell(f"Your notebooks are in {copy.folder}")
    return copy.folder
