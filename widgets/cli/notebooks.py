"""`credit-crunch notebooks`: copy the notebooks, for use in a Jupyter of one's own."""

from argparse import ArgumentParser, Namespace

from widgets.cli.serving import add_folder_option, prepare_notebooks


def add_arguments(parser: ArgumentParser) -> None:
    add_folder_option(parser)


def run(arguments: Namespace) -> int:
    prepare_notebooks(arguments.folder)
    return 0
