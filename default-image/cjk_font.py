"""
Makes matplotlib draw Chinese, Japanese and Korean text with the image's font, whichever font the code asks for.

It is installed as the system's `sitecustomize`, so it also holds in child processes and virtual environments.
A matplotlibrc would not do: seaborn's themes and `rcParams["font.family"] = ...` replace its list of fonts.
"""

from __future__ import annotations

import sys

# Every start of Python runs this file, so it imports nothing else.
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
            execute(module)
            _adapt(module)

        spec.loader.exec_module = execute_and_adapt
        return spec  # type: ignore[no-any-return]


sys.meta_path.insert(0, _FontManagerHook())  # type: ignore[arg-type]
