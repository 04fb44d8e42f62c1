"""
Makes matplotlib draw Chinese, Japanese and Korean text with the image's font, whichever font the code asks for,
and gives it the list of fonts that was made with the image.

It is installed as the system's `sitecustomize`, so it also holds in child processes and virtual environments.
A matplotlibrc would not do: seaborn's themes and `rcParams["font.family"] = ...` replace its list of fonts.
"""

from __future__ import annotations

import os
import sys

# Every start of Python runs this file, so it imports nothing that Python has not loaded.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from typing import Any

FOLDER = "/usr/share/fonts/truetype/wqy"
FILE = f"{FOLDER}/wqy-microhei.ttc"
FAMILY = "WenQuanYi Micro Hei"
OTHER_NAMES = (
    *("SimHei", "SimSun", "NSimSun", "KaiTi", "FangSong", "DengXian", "Microsoft YaHei", "Microsoft JhengHei"),
    *("黑体", "宋体", "楷体", "仿宋", "微软雅黑"),
    *("PingFang SC", "PingFang TC", "Heiti SC", "Heiti TC", "STHeiti", "STSong", "Songti SC", "Hiragino Sans GB"),
    *("Arial Unicode MS", "WenQuanYi Zen Hei", "Source Han Sans SC", "Source Han Sans CN", "Noto Sans SC"),
    *("Noto Sans CJK SC", "Noto Sans CJK TC", "Noto Sans CJK JP", "Noto Sans CJK KR"),
    *(
        "MS Gothic",
        "Meiryo",
        "Yu Gothic",
        "Hiragino Sans",
        "IPAexGothic",
        "Malgun Gothic",
        "NanumGothic",
        "AppleGothic",
    ),
)

# sources.sh fills it.
PREBUILT = "/var/cache/matplotlib"


def _list_folder(matplotlib: Any) -> str:
    """
    Where the list for this matplotlib and these fonts is, or will be.

    matplotlib never checks its list, so the folder's name stands for all that the list was made from.
    """
    import hashlib

    own: str = matplotlib.get_cachedir()
    home = os.path.expanduser("~")
    data = os.environ.get("XDG_DATA_HOME") or f"{home}/.local/share"
    config = os.environ.get("XDG_CONFIG_HOME") or f"{home}/.config"
    # These can add or hide any font.
    if {"FONTCONFIG_FILE", "FONTCONFIG_PATH", "MPL_IGNORE_SYSTEM_FONTS"} & os.environ.keys() or any(
        map(os.path.exists, (f"{config}/fontconfig", f"{home}/.fonts.conf", f"{home}/.fonts.conf.d"))
    ):
        return own
    roots = ("/etc/fonts", "/usr/share/fonts", "/usr/local/share/fonts", f"{data}/fonts", f"{home}/.fonts")
    files = sorted(
        (f"{folder}/{name}", os.lstat(f"{folder}/{name}").st_size)
        for root in roots
        for folder, folders, names in os.walk(root)
        for name in [*names, *(each for each in folders if os.path.islink(f"{folder}/{each}"))]
    )
    name = (
        "fonts-" + hashlib.sha256(ascii((matplotlib.__file__, matplotlib.__version__, files)).encode()).hexdigest()[:16]
    )
    if os.path.isdir(f"{PREBUILT}/{name}"):
        return f"{PREBUILT}/{name}"
    os.makedirs(f"{own}/{name}", exist_ok=True)
    return f"{own}/{name}"


def _adapt(module: Any) -> None:
    manager = module.fontManager
    installed = {font.name for font in manager.ttflist} - {FAMILY}
    for name in {FAMILY, *OTHER_NAMES} - installed:
        # The font has one weight, and matplotlib warns when it finds no bold one.
        manager.ttflist += [module.FontEntry(FILE, name=name, weight=each, size="scalable") for each in (400, 700)]
    # matplotlib takes each character from the first of these fonts that has it. It does so since version 3.6.
    if find := getattr(manager, "_find_fonts_by_props", None):

        def find_with_fallbacks(*args: Any, **kwargs: Any) -> list[str]:
            # The CJK font comes last even when it was asked for: its glyphs for ℃ and a few other signs are blank.
            others = [path for path in find(*args, **kwargs) if not path.startswith(FOLDER)]
            return list(dict.fromkeys([*others, manager.findfont("DejaVu Sans"), FILE]))

        manager._find_fonts_by_props = find_with_fallbacks


class _FontManagerHook:
    def find_spec(self, name: str, path: list[str] | None, target: object = None) -> ModuleSpec | None:
        if name != "matplotlib.font_manager":
            return None
        from importlib.machinery import PathFinder

        spec: Any = PathFinder.find_spec(name, path)
        execute = spec.loader.exec_module

        def execute_and_adapt(module: object) -> None:
            matplotlib: Any = sys.modules["matplotlib"]
            usual = matplotlib.get_cachedir
            try:
                folder = _list_folder(matplotlib)
            except OSError:  # Such as a full disk, which matplotlib can do with.
                folder = usual()
            # Only for this import: matplotlib's other caches need a folder that can be written.
            matplotlib.get_cachedir = lambda: folder
            try:
                execute(module)
            finally:
                matplotlib.get_cachedir = usual
            _adapt(module)

        spec.loader.exec_module = execute_and_adapt
        return spec  # type: ignore[no-any-return]


sys.meta_path.insert(0, _FontManagerHook())  # type: ignore[arg-type]
