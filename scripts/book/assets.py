"""Fetch the third-party fonts and scripts, and bundle ours, with Deno."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from deno import find_deno_bin

from book import cache

SCRIPTS = Path(__file__).resolve().parents[1]
WEB = SCRIPTS / "web"
MODULES = WEB / "node_modules"
CACHE = SCRIPTS.parent / ".cache"
BUNDLES = CACHE / "web"
PROBLEM_STYLE = SCRIPTS.parent / "lecture/practice/problem.css"
ENTRIES = ["book.ts", "editor.ts", "graphviz.ts", "search.ts", "worker.ts"]
NOT_BUNDLED = ".css", "_test.ts", ".test.ts"
FONT = MODULES / "pretendard/dist/public/static/Pretendard-Regular.otf"


def deno(*arguments: str | Path, **options: Any) -> subprocess.CompletedProcess[bytes]:
    """Run Deno in scripts/web, with its downloads kept inside the project."""
    settings = {"DENO_DIR": str(CACHE / "deno"), "DENO_NO_UPDATE_CHECK": "1"}
    return subprocess.run(
        [find_deno_bin(), *arguments],
        cwd=WEB,
        env=os.environ | settings,
        check=True,
        **options,
    )


def pins() -> str:
    """A fingerprint of the versions of the scripts and the font."""
    return cache.digest_files([WEB / "deno.json", WEB / "deno.lock"])


def prepare() -> None:
    """Bring the assets up to date. Only new pins need the network."""
    fetched = MODULES / "fetched.json"  # written last, so a half fetch is redone
    if not cache.load(fetched, pins()):
        print(
            "Fetching KaTeX, Graphviz, Pyodide, the editor and the font...", flush=True
        )
        shutil.rmtree(MODULES, ignore_errors=True)
        deno("install", "--frozen")
        cache.save(fetched, pins(), True)
    bundled, key = BUNDLES / "bundled.json", scripts_address()
    if not cache.load(bundled, key):
        shutil.rmtree(BUNDLES, ignore_errors=True)
        labs = sorted(WEB.glob("labs/*.ts"))
        options = ["--quiet", "--platform=browser", "--minify"]
        deno("bundle", *options, "--outdir", BUNDLES, *ENTRIES, *labs)
        cache.save(bundled, key, True)


def sources() -> list[Path]:
    """Our files in scripts/web, in whatever folder."""
    tops = [path for path in WEB.iterdir() if path.name != MODULES.name]
    paths = [path for top in tops for path in (top, *top.rglob("*"))]
    return sorted(path for path in paths if path.is_file())


def styles() -> dict[str, Path]:
    """Our style sheets by name. Each lives beside the code that it dresses."""
    found = {PROBLEM_STYLE.name: PROBLEM_STYLE}
    for path in sources():
        if path.suffix == ".css" and found.setdefault(path.name, path) != path:
            raise ValueError(f"{found[path.name]} and {path} would share an address")
    return found


def scripts_address() -> str:
    """Where the site serves our scripts. It changes with them, to defeat old caches."""
    bundled = [path for path in sources() if not path.name.endswith(NOT_BUNDLED)]
    places = [path.relative_to(WEB).as_posix() for path in bundled]
    return f"assets/scripts/{cache.digest(*places, cache.digest_files(bundled))}"


def typeset(job: str, inputs: list[Any]) -> list[dict[str, str]]:
    """Run a job of typeset.ts. Each result has either "markup" or "error"."""
    request = json.dumps(inputs).encode()
    done = deno(
        "run", "--cached-only", "typeset.ts", job, input=request, stdout=subprocess.PIPE
    )
    return list(json.loads(done.stdout))


def served() -> dict[str, Path]:
    """The files that the site serves beside its pages, by address."""
    katex = MODULES / "katex/dist"
    pretendard = MODULES / "pretendard/dist/web/static"
    files = styles() | {"katex/katex.min.css": katex / "katex.min.css"}
    for font in katex.glob("fonts/*.woff2"):
        files[f"katex/fonts/{font.name}"] = font
    # A Korean page downloads less of two fixed weights than of the variable font.
    for weight in "Regular", "Bold":
        for pattern in f"*-{weight}.css", f"woff2-dynamic-subset/*-{weight}.*":
            for path in pretendard.glob(pattern):
                files[f"pretendard/{path.relative_to(pretendard).as_posix()}"] = path
    folder = scripts_address()
    scripts = {
        f"{folder}/{path.relative_to(BUNDLES).as_posix()}": path
        for path in BUNDLES.rglob("*.js")
    }
    return scripts | {f"assets/{address}": path for address, path in files.items()}
