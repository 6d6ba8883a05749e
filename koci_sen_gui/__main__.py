"""Where every start begins."""

import gc

from koci_sen_gui.postponing import postpone, without


def main() -> int:
    gc.disable()  # Nearly all that a start makes is kept, so collecting would only slow it.
    postpone("inspect", "traceback", "ipaddress", "bz2", "lzma")
    with without("typing_extensions"):  # msgspec would take from it what `typing` has too.
        from koci_sen_gui import cli

    return cli.main()


if __name__ == "__main__":
    raise SystemExit(main())
