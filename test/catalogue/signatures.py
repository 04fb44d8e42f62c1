"""Runs each block on stdin, and prints the signatures that Python finds in it."""

import ast
import inspect
import json
import sys
import typing
import warnings

warnings.simplefilter("error")
# Python 3.10 lacks it; any generic will do here.
typing.NotRequired = getattr(typing, "NotRequired", typing.Optional)


def describe(function, node, lines, is_method):
    def text(annotation):
        return lines[annotation.lineno - 1][annotation.col_offset : annotation.end_col_offset].decode()

    parameters = list(inspect.signature(function).parameters.values())[is_method:]
    named = [parameter for parameter in parameters if parameter.kind is parameter.KEYWORD_ONLY]
    return {
        "parameters": [
            {"name": parameter.name, "type": text(argument.annotation), "required": parameter.default is not ...}
            for parameter, argument in zip(named, node.args.kwonlyargs, strict=True)
        ],
        "open": [str(parameter) for parameter in parameters[len(named) :]] == ["**kwargs"],
        "returns": text(node.returns),
    }


def signatures(block):
    namespace = {"__name__": "block"}
    exec(compile(block, "block", "exec"), namespace)
    lines = block.encode().split(b"\n")
    body = ast.parse(block).body
    classes = {node.name: node for node in body if isinstance(node, ast.ClassDef)}
    assert len(classes) == sum(isinstance(node, ast.ClassDef) for node in body)
    scopes = [("", namespace, body)]
    for node in body:
        if isinstance(node, ast.AnnAssign):
            for server in classes[node.annotation.id].body:
                if isinstance(server, ast.AnnAssign):
                    name = server.annotation.id
                    scopes.append((f"mcp.{server.target.id}.", vars(namespace[name]), classes[name].body))
    return {
        prefix + node.name: describe(scope[node.name], node, lines, bool(prefix))
        for prefix, scope, nodes in scopes
        for node in nodes
        if isinstance(node, ast.AsyncFunctionDef)
    }


results = []
for case in json.load(sys.stdin.buffer):
    for line in case["imports"]:
        compile(line, "import", "exec")
    results.append(signatures(case["block"]))
json.dump(results, sys.stdout)
