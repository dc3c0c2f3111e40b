import argparse
import shutil
import sys

from builder.site import site
from builder.work import WEB, WORK, BuildError


def main() -> None:
    parser = argparse.ArgumentParser("web/build", description="Write Punchboard for the browser to web/dist.")
    parser.add_argument(
        "--site-url", default="", metavar="URL", help="link to the download site at this address"
    )
    try:
        files = site(parser.parse_args().site_url)
    except BuildError as fault:
        sys.exit(f"web/build: {fault}")
    fresh, dist = WORK / "dist", WEB / "dist"
    shutil.rmtree(fresh, ignore_errors=True)
    for name, data in files.items():
        (fresh / name).parent.mkdir(parents=True, exist_ok=True)
        (fresh / name).write_bytes(data)
    shutil.rmtree(dist, ignore_errors=True)
    shutil.move(fresh, dist)
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1e6:.0f} MB, to web/dist")


main()
