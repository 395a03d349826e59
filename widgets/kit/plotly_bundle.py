"""plotly.js from the installed package, edited to start and to redraw sooner.

Plotly has no setting for any of this. An edit that finds nothing to match in some release leaves the
script as it is, which is only slower.
"""

import gzip
import json
import re
from functools import cache

from plotly.offline import get_plotlyjs

_EARLY_TRACES = ("bar", "heatmap", "sankey")
_FACTORY = re.compile(r"this, \(\) => \{\n")
_ENDING = "window.Plotly = Plotly;\nreturn Plotly;\n}));"
_REGISTRATION = re.compile(r"\.register\(\[((?:[\w$]+\(\),){20,}[\w$]+\(\))\]\)")
_DEFINITION = re.compile(r"var ([\w$]+)=")
_SANKEY_TRANSITION = re.compile(r"\.transition\(\)\.ease\(([\w$]+)\.ease\)\.duration\(\1\.duration\)")


def plotly_script() -> str:
    """The edited script."""
    script = _parsed_once(_rare_traces_deferred(get_plotlyjs()))
    # A Sankey's half-second transition would trail behind every step.
    return _SANKEY_TRANSITION.sub("", script)


@cache
def plotly_gzip() -> bytes:
    """The edited script, compressed to under a third of its size."""
    return gzip.compress(plotly_script().encode(), compresslevel=4, mtime=0)


def _parsed_once(script: str) -> str:
    """Brackets tell a browser that a function will run at once, which saves it parsing the bundle again.

    The page's own `Plotly`, if it has one, is no longer replaced.
    """
    head, ending, tail = script.rpartition(_ENDING)
    head, found = _FACTORY.subn("this, (function () {\n", head, count=1)
    return f"{head}return Plotly;\n}})));{tail}" if ending and found else script


def _rare_traces_deferred(script: str) -> str:
    """Maps, 3D and the like take most of the start-up, so they wait for `Plotly.prepare(traces)`."""
    registration = _REGISTRATION.search(script)
    if not registration:
        return script
    parts = [*(f'"trace",name:"{name}"' for name in _EARLY_TRACES), '"component",name:"calendars"']
    early = [_loader_of(part, script, registration[1].split(",")) for part in parts]
    if not all(early):
        return script
    ready = json.dumps(["scatter", *_EARLY_TRACES])
    needed = f'traces.some(trace=>!{ready}.includes(trace.type??"scatter"))'
    # The registration is a method call, so its object's name comes just before it.
    plotly = script[script.rindex(";", 0, registration.start()) + 1 : registration.start()]
    edited = f".register([{','.join(early)}]),{plotly}.prepare=traces=>{needed}&&{plotly}{registration[0]}"
    return script[: registration.start()] + edited + script[registration.end() :]


def _loader_of(part: str, script: str, loaders: list[str]) -> str:
    """The call that loads a part of plotly. The bundler defines its function just after the part."""
    place = script.find(f"moduleType:{part}")
    calls = (f"{found[1]}()" for found in _DEFINITION.finditer(script, place)) if place >= 0 else ()
    return next((call for call in calls if call in loaders), "")
