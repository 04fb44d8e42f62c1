# Run this cell first. It supplies `__dsh__`, whose tools never run: they give the answers of the conversation.
# The other cells do run, with your rights and without a sandbox. Read them before you run them.
def _supply_dsh(packed: str) -> None:
    import base64, json, linecache, sys, types, zlib  # noqa: E401, I001  # fmt: skip

    modules, cells, tools = json.loads(zlib.decompress(base64.b64decode(packed)))
    for name, source in modules.items():
        if name not in sys.modules:
            sys.modules[name] = module = types.ModuleType(name)
            linecache.cache[name] = (len(source), None, source.splitlines(True), name)
            exec(compile(source, name, "exec"), vars(module))
    sys.modules["dsh_notebook.setup"].install(cells, tools)
