"""Runs the site's scripts in Node."""

import json
import shutil
import subprocess

import pytest

from tests.prepared import ROOT


def in_node_for_each(function, arguments):
    """`function` is JavaScript, and imports modules by their addresses on the site."""
    if not shutil.which("node"):
        pytest.skip("Install Node, as with: apt install nodejs")
    program = f"""
        import {{ json }} from "node:stream/consumers";
        const run = {function.replace('"/static/', f'"{ROOT.as_uri()}/static/')};
        console.log(JSON.stringify(await Promise.all((await json(process.stdin)).map((each) => run(each)))));
    """
    command = ["node", "--input-type=module", "--eval", program]
    return json.loads(subprocess.check_output(command, input=json.dumps(arguments), text=True))


def in_node(function, argument):
    [result] = in_node_for_each(function, [argument])
    return result
