"""The cell behind `kernelbox doctor`'s workspace check."""

import shutil


def main(source: str, target: str) -> None:
    shutil.copyfile(source, target)
