"""Gives the CJK font its other names: for matplotlib, for fontconfig, and as files, which Pillow looks for."""

import py_compile
import shutil
import sysconfig
from pathlib import Path

import fonts

py_compile.compile(shutil.copy(fonts.__file__, f"{sysconfig.get_path('stdlib')}/sitecustomize.py"))

aliases = "".join(
    f'<alias binding="same"><family>{name}</family><accept><family>{fonts.FAMILY}</family></accept></alias>\n'
    for name in fonts.OTHER_NAMES
)
Path("/etc/fonts/conf.d/31-cjk-names.conf").write_text(f"<fontconfig>\n{aliases}</fontconfig>\n", "utf-8")

for name in ("simhei.ttf", "SimHei.ttf", "simsun.ttc", "msyh.ttc"):
    Path(fonts.FILE).with_name(name).symlink_to(fonts.FILE)
