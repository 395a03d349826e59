"""`credit-crunch site`: export the course as web pages."""

from argparse import ArgumentParser, Namespace

from widgets.cli.terminal import tell


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", help="where to write the pages; it is made if need be")


def run(arguments: Namespace) -> int:
    from widgets.launch.site import write_site

    print(write_site(arguments.folder, lambda title: tell(f"Writing “{title}”")))
    return 0
