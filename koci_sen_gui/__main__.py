"""Where every start begins."""

import gc


def main() -> int:
    gc.disable()  # Nearly all that a start makes is kept, so collecting would only slow it.
    from koci_sen_gui import cli

    return cli.main()


if __name__ == "__main__":
    raise SystemExit(main())
