"""Lets `python -m thorp` stand for the `thorp` command."""

from thorp.cli import main

if __name__ == "__main__":
    main()
