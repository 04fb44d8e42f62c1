"""Rewrites the top level of a cell, where code may await, and may call `asyncio.run`."""

import ast
from typing import Any

_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef, ast.GeneratorExp)


class AwaitInsteadOfRun(ast.NodeTransformer):
    """
    Turns `asyncio.run(x)` at the top level into `await x`. Elsewhere it enters the loop again, which works too but
    cannot return before another agent's later `asyncio.run` has.
    """

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, _SCOPES):
            return node
        node = self.generic_visit(node)
        match node:
            case ast.Call(func=ast.Attribute(value=ast.Name(id="asyncio"), attr="run"), args=[main], keywords=[]):
                return node if isinstance(main, ast.Starred) else ast.copy_location(ast.Await(main), node)
        return node


class RunInsteadOfAwait(ast.NodeTransformer):
    """For magics such as `%%time`, which compile their code themselves and cannot await it."""

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, _SCOPES):
            return node
        if isinstance(node, ast.AsyncFor | ast.AsyncWith):
            return ast.copy_location(ast.Expr(_run(_coroutine_of(node, "exec"), node)), node)
        if isinstance(node, ast.ListComp | ast.SetComp | ast.DictComp) and any(
            each.is_async for each in node.generators
        ):
            return _run(_coroutine_of(node, "eval"), node)
        node = self.generic_visit(node)
        return _run(node.value, node) if isinstance(node, ast.Await) else node


def _expression(source: str, place: ast.AST) -> ast.expr:
    expression = ast.parse(source, mode="eval").body
    for node in ast.walk(expression):
        ast.copy_location(node, place)
    return expression


def _coroutine_of(node: ast.AST, mode: str) -> ast.expr:
    code = f"compile({ast.unparse(node)!r}, '<timed>', {mode!r}, {ast.PyCF_ALLOW_TOP_LEVEL_AWAIT})"
    return _expression(f"__import__('builtins').eval(__import__('builtins').{code})", node)


def _run(awaitable: ast.expr, place: ast.AST) -> ast.expr:
    runner = _expression("__import__('asyncio').get_event_loop().run_until_complete", place)
    return ast.copy_location(ast.Call(runner, [awaitable], []), place)
