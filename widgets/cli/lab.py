"""`credit-crunch`: open JupyterLab on the user's copy of the notebooks."""

from argparse import ArgumentParser, Namespace

from widgets.cli.serving import add_serving_options, prepare_notebooks


def add_arguments(parser: ArgumentParser) -> None:
    add_serving_options(parser)


def run(arguments: Namespace) -> int:
    from widgets.launch.address import choose_address

    address = choose_address(arguments.port)
    folder = prepare_notebooks(arguments.folder)

    from widgets.launch.lab import serve_lab

    serve_lab(folder, address, open_browser=not arguments.no_browser)
    return 0
